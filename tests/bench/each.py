"""each.py FILE: races the Python package's `each` against a regular expression and plain Python.

FILE is a list of words of RLE. Run it with a Python that has the package.
"""

import re
import sys
import time
from collections.abc import Callable
from pathlib import Path

import lifesax

WORD = re.compile(rb"[0-9bo$]+!")
TOKEN = re.compile(rb"(\d*)([bo$])")


def decoded(word: bytes) -> list[tuple[int, int]]:
    cells = []
    x = y = 0
    for digits, tag in TOKEN.findall(word):
        count = int(digits or 1)
        if tag == b"$":
            x, y = 0, y + count
            continue
        if tag == b"o":
            cells += [(x + step, y) for step in range(count)]
        x += count
    return cells


def main(file: Path) -> None:
    racers: dict[str, Callable[[], int]] = {
        "plain Python": lambda: sum(len(decoded(word)) for word in WORD.findall(file.read_bytes())),
        "each, population": lambda: sum(one.population for one in lifesax.each(file)),
        "each, cells": lambda: sum(len(one.cells) for one in lifesax.each(file))}
    best = dict.fromkeys(racers, float("inf"))
    totals = set()
    for _ in range(7):
        for name, racer in racers.items():
            start = time.perf_counter()
            totals.add(racer())
            best[name] = min(best[name], time.perf_counter() - start)
    if len(totals) != 1:
        sys.exit("the racers found different cells")
    for name, seconds in best.items():
        print(f"{name}: {1000 * seconds:.0f} ms, {best['plain Python'] / seconds:.1f}×")


main(Path(sys.argv[1]))
