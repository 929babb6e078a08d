"""Rules, with Golly as the witness to their one spelling and to the states under them."""

import json
import random
import re
import shutil
import subprocess
import unittest

from support import SANITIZED, InFolder, info, lifesax, on_terminal

LETTERS = ["", "ce", "cekain", "cekainyqjr", "cekainyqjrtwz", "cekainyqjr", "cekain", "ce", ""]
BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
GRIDS = [""] * 12 + [":t40", ":P40,30", ":T40,", ":T0,40", ":T40+3,30", ":T40,30-47", ":K40*,30",
                     ":K40,30", ":K40*+3,30", ":K41*+1,30", ":c40,30", ":S40", ":T0,0"]


def counts(chance, neighbours, lettered, first=0):
    def part(count):
        letters = LETTERS[count] if lettered and chance.random() < 0.7 else ""
        chosen = "".join(chance.sample(letters, chance.randint(0, len(letters))))
        return str(count) + (chance.choice(["", "-"]) + chosen if chosen else "")

    wanted = chance.sample(range(first, neighbours + 1), chance.randint(0, 4))
    return "".join(map(part, wanted))


def random_rule(chance):
    """Gives a rule in a spelling that Golly takes, its number of states, and Golly's algorithm."""
    family = chance.choice(["life"] * 4 + ["generations"] * 3 + ["map", "larger", "wolfram"])
    states = chance.choice([2, 3, 4, 25, 26, 256])
    if family == "larger":
        # These keep their spelling, so only Golly's own way of saying two states is used.
        rule = f"R{chance.randint(1, 5)},C{states if states > 2 else 0},M1,S2..3,B3..4,NM"
        return rule, states, "Larger than Life"
    if family == "wolfram":
        return f"{chance.choice('Ww')}{2 * chance.randrange(128)}", 2, "QuickLife"
    if family == "map":
        table = "MAPA" + "".join(chance.choices(BASE64, k=chance.choice([4, 20, 84]))) + "A"
        return chance.choice([(table, 2, "QuickLife"),
                              (f"{table}/{states}", states, "Generations")])
    ending, neighbours = chance.choice([("", 8)] * 4 + [("H", 6), ("V", 4)])
    lettered = neighbours == 8 and chance.random() < 0.7
    born = counts(chance, neighbours, lettered, first=int(family == "generations"))
    survives = counts(chance, neighbours, lettered)
    forms = ["B{b}/S{s}", "{s}/{b}", "S{s}/B{b}", "B{b}/{s}", "{b}/S{s}", "S{s}/{b}", "{s}/B{b}"]
    if family == "life":
        forms += ["B{b}S{s}", "S{s}B{b}", "B{b}", "S{s}"]
    text = chance.choice(forms).format(b=born, s=survives)
    text += (f"/{states}" if family == "generations" else "") + ending
    text = chance.choice([str, str.lower, str.upper])(text) + chance.choice(GRIDS)
    return (text, 2, "QuickLife") if family == "life" else (text, states, "Generations")


def letter_of(state):
    prefix, letter = divmod(state - 1, 24)
    return " pqrstuvwxy"[prefix].strip() + chr(ord("A") + letter) if state else "."


def fingerprint(path):
    return json.loads(lifesax("info", "--json", "--fingerprint", path).stdout)["fingerprint"]


@unittest.skipUnless(shutil.which("bgolly"), "Golly is not installed")
class Witness(InFolder):
    def through_golly(self, file, algorithm):
        """Gives the RLE that Golly saves after opening a file, or None if it cannot."""
        saved = self.folder / "saved.rle"
        saved.unlink(missing_ok=True)
        subprocess.run(["bgolly", "-q", "-q", "-m", "0", "-a", algorithm, "-o", saved, file],
                       capture_output=True, check=False)
        return saved if saved.exists() else None

    def test_random_rules_have_gollys_spelling_and_their_states_come_back(self):
        chance = random.Random(105)
        refusals = 0
        for _ in range(40 if SANITIZED else 300):
            rule, states, algorithm = random_rule(chance)
            rows = ["".join(map(letter_of, chance.choices(range(states), k=6))) for _ in range(5)]
            body = "A$" + "$".join(rows) + "!\n"
            file = self.file("a.rle", f"x = 6, y = 6, rule = {rule}\n{body}".encode())
            with self.subTest(rule):
                about = info(file)
                theirs = re.search("rule = (.*)", self.through_golly(file, algorithm).read_text())
                self.assertEqual((about["rule_canonical"], about["rule_states"]),
                                 (theirs[1], states))
                for name in ("b.rle", "b.mc"):
                    said = lifesax("convert", file, self.folder / name).said
                    hashing = name == "b.mc" and algorithm == "QuickLife"
                    saved = self.through_golly(self.folder / name,
                                               "HashLife" if hashing else algorithm)
                    self.assertEqual("Golly cannot open" in said, saved is None, name)
                    refusals += saved is None
                    if saved:
                        self.assertEqual(fingerprint(saved), fingerprint(file), name)
        self.assertGreater(refusals, 0)

    def test_a_spelling_that_golly_lacks_is_written_as_one_that_it_has(self):
        for rule in ("g4b2s345", "b2s345g4", "B2/S345/C4", "345_2_4"):
            file = self.file("a.rle", f"x = 3, y = 1, rule = {rule}\nABC!\n".encode())
            self.assertIsNone(self.through_golly(file, "Generations"))
            self.assertEqual(lifesax("convert", file, self.folder / "b.rle").said, "")
            self.assertEqual(info(self.through_golly(self.folder / "b.rle", "Generations"))["rule"],
                             "345/2/4")


class Commands(InFolder):
    MARKED = b"x = 4, y = 1, rule = LifeHistory\nABCD!\n"

    def test_diff_compares_the_one_spellings(self):
        first, second, third = (
            self.file(f"{number}.rle", b"x = 1, y = 1, rule = %s\no!" % rule)
            for number, rule in enumerate([b"B2-a/S12", b"b2-as12", b"B2a/S12"]))
        self.assertNotIn(b"rules differ", lifesax("diff", first, second).stdout)
        self.assertIn(b"rules differ", lifesax("diff", first, third).stdout)

    def test_info_gives_the_live_cells_where_there_are_marks(self):
        tree = lifesax("convert", "-", "-", "--to", "macrocell", given=self.MARKED).stdout
        self.assertIn(b"\n#CLL state-numbering golly\n", tree)
        for contents in (self.MARKED, tree):
            self.assertRegex(lifesax("info", "-", given=contents).stdout,
                             rb"population +4\n +alive +2 ")
        self.assertNotIn(b"alive", lifesax("info", "-", given=b"3o!").stdout)

    def test_a_name_with_blanks_is_written_whole_with_a_warning(self):
        result = lifesax("convert", "-", "-", "--to", "rle",
                         given=b"x = 1, y = 1, rule = Day & Night\no!")
        self.assertIn(b"rule = Day & Night\n", result.stdout)
        self.assertIn("Golly cannot open", result.said)

    def test_a_terminal_shows_states_in_colour_and_marks_paler(self):
        file = self.file("a.rle", self.MARKED)
        self.assertEqual(lifesax("draw", file).stdout.decode(), "██▒▒██▒▒\n")
        self.assertEqual(len(set(re.findall(rb"38;2;[\d;]+m", on_terminal("draw", file)))), 3)
