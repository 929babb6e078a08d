"""Giving a pattern a rule, and choosing which notes fail."""

from support import InFolder, info, lifesax

CELLS = b"!Name: Glider\n.O\n..O\nOOO\n"
TWO = b"x = 1, y = 1\no!\nx = 2, y = 1\n2o!\n"


def with_rule(rule, given, output="rle"):
    return lifesax("convert", "--rule", rule, "-", "-", "--to", output, given=given)


class Rules(InFolder):
    def test_a_pattern_gains_a_rule_or_changes_it(self):
        for given in (CELLS, b"x = 3, y = 3, rule = B3/S23:T9,9\nbo$2bo$3o!"):
            for output in ("rle", "macrocell", "life105"):
                result = with_rule("b36s23", given, output)
                written = info(result.stdout)
                self.assertEqual((written["rule"], written["population"], result.said),
                                 ("B36/S23", 5, ""))

    def test_text_that_is_no_rule_is_refused(self):
        for text in ("", "B9/S23", "B3/S23:Q4", "Life\no!", "a, y = 3"):
            self.assertFailed(with_rule(text, CELLS), "expected a rule")

    def test_what_does_not_fit_the_rule_is_named(self):
        states = b"x = 2, y = 1, rule = Mine\nAC!\n@RULE Mine\n"
        for given in (states, with_rule("Mine", states, "macrocell").stdout):
            self.assertIn("states that --rule lacks", with_rule("345/2/3", given).said)
            self.assertNotIn("lacks", with_rule("345/2/4", given).said)
        self.assertIn("not kept in rle: rule definition", with_rule("Other", states).said)
        self.assertIn(b"@RULE Mine", with_rule("Mine:T9,9", states).stdout)
        self.assertIn("outside the grid", with_rule("B3/S23:T4,4", CELLS).said)
        self.assertIn("not kept in plaintext: rule", with_rule("B36/S23", CELLS, "plaintext").said)


class Notes(InFolder):
    def test_allow_and_deny_choose_the_notes_that_fail(self):
        for options, status in [("", 0), ("--strict", 1), ("--deny second-pattern", 1),
                                ("--deny long-row,odd-cell", 0),
                                ("--deny long-row --deny second-pattern", 1),
                                ("--strict --allow long-row", 1),
                                ("--strict --allow long-row,second-pattern", 0)]:
            self.assertEqual(lifesax("check", *options.split(), "-", given=TWO).returncode, status,
                             options)

    def test_they_hold_for_each_pattern(self):
        log = TWO + b"x = 1, y = 1\n3o!\n"
        for options, status in [("--strict", 1), ("--strict --allow size-mismatch", 0),
                                ("--deny size-mismatch", 1)]:
            result = lifesax("check", "--each", *options.split(), "-", given=log)
            self.assertEqual(result.returncode, status, options)

    def test_codes_that_cannot_be_meant_are_refused(self):
        for options, words in [("--deny second_pattern", "no diagnostic is named"),
                               ("--allow bad-cell", "not a note"),
                               ("--allow long-row --deny long-row", "both")]:
            self.assertFailed(lifesax("check", *options.split(), "-", given=TWO), words)
