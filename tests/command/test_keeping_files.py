"""convert and draw never destroy an input, and name all that an output lacks."""

import os
import unittest
from pathlib import Path

from support import GLIDER, ROOT, InFolder, cells, info, lifesax

ORIGINAL = b"#N Mine\nx = 2, y = 1\n2o!\n"
WIRES = b"x = 2, y = 1, rule = WireWorld\nAC!\n"
TIMELINE = (ROOT / "corpus/seeds/diagnostics/timeline.mc").read_bytes()


class Inputs(InFolder):
    def setUp(self):
        super().setUp()
        for name in ("in", "in/rle", "out"):
            (self.folder / name).mkdir()
        self.file("in/a.lif", GLIDER)

    def convert_into(self, folder, *flags, to="rle"):
        return lifesax("convert", "in", "--to", to, "--into", folder, *flags, cwd=self.folder)

    def test_an_input_is_known_under_any_name(self):
        original = self.file("out/a.rle", ORIGINAL)
        for make_link, target, name in ((os.symlink, original, "in/z.rle"),
                                        (os.link, original, "in/z.rle"),
                                        (os.symlink, original.parent, "in/linked")):
            make_link(target, self.folder / name)
            self.assertFailed(self.convert_into("out"), "would replace out/a.rle")
            self.assertEqual(original.read_bytes(), ORIGINAL)
            (self.folder / name).unlink()

    def test_an_original_below_the_input_folder_is_kept_unless_its_loss_is_allowed(self):
        original = self.file("in/rle/a.rle", ORIGINAL)
        self.assertFailed(self.convert_into("in/rle"), "would replace in/rle/a.rle")
        self.assertEqual(original.read_bytes(), ORIGINAL)
        self.assertEqual(self.convert_into("in/rle", "--allow-loss").returncode, 0)
        self.assertEqual(info(original)["population"], 5)

    def test_the_same_conversion_can_be_run_twice(self):
        for folder, to in (("out", "rle"), ("in/rle", "rle"), ("in", "macrocell")):
            for _ in range(2):
                result = self.convert_into(folder, to=to)
                self.assertEqual(result.returncode, 0, result.said)

    def test_an_input_is_not_replaced_by_less(self):
        for name, contents, flags, cause in (
                ("w.lif", WIRES, [], "not kept in life105 (rule, states)"),
                ("t.mc", TIMELINE, [], "earlier frames"),
                ("g.lif", GLIDER, ["--region", "0,0,9,9"], "outside --region")):
            file = self.file(name, contents)
            self.assertFailed(lifesax("convert", file, file, *flags), cause)
            self.assertEqual(file.read_bytes(), contents)
            self.assertEqual(lifesax("convert", file, file, *flags, "--allow-loss").returncode, 0)
            self.assertNotEqual(file.read_bytes(), contents)

    def test_a_later_picture_keeps_its_extension(self):
        self.file("in/a.rle", ORIGINAL)
        self.assertEqual(lifesax("draw", "in", "--into", "out", cwd=self.folder).returncode, 0)
        self.assertEqual(sorted(os.listdir(self.folder / "out")), ["a.png", "a.rle.png"])

    def test_a_message_names_the_true_cause(self):
        self.assertFailed(self.convert_into("/proc/self/no/where"), "cannot make the folder")
        for words in (["explore", "in", "-o", "page.html"], ["diff", "in", "in/a.lif"]):
            result = lifesax(*words, cwd=self.folder)
            self.assertFailed(result, "name one pattern")
            self.assertNotIn("--into", result.said)


def converted(contents, to, *flags):
    return lifesax("convert", "-", "-", "--to", to, *flags, given=contents)


class Text(InFolder):
    URL = b"https://conwaylife.com/forums/viewtopic.php?" + b"f=2&t=1437&" * 9
    COMMENTS = (b"#C See " + URL + b" for more\n#N Late name\n#O One\n#O Two\n#C\n#C    3   4\n"
                b"#C [[ " + b"ZOOM 8 " * 30 + b"]]\n#CSYNTH xs4_33 costs 2\n#CLL state 1\n")
    UNKNOWN = b"#R 2 3 2\n#R 3 0 3\n#R 2 3 2\n#Z unknown\n"
    BODY = b"x = 1, y = 1, rule = B3/S23\no!\n"

    def test_the_same_format_keeps_every_line(self):
        contents = b"#CXRLE Pos=0,0\n" + self.COMMENTS + self.UNKNOWN + self.BODY
        result = converted(contents, "rle")
        self.assertEqual(result.stdout, contents)
        self.assertNotIn("not kept", result.said)

    def test_another_format_keeps_a_line_or_names_its_loss(self):
        for to in ("macrocell", "life105"):
            result = converted(self.COMMENTS + self.BODY, to)
            self.assertEqual(result.said, "")
            for part in (self.URL, b"    3   4", b"\n#CSYNTH xs4_33"):
                self.assertIn(part, result.stdout)
            self.assertEqual(info(result.stdout)["notes"], 0)
            self.assertIn(f"not kept in {to}: directives",
                          converted(self.UNKNOWN + self.BODY, to).said)
        self.assertIn("directives", converted(self.COMMENTS + self.BODY, "plaintext").said)

    def test_no_kept_line_gains_a_meaning(self):
        result = converted(b"x = 1, y = 1\no!\n#CXRLE Pos=5,5\n", "rle")
        about = info(result.stdout)
        self.assertEqual((about["format"], about["box"]["left"]), ("rle", 0))
        self.assertIn("not kept in rle: directives", result.said)

    def test_further_patterns_are_named(self):
        said = converted(self.BODY * 40_000, "rle").said
        self.assertIn("further patterns were not converted", said)
        self.assertNotIn("long text", said)

    @unittest.skipUnless(Path(os.environ.get("LIFESAX_CORPUS") or "-", "lifewiki").is_dir(),
                         "LIFESAX_CORPUS has no folder lifewiki")
    def test_each_rle_of_lifewiki_keeps_its_comments(self):
        def comments(path):
            lines = [line.rstrip() for line in path.read_bytes().splitlines()]
            return [line for line in lines if line[:2] in (b"#C", b"#N", b"#O")
                    and line not in (b"#N", b"#O") and not line.startswith(b"#CXRLE")]

        files = sorted(Path(os.environ["LIFESAX_CORPUS"], "lifewiki").glob("*.rle"))
        lifesax("convert", *files, "--to", "rle", "--into", self.folder)
        for file in files:
            # A copy may have more, such as the text that followed the `!`.
            kept = iter(comments(self.folder / file.name))
            self.assertTrue(all(line in kept for line in comments(file)), file)


class Results(InFolder):
    def test_a_region_of_mcell_stays_where_it_lies_on_its_grid(self):
        file = ROOT / "corpus/seeds/edges/on-a-board.mcl"
        whole, part = self.folder / "whole.rle", self.folder / "part.rle"
        lifesax("convert", file, whole)
        lifesax("convert", file, part, "--region", "4,2,9,9")
        self.assertEqual(info(file)["grid_shift"], {"x": -3, "y": -1})
        self.assertEqual(cells(whole), {(x - 3, y - 1) for x, y in cells(file)})
        self.assertEqual(cells(part), {(1, 1), (2, 1)})

    def test_a_format_that_is_reported_can_be_asked_for(self):
        for contents in (b"3,4\n5,6\n", b"x,y\n3,4\n", b"O,.,O\n.,O,O\n", b"\tO.O\n\t.O.\n"):
            told = lifesax("info", "--json", "-", given=contents).stdout
            named = lifesax("info", "--json", "--format", info(contents)["format"], "-",
                            given=contents).stdout
            self.assertEqual(named, told)
        damaged = b"1?2\n" + b"3 4\n" * 9
        self.assertEqual(lifesax("check", "--format", "life106", "-", given=damaged).returncode, 1)
