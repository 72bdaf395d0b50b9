"""Sketches: that their instances hold, that holes fill as documented, and that bad C is refused."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from driver import ran
from optstone.core.evaluate.sanitizers import SANITIZE
from optstone.generator import frozen, sweep
from optstone.generator.sketches import SketchError, instance, sketches_of
from optstone.generator.sketches.notation import FILES, IDIOM, filled, near_misses, sketches_in
from optstone.generator.writer import Writer


def sketch_of(text):
    return sketches_in("topic", f"== subject\n{text}\n")[0]


def an_instance(sketch):
    for seed in range(30):
        case = instance(sketch, Writer(Random(f"{sketch.name} {seed}")))
        if len(case.inputs) > 1:
            return replace(case, name=f"{sketch.name}_{seed}")
    return pytest.fail(f"{sketch.name} has no instance that is well defined")


@pytest.mark.parametrize("topic", FILES)
def test_an_instance_of_each_sketch_holds_under_the_sanitizers(topic, tmp_path):
    cases = [*map(an_instance, sketches_of(topic))]
    assert len({case.sketch for case in cases}) == len(cases)
    flags = {flag for case in cases for flag in case.maths.needs}
    done = ran(tmp_path, sweep(cases), ("gcc", *SANITIZE, *flags))
    assert (done.returncode, done.both) == (100, "")
    for case in cases[::5]:
        assert frozen.thaw(case.name, frozen.freeze(case)).inputs == case.inputs


@given(st.integers(0, 10**6))
def test_at_most_two_holes_slip_and_tied_holes_agree(seed):
    text = "T = $(u8 i64)\n$!(. x) $!(. x) $!(. x)|$a(1 2 3) $a(1 2 3)|T T|BITS(T) $(@ (y @ z))"
    slips, tied, named, last = filled(sketch_of(text), Random(seed))[0].strip().split("|")
    assert slips.count("x") <= 2
    assert len({*tied.split()}) == len({*named.split()}) == 1
    assert last in {f"{named.split()[0][1:]}{end}" for end in ("", " (y @ z)")}


@given(st.integers(0, 10**6))
def test_twins_differ_in_their_slip_alone(seed):
    sketch = sketch_of("$(a b c)$!(. x y)$(d e f)$!k(. z)$!k(. z)")
    twins = [filled(sketch, Random(seed), slip)[0] for slip in (IDIOM, *near_misses(sketch))]
    first, _, third, *_ = filled(sketch, Random(seed))[0]
    assert twins == [f"{first}{a}{third}{b}{b}\n" for a, b in ("..", "x.", "y.", ".z")]


def test_inputs_reach_an_edge_that_no_constant_names():
    sketch = sketch_of("int f(u32 x, u32 y) { return x + 777 - y == 123456; }")
    results = [{i.wanted for i in instance(sketch, Writer(Random(n))).inputs} for n in range(10)]
    assert results.count({0, 1}) >= 7


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("int f(int x) { return x++ + 1; }", "'\\+\\+' cannot stand here"),
        ("int f(long x) { return x; }", "'long' differs between targets"),
        ("int f(int x) { return x + ; }", "no C"),
        ("int f(int x) { return $(x 1; }", "not closed"),
        ("int f(int x) { return frobnicate(x); }", "no function or routine is named"),
        ("extern u8 a[4];\nint f(int x) { u32 *p = a; return *p; }", "cannot stand for"),
        ("int g;\nint h(int x) { g = x; return 1; }\nint f(int x) { return g + h(x); }", "alone"),
        ("extern int a[4];\nint f(int *restrict p) { *p = 1; return a[0]; }", "restrict"),
    ],
)
def test_what_the_evaluator_cannot_vouch_for_is_refused(text, message):
    with pytest.raises(SketchError, match=f"topic, subject: .*{message}"):
        instance(sketch_of(text), Writer(Random(0)))


@pytest.mark.parametrize(
    "body",
    [
        "int y; if (x) y = 1; return y;",
        "struct S s; s.n = 1; if (x) s.a[1] = 2; return s.a[1];",
        "struct S s = {0}; return s.a[2 - x];",
        "int y = 1; int *p = &y; { struct S s = {0}; if (!x) p = s.a; } return *p;",
    ],
)
def test_an_input_that_reads_what_is_unset_or_gone_is_dropped(body):
    text = f"struct S {{ int a[2]; int n; }};\ntried x: 0..1\nint f(int x) {{ {body} }}"
    case = instance(sketch_of(text), Writer(Random(1)))
    assert {each.arguments for each in case.inputs} == {(1,)}
