"""Puts mutants into LLVM's text form of a program, each behind a switch.

A mutant changes one operator at one place of the source, in every copy that templates make of it.
It is on while the global `lifesax_mutant` holds its number.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

OPERATION = re.compile(r"  (%[\w.]+) = (icmp \w+|add|sub|mul|and|or|xor|shl|lshr)(?: nuw| nsw)* "
                       r"((i\d+|ptr|[^,]*\*) [^,]+, [^,]+), !dbg (!\d+)$")
CHANGES = {"add": "sub", "sub": "add", "mul": "add", "and": "or", "or": "and", "xor": "and",
           "shl": "lshr", "lshr": "shl", "icmp eq": "icmp ne", "icmp ne": "icmp eq",
           **{f"icmp {sign}{old}": f"icmp {sign}{new}" for sign in "su"
              for old, new in (("lt", "le"), ("le", "lt"), ("gt", "ge"), ("ge", "gt"))}}


class Mutant(NamedTuple):
    file: str
    line: int
    column: int
    operation: str

    def __str__(self) -> str:
        change = f"{self.operation} to {CHANGES[self.operation]}"
        return f"{self.file}:{self.line}:{self.column}: {change}"


class Module:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.notes = dict(line.split(" = ", 1) for line in self.lines if re.match(r"!\d", line))

    def field(self, note: str, name: str) -> str:
        found = re.search(rf'[( ]{name}: "?([^,")]*)', self.notes[note])
        return found[1] if found else "0"

    def places(self) -> Iterator[tuple[int, re.Match[str], Mutant]]:
        for at, line in enumerate(self.lines):
            if found := OPERATION.match(line):
                place = found[5]
                file = self.field(self.field(self.field(place, "scope"), "file"), "filename")
                number, column = (int(self.field(place, name)) for name in ("line", "column"))
                yield at, found, Mutant(re.sub(r".*(?=\blib/)", "", file), number, column, found[2])

    def with_switches(self, numbers: dict[Mutant, int]) -> str:
        lines = list(self.lines)
        for at, found, mutant in self.places():
            if mutant in numbers:
                result, operation, operands, kind, place = found.groups()
                kind = "i1" if operation.startswith("icmp") else kind
                lines[at] = f"""
  %old{at} = {operation} {operands}
  %new{at} = {CHANGES[operation]} {operands}
  %chosen{at} = load i32, i32* @lifesax_mutant
  %on{at} = icmp eq i32 %chosen{at}, {numbers[mutant]}
  {result} = select i1 %on{at}, {kind} %new{at}, {kind} %old{at}, !dbg {place}"""
        return "\n".join([*lines, "@lifesax_mutant = external global i32\n"])
