"""What tools/run and tools/check do first: get what is missing, then start the right Python."""

import os
import shutil
import sys

from optstone.cli import COMMANDS, broken_code
from optstone.core.system import needs
from optstone.core.system.errors import UsageError
from optstone.core.system.files import PACKAGE
from optstone.core.toolchain.families import FAMILIES

_LIBRARIES = ("rich", "jinja2", "elftools", "yaml", "pycparser")
_PROGRAMS = {
    "test": ("lit", "FileCheck"),
    "update": ("lit", "FileCheck"),
    "accept": ("lit", "FileCheck", "valgrind", "clang-format"),
    "audit": ("FileCheck", "valgrind"),
    "asm": ("FileCheck",),
    "measure": ("valgrind",),
    "compare": ("valgrind",),
    "history": ("lit", "FileCheck", "valgrind"),
    **dict.fromkeys(("probe", "bisect", "blame", "reduce"), ("FileCheck",)),
}
_STANDARD_LIBRARY_ONLY = ("test", "update", "new", "known", "catalogue", "releases")
_CHECK_PROGRAMS = "lit FileCheck gcc clang git cmake make parallel clang-format valgrind".split()
# Neither apt nor conda-forge has all of these on every system. Their tests say so when skipped.
_CHECK_EXTRAS = (
    "lit-22 llvm-profdata llvm-mca tcc ruff cvise chromium chromedriver"
    " qemu-aarch64 aarch64-linux-gnu-gcc riscv64-linux-gnu-gcc"
    " i686-linux-gnu-gcc s390x-linux-gnu-gcc"
).split()


def _for_command(words: list[str]) -> str:
    command = words[0]
    if command not in COMMANDS:
        return sys.executable
    programs = list(_PROGRAMS.get(command, ()))
    if "FILECHECK" in os.environ and "FileCheck" in programs:
        programs.remove("FileCheck")
    search = os.pathsep.join([*os.get_exec_path(), str(needs.tools_bin())])
    has_compiler = any(shutil.which(name, path=search) for name in FAMILIES)
    if programs and not has_compiler and not os.environ.get("CC"):
        programs += FAMILIES
    return needs.provide(programs, () if command in _STANDARD_LIBRARY_ONLY else _LIBRARIES)


def main(script: str, words: list[str]) -> int:
    try:
        if {"-h", "--help"} & set(words):  # installs nothing
            python = needs.python_with(_LIBRARIES) or sys.executable
        elif script == "check":
            python = needs.provide(_CHECK_PROGRAMS, list(needs.MODULES), _CHECK_EXTRAS)
        else:
            python = _for_command(words or ["test"])
        if script == "check":
            arguments = [str(PACKAGE.with_name("dev") / "check.py"), *words]
        else:
            arguments = [str(PACKAGE / "__main__.py"), *(words or ["test"])]
        return os.execv(python, [python, *arguments])
    except (UsageError, OSError) as error:
        print(f"optstone: {error}", file=sys.stderr)
        return broken_code(words)
    except KeyboardInterrupt:
        return 130
