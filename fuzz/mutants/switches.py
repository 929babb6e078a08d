"""Puts mutants into LLVM's text form of a program, each behind a switch.

A mutant changes one operator at one place of the source, in every copy that templates make of it.
It is on while the global `lifesax_mutant` holds its number. On or off, it marks its byte of
`lifesax_marks` when its value differs from the operator's own.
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
RUNTIME = """#include <cstdlib>
#include <fcntl.h>
#include <sys/mman.h>
static char unread[1 << 16];
extern "C" { int lifesax_mutant; char* lifesax_marks = unread; }
__attribute__((constructor(101))) static void start() {
  if (const char* number = std::getenv("LIFESAX_MUTANT")) lifesax_mutant = std::atoi(number);
  const char* name = std::getenv("LIFESAX_MARKS");
  if (const int file = name ? open(name, O_RDWR | O_CLOEXEC) : -1; file >= 0)
    lifesax_marks = static_cast<char*>(mmap(0, sizeof unread, PROT_WRITE, MAP_SHARED, file, 0));
}
"""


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
  %differs{at} = icmp ne {kind} %old{at}, %new{at}
  %bit{at} = zext i1 %differs{at} to i8
  %marks{at} = load i8*, i8** @lifesax_marks
  %place{at} = getelementptr i8, i8* %marks{at}, i32 {numbers[mutant]}
  %was{at} = load i8, i8* %place{at}
  %mark{at} = or i8 %was{at}, %bit{at}
  store i8 %mark{at}, i8* %place{at}
  %chosen{at} = load i32, i32* @lifesax_mutant
  %on{at} = icmp eq i32 %chosen{at}, {numbers[mutant]}
  {result} = select i1 %on{at}, {kind} %new{at}, {kind} %old{at}, !dbg {place}"""
        return "\n".join([*lines, "@lifesax_mutant = external global i32",
                          "@lifesax_marks = external global i8*\n"])
