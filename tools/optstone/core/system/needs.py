"""The programs and libraries that commands need, and getting the missing ones.

They come from apt where that can be used, and otherwise from conda-forge into the cache.
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from optstone.core.system import conda, llvm
from optstone.core.system.errors import UsageError
from optstone.core.system.files import cache_dir, locked

SYSTEM_PYTHON = "/usr/bin/python3"  # the one that sees apt's Python packages
_LLVM_TOOLS = tuple(f"llvm-{major}-tools" for major in (19, 20, 18, 21, 22, 23))


@dataclass(frozen=True)
class Need:
    apt: tuple[str, ...]  # alternatives, best first
    conda: tuple[str, ...]
    find: Callable[[], object] | None = None  # by default, a program of this name


PROGRAMS = {
    "lit": Need(_LLVM_TOOLS, ("lit",), llvm.find_lit),
    "FileCheck": Need(_LLVM_TOOLS, ("llvmdev",), llvm.find_filecheck),
    "lit-22": Need(("llvm-22-tools",), (), lambda: shutil.which("/usr/lib/llvm-22/bin/lit")),
    "llvm-profdata": Need(("llvm",), ()),
    "gcc": Need(("gcc libc6-dev",), ("gcc",)),
    "clang": Need(("clang",), ("clang",)),
    "valgrind": Need(("valgrind",), ("valgrind",)),
    "tcc": Need(("tcc",), ()),
    "cvise": Need(("cvise",), ()),
    "git": Need(("git",), ("git",)),
    "cmake": Need(("cmake",), ("cmake",)),
    "make": Need(("make",), ("make",)),
    "parallel": Need(("parallel",), ("parallel",)),
    "clang-format": Need(("clang-format",), ("clang-format",)),
    "ruff": Need(("ruff",), ("ruff",)),
    "chromium": Need(("chromium",), ()),
    "chromedriver": Need(("chromium-driver",), ()),
    "llvm-mca": Need(("llvm-22", "llvm-23"), (), lambda: llvm.find_machine_tool("llvm-mca")),
    "riscv64-linux-gnu-gcc": Need(("gcc-riscv64-linux-gnu libc6-dev-riscv64-cross",), ()),
    "i686-linux-gnu-gcc": Need(("gcc-i686-linux-gnu libc6-dev-i386-cross",), ()),
    "s390x-linux-gnu-gcc": Need(("gcc-s390x-linux-gnu libc6-dev-s390x-cross",), ()),
    "qemu-aarch64": Need(("qemu-user",), ()),
    "aarch64-linux-gnu-gcc": Need(("gcc-aarch64-linux-gnu libc6-dev-arm64-cross",), ()),
}
MODULES = {
    "rich": Need(("python3-rich",), ("rich",)),
    "jinja2": Need(("python3-jinja2",), ("jinja2",)),
    "elftools": Need(("python3-pyelftools",), ("pyelftools",)),
    "yaml": Need(("python3-yaml",), ("pyyaml",)),
    "pycparser": Need(("python3-pycparser",), ("pycparser",)),
    "pytest": Need(("python3-pytest",), ("pytest",)),
    "xdist": Need(("python3-pytest-xdist",), ("pytest-xdist",)),
    "hypothesis": Need(("python3-hypothesis",), ("hypothesis",)),
    "selenium": Need(("python3-selenium",), ("selenium",)),
    "mypy": Need(("python3-mypy",), ("mypy",)),
    "pip": Need(("python3-pip",), ("pip",)),
    "setuptools": Need(("python3-setuptools",), ("setuptools",)),
    "wheel": Need(("python3-wheel",), ("wheel",)),
}
# The oldest that work, by module: the name of its package, and the version. As in pyproject.toml.
OLDEST = {
    "rich": ("rich", (12, 0)),
    "jinja2": ("jinja2", (3, 0)),
    "elftools": ("pyelftools", (0, 27)),
    "yaml": ("pyyaml", (5, 4)),
}
_LIST_MISSING = """
import sys
sys.path[:] = filter(None, sys.path)
import importlib.metadata, importlib.util, json, re
for module, oldest in json.loads(sys.argv[1]).items():
    found = [d.version for d in importlib.metadata.distributions(name=oldest[0])] if oldest else []
    old = found and [int(n) for n in re.findall("[0-9]+", found[0])] < oldest[1]
    if old or not importlib.util.find_spec(module):
        print(module)
"""


def tools_bin() -> Path:
    return cache_dir() / "tools" / "bin"


def _is_present(name: str) -> bool:
    find = PROGRAMS[name].find
    return bool(find() if find else shutil.which(name))


def _missing_modules(python: str, modules: Sequence[str]) -> list[str]:
    if not modules or not os.path.exists(python):
        return list(modules)
    wanted = json.dumps({name: OLDEST.get(name) for name in modules})
    return subprocess.check_output([python, "-c", _LIST_MISSING, wanted], text=True).split()


def python_with(modules: Sequence[str]) -> str | None:
    pythons = dict.fromkeys([sys.executable, SYSTEM_PYTHON, str(tools_bin() / "python")])
    return next((python for python in pythons if not _missing_modules(python, modules)), None)


def _as_root() -> list[str] | None:
    """The words that make a command run as root, if there are any."""
    if os.geteuid() == 0:
        return []
    if not shutil.which("sudo"):
        return None
    # sudo may ask for a password only where someone is there to type it.
    for probe in (["-n", "true"], *([["-v"]] if sys.stdin.isatty() else [])):
        if subprocess.run(["sudo", *probe], stderr=subprocess.DEVNULL).returncode == 0:
            return ["sudo"]
    return None


def _apt_choice(need: Need) -> list[str]:
    for choice in need.apt:
        trial = ["apt-get", "install", "--simulate", "--no-install-recommends", *choice.split()]
        if subprocess.run(trial, capture_output=True).returncode == 0:
            return choice.split()
    return []


def _from_apt(programs: Sequence[str], modules: Sequence[str]) -> None:
    if not shutil.which("apt-get"):
        return
    needs = [PROGRAMS[name] for name in programs]
    needs += [MODULES[name] for name in _missing_modules(SYSTEM_PYTHON, modules)]
    print(f"optstone: asking apt for {', '.join([*programs, *modules])}", file=sys.stderr)
    root = _as_root()
    if root is None:
        return
    apt = [*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], stdout=sys.stderr)
    if packages := list(dict.fromkeys(name for need in needs for name in _apt_choice(need))):
        print(f"optstone: installing with apt: {' '.join(packages)}", file=sys.stderr)
        install = [*apt, "install", "--yes", "--no-install-recommends", *packages]
        subprocess.run(install, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)


def _from_conda(programs: Sequence[str], modules: Sequence[str]) -> None:
    needs = [*(PROGRAMS[name] for name in programs), *(MODULES[name] for name in modules)]
    packages = [name for need in needs for name in need.conda]
    if packages and conda.client():
        prefix = tools_bin().parent
        listing = " ".join(packages)
        print(f"optstone: installing from conda-forge into {prefix}: {listing}", file=sys.stderr)
        with locked(cache_dir(), "waiting for another install to finish") as lock:
            conda.install(prefix, packages, lock)


def _advice(programs: Sequence[str], modules: Sequence[str]) -> str:
    needs = [*(PROGRAMS[name] for name in programs), *(MODULES[name] for name in modules)]
    lines = [f"cannot install {', '.join([*programs, *modules])}; get these packages:"]
    lines.append(f"  apt: {' '.join(dict.fromkeys(need.apt[0] for need in needs))}")
    for package, version in (OLDEST[name] for name in modules if name in OLDEST):
        lines.append(f"    with {package} {version[0]}.{version[1]} or later")
    if packages := [name for need in needs for name in need.conda]:
        lines.append(f"  or conda-forge: {' '.join(packages)} (or put micromamba on PATH)")
    return "\n".join(lines)


def provide(
    programs: Sequence[str], modules: Sequence[str] = (), optional: Sequence[str] = ()
) -> str:
    """Install what is missing, and return a Python that has the modules.

    An `optional` program that cannot be had is only named.
    """
    os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), str(tools_bin())])

    def lacking(names: Sequence[str]) -> tuple[list[str], Sequence[str]]:
        absent = [name for name in names if not _is_present(name)]
        return absent, () if python_with(modules) else modules

    for source in (_from_apt, _from_conda):
        if any(missing := lacking([*programs, *optional])):
            source(*missing)
        else:
            return python_with(modules) or sys.executable
    if any(missing := lacking(programs)):
        raise UsageError(_advice(*missing))
    if absent := lacking(optional)[0]:
        print(f"optstone: {_advice(absent, ())}", file=sys.stderr)
    return python_with(modules) or sys.executable


def ensure(program: str) -> None:
    provide([program])
