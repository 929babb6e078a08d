from collections.abc import Callable
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

version: str

class LimitError(ValueError): ...

def load(source: bytes | BinaryIO, format: str | None, region: tuple[int, int, int, int] | None,
         max_cells: int, max_bytes: int) -> dict[str, Any]: ...
def scan(source: bytes | BinaryIO, format: str | None, region: tuple[int, int, int, int] | None,
         max_cells: int, max_bytes: int, take_runs: Callable[..., bool] | None) -> dict[str, Any]: ...
def save(path: bytes, format: str | None, cells: NDArray[np.int64], states: NDArray[np.uint8],
         text: dict[str, Any]) -> list[str]: ...
