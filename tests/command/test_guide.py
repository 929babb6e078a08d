"""Runs the commands of the guide, and holds each to the output that is shown below it."""

import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from support import LIFESAX, ROOT, SANITIZED, InFolder

GUIDE = ROOT / "docs/guide.md"


def commands_and_outputs():
    for block in re.findall(r"(?ms)^```console\n(.*?)^```$", GUIDE.read_text()):
        yield from re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block)


class Guide(InFolder):
    def output_of(self, command):
        built = Path(LIFESAX).parent
        return subprocess.run(["bash", "-c", command], cwd=self.folder, text=True, check=False,
                              env={**os.environ, "PATH": f"{built}:{os.environ['PATH']}"},
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=300).stdout

    def test_each_command_gives_the_output_that_is_shown(self):
        for name in ("corpus", "lib", "tests"):
            (self.folder / name).symlink_to(ROOT / name)
        (self.folder / "build").mkdir()
        (self.folder / "build/release").symlink_to(Path(LIFESAX).parent)
        steps = list(commands_and_outputs())
        self.assertGreater(len(steps), 10)
        for command, shown in steps:
            # A library that was built with sanitizers needs their flags to link.
            if not (SANITIZED and "count_cells" in command):
                self.assertEqual(self.output_of(command), shown, command)

    def test_the_readme_shows_the_real_grammar_and_its_events(self):
        readme = (ROOT / "README.md").read_text()
        rules, command, shown = re.search(
            r"(?ms)^```c\+\+\n(.*?)^```$.*?^\$ (.*?)\n(.*?)^```$", readme).groups()
        grammar = (ROOT / "lib/formats/life/grammar.hpp").read_text().splitlines()
        self.assertEqual([rule for rule in rules.splitlines() if rule not in grammar], [])
        self.assertEqual(self.output_of(command), shown)

    @unittest.skipUnless(shutil.which("git"), "Git is not installed")
    def test_the_hook_refuses_a_file_with_a_second_pattern(self):
        self.output_of("git init")
        hook = re.search(r"(?ms)^```sh\n(#!/bin/sh.*?)^```$", GUIDE.read_text())[1]
        self.file(".git/hooks/pre-commit", hook.encode()).chmod(0o755)
        commit = "git add . && git -c user.name=test -c user.email=test@localhost commit -qm test"
        self.file("a name.rle", b"x = 1, y = 1\no!\n")
        self.assertEqual(self.output_of(commit + " && echo done"), "done\n")
        self.file("a name.rle", b"x = 1, y = 1\no!\n" * 2)
        self.assertRegex(self.output_of(commit + " || echo refused"), "(?s)second-pattern.*refused")
