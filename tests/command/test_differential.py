"""Generated sound files of each format mean the same to Golly as to us.

Golly saves what it read as macrocell, which has absolute positions, and a reader here lists that.
So the comparison does not rest on our model.
"""

import itertools
import json
import random
import shutil
import subprocess
import unittest

from support import InFolder, cells, info, lifesax

ROUNDS = 40
# Each has its spellings, and its states.
RULES = {"B3/S23": (["B3/S23", "b3/s23", "23/3", "S23/B3"], 2),
         "B36/S125": (["B36/S125", "125/36"], 2), "B2/S": (["B2/S", "/2"], 2),
         "345/2/4": (["345/2/4"], 4), "23/3/200": (["23/3/200"], 200)}


def read_macrocell(text):
    """Gives the states by place, the rule and the generation."""
    nodes, heads, level = [{}], {"#R": "B3/S23", "#G": "0"}, 3
    for line in text.splitlines()[1:]:
        if line[0] == "#":
            heads[line[:2]] = line[3:]
        elif line[0] in ".*$":
            nodes.append({(x, y): 1 for y, row in enumerate(line.split("$"))
                          for x, cell in enumerate(row) if cell == "*"})
        else:
            level, *quarters = map(int, line.split())
            half = 2 ** (level - 1)
            nodes.append({(x + place % 2 * half, y + place // 2 * half): state
                          for place, quarter in enumerate(quarters) if quarter
                          for (x, y), state in (nodes[quarter] if level > 1
                                                else {(0, 0): quarter}).items()})
    half = 2 ** (level - 1)
    states = {(x - half, y - half + 1): state for (x, y), state in nodes[-1].items()}
    return states, heads["#R"], int(heads["#G"])


class Speller:
    """Makes one random pattern, and spells it with the liberties that each format allows."""

    def __init__(self, seed, most_states):
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.rule = self.pick([rule for rule in RULES if RULES[rule][1] <= most_states])
        spellings, self.states = RULES[self.rule]
        self.spelt_rule = self.pick(spellings)
        self.width, self.height = self.random.randint(1, 40), self.random.randint(1, 12)
        full = self.pick([0.1, 0.5, 0.95])
        self.rows = [[self.random.randrange(1, self.states) * (self.random.random() < full)
                      for _ in range(self.width)] for _ in range(self.height)]
        self.rows[0][0] = 1

    def place(self):
        return self.random.randint(-300, 300)

    def drawn(self, live):
        return ["".join(live if cell else "." for cell in row) for row in self.rows]

    def tokens(self, dead, live, prefixes):
        for row in self.rows:
            for state, alike in itertools.groupby(row):
                prefix, letter = divmod(state - 1, 24)
                symbol = (dead if state == 0 else live if self.states == 2
                          else ["", *prefixes][prefix] + chr(ord("A") + letter))
                count = len(list(alike))
                yield self.pick([f"{count}{symbol}", symbol * count])
            yield "$"

    def wrapped(self, tokens, start=""):
        return start + "".join(token + self.pick([""] * 9 + ["\n" + start])
                               for token in tokens).removesuffix("\n" + start)

    def rle(self):
        grid = self.pick(["", "", ":T50,31", ":P41,30", ":K44*,20", ":T0,15"])
        place = "Pos=-20,-6" if grid else f"Pos={self.place()},{self.place()}"
        top = self.pick(["", "#C A remark\n", f"#CXRLE {place}\n", f"#CXRLE {place} Gen=1234\n"])
        size = self.pick([(self.width, self.height), (0, 0)])
        header = self.pick(["x = {}, y = {}, rule = {}\n", "x={},y={},rule={}\n"])
        body = self.wrapped(self.tokens("b" if self.states == 2 else ".", "o", "pqrstuvwxy"))
        return top + header.format(*size, self.spelt_rule + grid) + body + "!\n"

    def life105(self):
        blocks = "".join(f"#P {self.place()} {self.place()}\n"
                         + "".join((row.rstrip(".") or ".") + "\n" for row in self.drawn("*"))
                         for _ in range(self.random.randint(1, 3)))
        return f"#Life 1.05\n#D A remark\n#R {self.spelt_rule}\n{blocks}"

    def life106(self):
        return "#Life 1.06\n" + "".join(f"{self.place()} {self.place()}\n" for _ in self.rows)

    def plaintext(self):
        return "!Name: A name\n" + "".join(row + "\n" for row in self.drawn("O"))

    def dblife(self):
        rows = "".join(self.tokens(".", "O", "")).replace("$", "\n")
        return f"! A remark\n{self.random.randint(1, 50)}k{self.random.randint(1, 50)}h@!\n{rows}"

    def mcell(self):
        game = "Life" if self.states == 2 else "Generations"
        return (f"#MCell 4.20\n#GAME {game}\n#RULE {RULES[self.rule][0][0]}\n"
                + self.wrapped(self.tokens(".", "A", "abcdefghij"), "#L ") + "\n")

    def macrocell(self):
        lines = [" ".join(map(str, [1, 1, *(self.random.randrange(self.states) for _ in "abc")]))
                 if self.states > 2 else "".join(row[:8].rstrip(".") + "$"
                                                 for row in self.drawn("*")[:8])]
        for level in range(2 if self.states > 2 else 4, self.random.randint(5, 8)):
            quarters = self.random.sample([len(lines), 0, 0, self.pick([0, len(lines)])], 4)
            lines.append(" ".join(map(str, [level, *quarters])))
        return f"[M2]\n#R {self.spelt_rule}\n#G {abs(self.place())}\n" + "\n".join(lines) + "\n"


def at_corner(states):
    left, top = map(min, zip(*states))
    return {(x - left, y - top): state for (x, y), state in states.items()}


@unittest.skipUnless(shutil.which("bgolly"), "Golly is not installed")
class Differential(InFolder):
    def compare(self, kind, most_states=2, placed=True):
        for seed in range(ROUNDS):
            speller = Speller(seed, most_states)
            text = getattr(speller, kind)().replace("\n", speller.pick(["\n", "\r\n"]))
            with self.subTest(text=text):
                file, saved = self.file("in", text.encode()), self.folder / f"{seed}.mc"
                algorithm = "HashLife" if speller.states == 2 else "Generations"
                subprocess.run(["bgolly", "-a", algorithm, "-m", "0", "-o", saved, file],
                               capture_output=True, check=True)
                theirs, rule, generation = read_macrocell(saved.read_text())
                written = lifesax("convert", "--to", "rle", file, "-").stdout.decode()
                # The events of a tree are its nodes, so its states are taken from that RLE.
                given = (written if kind == "macrocell" else text).encode()
                events = lifesax("events", "--json", "-", given=given).stdout.splitlines()
                ours = dict.fromkeys(cells(file), 1)
                ours |= {(run["x"] + step, run["y"]): run["state"]
                         for run in map(json.loads, events) if run["event"] == "run"
                         for step in range(run["cells"])}
                self.assertEqual(*(map(dict if placed else at_corner, (ours, theirs))))
                found = info(file)
                self.assertEqual((found["status"], found["format"]), ("ok", kind))
                self.assertEqual(int(found["generation"] or 0), generation)
                self.assertEqual(written.partition("rule = ")[2].split("\n")[0] or "B3/S23", rule)

    def test_rle(self):
        self.compare("rle", 256)

    def test_macrocell(self):
        self.compare("macrocell", 256)

    def test_life105(self):
        self.compare("life105")

    def test_life106(self):
        self.compare("life106")

    def test_plaintext(self):
        self.compare("plaintext")

    def test_dblife(self):
        # Golly passes over the line of moves.
        self.compare("dblife", placed=False)

    def test_mcell(self):
        self.compare("mcell", 256)
