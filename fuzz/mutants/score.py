"""score.py BUILD COUNT SEED: runs the tests on a sample of mutants, and lists the survivors."""

import json
import os
import random
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import repeat
from pathlib import Path

from switches import RUNTIME, Module, Mutant
from trials import Trials

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(sys.argv[1]).resolve()
WORK = BUILD / "mutants"
# The kernels are compiled for each instruction set, so a mutant of theirs may never run here.
KERNELS = re.compile(r"lib/scan/(kernels\.cpp|.*-inl\.hpp)")


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), cwd=BUILD, check=True)


@cache
def is_ours(file: str) -> bool:
    return file.startswith("lib/") and (ROOT / file).exists() and not KERNELS.match(file)


def to_text(unit: dict[str, str]) -> Module:
    output = WORK / f"{Path(unit['file']).stem}.ll"
    flags = [word for word in shlex.split(unit["command"]) if word.startswith(("-D", "-I", "-std"))]
    run("clang++", *flags, "-D_GLIBCXX_ASSERTIONS", "-fPIC", "-O1", "-Xclang",
        "-disable-llvm-passes", "-gline-tables-only", "-S", "-emit-llvm", "-o", output,
        unit["file"])
    return Module(output.read_text())


def to_object(number: int, module: Module, numbers: dict[Mutant, int]) -> Path:
    (WORK / f"{number}.ll").write_text(module.with_switches(numbers))
    run("clang++", "-O1", "-fPIC", "-c", WORK / f"{number}.ll", "-o", WORK / f"{number}.o")
    return WORK / f"{number}.o"


def link(target: str, objects: list[Path]) -> Path:
    """Links a program as the build did, with these objects in place of the library."""
    (WORK / "runtime.cpp").write_text(RUNTIME)
    commands = subprocess.check_output(["ninja", "-C", BUILD, "-t", "commands", target], text=True)
    words = shlex.split(commands.splitlines()[-1].split("&&")[1])
    place = words.index("-o") + 1
    program = WORK / Path(words[place]).name
    words[place] = str(program)
    rest = [word for word in words[1:] if "liblifesax.a" not in word]
    run(words[0], WORK / "runtime.cpp", *objects, *rest)
    return program


def main() -> None:
    WORK.mkdir(exist_ok=True)
    # A test of the manual looks for the library beside the command.
    (WORK / "lib").unlink(missing_ok=True)
    (WORK / "lib").symlink_to(BUILD / "lib")
    units = [unit for unit in json.loads((BUILD / "compile_commands.json").read_text())
             if "/lifesax.dir/" in unit["command"]]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        modules = list(pool.map(to_text, units))
        possible = sorted({mutant for module in modules for _, _, mutant in module.places()
                           if is_ours(mutant.file) and mutant.line != 0})
        sample = sorted(random.Random(int(sys.argv[3])).sample(possible, int(sys.argv[2])))
        numbers = {mutant: number for number, mutant in enumerate(sample, 1)}
        objects = list(pool.map(to_object, range(len(modules)), modules, repeat(numbers)))
        trials = Trials(link("unit_tests", objects), link("lifesax_command", objects), len(sample),
                        pool)
        survivors = 0
        for mutant, survived in zip(sample, pool.map(trials.survives, numbers.values())):
            if survived:
                survivors += 1
                print(f"{numbers[mutant]:4} {mutant}", flush=True)
    print(f"Killed {len(sample) - survivors} of {len(sample)}, sampled from {len(possible)}.")


if __name__ == "__main__":
    main()
