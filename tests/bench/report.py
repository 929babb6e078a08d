"""Measures the library and the command, and prints the tables of docs/performance.md.

Every comparison is between interleaved rounds of one run, and takes each side's best round.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILD = Path(sys.argv[1])
LIFESAX = str(BUILD / "lifesax")
KINDS = ["blocks", "wide", "coordinates", "plaintext", "rle"]
GROWING = [("check", "blocks", 32), ("check", "row", 32), ("check", "damage", 32),
           ("info", "scattered", 12)]
GOLLY = ["bgolly", "-q", "-q", "-m", "0"]


def table(title, heads, rows):
    print(f"\n{title}\n\n| " + " | ".join(heads) + " |\n" + "|---" * len(heads) + "|")
    for row in rows:
        print("| " + " | ".join(row) + " |", flush=True)


def run(command, **options):
    result = subprocess.run(command, capture_output=True, check=False, **options)
    if result.returncode not in (0, 1, 2):
        sys.exit(f"{command[0]} failed: {result.stderr.decode()}")
    return result


def best_times(commands, rounds=9):
    def seconds(command):
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
        return time.perf_counter() - start

    return [min(times) for times in zip(*([seconds(c) for c in commands] for _ in range(rounds)))]


def peak(command, **options):
    """Resident MiB, and the output."""
    result = run(["time", "-f", "%M", *command], **options)
    return f"{int(result.stderr.split()[-1]) / 1024:.1f}", result.stdout


def in_memory():
    flags = ["format=json", "min_time=0.05", "repetitions=11", "enable_random_interleaving=true"]
    found = json.loads(run([BUILD / "lifesax_bench", *("--benchmark_" + f for f in flags)]).stdout)
    speed, took = {}, {}
    for one in found["benchmarks"]:
        if one["run_type"] == "iteration":
            key = tuple(one["name"].split("/"))
            speed[key] = max(speed.get(key, 0), one["bytes_per_second"] / 2**20)
            took[key] = min(took.get(key, 1e9), one["cpu_time"])
    variants = ["4KiB-chunks", "CRLF", "CR"]
    readers = ["lifesax", "stock-x3", "memchr", "summary"]
    readers += sorted({reader for _, reader in speed} - {*readers, *variants})
    table("MiB/s in memory", ["Workload", *readers],
          ([kind, *(f"{speed[kind, reader]:,.0f}" for reader in readers)] for kind in KINDS))
    variants.insert(0, "stock-x3")
    table("Time, against one buffer with LF", ["Workload", *variants],
          ([kind, *(f"{took[kind, v] / took[kind, 'lifesax']:.2f}" for v in variants)]
           for kind in KINDS))


def make(folder, kind, mebibytes):
    path = Path(folder, f"{kind}-{mebibytes}")
    with path.open("wb") as out:
        subprocess.run([BUILD / "make_workload", kind, str(mebibytes)], stdout=out, check=True)
    return path


def against_golly(folder, kind):
    file = make(folder, kind, 32)
    commands = [[*start, file] for start in (GOLLY, [LIFESAX, "check"], [LIFESAX, "info"])]
    golly, check, info = best_times(commands)
    return [kind, f"{32 / golly:.0f}", f"{golly / check:.0f}×", f"{golly / info:.1f}×",
            *(peak(command)[0] for command in commands)]


def growth(folder, command, kind, mebibytes):
    small, large = (make(folder, kind, size) for size in (mebibytes, 10 * mebibytes))
    short, long = best_times([[LIFESAX, command, file] for file in (small, large)])
    row = [f"`{command}`", kind, str(10 * mebibytes), f"{long / short:.1f}×",
           peak([LIFESAX, command, large])[0]]
    large.unlink()
    return row


def piped(command, kind, mebibytes, tail=""):
    script = f'"$0" {kind} {mebibytes}; printf "$1"'
    with subprocess.Popen(["sh", "-c", script, BUILD / "make_workload", tail],
                          stdout=subprocess.PIPE) as source:
        return peak([LIFESAX, *command.split(), "-"], stdin=source.stdout)


def pipes():
    for command, kind, size in [("check", "blocks", 320), ("check", "plaintext", 3072),
                                ("draw", "plaintext", 3072), ("info", "rle", 1024)]:
        yield [f"`{command}`", kind, str(size), piped(command, kind, size)[0]]
    resident, output = piped("info --json", "plaintext", 4200, tail="?")
    found = json.loads(output)
    if not found["diagnostics"][0]["offset"] == found["bytes"] - 1 > 2**32:
        sys.exit("an offset past 2^32 is wrong")
    yield ["`info`", "plaintext, last byte damaged and found", "4200", resident]


def golly_for(file):
    """With the first algorithm that opens the file."""
    usual = "HashLife" if ".mc" in file.suffixes else "QuickLife"
    for algorithm in (usual, "JvN", "Generations", "RuleLoader"):
        command = [*GOLLY, "-s", "/usr/share/golly/Rules/", "-a", algorithm]
        if subprocess.run([*command, file], capture_output=True, check=False).returncode == 0:
            return command
    return None


def real_pattern(folder, file):
    found = json.loads(run([LIFESAX, "info", "--json", file]).stdout)
    commands = [[*start, file]
                for start in (golly_for(file), [LIFESAX, "check"], [LIFESAX, "info"])]
    commands.append([LIFESAX, "draw", "-o", Path(folder, "picture.png"), file])
    golly, check, info, draw = best_times(commands, rounds=5)
    return [file.name, f"{found['bytes'] / 1e6:.1f}", f"{found['population']:,}",
            f"{1000 * golly:.0f}", f"{golly / check:.0f}×", f"{golly / info:.0f}×",
            f"{golly / draw:.0f}×", peak(commands[0])[0], peak(commands[2])[0]]


def real_patterns(source):
    files = sorted(path for path in Path(source).iterdir()
                   if run([LIFESAX, "check", path]).returncode == 0 and golly_for(path))
    with tempfile.TemporaryDirectory() as folder:
        table("Real patterns", ["File", "MB", "Cells", "Golly ms", "`check`", "`info`", "`draw`",
                                "Golly MiB", "`info` MiB"],
              (real_pattern(folder, file) for file in files))


def against_cat(corpus):
    files = sorted(path for path in Path(corpus).rglob("*") if path.is_file())
    cat, check = best_times([["cat", *files], [LIFESAX, "check", *files]], rounds=15)
    print(f"\n`check` on {len(files):,} files takes {check / cat:.1f}× as long as `cat`.")


def generated():
    in_memory()
    with tempfile.TemporaryDirectory() as folder:
        table("Whole processes on 32 MiB",
              ["Workload", "Golly MiB/s", "`check`", "`info`",
               "Golly MiB", "`check` MiB", "`info` MiB"],
              (against_golly(folder, kind) for kind in KINDS))
        table("Ten times the input", ["Command", "Workload", "MiB", "Time", "Resident MiB"],
              (growth(folder, *case) for case in GROWING))
    table("From a pipe", ["Command", "Workload", "MiB", "Resident MiB"], pipes())
    if os.environ.get("LIFESAX_CORPUS"):
        against_cat(os.environ["LIFESAX_CORPUS"])


if len(sys.argv) > 2:
    real_patterns(sys.argv[2])
else:
    generated()
