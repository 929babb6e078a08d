"""load, loads, info and runs."""

import io
import os
import queue
import threading
import warnings
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, BinaryIO, Literal

from . import _core
from ._types import (Box, DamageError, DamageWarning, Diagnostic, Info, Pattern, Runs,
                     UnsupportedError)

Source = str | os.PathLike[str] | BinaryIO
Region = tuple[int, int, int, int] | None
OnDamage = Literal["warn", "raise", "accept"]

MAX_CELLS = 25_000_000
MAX_BYTES = 2**30
NO_LIMIT = 2**64 - 1


def _opened(source: Source, on_damage: OnDamage) -> bytes | BinaryIO:
    if on_damage not in ("warn", "raise", "accept"):
        raise ValueError('on_damage is "warn", "raise" or "accept"')
    if isinstance(source, (str, os.PathLike)):
        return os.fsencode(source)
    if not hasattr(source, "read"):
        raise TypeError("expected a path or a binary file; for bytes, use loads()")
    return source


def _judged(facts: dict[str, Any], on_damage: OnDamage) -> dict[str, Any]:
    """Gives the facts their Python types, after acting on the status."""
    found = facts["diagnostics"] = [Diagnostic(*values) for values in facts["diagnostics"]]
    if facts["status"] == "unsupported":
        raise UnsupportedError(f"{found[-1].message} [{found[-1].code}]")
    if facts["status"] == "damaged" and on_damage != "accept":
        cause = next((str(one) for one in found if one.severity == "damage"), "the file is damaged")
        if on_damage == "raise":
            raise DamageError(cause)
        warnings.warn(cause, DamageWarning, stacklevel=3)
    for key in ("name", "author", "rule", "rule_definition"):
        facts[key] = facts[key] or None
    # int() refuses a string of many thousands of digits.
    facts["generation"] = int(Decimal(facts["generation"])) if facts["generation"] else None
    facts["box"] = facts["box"] and Box(*facts["box"])
    return facts


def load(source: Source, *, region: Region = None, format: str | None = None,
         on_damage: OnDamage = "warn", max_cells: int = MAX_CELLS,
         max_bytes: int = MAX_BYTES) -> Pattern:
    """Reads a pattern of any format, gzipped or not, from a path or a binary file.

    `region` is left, top, right and bottom, and keeps only the cells inside. `format` overrides
    what the content says. `on_damage` says what a damaged file does: "warn", "raise" or "accept".

    Raises UnsupportedError if the file is no pattern or inflates past `max_bytes`, LimitError if it
    has more than `max_cells`, and OSError if it cannot be read.
    """
    facts = _core.load(_opened(source, on_damage), format, region, max_cells, max_bytes)
    return Pattern(**_judged(facts, on_damage))


def loads(data: bytes | str, *, region: Region = None, format: str | None = None,
          on_damage: OnDamage = "warn", max_cells: int = MAX_CELLS,
          max_bytes: int = MAX_BYTES) -> Pattern:
    """As load, from the contents of a file."""
    source = io.BytesIO(data.encode() if isinstance(data, str) else data)
    facts = _core.load(_opened(source, on_damage), format, region, max_cells, max_bytes)
    return Pattern(**_judged(facts, on_damage))


def info(source: Source, *, region: Region = None, format: str | None = None,
         on_damage: OnDamage = "warn", max_bytes: int = NO_LIMIT) -> Info:
    """As load, but keeps no cells, so it takes a pattern of any size."""
    facts = _core.scan(_opened(source, on_damage), format, region, 0, max_bytes, None)
    return Info(**_judged(facts, on_damage))


def runs(source: Source, *, region: Region = None, format: str | None = None,
         on_damage: OnDamage = "warn", max_cells: int = 10**9,
         max_bytes: int = NO_LIMIT) -> Iterator[Runs]:
    """Gives the runs in batches, in file order and constant memory. A file may repeat a cell.

    `max_cells` limits only macrocell. Damage is acted on after the last batch.
    """
    opened = _opened(source, on_damage)
    # The parser pushes its events, so it runs on a thread of its own and waits for the reader.
    items: queue.SimpleQueue[Runs | dict[str, Any] | BaseException] = queue.SimpleQueue()
    wanted = threading.Semaphore()
    abandoned = threading.Event()

    def take(*columns: Any) -> bool:
        items.put(Runs(*columns))
        wanted.acquire()
        return not abandoned.is_set()

    def parse() -> None:
        try:
            last: dict[str, Any] | BaseException = _core.scan(opened, format, region, max_cells,
                                                              max_bytes, take)
        except BaseException as error:
            last = error
        items.put(last)

    threading.Thread(target=parse, daemon=True).start()
    try:
        while isinstance(item := items.get(), Runs):
            yield item
            wanted.release()
    finally:
        abandoned.set()
        wanted.release()
    if isinstance(item, BaseException):
        raise item
    _judged(item, on_damage)
