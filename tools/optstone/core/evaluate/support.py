"""Whether a test applies to a compiler."""

import functools
import signal
from dataclasses import replace
from pathlib import Path

from optstone.core.evaluate import building, running, steps
from optstone.core.evaluate.result import Kind
from optstone.core.program.model import Program, Right, Unit
from optstone.core.system.errors import CannotRun
from optstone.core.system.files import scratch
from optstone.core.toolchain.compiler import Compiler
from optstone.core.toolchain.families import OTHER
from optstone.core.toolchain.flags import PGO, is_lto
from optstone.core.toolchain.setup import Setup
from optstone.core.toolchain.targets import CAPABILITIES, TARGETS

# Ways to build that a compiler may lack the option, the linker or the library for.
_WAYS = (
    "-flto",
    "-flto=thin",
    PGO,
    "%{vector}",
    "%{masked}",
    "%{unroll}",
    "%{verify}",
    "-fchecking",
    "-fverify-intermediate-code",
    "-Oz",
    "-Og",
)
# A RUN line may spell a capability as one target's flag: `-mavx2` gates the test like `%{simd}`.
_OWNERS = {
    flag: name
    for target in TARGETS.values()
    for name, capability in target.capabilities.items()
    for flag in capability.flags
}


def _capability(flag: str) -> str | None:
    return flag[2:-1] if flag[2:-1] in CAPABILITIES and flag[0] == "%" else _OWNERS.get(flag)


@functools.cache
def _host_cpu() -> set[str]:
    return set(Path("/proc/cpuinfo").read_text().split())


def _no_assembly(program: Program, compiler: Compiler) -> str | None:
    if compiler.family == OTHER:
        return "assembly checks need gcc or clang"
    if compiler.target.syntax is None:
        return f"assembly checks cannot read {compiler.target_name} code"
    if is_lto(compiler.extra_flags) and not is_lto(program.flags):
        return "with -flto, -S gives no machine code"
    if "-masm=intel" in compiler.extra_flags:
        return "assembly checks read AT&T syntax, not -masm=intel"
    return None


def why_unsupported(program: Program, setup: Setup) -> str | None:
    compiler = setup.compiler
    if program.checks and (reason := _no_assembly(program, compiler)):
        return reason
    extensions = compiler.driver.extensions(compiler.version)
    features = (compiler.family, compiler.target_name, *compiler.target.traits, *extensions)
    for feature in program.requires:
        present = feature.removeprefix("!") in features
        if present == feature.startswith("!"):
            return f"requires {feature}, and this is {compiler.family} for {compiler.target_name}"
    for flag in program.flags:
        if name := _capability(flag):
            capability = compiler.target.capabilities.get(name)
            if capability is None or not (flag.startswith("%") or flag in capability.flags):
                return f"{compiler.target_name} has no {flag}"
            if (
                _executes(program, setup)
                and not setup.runner
                and (lacks := set(capability.cpu) - _host_cpu())
            ):
                return f"this processor lacks {', '.join(sorted(lacks))}"
            if capability.probe and _executes(program, setup) and _traps(name, setup):
                return f"the processor or emulator at hand lacks {' '.join(capability.flags)}"
    ways = tuple(flag for flag in program.flags if flag in _WAYS)
    return _lacks(ways, setup) if ways else None


def _executes(program: Program, setup: Setup) -> bool:
    return bool(program.runs) or steps.uses_profile(program, setup.compiler)


def canary(folder: Path, first: str = "") -> Program:
    """A program that any working compiler gets right. It starts with the statement `first`."""
    source = folder / "canary.c"
    main = f'int main(void) {{ {first}return puts("") < 0 ? 1 : 42; }}'
    source.write_text(f"#include <stdio.h>\n{main}\n")
    return Program((Unit(source),), "canary", runs=((),), right=Right(42))


@functools.cache
def _traps(name: str, setup: Setup) -> bool:
    """Whether the capability's probe is an illegal instruction where programs run."""
    probe = setup.compiler.target.capabilities[name].probe
    with scratch() as folder:
        program = replace(canary(folder, f'__asm__ volatile("{probe}"); '), flags=(f"%{{{name}}}",))
        if not building.build(program, setup, folder / "canary").passed:
            return False
        return running.run(program, setup, folder / "canary").signal == signal.SIGILL


@functools.cache
def _lacks(ways: tuple[str, ...], setup: Setup) -> str | None:
    """Only a feature that is absent counts. One that is there and broken gets red tests."""
    compiler = setup.compiler
    if compiler.family == OTHER:
        return f"{' '.join(ways)} needs gcc or clang"
    with scratch() as folder:
        program = replace(canary(folder), flags=("-O2", *ways))
        try:
            built = building.build(program, setup, folder / "canary")
        except CannotRun:
            return f"training a profile for {compiler.target_name} needs a runner"
    if built.kind is Kind.COMPILER_ERROR and (said := compiler.driver.lacks(built.printed)):
        return f"{compiler.label} cannot build with {' '.join(ways)}: {said}"
    return built.reason or None
