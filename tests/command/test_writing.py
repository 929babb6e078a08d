"""convert: what it writes, what it refuses, and what a failure leaves behind."""

import gzip
import resource
import signal
import subprocess
import time

from support import DAMAGED, GLIDER, LIFESAX, InFolder, cells, info, lifesax, on_terminal

FAR_APART = b"#Life 1.06\n0 0\n1000000000000 0\n"
LARGE = b"!\n" + b"O.OO." * 20_000 + b"\n"


class Converting(InFolder):
    def test_the_extension_picks_the_format(self):
        for name, expected in [("a.lif", "life105"), ("a.LIFE", "life105"), ("a.rle", "rle"),
                               ("a.cells", "plaintext"), ("a.rle.gz", "rle"),
                               ("a.mc", "macrocell")]:
            result = lifesax("convert", "-", self.folder / name, given=GLIDER)
            found = info(self.folder / name)
            self.assertEqual((result.returncode, found["format"], found["population"]),
                             (0, expected, 5))
        self.assertEqual(gzip.decompress(self.contents()["a.rle.gz"]), self.contents()["a.rle"])

    def test_an_unknown_extension_needs_to(self):
        self.assertFailed(lifesax("convert", "-", self.folder / "a.txt", given=GLIDER), "--to")
        self.assertEqual(self.contents(), {})
        written = lifesax("convert", "--to", "life106", "-", "-", given=GLIDER).stdout
        self.assertEqual(info(written)["format"], "life106")

    def test_what_is_lost_is_named(self):
        given = b"x = 2, y = 1, rule = LifeHistory\nAB!"
        said = lifesax("convert", "--to", "plaintext", "-", "-", given=given).said
        self.assertEqual(said, "lifesax: not kept in plaintext: rule, states\n")
        self.assertEqual(lifesax("convert", "--to", "rle", "-", "-", given=given).said, "")

    def test_in_may_be_out_and_keeps_its_mode_and_links(self):
        file = self.file("a.lif", GLIDER)
        file.chmod(0o640)
        link = self.folder / "link.rle"
        link.symlink_to(file)
        before = cells(file)
        self.assertEqual(lifesax("convert", file, link).returncode, 0)
        self.assertEqual((info(file)["format"], cells(file)), ("rle", before))
        self.assertEqual((file.stat().st_mode & 0o777, link.is_symlink()), (0o640, True))

    def test_damaged_input_is_converted_but_never_over_itself(self):
        file = self.file("a.lif", DAMAGED)
        self.assertFailed(lifesax("convert", file, self.folder / "." / "a.lif"), "over itself")
        self.assertEqual(self.contents(), {"a.lif": DAMAGED})
        result = lifesax("convert", file, self.folder / "b.rle")
        self.assertEqual((result.returncode, cells(self.folder / "b.rle")), (1, {(0, 0), (2, 0)}))
        self.assertIn("[bad-cell]", result.said)

    def test_the_output_of_a_damaged_file_says_so(self):
        for to in ("life105", "plaintext", "rle"):
            for given, marked in ((DAMAGED, True), (GLIDER, False)):
                found = info(lifesax("convert", "--to", to, "-", "-", given=given).stdout)
                self.assertEqual("damaged file" in " ".join(found["description"]), marked)

    def test_what_was_not_read_is_never_converted_over(self):
        for contents in (b"x = 1, y = 1\no!\nx = 2, y = 1\n2o!", b"!Name: a\nO\n!Name: b\nOO\n",
                         gzip.compress(GLIDER) + GLIDER):
            file = self.file("a.rle", contents)
            self.assertFailed(lifesax("convert", file, file), "more than was read")
            self.assertEqual(self.contents(), {"a.rle": contents})

    def test_a_link_to_a_new_file_is_followed(self):
        (self.folder / "link.rle").symlink_to("new")
        lifesax("convert", "-", self.folder / "link.rle", given=GLIDER)
        self.assertTrue((self.folder / "link.rle").is_symlink())
        self.assertEqual(info(self.folder / "new")["population"], 5)

    def test_no_message_lands_in_the_output_when_standard_error_is_closed(self):
        out = self.folder / "out.cells"
        subprocess.run(["sh", "-c", '"$0" convert - "$1" 2>&-', LIFESAX, out],
                       input=b"**\n", check=True)
        self.assertEqual(out.read_bytes(), b"!Name:\nOO\n")

    def test_control_bytes_are_spelled_out_on_a_terminal_only(self):
        file = self.file("a", b"#N \x1b[2J\nx = 1, y = 1\no!\n@RULE \x1b[2J")
        self.assertEqual(on_terminal("convert", "--to", "rle", file, "-").count(b"\\x1b[2J"), 2)
        self.assertEqual(lifesax("convert", "--to", "rle", file, "-").stdout.count(b"\x1b"), 2)

    def test_a_long_run_is_cheap_in_rle_unless_a_limit_is_given(self):
        command = ("convert", "--to", "rle", "-", "-")
        self.assertIn(b"\n2000000000o!", lifesax(*command, given=b"2000000000o!").stdout)
        self.assertFailed(lifesax(*command, "--max-cells", "1000000000", given=b"2000000000o!"),
                          "--max-cells")


class Failing(InFolder):
    """Whatever goes wrong, the folder stays as it was."""

    def setUp(self):
        super().setUp()
        self.out = self.file("out.rle", b"precious")

    def tearDown(self):
        self.assertEqual(self.contents(), {"out.rle": b"precious"})

    def convert(self, given, *flags, **options):
        return lifesax("convert", *flags, "-", self.out, given=given, **options)

    def test_unsupported_or_missing_input(self):
        self.assertFailed(self.convert(b"3D version=1\n"), "3D RLE")
        self.assertFailed(lifesax("convert", self.folder / "missing", self.out), "No such file")

    def test_too_many_cells(self):
        for to in ("life105", "life106", "plaintext"):
            self.assertFailed(self.convert(b"999999999999o!", "--to", to), "--max-cells")
        result = lifesax("cells", "-", given=b"999999999999o!")
        self.assertFailed(result, "--max-cells")
        self.assertEqual(result.stdout, b"")
        self.assertFailed(lifesax("cells", "--max-cells", "4", "-", given=GLIDER), "--max-cells")
        self.assertEqual(lifesax("cells", "--max-cells", "5", "-", given=GLIDER).returncode, 0)

    def test_too_much_output(self):
        self.assertFailed(self.convert(FAR_APART, "--to", "plaintext"), "--max-output")
        self.assertFailed(self.convert(LARGE, "--max-output", "1KiB"), "--max-output")

    def test_too_much_memory(self):
        scattered = b"".join(b"%d %d\n" % (n * 999, -n * 999) for n in range(20_000))
        self.assertFailed(self.convert(scattered, "--max-memory", "64KiB"), "--max-memory")

    def test_a_write_that_fails_part_way(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        self.assertFailed(self.convert(LARGE, preexec_fn=limit), "File too large")
        for command in (["convert", "-", self.folder / "new.rle.gz"],
                        ["draw", "-", "-o", self.folder / "new.png"]):
            self.assertFailed(lifesax(*command, given=LARGE, preexec_fn=limit), "File too large")

    def test_a_full_disk(self):
        for command in (["info"], ["check"], ["events"], ["cells"], ["draw"]):
            with open("/dev/full", "wb") as full:
                result = lifesax(*command, "-", given=DAMAGED, stdout=full)
            self.assertFailed(result, "No space left on device")
        self.assertFailed(lifesax("convert", "--to", "rle", "-", "/dev/full", given=GLIDER),
                          "No space left on device")

    def test_nowhere_to_write(self):
        for out, cause in [(self.folder / "no/a.rle", "No such file"), (self.folder, "directory")]:
            self.assertFailed(lifesax("convert", "--to", "rle", "-", out, given=GLIDER), cause)

    def test_a_picture_never_replaces_its_pattern(self):
        self.assertFailed(lifesax("draw", "-o", self.out, self.out), "would replace")

    def test_a_picture_is_never_a_png_under_another_formats_name(self):
        for name in ("a.svg", "a.JPG"):
            self.assertFailed(lifesax("draw", "-o", self.folder / name, "-", given=GLIDER), "PNG")

    def test_a_signal(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            with subprocess.Popen([LIFESAX, "convert", "-", self.out], stdin=subprocess.PIPE,
                                  preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
                                  ) as running:
                while len(list(self.folder.iterdir())) == 1 and running.poll() is None:
                    time.sleep(0.01)
                running.stdin.write(LARGE)
                running.stdin.flush()
                running.send_signal(number)
                self.assertEqual(running.wait(), -number)

    def test_a_closed_pipe_ends_quietly(self):
        result = subprocess.run(["sh", "-c", '"$0" cells - | head -n 1', LIFESAX], input=LARGE,
                                capture_output=True, check=True)
        self.assertEqual((result.stdout, result.stderr), (b"0 0\n", b""))
