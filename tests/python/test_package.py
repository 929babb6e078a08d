import gzip
import io
import os
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
import warnings
from pathlib import Path

import numpy as np

import lifesax

GLIDER = "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
GLIDER_CELLS = [[1, 0], [2, 1], [0, 2], [1, 2], [2, 2]]
DAMAGED = "#Life 1.05\n#P 0 0\n*?*\n"
GIANT = "[M2]\n*$\n" + "".join(f"{n + 3} {n} {n} {n} {n}\n" for n in range(1, 18))
# It has more runs than fit in one batch.
COLUMN = b"x = 0, y = 0\n" + b"3o$\n" * 300_000 + b"!"


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(suffix="-生命")))


class Reading(InFolder):
    def test_the_members(self):
        pattern = lifesax.loads(GLIDER)
        self.assertEqual((pattern.cells.dtype, pattern.cells.tolist()), (np.int64, GLIDER_CELLS))
        self.assertEqual(pattern.states.tolist(), [1] * 5)
        self.assertEqual((pattern.population, pattern.rule, pattern.box, pattern.status),
                         (5, "B3/S23", (0, 0, 2, 2), "ok"))
        self.assertEqual(pattern.to_array().tolist(), [[0, 1, 0], [0, 0, 1], [1, 1, 1]])

    def test_every_kind_of_source(self):
        path = self.folder / "glider"
        for contents in (GLIDER.encode(), gzip.compress(GLIDER.encode())):
            path.write_bytes(contents)
            for source in (path, str(path), io.BytesIO(contents)):
                self.assertEqual(lifesax.load(source).cells.tolist(), GLIDER_CELLS)
            self.assertEqual(lifesax.loads(contents).cells.tolist(), GLIDER_CELLS)

    def test_a_region_keeps_its_cells_and_their_states(self):
        pattern = lifesax.loads("x = 3, y = 2, rule = LifeHistory\nABC$DEF!", region=(1, 0, 2, 0))
        self.assertEqual(pattern.cells.tolist(), [[1, 0], [2, 0]])
        self.assertEqual(pattern.states.tolist(), [2, 3])

    def test_damage_warns_raises_or_is_accepted(self):
        with self.assertWarnsRegex(lifesax.DamageWarning, "line 3, column 2"):
            lifesax.loads(DAMAGED)
        with self.assertRaisesRegex(lifesax.DamageError, "bad-cell"):
            lifesax.loads(DAMAGED, on_damage="raise")
        with warnings.catch_warnings(action="error"):
            found = lifesax.loads(DAMAGED, on_damage="accept").diagnostics[0]
        self.assertEqual((found.code, found.offset, found.line), ("bad-cell", 19, 3))

    def test_each_refusal_names_its_cause(self):
        with self.assertRaisesRegex(lifesax.UnsupportedError, "3D"):
            lifesax.loads("3D version=1 size=30\nx=1 y=1 z=1 rule=3D5..7/6\no!\n")
        with self.assertRaises(FileNotFoundError):
            lifesax.load(self.folder / "absent.rle")
        with self.assertRaisesRegex(TypeError, "binary"):
            lifesax.load(io.StringIO(GLIDER))
        with self.assertRaises(lifesax.LimitError):
            lifesax.loads("x = 0, y = 0\no99999$99999bo!").to_array()

    def test_info_counts_a_tree_that_load_refuses(self):
        self.assertEqual(lifesax.info(io.BytesIO(GIANT.encode())).population, 4**17)
        with self.assertRaises(lifesax.LimitError):
            lifesax.loads(GIANT)

    def test_runs_come_in_batches_and_can_be_left(self):
        batches = list(lifesax.runs(io.BytesIO(COLUMN)))
        self.assertGreater(len(batches), 1)
        self.assertEqual(np.concatenate([one.y for one in batches]).tolist(), list(range(300_000)))
        self.assertEqual(next(lifesax.runs(io.BytesIO(COLUMN))).lengths[0], 3)

    def test_other_threads_run_and_ctrl_c_stops_an_endless_input(self):
        pipe = self.folder / "pipe"
        os.mkfifo(pipe)

        # It can write only if the parse has let go of the GIL.
        def write():
            try:
                with open(pipe, "wb", buffering=0) as file:
                    file.write(b"x = 0, y = 0\n" + b"o$\n" * 100_000)
                    os.kill(os.getpid(), signal.SIGINT)
                    while True:
                        file.write(b"o$\n" * 100_000)
            except BrokenPipeError:
                pass

        # A shell starts its background jobs with this signal ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=write, daemon=True).start()
        with self.assertRaises(KeyboardInterrupt):
            lifesax.info(pipe)


class Writing(InFolder):
    def test_a_pattern_a_board_and_cells_come_back(self):
        glider = lifesax.loads(GLIDER)
        for name in ("a.rle", "a.mc.gz", "a.lif"):
            path = self.folder / name
            for what in ({"cells": GLIDER_CELLS[::-1]}, {"pattern": glider.to_array()},
                         {"pattern": glider.to_array() > 0}, {"pattern": glider}):
                lifesax.save(path, **what)
                self.assertEqual(lifesax.load(path).cells.tolist(), GLIDER_CELLS)
            self.assertEqual(lifesax.load(path).name, "Glider")

    def test_what_is_lost_is_named(self):
        with self.assertWarnsRegex(lifesax.LossWarning, "rule"):
            lifesax.save(self.folder / "a.cells", cells=GLIDER_CELLS, rule="B36/S23")

    def test_a_bad_call_writes_nothing(self):
        for name, what in (("a.rle", {"cells": [[0.5, 1]]}), ("a.rle", {"pattern": [1, 2, 3]}),
                           ("a.jpeg", {"cells": GLIDER_CELLS})):
            with self.assertRaises(ValueError):
                lifesax.save(self.folder / name, **what)
        self.assertEqual(list(self.folder.iterdir()), [])


class Exiting(InFolder):
    # Python frees `slow` after it has begun to end daemon threads, so each has time to meet that.
    PROGRAM = """
import sys, threading, time, lifesax

class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)

class SlowFile:
    def read(self, size):
        time.sleep(0.05)
        return b"o$" * 1000

def keep_calling(work):
    def repeat():
        while True:
            work()
    threading.Thread(target=repeat, daemon=True).start()
    time.sleep(0.1)

sys.modules["slow"] = Slow()
path = sys.argv[1]
pattern = lifesax.load(path)
"""

    def test_a_program_ends_cleanly_with_a_call_under_way(self):
        path = self.folder / "column.rle"
        path.write_bytes(COLUMN)
        for last_line in ("next(lifesax.runs(path))",
                          "sys.modules['slow'].runs = runs = lifesax.runs(path); next(runs)",
                          "keep_calling(lambda: list(lifesax.runs(path)))",
                          "keep_calling(lambda: lifesax.load(path))",
                          "keep_calling(lambda: lifesax.info(path))",
                          "keep_calling(lambda: lifesax.info(SlowFile(), format='rle'))",
                          "keep_calling(lambda: lifesax.save(path + '.rle', pattern))"):
            with self.subTest(last_line):
                ended = subprocess.run([sys.executable, "-c", self.PROGRAM + last_line, path],
                                       capture_output=True, text=True, timeout=60)
                self.assertEqual((ended.returncode, ended.stderr), (0, ""))
