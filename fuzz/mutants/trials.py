"""Runs on each mutant the tests that could notice it, the quickest first."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import Executor
from pathlib import Path
from typing import NamedTuple

COMMAND_TESTS = Path(__file__).resolve().parents[2] / "tests/command"
# A mutant that outlives so many CPU seconds of tests is counted as a survivor.
BUDGET = 20


class Test(NamedTuple):
    seconds: float
    command: list[str]
    infected: bytes  # 1 for each mutant that would have computed another value in this test


def unit_tests(program: Path) -> Iterator[list[str]]:
    listing = subprocess.check_output(
        [program, "--gtest_list_tests", "--gtest_filter=-Corpus*:Large*"], text=True)
    for suite, names in re.findall(r"^(\S+\.).*\n((?:  .*\n)+)", listing, re.MULTILINE):
        for line in names.splitlines():
            yield [str(program), "--gtest_break_on_failure",
                   f"--gtest_filter={suite}{line.split()[0]}"]


def command_tests() -> Iterator[list[str]]:
    for file in sorted(COMMAND_TESTS.glob("test_*.py")):
        for name in re.findall(r"^    def (test_\w+)", file.read_text(), re.MULTILINE):
            yield [sys.executable, "-B", "-m", "unittest", "-f", "-k", f"*.{name}", file.stem]


class Trials:
    def __init__(self, unit_program: Path, command: Path, mutants: int, pool: Executor) -> None:
        self.environment = {"PATH": os.environ["PATH"], "LIFESAX": str(command)}
        self.mutants = mutants
        self.tests = sorted(pool.map(self.measure, [*unit_tests(unit_program), *command_tests()]))

    def run(self, command: list[str], seconds: float, **settings: str) -> float | None:
        """Gives a test's CPU seconds, or None if it fails, hangs or takes 4 GiB."""
        limits = ["prlimit", f"--cpu={int(seconds)}", f"--as={4 << 30}", "--core=0"]
        child = subprocess.Popen([*limits, *command], cwd=COMMAND_TESTS, start_new_session=True,
                                 env=self.environment | settings, stdin=subprocess.DEVNULL,
                                 stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT)
        os.killpg(child.pid, signal.SIGKILL)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        return usage.ru_utime + usage.ru_stime if child.returncode == 0 else None

    def measure(self, command: list[str]) -> Test:
        with tempfile.NamedTemporaryFile() as marks:
            marks.truncate(self.mutants + 1)
            seconds = self.run(command, 300, LIFESAX_MARKS=marks.name)
            if seconds is None:
                print("This fails with no mutant, and is left out:", *command, flush=True)
                return Test(0, command, bytes(self.mutants + 1))
            return Test(seconds, command, marks.read())

    def survives(self, mutant: int) -> bool:
        spent = 0.0
        for test in self.tests:
            if test.infected[mutant] and spent < BUDGET:
                spent += test.seconds
                if self.run(test.command, 3 + 5 * test.seconds, LIFESAX_MUTANT=str(mutant)) is None:
                    return False
        return True
