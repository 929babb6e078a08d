"""Golly opens what we write, and we read what Golly ships."""

import re
import shutil
import subprocess
import unittest
from pathlib import Path

from support import SEEDS, InFolder, cells, info, lifesax

PATTERNS = Path("/usr/share/golly/Patterns")


def shape(points):
    left, top = map(min, zip(*points))
    return {(x - left, y - top) for x, y in points}


def golly(path, *flags):
    """The population, by the first algorithm that knows the rule."""
    for algorithm in ("QuickLife", "Generations", "Larger than Life", "JvN", "RuleLoader"):
        output = subprocess.run(["bgolly", "-a", algorithm, "-s", "/usr/share/golly/Rules/",
                                 "-m", "0", *flags, path], capture_output=True, check=False).stdout
        if found := re.search(rb"^[\d,]+: ([\d,]+)$", output, re.M):
            return int(found[1].replace(b",", b""))
    return None


@unittest.skipUnless(shutil.which("bgolly") and PATTERNS.exists(), "Golly is not installed")
class Golly(InFolder):
    def test_it_opens_each_format_with_the_same_cells(self):
        sparse = b"#Life 1.05\n#N A name\n#O An author\n#D " + b"long words " * 200
        sparse += b"\n#R 23/36\n#P -300 -7\n" + b"*.**" * 60 + b"\n#P 90 200\n.*\n**\n"
        sources = [SEEDS / name for name in ("glider.lif", "gun.rle", "blocks.lif", "list.lif")]
        for source in (*sources, self.file("sparse", sparse)):
            for to in ("life105", "life106", "plaintext", "rle"):
                with self.subTest(source=source.name, to=to):
                    ours, theirs = self.folder / "ours", self.folder / f"{source.name}-{to}.rle"
                    lifesax("convert", "--to", to, source, ours)
                    golly(ours, "-o", theirs)
                    self.assertEqual(shape(cells(theirs)), shape(cells(source)))

    def test_we_read_each_of_its_patterns_with_its_population(self):
        files = [path for path in PATTERNS.rglob("*")
                 if re.search(r"\.(rle|lif)(\.gz)?$", path.name)]
        self.assertGreater(len(files), 250)
        for file in files:
            with self.subTest(file=file.name):
                found = info(file)
                # Three claim Life 1.05 but have a `#P` with no position.
                if file.name not in ("acorn.lif", "rabbits.lif", "persian-rugs.lif"):
                    self.assertEqual(found["status"], "ok")
                self.assertEqual(found["population"], golly(file))
