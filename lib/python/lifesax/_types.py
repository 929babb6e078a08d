"""What the package gives back, and what it raises."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._core import LimitError


class Box(NamedTuple):
    """A rectangle of cells. All four sides are inside it, and y grows downwards."""

    left: int
    top: int
    right: int
    bottom: int


class Diagnostic(NamedTuple):
    """A note, damage or a fatal error. Offsets count bytes from 0; lines and columns from 1."""

    code: str
    severity: str
    offset: int
    length: int
    line: int
    column: int
    message: str

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.message} [{self.code}]"


class Runs(NamedTuple):
    """Live cells side by side: run i is `lengths[i]` cells, rightwards from `x[i]`, `y[i]`."""

    x: NDArray[np.int64]
    y: NDArray[np.int64]
    lengths: NDArray[np.uint64]
    states: NDArray[np.uint8]


@dataclass(eq=False)
class Info:
    """A pattern without its cells. What the file does not state is None."""

    format: str | None
    status: str
    """Either "ok", or "damaged" if cells may be wrong or missing."""
    name: str | None
    author: str | None
    description: list[str]
    rule: str | None
    rule_definition: str | None
    generation: int | None
    population: int
    population_exact: bool
    box: Box | None
    diagnostics: list[Diagnostic]
    """The first 100."""


@dataclass(eq=False)
class Pattern(Info):
    """A pattern with its cells."""

    cells: NDArray[np.int64] = field(repr=False)
    """The x and y of each live cell, in shape (n, 2), ordered by y and then x."""
    states: NDArray[np.uint8] = field(repr=False)

    def to_array(self, max_size: int = 2**28) -> NDArray[np.uint8]:
        """The states of all the cells in the box, as `board[y - top, x - left]`.

        Raises LimitError if the box has more than `max_size` cells.
        """
        if len(self.cells) == 0:
            return np.zeros((0, 0), np.uint8)
        corner = self.cells.min(axis=0)
        width, height = (int(last) - int(first) + 1
                         for first, last in zip(corner, self.cells.max(axis=0)))
        if width * height > max_size:
            raise LimitError(f"the box of {width} by {height} has more cells than max_size")
        board = np.zeros((height, width), np.uint8)
        x, y = (self.cells - corner).T
        board[y, x] = self.states
        return board


class UnsupportedError(ValueError):
    """The file is no pattern that can be read, or passed a limit. The message says why."""


class DamageError(ValueError):
    """Cells may be wrong or missing, and `on_damage` is "raise"."""


class DamageWarning(UserWarning):
    """Cells may be wrong or missing."""


class LossWarning(UserWarning):
    """The format that was written could not hold some part of the pattern."""
