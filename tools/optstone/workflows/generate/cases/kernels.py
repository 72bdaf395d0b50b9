"""Which topics make which kernel, and the text of each."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from optstone.core.system.errors import UsageError
from optstone.core.system.files import ROOT
from optstone.core.toolchain.driver import VECTOR_TYPES
from optstone.generator import Case, sweep
from optstone.workflows.generate.cases import choice

FOLDER = ROOT / "corpus/generated"
_USUAL = ("-O0", "-O1", "-O2", "-O3", "-Os")
_EVERY_CASE = "ALL"
_MORE_PRAGMAS = """\
// Some helpers serve only the cases under ALL. Nested records are cleared with one pair of braces.
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wmissing-braces"
"""
_PORTABLE = ("%{", "-D", "-ffast-math", "-frounding-math", "-fwrapv", "-ftrapv")


def _for_clang(flags: str) -> str:
    """What it knows of these flags, with its own verifier in place of gcc's."""
    level, *words = flags.split()
    known = (level if level == "-O3" else "-O2", *(w for w in words if w.startswith(_PORTABLE)))
    return " ".join((*known, "-fverify-intermediate-code", f"-D{_EVERY_CASE}"))


@dataclass(frozen=True)
class Subject:
    name: str
    about: str
    topics: tuple[str, ...]
    simd: bool = False
    requires: str = ""  # without which none of its cases is built
    more: tuple[str, ...] = ()  # the flags of further RUN lines

    @property
    def levels(self) -> list[str]:
        """The flags that gcc builds it with."""
        return [*_USUAL, *["-O3 %{simd}"] * self.simd, *self.more]

    def line(self, flags: str) -> str:
        return f"{flags} -D{_EVERY_CASE}" if flags in self.more else flags

    @property
    def lines(self) -> list[str]:
        return [*map(self.line, self.levels), *dict.fromkeys(map(_for_clang, self.more))]


SUBJECTS = (
    Subject("bit_operations", "identities of and, or, xor, shifts and bit counts",
            ("bitwise", "shifts")),
    Subject("integer_arithmetic", "sums, products, quotients and conversions that fold",
            ("arithmetic", "integers", "idioms", "patterns", "shapes")),
    Subject("comparisons", "comparisons, selects, minima and maxima, alone and under conditions",
            ("comparisons", "ranges")),
    Subject("floating_point", "floating-point operations and library calls whose results are exact",
            ("floating", "reals", "rounding", "rounding_modes", "fast_math", "complex")),
    Subject("widths", "operations at each width from 8 to 128 bits, and the flags that they set",
            ("widths", "wide", "limbs", "overflows")),
    Subject("vector_types", "arithmetic, shuffles and conversions on GNU C's vector types",
            ("simd", "vectors"), simd=True, requires=VECTOR_TYPES),
    Subject("array_loops", "loops and straight-line code that map, reduce and search arrays",
            ("arrays", "maps", "reductions", "searches", "groups", "lanes", "checksums"),
            simd=True),
    Subject("loop_shapes", "loop nests, early exits, narrow counters and closed forms",
            ("loops", "nests", "exits", "unrolled", "counting", "evolutions"), simd=True),
    Subject("memory", "pointers, atomics, records, bit-fields, overlapping bytes and strings",
            ("pointers", "bytes", "strings", "records"), simd=True),
    Subject("control_flow", "calls, switches, chains of conditions and jumps",
            ("calls", "chains", "switches", "jumps")),
)  # fmt: skip
SUBJECT_OF = {topic: subject for subject in SUBJECTS for topic in subject.topics}

# gcc verifies its own work under -fchecking. A line with that flag is unsupported elsewhere.
_CHECKED = "-O2 -fchecking"
_VECTORISED = "-O3 %{vector} -funroll-loops -fchecking"
_LEFT_TO_RTL = "-Og -fno-tree-forwprop -fno-tree-fre -fif-conversion -fchecking"
# The kernels of the cases that are kept for the faults which they notice.
KEPT_SUBJECTS = (
    Subject("near_miss_statements", "expressions, stores and calls that a rule nearly fits",
            ("bitwise", "shifts", "arithmetic", "comparisons", "floating", "widths", "integers",
             "idioms", "shapes", "simd", "vectors", "ranges", "reals", "wide", "limbs", "overflows",
             "rounding", "complex", "chains", "switches", "retyped_shapes", "pointers", "bytes",
             "strings", "records", "calls", "escapes", "heap", "aliases", "callbacks", "tails",
             "variadics", "longjumps", "atomics", "errno"),
            more=(_CHECKED, "-O3 -fchecking", _LEFT_TO_RTL)),
    Subject("near_miss_loops", "loops that one detail keeps from being transformed as usual",
            ("arrays", "maps", "patterns", "reductions", "searches", "groups", "lanes", "checksums",
             "loops", "nests", "exits", "unrolled", "counting", "evolutions", "jumps"),
            more=(_VECTORISED,)),
    Subject("near_miss_maths", "floating point under -ffast-math, and in other rounding modes",
            ("fast_math", "rounding_modes", "fast_rules", "directed_rules"),
            more=("-O2 -ffast-math -fchecking", "-O2 -frounding-math -DROUNDING_MATH -fchecking")),
    Subject("near_miss_algebra", "identities of integer arithmetic and comparisons",
            ("algebra", "relations"), more=(_CHECKED,)),
    Subject("near_miss_expressions", "expressions as they are folded, regrouped and expanded",
            ("expressions", "series", "expansions"), more=(_CHECKED,)),
    Subject("near_miss_bits", "masks, shifts, bit counts, rotations and spelt-out overflow tests",
            ("bit_rules", "arithmetic_idioms"), more=("-O2 %{bits} -fchecking",)),
    Subject("near_miss_overflow", "identities where signed overflow would trap, or wrap",
            ("overflow_rules",), more=("-O2 -ftrapv -fchecking", "-O2 -fwrapv -fchecking")),
    Subject("near_miss_reals", "identities of floating point that hold, or nearly hold",
            ("real_rules",), more=("-O2 %{fma} -fno-trapping-math -fno-math-errno -fchecking",)),
    Subject("near_miss_vectors", "identities, shuffles and lanes of GNU C's vector types",
            ("vector_rules",), requires=VECTOR_TYPES, more=("-O2 %{simd} -fchecking",)),
    Subject("near_miss_instructions", "operations that are combined into machine instructions",
            ("instructions",),
            more=("-O2 -fno-tree-forwprop -fno-tree-fre -fno-tree-ccp -fno-tree-vrp -fno-tree-pre"
                  " -fno-tree-dominator-opts -fno-tree-reassoc -fno-ssa-phiopt -fchecking",
                  "-Og %{bits} -fno-tree-forwprop -fno-tree-fre -fno-tree-ccp -fno-tree-ter"
                  " -fif-conversion -fexpensive-optimizations -fchecking")),
    Subject("near_miss_conditions", "ranges, known bits, and branches that become values",
            ("conditions",), more=(_CHECKED, "-O1 -fno-tree-fre -fno-tree-forwprop -fchecking")),
    Subject("near_miss_procedures", "what one function may assume of another", ("procedures",),
            more=("-O2 -fipa-pta -fipa-cp-clone --param=ipa-cp-eval-threshold=1 -fchecking",)),
    Subject("near_miss_aggregates", "accesses that may overlap, and records that are split",
            ("aggregates",), more=("-O2 -fno-tree-vectorize -fchecking",)),
    Subject("near_miss_addresses", "loads and stores that are moved or dropped as instructions",
            ("addresses",),
            more=("-Og -fno-tree-fre -fdse -fgcse -fgcse-las -fschedule-insns2 -fchecking",)),
    Subject("near_miss_strings", "calls of the string and memory functions", ("string_calls",),
            more=(_CHECKED,)),
    Subject("near_miss_inductions", "counters, trip counts, and loops that are split or swapped",
            ("inductions",), more=("-O3 -fno-tree-vectorize -fchecking",)),
    Subject("near_miss_vector_loops", "loops and statements that are vectorised, or must not be",
            ("vector_loops",), more=("-O3 %{vector} -fchecking",)),
)  # fmt: skip
KEPT_SUBJECT_OF = {topic: subject for subject in KEPT_SUBJECTS for topic in subject.topics}


def _text(subject: Subject, cases: Sequence[Case]) -> str:
    summary = (
        f"{subject.name}: {subject.about}. Each case is one small function, followed by its inputs."
        " The wanted results come from the generator's evaluator, and no compiler."
        " `optstone generate` writes this file: do not edit it."
    ) + f" Most cases are built only with -D{_EVERY_CASE}." * bool(subject.more)
    comment = [
        *textwrap.wrap(summary, 97),
        "",
        *(f"RUN: %cc {level} %s -o %t -lm && %run %t" for level in subject.lines),
        *[f"REQUIRES: {subject.requires}"] * bool(subject.requires),
        "MEASURE: 2",
        "BENCHMARK: 500",
    ]
    return (
        "".join(f"// {line}".rstrip() + "\n" for line in comment)
        + "\n// clang-format off\n"
        + "// Cases that need GNU C are under #if, and a case may switch on a truth value.\n"
        + '#pragma GCC diagnostic ignored "-Wpedantic"\n'
        + '#pragma GCC diagnostic ignored "-Wswitch-bool"\n'
        + _MORE_PRAGMAS * bool(subject.more)
        + sweep(cases)
    )


def kernels() -> Iterator[tuple[Path, str]]:
    cases: dict[Subject, list[Case]] = {}
    for file, subject_of in ((choice.FILE, SUBJECT_OF), (choice.KEPT, KEPT_SUBJECT_OF)):
        for each in choice.load(file=file):
            if each.topic not in subject_of:
                raise UsageError(f"{file}: no kernel takes the topic '{each.topic}'")
            case = replace(each.case, only_if=f"defined {_EVERY_CASE}" * each.further)
            cases.setdefault(subject_of[each.topic], []).append(case)
    for subject, its in cases.items():
        yield FOLDER / f"{subject.name}.c", _text(subject, its)
