"""The picture that a notebook shows for a pattern."""

import numpy as np
from numpy.typing import NDArray

from . import _core

MAX_PIXELS = 256
MAX_SHOWN_SIDE = 512
MAX_ZOOM = 16


def svg_of(cells: NDArray[np.int64], states: NDArray[np.uint8]) -> str:
    """Draws a square for each cell, or for each square of cells if the pattern is large."""
    lit = np.pad(_core.pixels(cells, states, MAX_PIXELS), 1)
    height, width = lit.shape
    zoom = min(MAX_ZOOM, round(MAX_SHOWN_SIDE / max(width, height)))
    # The margin is empty, so the changes along each row come in pairs: a bar's start and its end.
    rows, columns = np.diff(lit).nonzero()
    bars = "".join(f"M{start + 1} {row}h{end - start}v1h{start - end}z"
                   for row, start, end in zip(rows[::2], columns[::2], columns[1::2]))
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * zoom}" '
            f'height="{height * zoom}" viewBox="0 0 {width} {height}" shape-rendering="crispEdges">'
            f'<rect width="{width}" height="{height}" fill="white"/><path d="{bars}"/></svg>')
