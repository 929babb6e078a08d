"""What the benchmark's report and the count of instructions share."""

import os
import subprocess
from collections.abc import Iterable
from pathlib import Path

# From the widest down. No CPU has both NEON and one of the x86 sets.
SETS = ["avx512", "avx2", "sse4", "ssse3", "neon", "portable"]


def environment(instruction_set: str) -> dict[str, str]:
    return {**os.environ, "LIFESAX_SIMD": instruction_set}


def usable_sets(*command: str | Path) -> list[str]:
    """The sets on which this command, which starts lifesax, can run, from the widest down."""
    def in_use(limit: str) -> str:
        shown = subprocess.check_output([*command, "--version"], env=environment(limit), text=True)
        return shown.split()[-1]

    return [name for name in SETS if in_use(name) == name]


def make_workload(build: Path, folder: str | Path, kind: str, mebibytes: int) -> Path:
    path = Path(folder, f"{kind}-{mebibytes}")
    with path.open("wb") as out:
        subprocess.run([build / "make_workload", kind, str(mebibytes)], stdout=out, check=True)
    return path


def print_table(title: str, heads: list[str], rows: Iterable[list[str]]) -> None:
    print(f"\n{title}\n\n| " + " | ".join(heads) + " |\n" + "|---" * len(heads) + "|")
    for row in rows:
        print("| " + " | ".join(row) + " |", flush=True)
