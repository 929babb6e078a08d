"""Lists a pattern's runs of live cells through the C API: from_python.py liblifesax.so FILE"""

import ctypes as c
import os
import sys


class Run(c.Structure):
    _fields_ = [("offset", c.c_uint64), ("bytes", c.c_uint64), ("line", c.c_uint64),
                ("x", c.c_int64), ("y", c.c_int64), ("length", c.c_uint64), ("state", c.c_int)]


OnRun = c.CFUNCTYPE(c.c_int, c.c_void_p, c.POINTER(Run))


class Callbacks(c.Structure):
    """The table may end early, since it starts with its size. Seven callbacks precede on_run."""

    _fields_ = [("size", c.c_size_t), ("unused", c.c_void_p * 7), ("on_run", OnRun)]


class Result(c.Structure):
    _fields_ = [("offset", c.c_uint64), ("notes", c.c_uint64), ("damage", c.c_uint64),
                ("status", c.c_int)]


def read_runs(library: c.CDLL, path: str) -> list[tuple[int, int, int]]:
    runs = []

    def on_run(_user: int, run: "c._Pointer[Run]") -> int:
        runs.append((run[0].x, run[0].y, run[0].length))
        return 0

    callbacks = Callbacks(size=c.sizeof(Callbacks), on_run=OnRun(on_run))
    parser = c.c_void_p()
    if library.lifesax_parser_new(c.byref(callbacks), None, None, c.byref(parser)) != 0:
        raise MemoryError
    error = library.lifesax_read_file(parser, os.fsencode(path))
    library.lifesax_get_result.restype = c.POINTER(Result)
    status = library.lifesax_get_result(parser)[0].status
    library.lifesax_parser_free(parser)
    if error != 0:
        raise OSError(f"cannot read {path}")
    if status != 0:
        raise ValueError(f"{path} is {'damaged' if status == 1 else 'not a supported pattern'}")
    return runs


if __name__ == "__main__":
    print(read_runs(c.CDLL(sys.argv[1]), sys.argv[2]))
