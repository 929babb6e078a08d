"""What the tests of the command share."""

import json
import os
import pty
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LIFESAX = os.environ.get("LIFESAX", str(ROOT / "build/release/lifesax"))
SANITIZED = b"__asan_init" in Path(LIFESAX).read_bytes()
SEEDS = ROOT / "corpus/seeds/formats"
GLIDER = b"#Life 1.05\n#D A glider\n#N\n#P -1 -1\n.*\n..*\n***\n"
DAMAGED = b"#Life 1.05\n#P 0 0\n*?*\n"


def lifesax(*arguments, given=b"", **options):
    """Runs the command. Its output is in `stdout`, and its messages, as text, in `said`."""
    options.setdefault("stdout", subprocess.PIPE)
    result = subprocess.run([LIFESAX, *arguments], input=given, stderr=subprocess.PIPE,
                            timeout=120, check=False, **options)
    result.said = result.stderr.decode()
    if "Sanitizer" in result.said or "runtime error" in result.said:
        raise AssertionError(result.said)
    return result


def on_terminal(*arguments):
    """What the command shows on a terminal, for output that fits the terminal's buffer."""
    ours, theirs = pty.openpty()
    lifesax(*arguments, stdout=theirs)
    os.write(theirs, b"\n")
    shown = os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)
    return shown


def info(source):
    """The summary of a path, or of some bytes."""
    if isinstance(source, bytes):
        return json.loads(lifesax("info", "--json", "-", given=source).stdout)
    return json.loads(lifesax("info", "--json", source).stdout)


def cells(path):
    return {tuple(map(int, line.split())) for line in lifesax("cells", path).stdout.splitlines()}


class InFolder(unittest.TestCase):
    """Gives each test an empty folder."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def file(self, name, contents):
        (self.folder / name).write_bytes(contents)
        return self.folder / name

    def contents(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def assertFailed(self, result, words):
        self.assertEqual(result.returncode, 2, result.said)
        self.assertIn(words, result.said)
