"""--each and --nth."""

import gzip
import json
import resource
import select
import subprocess
import unittest
import zipfile

from support import LIFESAX, ROOT, SANITIZED, InFolder, info, lifesax

LOG = ROOT / "corpus/seeds/many/search.log"
POST = ROOT / "corpus/seeds/many/post.txt"
GLIDER = b"x = 3, y = 3\nbo$2bo$3o!\n"


def each(*arguments, **options):
    result = lifesax("info", "--each", "--json", *arguments, **options)
    return [json.loads(line) for line in result.stdout.splitlines()]


class Reading(InFolder):
    def test_json_says_where_each_pattern_is(self):
        found = each(LOG)
        self.assertEqual([(one["index"], one["line"], one["population"]) for one in found],
                         [(1, 5, 5), (2, 10, 9), (3, 15, 5)])
        second = LOG.read_bytes()[found[1]["offset"]:][:found[1]["bytes"]]
        self.assertEqual(second,
                         b"#C c/2 orthogonal\nx = 5, y = 4, rule = B3/S23\nbo2bo$o$o3bo$4o!")

    def test_folders_archives_and_gzip_are_searched(self):
        self.file("a.log.gz", gzip.compress(LOG.read_bytes()))
        self.file("b.md", POST.read_bytes())
        self.file("c.txt", b"Nothing here.\n")
        with zipfile.ZipFile(self.folder / "d.zip", "w") as archive:
            archive.write(LOG, "search.log")
        self.assertEqual(len(each(self.folder / "d.zip")), 3)
        (self.folder / "d.zip").unlink()
        self.assertEqual(len(each(self.folder)), 7)
        result = lifesax("check", "--each", self.folder)
        self.assertEqual(result.returncode, 0)
        self.assertIn("1 skipped", result.said)

    def test_the_status_is_the_worst_of_the_patterns(self):
        result = lifesax("check", "--each", "-", given=GLIDER + GLIDER[:-2] + b"\n" + GLIDER)
        self.assertEqual((result.returncode, result.stdout.count(b"[unexpected-end]")), (1, 1))
        self.assertFailed(lifesax("check", "--each", "-", given=b"Nothing.\n"), "no pattern")
        cut = lifesax("check", "--each", "-", given=gzip.compress(GLIDER * 3)[:-3])
        self.assertEqual((cut.returncode, "bad-gzip" in cut.said), (1, True))

    def test_nth_picks_one(self):
        picked = json.loads(lifesax("info", "--json", "--nth", "2", LOG).stdout)
        self.assertEqual(picked, each(LOG)[1])
        self.assertFailed(lifesax("info", "--nth", "4", LOG), "fewer patterns")
        self.assertFailed(lifesax("info", "--nth", "0", LOG), "first pattern is 1")

    def test_cells_events_and_pictures_keep_the_patterns_apart(self):
        self.assertEqual(lifesax("cells", "--each", "-", given=b"o$! bo$!").stdout, b"0 0\n\n1 0\n")
        events = map(json.loads, lifesax("events", "--each", "--json", LOG).stdout.splitlines())
        self.assertEqual([one["index"] for one in events if one["event"] == "start"], [1, 2, 3])
        self.assertIn(b"pattern 2 at line 10", lifesax("draw", "--each", LOG).stdout)

    def test_without_each_the_user_is_told_of_it(self):
        self.assertIn(b"--each", lifesax("check", LOG).stdout)
        self.file("search.log", LOG.read_bytes())
        self.file("program.pas", b"begin\n  x = 3\nend\n")
        result = lifesax("check", self.folder)
        self.assertEqual((result.returncode, result.stdout), (0, b""))
        self.assertEqual(result.said.count("--each"), 1)

    def test_a_pattern_is_printed_while_the_pipe_stays_open(self):
        with subprocess.Popen([LIFESAX, "info", "--each", "--json", "-"], stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, bufsize=0) as command:
            for index in (1, 2):
                command.stdin.write(b"Searching\n" + GLIDER)
                self.assertTrue(select.select([command.stdout], [], [], 60)[0])
                self.assertEqual(json.loads(command.stdout.readline())["index"], index)

    @unittest.skipIf(SANITIZED, "the sanitizers take memory of their own")
    def test_memory_does_not_grow_with_the_input(self):
        def limit_memory():
            resource.setrlimit(resource.RLIMIT_DATA, (16 << 20, 16 << 20))
        for line in (b"Searching\n" + GLIDER, b"# a comment\n", b"....\n", b"o$", b"\xe2\x80\x8b"):
            given = GLIDER + line * ((24 << 20) // len(line))
            result = lifesax("check", "--each", "-", given=given, preexec_fn=limit_memory)
            # Runs that never end are a pattern that was cut short.
            self.assertEqual(result.returncode, int(line == b"o$"), (line, result.said))


class Writing(InFolder):
    def test_one_stream_holds_the_same_patterns(self):
        lifesax("convert", "--each", POST, self.folder / "all.rle")
        facts = [[(one["name"], one["fingerprint"]) for one in each("--fingerprint", file)]
                 for file in (POST, self.folder / "all.rle")]
        self.assertEqual((len(facts[0]), facts[0]), (4, facts[1]))

    def test_a_format_for_one_pattern_is_refused_before_anything_is_written(self):
        for name in ("all.mc", "all.csv", "all.cells"):
            self.assertFailed(lifesax("convert", "--each", LOG, self.folder / name), "--into")
        self.assertFailed(lifesax("draw", "--each", "-o", self.folder / "a.png", LOG), "--into")
        self.assertEqual(self.contents(), {})

    def test_files_sort_in_order_and_no_text_names_them(self):
        given = b"".join(b"#N ../../%d\nx = %d, y = 1\n%do!\n" % (n, n, n) for n in range(1, 13))
        lifesax("convert", "--each", "--to", "macrocell", "--into", self.folder, "-", given=given)
        self.assertEqual([info(file)["population"] for file in sorted(self.folder.iterdir())],
                         list(range(1, 13)))
        lifesax("draw", "--each", "--size", "16", "--into", self.folder / "pictures", LOG)
        self.assertEqual(sorted(file.name for file in (self.folder / "pictures").iterdir()),
                         [f"search-00000{n}.png" for n in (1, 2, 3)])

    def test_the_number_of_files_has_a_limit(self):
        result = lifesax("convert", "--each", "--max-files", "2", "--to", "rle", "--into",
                         self.folder, LOG)
        self.assertFailed(result, "--max-files")
        self.assertEqual(len(self.contents()), 2)

    def test_a_pattern_past_a_limit_does_not_stop_the_rest(self):
        result = lifesax("convert", "--each", "--max-cells", "6", "--to", "plaintext", "--into",
                         self.folder, LOG)
        self.assertFailed(result, "pattern 2 at line 10")
        self.assertEqual(sorted(self.contents()), ["search-000001.cells", "search-000003.cells"])

    def test_a_log_is_not_converted_over_itself(self):
        log = self.file("log.rle", LOG.read_bytes())
        for option in (["--each"], ["--nth", "1"]):
            self.assertFailed(lifesax("convert", *option, log, log), "--allow-loss")
        self.assertEqual(self.contents(), {"log.rle": LOG.read_bytes()})
