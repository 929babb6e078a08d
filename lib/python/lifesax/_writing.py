"""save."""

import os
import warnings
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._types import LossWarning, Pattern


def _cells_of(board: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    if board.ndim != 2 or not np.isin(board, range(256)).all():
        raise ValueError("a board has two dimensions, and states from 0 to 255")
    if board.shape[1] == 2 and board.dtype == np.int64 and board.max(initial=0) > 1:
        raise ValueError("this array could be a board or a list of cells; pass a list as cells=, "
                         "or a board as uint8")
    y, x = board.nonzero()
    return np.column_stack((x, y)), board[y, x]


def save(path: str | os.PathLike[str], pattern: Pattern | ArrayLike | None = None, *,
         cells: ArrayLike | None = None, format: str | None = None,
         rule: str | None = None) -> None:
    """Writes a Pattern, a board of states as `board[y, x]`, or `cells` as pairs of x and y.

    The name gives the format (.rle, .mc, .lif, .cells or .csv, perhaps then .gz) unless `format`
    does. `rule` replaces the pattern's own; states above 1 need one that has them. The file appears
    whole or not at all. What the format cannot hold is named in a LossWarning.
    """
    text: dict[str, Any] = {"format": None, "description": [], "name": "", "author": "", "rule": "",
                            "generation": "", "rule_definition": ""}
    if (pattern is None) == (cells is None):
        raise TypeError("give either a pattern or cells")
    if isinstance(pattern, Pattern):
        text = {key: getattr(pattern, key) or empty for key, empty in text.items()}
        text["generation"] = str(Decimal(pattern.generation)) if pattern.generation else ""
        places, states = pattern.cells, pattern.states
    elif pattern is not None:
        places, states = _cells_of(np.asarray(pattern))
    else:
        places, states = np.asarray(cells), np.empty(0, np.uint8)
    if places.size != 0 and (places.shape[1:] != (2,) or not np.can_cast(places.dtype, np.int64)):
        raise ValueError("cells are pairs of integers, x and y")
    text["rule"] = rule or text["rule"]
    lost = _core.save(os.fsencode(path), format, np.ascontiguousarray(places, np.int64),
                      np.ascontiguousarray(states, np.uint8), text)
    if lost:
        warnings.warn(f"not kept: {', '.join(lost)}", LossWarning, stacklevel=2)
