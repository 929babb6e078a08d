"""Builds the wheel with CMake, for pip.

The usual back ends for CMake are not in Debian 12, and setuptools would need a setup.py at the top
of the project. This one needs nothing from a package index.
"""

import base64
import hashlib
import os
import re
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import tomllib
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "lib/python/lifesax"
SOURCES = ["CMakeLists.txt", "LICENSE", "README.md", "cmake", "lib", "pyproject.toml"]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
VERSION = re.findall(r"^  VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text(), re.M)[0]
METADATA = "".join(f"{key}: {value}\n" for key, value in [
    ("Metadata-Version", "2.2"), ("Name", PROJECT["name"]), ("Version", VERSION),
    ("Summary", PROJECT["description"]), ("License", PROJECT["license"]["text"]),
    ("Requires-Python", PROJECT["requires-python"]),
    *(("Requires-Dist", name) for name in PROJECT["dependencies"])]).encode()


def compile_module(folder: Path) -> Path:
    """Gives the extension module."""
    subprocess.run(["cmake", "-S", ROOT, "-B", folder, "-DLIFESAX_PYTHON=ON",
                    "-DLIFESAX_COMMAND=OFF", "-DCMAKE_UNITY_BUILD=ON",
                    f"-DPython_EXECUTABLE={sys.executable}"], check=True)
    subprocess.run(["cmake", "--build", folder, "--parallel", str(os.cpu_count() or 1)], check=True)
    return folder / "lib/python" / f"_core{sysconfig.get_config_var('EXT_SUFFIX')}"


def wheel_tag() -> str:
    python = f"cp{sys.version_info.major}{sys.version_info.minor}"
    # The flags are "t" on a free-threaded Python and "d" on a debug one, whose modules differ.
    abi = python + (sysconfig.get_config_var("ABIFLAGS") or "")
    return f"{python}-{abi}-{re.sub('[-.]', '_', sysconfig.get_platform())}"


def write_wheel(wheel_directory: str, python_files: dict[str, bytes]) -> str:
    """Packs those files of the package with the extension module, and gives the wheel's name."""
    tag = wheel_tag()
    about = f"lifesax-{VERSION}.dist-info"
    files = {f"lifesax/{name}": contents for name, contents in python_files.items()}
    with tempfile.TemporaryDirectory() as folder:
        module = compile_module(Path(folder))
        files[f"lifesax/{module.name}"] = module.read_bytes()
    files[f"{about}/METADATA"] = METADATA
    files[f"{about}/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    files[f"{about}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()

    record = f"{about}/RECORD,,\n"
    wheel_name = f"lifesax-{VERSION}-{tag}.whl"
    with zipfile.ZipFile(Path(wheel_directory, wheel_name), "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, contents in files.items():
            wheel.writestr(name, contents)
            digest = base64.urlsafe_b64encode(hashlib.sha256(contents).digest()).rstrip(b"=")
            record += f"{name},sha256={digest.decode()},{len(contents)}\n"
        wheel.writestr(f"{about}/RECORD", record)
    return wheel_name


def build_wheel(wheel_directory: str, config_settings: object = None,
                metadata_directory: str | None = None) -> str:
    return write_wheel(wheel_directory,
                       {path.name: path.read_bytes() for path in PACKAGE.glob("*.*")})


def build_editable(wheel_directory: str, config_settings: object = None,
                   metadata_directory: str | None = None) -> str:
    """The package takes its Python files from the source folder, and its module from the wheel."""
    first_file = str(PACKAGE / "__init__.py")
    redirection = (f"__path__.append({str(PACKAGE)!r})\n"
                   f"with open({first_file!r}, 'rb') as _source:\n"
                   f"    exec(compile(_source.read(), {first_file!r}, 'exec'))\n")
    return write_wheel(wheel_directory, {"__init__.py": redirection.encode()})


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    top = f"lifesax-{VERSION}"
    with (tarfile.open(Path(sdist_directory, f"{top}.tar.gz"), "w:gz") as archive,
          tempfile.TemporaryDirectory() as folder):
        Path(folder, "PKG-INFO").write_bytes(METADATA)
        for path in (Path(folder, "PKG-INFO"), *(ROOT / name for name in SOURCES)):
            archive.add(path, f"{top}/{path.name}")
    return f"{top}.tar.gz"
