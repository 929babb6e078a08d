"""Golly opens what we write, and we read what Golly ships."""

import json
import re
import shutil
import subprocess
import unittest
import zipfile
from pathlib import Path

from support import SEEDS, InFolder, cells, info, lifesax

PATTERNS = Path("/usr/share/golly/Patterns")


def shape(points):
    left, top = map(min, zip(*points))
    return {(x - left, y - top) for x, y in points}


def golly(path, *flags, first="QuickLife"):
    """The population, by the first algorithm that knows the rule."""
    for algorithm in (first, "HashLife", "Generations", "Larger than Life", "JvN", "RuleLoader"):
        output = subprocess.run(["bgolly", "-a", algorithm, "-s", "/usr/share/golly/Rules/",
                                 "-m", "0", *flags, path], capture_output=True, check=False).stdout
        if found := re.search(rb"^[\d,]+: ([\d,]+)$", output, re.M):
            return int(found[1].replace(b",", b""))
    return None


def after_running(path, generation):
    """Golly's own macrocell file of the result, which has the rule, generation and position."""
    result = path.with_name("result.mc")
    subprocess.run(["bgolly", "-a", "HashLife", "-m", str(generation), "-o", result, path],
                   capture_output=True, check=True)
    return result.read_bytes()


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

    def test_a_pattern_on_a_bounded_grid_runs_the_same_after_converting(self):
        body = b"2$4b2o$3b2o$4bo2$bo$2bo$3o!"
        for grid in (b"P11,12", b"T11,12", b"T0,12", b"T11,0", b"T12+2,12", b"T12,12-3",
                     b"K12*,11", b"K12,11*", b"K12*+1,12", b"C12,11", b"S13"):
            for top, size, to in ((b"", b"6, y = 9", "life105"), (b"", b"0, y = 0", "rle"),
                                  (b"#CXRLE Gen=25\n", b"9, y = 10", "rle"),
                                  (b"#CXRLE Gen=25\n", b"6, y = 9", "macrocell"),
                                  (b"#CXRLE Pos=-4,-5 Gen=7\n", b"6, y = 9", "rle")):
                with self.subTest(grid=grid, top=top, size=size, to=to):
                    source = self.file("in", top + b"x = %s, rule = B3/S23:%s\n" % (size, grid)
                                       + body)
                    result = lifesax("convert", "--to", to, source, self.folder / "out")
                    self.assertNotIn("not kept", result.said)
                    expected = after_running(source, 40)
                    self.assertIn(b"*", expected.split(b"#G 40\n")[1])
                    self.assertEqual(after_running(self.folder / "out", 40), expected)

    def test_it_reads_our_macrocell_at_the_same_place_and_ours_is_no_larger(self):
        for name in ("Life/Breeders/breeder.lif", "Life/Guns/golly-ticker.rle",
                     "WireWorld/primes.mc", "Self-Rep/Codd/repeater-emitter-demo.rle",
                     "HashLife/metacatacryst.mc", "HashLife/wolfram22.mc"):
            with self.subTest(name=name):
                placed, ours, theirs, again = (self.folder / f"{name.replace('/', '')}{end}"
                                               for end in (".rle", ".mc", "-1.mc", "-2.mc"))
                text = lifesax("convert", "--to", "rle", PATTERNS / name, "-").stdout
                placed.write_bytes(re.sub(rb"(?m)^#[CNO]( .*)?\n", b"", text))
                lifesax("convert", placed, ours)
                self.assertEqual(golly(placed, "-o", theirs, first="HashLife"),
                                 golly(ours, "-o", again, first="HashLife"))
                self.assertEqual(again.read_bytes(), theirs.read_bytes())
                self.assertLess(ours.stat().st_size, 1.1 * theirs.stat().st_size)

    def test_an_mcell_file_runs_the_same_as_rle(self):
        files = list(PATTERNS.rglob("*.mcl"))
        self.assertGreater(len(files), 30)
        for file in files:
            with self.subTest(file=file.name):
                lifesax("convert", file, self.folder / "ours.rle")
                results = [self.folder / f"{file.stem}{number}.rle" for number in (1, 2)]
                for source, result in zip((file, self.folder / "ours.rle"), results):
                    golly(source, "-m", "6", "-o", result)
                self.assertEqual(results[0].read_bytes(), results[1].read_bytes())

    def test_its_whole_collection_is_sound_and_its_zips_give_its_populations(self):
        result = lifesax("info", "--json", PATTERNS)
        self.assertEqual(result.returncode, 0)
        members = [found for found in map(json.loads, result.stdout.splitlines())
                   if ".zip/" in found["file"]]
        self.assertGreater(len(members), 15)
        for found in members:
            top, member = found["file"].split(".zip/")
            with zipfile.ZipFile(top + ".zip") as archive:
                archive.extractall(self.folder)
            unpacked = self.folder / member
            population = golly(unpacked, "-s", f"{unpacked.parent}/") or golly(unpacked)
            self.assertIn(population, (found["population"], None), member)

    def test_we_read_each_of_its_patterns_with_its_population(self):
        files = [path for path in PATTERNS.rglob("*")
                 if re.search(r"\.(rle|lif|mc|mcl)(\.gz)?$", path.name)]
        self.assertGreater(len(files), 250)
        for file in files:
            with self.subTest(file=file.name):
                found = info(file)
                self.assertEqual(found["status"], "ok")
                self.assertEqual(found["population"], golly(file))
