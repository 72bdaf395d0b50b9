"""Generated cases with effects, and the controls that show a batch's harness able to fail."""

import shutil
from dataclasses import replace
from itertools import islice

import pytest

from driver import call, ran
from optstone.core.evaluate.sanitizers import SANITIZE
from optstone.generator import (
    TOPICS,
    batch,
    fixed_unit,
    generate,
    names_controls,
    reproducer,
    shrink,
    sweep,
    unit_flags,
)
from optstone.generator import tree as t
from optstone.generator.build import assign, at, const, op, update, when
from optstone.generator.case import ENTRY, Case, Input, evaluated
from optstone.generator.ctype import F32, I32, I64, U64, array, pointer
from optstone.generator.primitives import primitive
from optstone.generator.source import requirement
from optstone.generator.topics import PLAIN

WITH_EFFECTS = [topic for topic in TOPICS if topic not in PLAIN]


@pytest.fixture(scope="module")
def cases():
    return [generate(topic, seed) for topic in WITH_EFFECTS for seed in range(4)]


def test_a_batch_reports_its_controls_unless_its_comparison_is_broken(tmp_path):
    cases = [generate("maps", 0), generate("reals", 0)]
    for sources in ([batch(cases)], [batch(cases, apart=True), fixed_unit()]):
        done = ran(tmp_path, sources)
        assert done.returncode == 100 and names_controls(done.stdout.encode())
    for blind in ("0", "(uint32_t)got != (uint32_t)input[0]", "got >> 32 != input[0] >> 32"):
        done = ran(tmp_path, [batch(cases).replace("got != input[0]", blind)])
        assert done.returncode == 255 and not names_controls(done.stdout.encode())


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_cases_hold_under_the_sanitizers(tmp_path, cases, compiler):
    done = ran(tmp_path, [sweep(cases)], (compiler, *SANITIZE))
    assert (done.returncode, done.both) == (100, "")


@pytest.mark.parametrize(("target", "emulator"), [("i686", "qemu-i386"), ("s390x", "qemu-s390x")])
def test_cases_hold_on_a_32_bit_and_a_big_endian_target(tmp_path, cases, target, emulator):
    compiler = f"{target}-linux-gnu-gcc"
    if not (shutil.which(compiler) and shutil.which(emulator)):
        pytest.skip(f"needs {compiler} and qemu-user")
    done = ran(tmp_path, [sweep(cases)], (compiler, "-static"), (emulator,))
    assert (done.returncode, done.both) == (100, "")


def test_a_reproducer_stands_alone_in_strict_c11(tmp_path, cases):
    command = ("gcc", "-std=c11", "-Werror=implicit-function-declaration")
    cases = [case for case in cases if not case.name.startswith("limb_rules")]  # all are _BitInt
    for first in range(0, len(cases), 4):  # of each topic, one that an old gcc has the types for
        case = next(each for each in cases[first : first + 4] if "BITINT" not in requirement(each))
        (tmp_path / "case.c").write_text(reproducer(case, case.inputs[-1]))
        assert call([*command, "case.c", "-lm"], tmp_path).returncode == 0, case.name
        assert call(["./a.out"], tmp_path).returncode == 100, case.name


def test_a_file_of_two_units_builds_as_two(tmp_path):
    source = sweep([generate("units", seed) for seed in range(10)])
    assert unit_flags(source) == (("-DUNIT=1",), ("-DUNIT=2",))
    units = [f"#define UNIT {number}\n{source}" for number in (1, 2)]
    assert ran(tmp_path, units).returncode == 100
    alone = call(["gcc", "-w", "unit0.c", "-lm"], tmp_path)
    assert alone.returncode and "undefined reference" in alone.both


def test_shrinking_leaves_well_defined_c(tmp_path, cases):
    def acts(case):
        return any(isinstance(node, t.Primitive | t.LongJump | t.Indirect) for node in case.nodes)

    steps = []
    for case in sorted(filter(acts, cases), key=lambda case: len(case.nodes))[:20:2]:
        case = replace(case, inputs=case.inputs[:1])
        path = [*islice(shrink(case, lambda tried: [*filter(acts, tried)][-1:]), 12)]
        assert len(path[-1].nodes) < len(case.nodes)
        steps += path[1::3]
    named = [replace(step, name=f"step{at}") for at, step in enumerate(steps)]
    done = ran(tmp_path, [sweep(named)], ("gcc", *SANITIZE))
    assert (done.returncode, done.both) == (100, "")


X, V, P = t.Var("x", I32), t.Var("v", I32), t.Var("p", pointer(I32))
CELLS, LOCAL = t.Var("a4", array(I32, 4, 0), shared=True), t.Var("cell", array(I32, 1, 0))
BUFFER, ZERO = t.Buffer("buffer", "setjmp"), t.Return(const(0))
MALLOC = t.Declare(P, primitive("malloc", P.type, 2))
FREE, AS_FLOAT = t.Effect(primitive("free", I32, P)), primitive("recast", pointer(F32), P)
Q = t.Var("q", P.type)
COPY = t.Function("copy", I32, (P, Q), (assign(at(P), at(Q)), ZERO), "static", restrict=True)
TAKE = t.Traversal((t.Declare(V, primitive("va_arg", I32)),))
GATHER = t.Function("gather", I32, (X,), (TAKE, ZERO), "static", variadic=True)
STOP = t.Function("stop", I32, (), (ZERO,), "static", promise="noreturn")


def of(*body, helpers=()):
    entry = t.Function(ENTRY, U64, (X,), (*body, ZERO))
    return Case("subject", (*helpers, entry), (None,), (0,) * 8)


def called(function, *arguments):
    return t.Effect(t.Call(function.name, I32, arguments))


def guard(count, how):
    return t.Declare(P, primitive("guard", P.type, 0, CELLS, count, how))


# Each is well defined where x is 0, and not where it is 1.
UNDEFINED = {
    "use after free": of(MALLOC, assign(at(P), 1), FREE, when(X, t.Return(at(P)))),
    "double free": of(MALLOC, FREE, when(X, FREE)),
    "leak": of(MALLOC, when(X, ZERO), FREE),
    "unset": of(MALLOC, assign(at(P), 1), t.Declare(V, at(P, X)), FREE),
    "another type": of(
        MALLOC, assign(at(P, 1), 1), assign(at(AS_FLOAT, X), 1), t.Declare(V, at(P, 1)), FREE
    ),
    "dangling": of(
        t.Declare(P, CELLS),
        when(X, t.Declare(LOCAL, t.Compound(LOCAL.type, ())), assign(P, LOCAL)),
        t.Return(at(P)),
    ),
    "null": of(t.Declare(P, t.Select(X, t.Null(P.type), CELLS)), t.Return(at(P))),
    "empty array": of(t.Sized(P, op(1, "-", X))),
    "changed since setjmp": of(
        t.Declare(V, const(1)),
        t.SetJump(BUFFER, (when(X, update(V, "+", 1)), t.LongJump(BUFFER)), (t.Return(V),)),
    ),
    "no setjmp": of(t.Scope((t.SetJump(BUFFER, (), ()),)), when(X, t.LongJump(BUFFER))),
    "restrict": of(called(COPY, op(CELLS, "+", 1), op(CELLS, "+", X)), helpers=(COPY,)),
    "wrong argument": of(
        t.If(X, (called(GATHER, X, t.Const(1, I64)),), (called(GATHER, X, X),)), helpers=(GATHER,)
    ),
    "noreturn": of(when(X, called(STOP)), helpers=(STOP,)),
    "past the guard": of(guard(1, 0), t.Return(at(P, X))),
    "read-only": of(guard(1, 2), when(X, assign(at(P), at(P)))),
}


@pytest.mark.parametrize("name", UNDEFINED)
def test_an_input_with_undefined_behaviour_is_dropped(name):
    case = evaluated(UNDEFINED[name], [Input((0,), 0), Input((1,), 0)])
    assert [each.arguments for each in case.inputs] == [(0,)]


READS = [t.Effect(primitive("read_port", I32, port)) for port in (0, 1, 0)]
# What a wrong compiler might make of each, as an edit of its text.
SLIPS = {
    "lost read": (of(*READS), "(void)Ports[1].i32;", ""),
    "speculated load": (
        of(guard(1, 0), t.Return(at(P))), "return p[0]", "return p[0] + 0 * ((volatile int *)p)[1]"
    ),
    "invented store": (
        of(guard(1, 2), t.Return(at(P))), "return p[0]", "return *(volatile int *)p = p[0]"
    ),
    "lost loop": (of(t.Spin(op(X, "==", 0), "volatile")), "while (waiting) {}", "waiting = 0;"),
    "lost exit": (of(t.Exit(const(3))), "Exit((uint32_t)3 & 63);", ""),
}  # fmt: skip


@pytest.mark.parametrize("name", SLIPS)
def test_an_effect_that_appears_or_vanishes_fails_its_case(tmp_path, name):
    case, right, wrong = SLIPS[name]
    source = sweep([evaluated(case, [Input((0,), 0)])])
    assert ran(tmp_path, [source]).returncode == 100
    done = ran(tmp_path, [source.replace(right, wrong)])
    assert done.returncode == 255 and done.stdout.startswith("case subject: got")
