"""info, check, events and cells."""

import gzip
import json
import re
import resource
import unittest

from support import DAMAGED, GLIDER, ROOT, SANITIZED, InFolder, cells, info, lifesax


class Reading(InFolder):
    def test_info_json_has_the_documented_keys(self):
        self.assertEqual(info(GLIDER), {
            "file": "-", "bytes": len(GLIDER), "format": "life105", "status": "ok",
            "version": "1.05", "name": None, "author": None, "description": ["A glider"],
            "rule": "B3/S23", "blocks": 1, "population": 5, "population_exact": True,
            "box": {"left": -1, "top": -1, "right": 1, "bottom": 1}, "density": 0.5556,
            "notes": 0, "damage": 0, "diagnostics": [], "generation": None, "grid": None,
            "rule_canonical": "B3/S23", "rule_states": 2, "live_population": 5})

    def test_info_json_has_the_generation_and_the_grid(self):
        found = info(b"#CXRLE Gen=" + b"9" * 30 + b"\nx = 1, y = 1, rule = Life:K4*,6\no!")
        self.assertEqual((found["generation"], found["grid"]),
                         ("9" * 30, {"topology": "K", "width": 4, "height": 6}))

    def test_cells_lists_marks_too(self):
        given = b"x = 2, y = 1, rule = LifeHistory\nAB!"
        self.assertEqual(lifesax("cells", "-", given=given).stdout, b"0 0\n1 0\n")

    def test_a_name_in_brackets_is_one_file(self):
        self.file("[a,b]", GLIDER)
        self.assertEqual(lifesax("check", "[a,b]", cwd=self.folder).returncode, 0)
        self.assertEqual(lifesax("convert", "--to", "rle", "[a,b]", "[c]",
                                 cwd=self.folder).returncode, 0)
        self.assertEqual(info(self.folder / "[c]")["population"], 5)

    def test_numbers_are_decimal(self):
        self.assertEqual(lifesax("cells", "--max-cells", "010", "-", given=b"10o!").returncode, 0)
        self.assertFailed(lifesax("cells", "--max-cells", "00", "-", given=b"o!"), "--max-cells")

    def test_max_bytes_counts_inflated_bytes(self):
        packed = gzip.compress(GLIDER)
        self.assertEqual(lifesax("info", "--max-bytes", f"0{len(GLIDER)}", "-",
                                 given=packed).returncode, 0)
        self.assertFailed(lifesax("info", "--max-bytes", str(len(GLIDER) - 1), "-", given=packed),
                          "--max-bytes")

    def test_a_file_is_not_read_while_it_is_the_output(self):
        file = self.file("a", b"1 2\n")
        with file.open("ab") as appended:
            self.assertFailed(lifesax("cells", file, stdout=appended), "is the output too")
        self.assertEqual(file.read_bytes(), b"1 2\n")

    @unittest.skipIf(SANITIZED, "the sanitizers reserve more address space than the limit")
    def test_running_out_of_memory_on_one_file_stops_no_other(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (96 << 20, 96 << 20))

        large = self.file("large", b"".join(b"%d 0\n%d 9\n" % (n * 64, n * 64)
                                            for n in range(600_000)))
        result = lifesax("info", "--json", large, self.file("small", GLIDER), preexec_fn=limit)
        self.assertFailed(result, "large: out of memory")
        self.assertEqual(json.loads(result.stdout)["population"], 5)

    def test_blocks_adds_the_table(self):
        found = json.loads(lifesax("info", "--json", "--blocks", "-", given=GLIDER).stdout)
        self.assertEqual(found["block_table"], [{"offset": 26, "line": 4, "x": -1, "y": -1,
                                                 "width": 3, "height": 3, "cells": 5,
                                                 "guessed": False}])

    def test_the_exit_status_is_the_worst_and_one_bad_file_stops_no_other(self):
        good, bad = self.file("good", GLIDER), self.file("bad", DAMAGED)
        self.assertEqual(lifesax("check", good).returncode, 0)
        self.assertEqual(lifesax("check", bad, good).returncode, 1)
        result = lifesax("info", "--json", self.folder / "missing",
                         self.file("empty", b""), bad, good)
        self.assertFailed(result, "missing: No such file or directory")
        self.assertEqual([json.loads(line)["status"] for line in result.stdout.splitlines()],
                         ["unsupported", "damaged", "ok"])

    def test_strict_fails_on_notes(self):
        self.assertEqual(lifesax("check", "-", given=b"**\n").returncode, 0)
        self.assertEqual(lifesax("check", "--strict", "-", given=b"**\n").returncode, 1)

    def test_a_message_has_the_line_and_a_caret(self):
        lines = lifesax("check", "-", given=DAMAGED).stdout.decode().splitlines()
        self.assertRegex(lines[0], r"^<stdin>:3:2: damage: .* \[bad-cell\]$")
        self.assertEqual(lines[1:], ["  *?*", "   ^"])

    def test_a_huge_line_is_clipped_around_the_caret(self):
        given = b"!\n" + b"." * 100_000 + b"?" + b"O" * 100_000
        head, line, caret = lifesax("check", "-", given=given).stdout.decode().splitlines()
        self.assertIn(":2:100001:", head)
        self.assertLess(len(line), 80)
        self.assertEqual(line[caret.index("^")], "?")

    def test_the_report_is_capped_with_a_count_of_the_rest(self):
        report = lifesax("check", "-", given=DAMAGED + b"?\n" * 999).stdout.decode()
        self.assertEqual(report.count("[bad-cell]"), 100)
        self.assertIn("900 more not shown", report)

    def test_control_bytes_never_reach_the_terminal(self):
        nasty = b"\x1b]0;x\x07\x9b\xc2\x9b\xe2\x80\xae"
        file = self.file("a\x1b[2J", b"#Life 1.05\n" + b"".join(
            start + nasty + b"\n" for start in (b"#N ", b"#O ", b"#D ", b"#R ", b"#P ", b"*")))
        for command in ("info", "check", "events", "cells", "draw"):
            for flags in ([], ["--json"]):
                result = lifesax(command, *flags, file, file)
                shown = (result.stdout + result.stderr).decode()
                self.assertNotRegex(shown, "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", command)

    def test_events_gives_the_golden_log_and_the_same_events_as_json(self):
        file = ROOT / "tests/golden/glider.rle"
        log = lifesax("events", file).stdout
        self.assertEqual(log, file.with_suffix(".rle.log").read_bytes())
        events = map(json.loads, lifesax("events", "--json", file).stdout.splitlines())
        self.assertEqual([event["offset"] for event in events],
                         [int(line.split(b"+")[0], 16) for line in log.splitlines()])

    def test_cells_are_in_file_order(self):
        self.assertEqual(lifesax("cells", "-", given=GLIDER).stdout,
                         b"0 -1\n1 0\n-1 1\n0 1\n1 1\n")

    def test_format_overrides_the_content(self):
        given = b"*\n\n*\n"
        self.assertEqual(lifesax("cells", "-", given=given).stdout, b"0 0\n0 2\n")
        self.assertEqual(lifesax("cells", "--format", "life105", "-", given=given).stdout,
                         b"0 0\n0 1\n")

    def test_gzip_is_told_by_content_from_files_and_pipes(self):
        packed = gzip.compress(GLIDER[:20]) + gzip.compress(GLIDER[20:])
        self.assertEqual(info(packed), info(GLIDER))
        self.assertEqual(len(cells(self.file("plain.lif", packed))), 5)
        cut = info(packed[:-3])
        self.assertEqual((cut["population"], cut["diagnostics"][0]["code"]), (5, "bad-gzip"))

    def test_a_run_is_never_expanded(self):
        self.assertEqual(info(b"999999999999o!")["population"], 999999999999)

    def test_bad_usage_exits_with_2(self):
        self.assertFailed(lifesax(), "Examples:")
        self.assertFailed(lifesax("info"), "FILE is required")
        self.assertFailed(lifesax("info", "--format", "png", "-"), "life105")
        self.assertFailed(lifesax("cells", "--max-cells", "-1", "-"), "negative")

    def test_the_manual_page_has_every_command_and_flag(self):
        manual = (ROOT / "docs/lifesax.1").read_text().replace("\\-", "-")
        commands = re.findall(r"^  ([a-z]+)   ", lifesax("--help").stdout.decode(), re.M)
        self.assertIn("convert", commands)
        for command in commands:
            flags = re.findall("--[a-z-]+", lifesax(command, "--help").stdout.decode())
            for word in (command, *flags):
                self.assertIn(word, manual)
