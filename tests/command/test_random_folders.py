"""Random commands on random folders, with failing system calls, never lose or falsify a pattern."""

import gzip
import io
import json
import os
import random
import subprocess
import tarfile
import tempfile
import unittest
import zipfile
from pathlib import Path

from support import SANITIZED, lifesax

ROUNDS = int(os.environ.get("LIFESAX_ROUNDS", 90 if SANITIZED else 600))
FOLDERS = ["in", "in", "in/sub", "in/out", "out"]
NAMES = [stem + extension for stem in "ab" for extension in (".rle", ".lif", ".cells", ".mc")]
# An earlier search has left these behind.
NUMBERED = [f"log-00000{number}{extension}" for number in (1, 2) for extension in (".rle", ".png")]
CALLS = ["read", "write", "close", "fsync", "mkdir", "rename"]


class World:
    """A folder of patterns, each of which is told from the others by its population."""

    def __init__(self, top, chance):
        self.top, self.chance = top, chance
        self.population = 0
        # For each archive, these are the populations that unpacking it would give.
        self.archives = {}
        for folder in FOLDERS:
            (top / folder).mkdir(exist_ok=True)
        for _ in range(chance.randint(2, 7)):
            chance.choice([self.add_file] * 4 + [self.add_link] * 2 + [self.add_archive])()

    def pattern(self):
        self.population += 1
        count = self.population
        return self.chance.choice([
            f"x = {count}, y = 1\n{count}o!\n", f"#N Row\nx = {count}, y = 1\n{count}o!\n",
            f"x = {count}, y = 1, rule = WireWorld\n{count}C!\n", "!Name:\n" + "O" * count + "\n",
            "#Life 1.05\n#P 0 0\n" + "*" * count + "\n"]).encode()

    def free_path(self, names=NAMES):
        while os.path.lexists(
                path := self.top / self.chance.choice(FOLDERS) / self.chance.choice(names)):
            pass
        return path

    def add_file(self):
        path = self.free_path()
        path.write_bytes(self.pattern())
        path.chmod(self.chance.choice([0o644, 0o644, 0o444]))

    def add_link(self):
        files = [path for path in self.files() if path not in self.archives]
        kind = self.chance.choice(["hard", "soft", "soft", "folder"]) if files else "folder"
        if kind == "folder":
            self.free_path([f"link{number}" for number in range(9)]).symlink_to(self.top / "out")
        else:
            (os.link if kind == "hard" else os.symlink)(self.chance.choice(files), self.free_path())

    def add_archive(self):
        path = self.free_path([f"{stem}.{kind}" for stem in "cde" for kind in ("zip", "tar.gz")])
        latest = {}
        if path.suffix == ".zip":
            with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
                for name in self.chance.sample(NAMES, 2):
                    archive.writestr(zipfile.ZipInfo(name), self.pattern())
                    latest[name] = self.population
        else:
            with tarfile.open(path, "w:gz", compresslevel=self.chance.choice([0, 9])) as archive:
                for name in self.chance.choices(["a.rle", "b.rle"], k=2):
                    member, contents = tarfile.TarInfo(name), self.pattern()
                    member.size, latest[name] = len(contents), self.population
                    archive.addfile(member, io.BytesIO(contents))
        self.archives[path] = set(latest.values())
        if self.chance.random() < 0.3:
            contents = bytearray(path.read_bytes())
            bit = self.chance.randrange(8 * min(600, len(contents)))
            contents[bit // 8] ^= 1 << bit % 8
            path.write_bytes(contents)

    def files(self, below=None, avoided=None):
        """Gives the real path of each file that can be reached from a path."""
        found, seen, waiting = set(), set(), [below or self.top]
        while waiting:
            path = waiting.pop().resolve()
            if path.is_file():
                found.add(path)
            elif path.is_dir() and path not in seen and (path != avoided or not seen):
                seen.add(path)
                waiting += path.iterdir()
        return sorted(found)

    def summaries(self):
        """Gives the population and the fingerprint of each pattern file."""
        files = [path for path in self.files()
                 if path not in self.archives and path.suffix != ".png"]
        lines = lifesax("info", "--json", "--fingerprint", *files).stdout.splitlines()
        return {path: (about["population"], about["fingerprint"])
                for path, about in zip(files, map(json.loads, lines), strict=True)}


class Log:
    """A search's results, some of which repeat or mirror others. It may be gzipped and corrupt."""

    def __init__(self, folder, chance):
        self.rule = chance.choice(["B3/S23", "B2/S34H"])
        # Each result is an L, with the length of its row and whether it is mirrored.
        self.results = [(chance.choice([20, 20, 30]), chance.random() < 0.5)
                        for _ in range(chance.randint(1, 4))]
        text = "".join(f"Found one.\nx = {length}, y = 2, rule = {self.rule}\n{length}o$"
                       + (f"{length - 1}bo!\n" if is_mirrored else "o!\n")
                       for length, is_mirrored in self.results).encode()
        self.path = folder / chance.choice(["log.txt", "log.txt.gz"])
        self.is_corrupt = self.path.suffix == ".gz" and chance.random() < 0.4
        if self.path.suffix == ".gz":
            text = gzip.compress(text, compresslevel=0)
        self.path.write_bytes(text.replace(b"0o$", b"0b$", 1) if self.is_corrupt else text)

    def populations(self, options):
        """Gives those of the patterns that these options choose."""
        chosen = self.results[:1] if "--nth" in options else self.results
        if "--unique" in options:
            has_direction = self.rule != "B3/S23" and "--rule" not in options
            chosen = dict.fromkeys((length, is_mirrored and has_direction)
                                   for length, is_mirrored in chosen)
        return [length + 1 for length, _ in chosen]


class RandomFolders(unittest.TestCase):
    def test_no_input_is_lost_and_success_means_right_outputs(self):
        scratch = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.failing_calls = scratch / "failing_calls.so"
        subprocess.run(["cc", "-shared", "-fPIC", Path(__file__).with_name("failing_calls.c"),
                        "-o", self.failing_calls], check=True)
        statuses = set()
        for seed in range(ROUNDS):
            (scratch / str(seed)).mkdir()
            with self.subTest(seed=seed):
                attempt = self.try_a_search if seed % 3 == 0 else self.try_a_command
                statuses.add(attempt(World(scratch / str(seed), random.Random(seed))))
        self.assertEqual(statuses, {0, 1, 2})

    def environment(self, chance):
        if chance.random() < 0.6:
            return None
        return {**os.environ, "LD_PRELOAD": self.failing_calls,
                "FAILING_CALL": chance.choice(CALLS), "FAILING_COUNT": str(chance.randrange(4)),
                "ASAN_OPTIONS": "verify_asan_link_order=0"}

    def try_a_command(self, world):
        chance, top = world.chance, world.top
        before = world.summaries()
        archives = {path: path.read_bytes() for path in world.archives}
        source, target = top / "in", top / chance.choice(FOLDERS)
        to = ["--to", chance.choice(["rle", "rle", "macrocell", "life105", "plaintext"])]
        words = chance.choice([["convert", source, *to, "--into", target]] * 3
                              + [["draw", source, "--size", "16", "--into", target], None])
        if not words:
            source = chance.choice(sorted(before) or [top / "in/a.rle"])
            target = chance.choice([source, top / "out" / chance.choice(NAMES)])
            words = chance.choice([["convert", source, target], ["draw", source, "-o", target],
                                   ["convert", source, target, "--rule", "B36/S23"]])
        inputs, wanted = world.files(source), world.files(source, avoided=target)
        # A picture is no reason to lose any pattern, whether it is an input or not.
        if words[0] == "draw":
            inputs = before

        result = lifesax(*words, env=self.environment(chance))
        after = world.summaries()
        story = f"{words}\n{result.said}"
        for path in inputs:
            self.assertEqual(after.get(path), before.get(path), f"{path} is harmed by {story}")
        self.assertEqual({path: path.read_bytes() for path in archives}, archives, story)
        self.assertEqual([path for path in world.files() if path.name.startswith(".")], [], story)

        if result.returncode == 0 and words[0] == "convert":
            expected = {population for path in wanted
                        for population in world.archives.get(path) or [before[path][0]]}
            outputs = [path for path in world.files(target) if path in after]
            self.assertLessEqual(expected, {after[path][0] for path in outputs}, story)
            written = {after[path][0] for path in after if after[path] != before.get(path)}
            self.assertLessEqual(written, expected, story)
        return result.returncode

    def try_a_search(self, world):
        chance, out = world.chance, world.top / "out"
        for name in chance.sample(NUMBERED, chance.randint(0, 2)):
            (out / name).write_bytes(world.pattern() if name.endswith(".rle") else b"\x89PNG\r\n")
        log = Log(world.top, chance)
        options = (chance.choice([["--each"], ["--each", "--unique"], ["--nth", "1"]])
                   + chance.choice([[], [], ["--rule", "B36/S23"], ["--max-cells", "25"]]))
        single = out / chance.choice(["a.rle", NUMBERED[0]])
        words = chance.choice([["convert", log.path, single, *options]] * 2
                              + [["convert", log.path, "--to", "rle", "--into", out, *options],
                                 ["draw", log.path, "--each", "--size", "16", "--into", out]])
        before = {path: path.read_bytes() for path in world.files()}

        result = lifesax(*words, env=self.environment(chance))
        story = f"{words}\n{result.said}"
        # Only an output that was named may be replaced, and only by a command that did not fail.
        replaced = single.resolve() if single in words and result.returncode != 2 else None
        for path in before.keys() - {replaced}:
            self.assertEqual(path.read_bytes(), before[path], f"{path} is harmed by {story}")
        if log.is_corrupt:
            self.assertNotEqual(result.returncode, 0, story)
        elif result.returncode == 0 and words[0] == "convert":
            outputs = [single] if single in words else sorted(set(world.files(out)) - set(before))
            found = list(map(json.loads,
                             lifesax("info", "--each", "--json", *outputs).stdout.splitlines()))
            self.assertEqual([about["population"] for about in found], log.populations(options),
                             story)
            self.assertEqual({about["rule"] for about in found},
                             {"B36/S23" if "--rule" in options else log.rule}, story)
        return result.returncode
