"""LIFESAX_SIMD, and the second line of --version."""

import os
import platform
import re
import unittest
from pathlib import Path

from support import SEEDS, InFolder, lifesax

# Each x86 set from the widest down, with the flag by which Linux says that a CPU has it.
X86_SETS = {"avx512": "avx512bw", "avx2": "avx2", "sse4": "sse4_2", "ssse3": "ssse3",
            "portable": "sse2"}


def under(limit, *arguments):
    return lifesax(*arguments, env={**os.environ, "LIFESAX_SIMD": limit})


def set_in_use(limit):
    shown = under(limit, "--version").stdout.decode()
    return re.fullmatch(r"lifesax \d+\.\d+\.\d+\ninstruction set: (\w+)\n", shown)[1]


class InstructionSets(InFolder):
    @unittest.skipUnless(platform.machine() == "x86_64", "needs an x86 CPU")
    def test_the_widest_set_within_the_limit_is_used(self):
        flags = Path("/proc/cpuinfo").read_text().split()
        names = list(X86_SETS)
        for index, limit in enumerate(names):
            widest = next(name for name in names[index:] if X86_SETS[name] in flags)
            self.assertEqual(set_in_use(limit), widest)
            self.assertEqual(set_in_use(limit.upper()), widest)
        self.assertEqual(set_in_use("neon"), set_in_use("sse4"))

    def test_an_empty_name_is_no_limit(self):
        self.assertEqual(set_in_use(""), set_in_use("avx512"))

    def test_an_unknown_name_is_refused_with_the_known_ones(self):
        for name in ("avx", "avx22", "sse4.2", "avx2 ", "\x1b[2J"):
            for arguments in (["--version"], ["check", SEEDS / "gun.rle"]):
                result = under(name, *arguments)
                self.assertFailed(result, "LIFESAX_SIMD names no instruction set")
                self.assertIn("avx512 avx2 sse4", result.said)
                self.assertNotIn("\x1b", result.said)
                self.assertEqual(result.stdout, b"")

    def test_each_set_gives_the_same_events(self):
        expected = under("", "events", SEEDS).stdout
        self.assertIn(b"run", expected)
        for limit in X86_SETS:
            self.assertEqual(under(limit, "events", SEEDS).stdout, expected, limit)
