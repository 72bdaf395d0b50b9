"""clang's flags for each way of building, and the LLVM tools that they need."""

import re
import signal
from collections.abc import Sequence
from pathlib import Path

from optstone.core.system.errors import UsageError
from optstone.core.toolchain.clang import activity, tools
from optstone.core.toolchain.driver import VECTOR_TYPES, Driver, Lacking
from optstone.core.toolchain.family import Family
from optstone.core.toolchain.installation import Installation
from optstone.core.toolchain.reach import Activity
from optstone.core.toolchain.remark import Account
from optstone.core.toolchain.version import Version


def _llvm(*options: str) -> tuple[str, ...]:
    return tuple(word for option in options for word in ("-mllvm", option))


# Passes that LLVM calls experimental, such as NewGVN, are left out: their bugs are no news.
_LLVM_PERTURBATIONS = """
    -force-vector-interleave=2 -epilogue-vectorization-force-VF=2 -prefer-inloop-reductions
    -enable-masked-interleaved-mem-accesses -extra-vectorizer-passes -slp-threshold=-1000
    -slp-vectorize-hor-store -slp-min-reg-size=32 -enable-loopinterchange -enable-loop-distribute
    -enable-loop-flatten -enable-dfa-jump-thread -enable-gvn-hoist -enable-partial-inlining
    -enable-loop-versioning-licm -unroll-runtime-multi-exit -hot-cold-split -inline-threshold=2000
    -two-entry-phi-node-folding-threshold=40 -unroll-threshold=2000"""
_PERTURBATIONS = """-fno-unroll-loops -fno-vectorize -fno-slp-vectorize -fno-inline -fno-builtin
    -fno-jump-tables -fno-strict-aliasing -fno-omit-frame-pointer -fwrapv -fPIC
    -fstack-protector-all -ftrivial-auto-var-init=pattern -ffp-exception-behavior=strict"""
_COMPLAINTS = (
    r"\*\*\* Bad machine code: (.*?) \*\*\*",
    r"Assertion `(.*)' failed",
    r"(?:error in backend|LLVM ERROR): ([^:\n]*)",
    r"(?m)(^.*\n)?UNREACHABLE executed(?: at \S*?([\w.]+):\d+)?",
)
# These complaints are the same wherever the fault is: that of a cast or a container, for example.
_COMMON = re.compile(r"/(ADT|Support)/\w+\.h:\d+: .*Assertion `|Broken (module|function) found")
_HANDLERS = re.compile(
    r"llvm::sys::|CrashRecovery|SignalHandler|pthread_kill|raise|abort|^_|_fatal_error|ErrorHandler"
    r"|unreachable_internal|llvm::(cast|dyn_cast|isa|SmallVector|ArrayRef|DenseMap)|^decltype"
)


def _whereabouts(printed: str) -> str:
    """Name the innermost pass of the stack dump, or else its innermost function or last step."""
    if passes := re.findall(r"Running pass ['\"]([^'\"<(]+)", printed):
        return str(passes[-1])
    frame = r"(?m)^ *#\d+ 0x\w+ (?:(?:void|bool) )?(?:\(anonymous namespace\)::)?(\w[\w:]*)"
    steps = re.findall(r"(?m)^[1-9]\d*\.\t(?:\S+: )?([A-Za-z ]+)", printed)
    named = (each for each in re.findall(frame, printed) if not _HANDLERS.search(each))
    return str(next(named, steps[-1].strip() if steps else ""))


def _signal(printed: str, number: int | None) -> str:
    """From 23 on, a clang that compiles in its own process names no signal, but dies of it."""
    if said := re.search(r"unable to execute command: ([A-Z][a-z ]*[a-z])", printed):
        return said[1]
    if code := re.search(r"command failed with exit code (1[3-9]\d)", printed):
        number = int(code[1]) - 128
    return (number in signal.valid_signals() and signal.strsignal(number or 0)) or "a signal"


class ClangDriver(Driver):
    crash_pattern = (
        r"PLEASE submit a bug report|command failed due to signal|error in backend"
        r"|UNREACHABLE executed|unable to execute command: (Segmentation|Aborted|Illegal|Bus)"
        r"|(?m:Assertion `.*' failed\.$)"
    )
    absence_pattern = (
        r"error: (unknown argument|unsupported (option|argument)|invalid linker name)"
        r"|Unknown command line argument|unable to pass LLVM bit-code files to linker"
    )
    no_crash_files = ("-fno-crash-diagnostics",)
    eager_vectorising = _llvm(
        "-force-target-instruction-cost=1", "-vectorizer-maximize-bandwidth", "-slp-threshold=-20"
    )
    eager_unrolling = _llvm(
        *("-unroll-threshold=1000", "-unroll-runtime", "-unroll-allow-partial"),
        "-unroll-force-peel-count=2",
    )
    perturbations = (
        # A forced width would otherwise also let the vectoriser reorder floating-point sums.
        *(_llvm(f"-force-vector-width={n}", "-hints-allow-reordering=false") for n in (2, 4, 16)),
        *map(_llvm, _LLVM_PERTURBATIONS.split()),
        *((flag,) for flag in _PERTURBATIONS.split()),
        _llvm("-enable-unroll-and-jam", "-allow-unroll-and-jam"),
    )
    keep_linked_assembly = ("-Wl,-plugin-opt=emit-asm",)
    ignore_unused_flags = ("-Qunused-arguments",)
    profile_name = "merged.profdata"
    profile_pattern = "profile/*.profraw"
    profile_complaint = r"-Werror,-W(backend-plugin|profile-instr)"

    def crash_site(self, printed: str, signal_number: int | None = None) -> str:
        printed = re.sub(r"(?m)^BISECT: .*\n", "", printed)
        for pattern in _COMPLAINTS:
            if said := re.search(pattern, printed):
                where = _whereabouts(printed) if _COMMON.search(printed) else ""
                words = " in ".join(part.strip() for part in (*said.groups(), where) if part)
                return re.sub(r"\d+", "N", words) or "UNREACHABLE"
        return " in ".join(filter(None, [_signal(printed, signal_number), _whereabouts(printed)]))

    def extensions(self, version: Version) -> Sequence[str]:
        return [VECTOR_TYPES]

    def masked_loops(self, version: Version) -> Sequence[str]:
        if version >= (23,):
            return _llvm("-tail-folding-policy=prefer-fold-tail")
        return _llvm("-prefer-predicate-over-epilogue=predicate-else-scalar-epilogue")

    def verifying(self, version: Version) -> Sequence[str]:
        """The IR only once, since verifying it after each pass takes three times as long."""
        return (
            *["-fverify-intermediate-code"] * (version >= (18,)),
            *_llvm("-verify-machineinstrs"),
        )

    def undone_by_level(self, flag: str) -> bool:
        return re.fullmatch(r"-fno-(tree-)?(slp-)?vectorize", flag) is not None

    def is_blanket(self, flags: Sequence[str]) -> bool:
        everything = {"-O0", "-disable-llvm-passes", "-disable-llvm-optzns", "-opt-bisect-limit=0"}
        return not everything.isdisjoint(flags)

    def oldest_with(self, flags: Sequence[str]) -> Version:
        newer = ("-opt-disable=", "-combiner-disabled", "-min-bit-test-cmps=")
        return (23,) if any(flag.startswith(newer) for flag in flags) else ()

    def lto_linker(self, compiler: Installation) -> list[str]:
        if tools.has_gold_plugin(compiler):
            return []
        try:
            return [f"-fuse-ld={tools.find('ld.lld', compiler)}", *tools.sysroot_flags(compiler)]
        except UsageError as error:
            raise Lacking(f"LTO needs lld of clang's own version, and {error}") from None

    def linked_assembly(self, binary: Path) -> list[Path]:
        """Older linkers write to the output itself, and add a number for each unit of ThinLTO."""
        name = re.escape(binary.name) + r"(\d*|\.lto.*\.s)"
        return sorted(each for each in binary.parent.iterdir() if re.fullmatch(name, each.name))

    def account_flags(self, compiler: Installation) -> list[str]:
        from optstone.core.toolchain.clang import remarks  # which a plain lit run cannot import

        return remarks.flags(compiler.version)

    def read_account(self, printed: str, files: Sequence[Path]) -> Account:
        from optstone.core.toolchain.clang import remarks

        return remarks.read(files)

    def activity_flags(self, compiler: Installation, folder: Path) -> list[str]:
        return activity.flags(folder)

    def read_activity(self, folder: Path) -> Activity:
        return activity.read(folder)

    def make_profile(self, compiler: Installation, folder: Path) -> list[str]:
        try:
            tools.provide_runtime(compiler)
        except UsageError as error:
            raise Lacking(f"a profile needs clang's run-time library, and {error}") from None
        return [f"-fprofile-generate={folder / 'profile'}"]

    def merge_profile(self, compiler: Installation, folder: Path) -> list[str]:
        try:
            tool = tools.find("llvm-profdata", compiler)
        except UsageError as error:
            raise Lacking(
                f"a profile needs llvm-profdata of clang's version, and {error}"
            ) from None
        return [tool, "merge", str(folder / "profile"), "-o", str(folder / self.profile_name)]

    def use_profile(self, compiler: Installation, folder: Path) -> list[str]:
        return [f"-fprofile-use={folder / self.profile_name}", "-Werror=backend-plugin"]


FAMILY = Family(
    name="clang",
    version_macros=("__clang_major__", "__clang_minor__", "__clang_patchlevel__"),
    impostor_macros=(),
    driver=ClangDriver(),
    cross_spelling="clang --target={triple}",
    style_warnings=(
        "unknown-warning-option empty-translation-unit newline-eof extra-semi self-assign"
        " unneeded-internal-declaration"
    ),
)
