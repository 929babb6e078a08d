"""Flips, turns and moves, and the comparisons that see through them."""

import json
import random
import shutil
import subprocess
import unittest

from support import SEEDS, InFolder, cells, info, lifesax

GLIDER = b"x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
MIRRORED = b"x = 3, y = 3\nbo$o$3o!\n"
TRAIL = b"x = 3, y = 4, rule = LifeHistory\n2B$BAB$2BA$2AC!\n"
ORIENTATIONS = [[*flip, "--turn", turn] for flip in ([], ["--flip", "x"])
                for turn in ("0", "90", "180", "270")]


def listed(*arguments, given=b""):
    lines = lifesax("cells", *arguments, given=given).stdout.splitlines()
    return sorted(tuple(map(int, line.split())) for line in lines)


class Turning(InFolder):
    def test_the_options_are_done_in_one_order_after_the_region(self):
        options = ["--move", "-5,7", "--turn", "90", "--flip", "x", "--region", "1,0,2,1"]
        self.assertEqual(listed(*options, "-", given=GLIDER), [(-6, 5), (-5, 6)])
        self.assertEqual(listed("--origin", *options, "-", given=GLIDER), [(0, 0), (1, 1)])

    def test_each_format_writes_the_turned_cells(self):
        expected = {(5 - y, x - 9) for x, y in cells(SEEDS / "gun.rle")}
        for name in ("a.rle", "a.mc", "a.lif", "a.csv"):
            lifesax("convert", "--turn", "90", "--move", "5,-9", SEEDS / "gun.rle",
                    self.folder / name)
            self.assertEqual(cells(self.folder / name), expected, name)

    def test_states_and_text_are_kept(self):
        source = self.file("a.rle", b"#N Name\n#C Text\nx = 3, y = 2, rule = Any\nA.B$.yO!")
        lifesax("convert", "--turn", "180", source, self.folder / "turned.mc")
        self.assertEqual(listed("--states", self.folder / "turned.mc"),
                         sorted((-x, -y, state) for x, y, state in listed("--states", source)))
        for key in ("name", "description", "rule"):
            self.assertEqual(info(self.folder / "turned.mc")[key], info(source)[key])

    def test_cells_that_would_leave_64_bits_are_damage(self):
        result = lifesax("cells", "--move", f"{2**63 - 1},0", "-", given=GLIDER)
        self.assertEqual((result.returncode, result.stdout), (1, b"%d 2\n" % (2**63 - 1)))
        self.assertIn("[out-of-range]", result.said)

    def test_a_rule_with_a_direction_is_named_even_where_notes_are_not(self):
        result = lifesax("cells", "--turn", "90", "-", given=b"x = 1, y = 1, rule = B2/S34H\no!")
        self.assertEqual(result.returncode, 0)
        self.assertIn("[rule-has-direction]", result.said)

    def test_bad_values_and_too_many_cells_are_refused(self):
        for option, value in (("--turn", "45"), ("--flip", "z"), ("--move", "1"),
                              ("--move", f"{2**63},0")):
            self.assertFailed(lifesax("cells", option, value, "-", given=GLIDER), option)
        self.assertFailed(lifesax("convert", "--turn", "90", "-", self.folder / "out.rle",
                                  given=b"9999999999999o!"), "macrocell first")
        self.assertEqual(self.contents(), {})

    @unittest.skipUnless(shutil.which("bgolly"), "Golly is not installed")
    def test_golly_runs_a_turned_grid_as_it_runs_the_first_unless_there_is_a_note(self):
        def run(path):
            subprocess.run(["bgolly", "-m", "9", "-a", "HashLife", "-o", f"{path}.mc", path],
                           capture_output=True, check=True)
            return f"{path}.mc"

        rows = random.Random(1).choices("bbo", k=120)
        soup = "$".join("".join(rows[at:at + 12]) for at in range(0, 120, 12))
        for grid in ("P12,11", "T12+3,10", "T13,10-2", "K12,10", "K12*+1,10", "C12,11", "S12"):
            text = f"x = 12, y = 10, rule = B3/S23:{grid}\n{soup}!"
            source = self.file("soup.rle", text.encode())
            later = run(source)
            for options in ORIENTATIONS:
                said = lifesax("convert", *options, source, self.folder / "turned.rle").said
                is_same = listed(run(self.folder / "turned.rle")) == listed(*options, later)
                self.assertEqual(is_same, "grid-not-turned" not in said, (grid, options))


class Shapes(InFolder):
    def test_diff_names_options_that_make_the_first_into_the_second(self):
        on_torus = b"x = 3, y = 3, rule = B3/S23:T10,7\nbo$2bo$3o!\n"
        for source in (SEEDS / "gun.rle", self.file("torus.rle", on_torus)):
            for options in ORIENTATIONS[1:]:
                other = self.folder / "other.mc"
                lifesax("convert", *options, "--move", "1,-1", source, other)
                self.assertEqual(lifesax("diff", source, other).returncode, 1)
                result = lifesax("diff", "--any-orientation", source, other)
                self.assertEqual((result.returncode, result.stdout.count(b"\n")), (0, 1))
                named = result.stdout.decode().split(" with ")[1].split()
                self.assertEqual(set(listed(*named, source)), cells(other))

    def test_two_phases_are_two_shapes(self):
        phases = self.file("a.rle", GLIDER), self.file("b.rle", b"x = 3, y = 3\nobo$b2o$bo!")
        result = lifesax("diff", "--any-orientation", *phases)
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"no flip or turn", result.stdout)

    def test_live_only_makes_a_glider_of_one_with_its_trail(self):
        files = self.file("trail.rle", TRAIL), self.file("glider.rle", GLIDER)
        self.assertEqual(lifesax("diff", *files).returncode, 1)
        self.assertEqual(lifesax("diff", "--live-only", *files).stdout.count(b"\n"), 1)
        shown = json.loads(lifesax("info", "--json", "--shape", "--live-only", files[0]).stdout)
        self.assertEqual((shown["shape"], shown["rule"]),
                         ("26e2de2795a5d3fbf38984a3eaab9095", "B3/S23"))
        self.assertFailed(lifesax("convert", "--live-only", files[0], files[0]), "--allow-loss")

    def test_unique_keeps_the_first_of_each_shape_and_rule(self):
        tree = lifesax("convert", "-", "-", "--to", "macrocell", given=MIRRORED).stdout
        log = GLIDER + MIRRORED + GLIDER.replace(b"B3", b"B36") + tree
        kept = lifesax("convert", "--each", "--unique", "-", "-", "--to", "rle", given=log).stdout
        self.assertEqual(kept.count(b"!"), 2)
        self.assertEqual(kept.count(b"bo$2bo$3o!"), 2)
        inputs = self.file("a.log", log), self.file("b.log", MIRRORED + b"x = 1, y = 1\no!")
        lifesax("convert", "--each", "--unique", *inputs, "--to", "csv",
                "--into", self.folder / "out")
        self.assertEqual(sorted(path.name for path in (self.folder / "out").iterdir()),
                         ["a-000001.csv", "a-000003.csv", "b-000002.csv"])

    def test_unique_keeps_to_its_memory(self):
        log = b"".join(b"x = 0, y = 0\n%do!\n" % length for length in range(1, 2000))
        command = ["convert", "--each", "--unique", "-", "-", "--to", "rle", "--max-memory"]
        self.assertEqual(lifesax(*command, "200KiB", given=log).stdout.count(b"!"), 1999)
        self.assertFailed(lifesax(*command, "20KiB", given=log), "--max-memory")
        self.assertFailed(lifesax("convert", "--unique", "-", "out.rle"), "--each")
