"""Sketches: that their instances hold, that holes fill as documented, and that bad C is refused."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from driver import ROOT, ran
from optstone.core.evaluate.sanitizers import SANITIZE
from optstone.generator import frozen, sweep
from optstone.generator.case import Input, evaluated
from optstone.generator.shapes.written import shapes
from optstone.generator.sketches import SketchError, instance, sketches_of
from optstone.generator.sketches.notation import FILES, IDIOM, filled, near_misses, sketches_in
from optstone.generator.sketches.program import read
from optstone.generator.topics import PLAIN
from optstone.generator.topics.programs import FEATURES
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


def test_the_cases_that_only_further_lines_build_are_defined_too(tmp_path):
    """The audit builds a kernel without them. These two have the most pointers."""
    for name in ("aggregates", "strings"):
        source = (ROOT / f"corpus/generated/near_miss_{name}.c").read_text()
        done = ran(tmp_path, source, ("gcc", "-DALL", *SANITIZE))
        assert (done.returncode, done.both) == (100, "")


def test_no_file_of_sketches_hides_another_topic():
    others = {*PLAIN, *FEATURES, *(shape.topic for shape in shapes())}
    assert others.isdisjoint(FILES)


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
        ("int g;\nPURE int h(int x) { g = x; return 1; }\nint f() { return 0; }", "not pure"),
        ("int g;\nint r() { return g; }\nCONST int f(int x) { return r(); }", "not const"),
        ('extern u8 a[9];\nint f(int x) { return a[0] + sprintf(a, "%d", x); }', "alone"),
        ("int g;\nint h() { g++; return g; }\nint f(int x) { return (x && h()) - h(); }", "alone"),
        ("int g;\nint h() { g++; return g; }\nint f(int x) { return g < (x ? h() : 1); }", "alone"),
        ("static _Atomic i128 g;\nint f(int x) { return g; }", "standard type"),
        ("static _Atomic int g;\nint f(int x) { int *p = &g; return *p; }", "nothing may point"),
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
        "int v[x + 1]; v[1] = 3; return v[1];",
        "int y = 1; if (setjmp(b)) return y; if (!x) y = 2; longjmp(b);",
        "u8 s[4]; s[0] = 1; s[2 - x] = 0; return strlen(s);",
        'u8 s[4]; return snprintf(s, 5 - x, "%d", x);',
        "int y = 1; int *p = &y; { struct S s = {0}; if (!x) p = s.a; } return *p;",
    ],
)
def test_an_input_that_reads_what_is_unset_or_gone_is_dropped(body):
    text = f"struct S {{ int a[2]; int n; }};\ntried x: 0..1\nint f(int x) {{ {body} }}"
    case = instance(sketch_of(text), Writer(Random(1)))
    assert {each.arguments for each in case.inputs} == {(1,)}


RECORDS = """struct S { u8 tag; u16 half; u8 a[4]; };
struct PackedP { u8 tag; u32 word; };
union U { u32 whole[2]; struct S s; struct PackedP p; };
struct Wide { u32 low; u64 high; };
static const struct S start = {1, 0x0203, {4, 5, 6, 7}};
"""


def results_of(body, x):
    """What the body returns in each byte order, or None if it is undefined."""
    case, _ = read(f"{RECORDS}u32 f(int x) {{ {body} }}", {})
    inputs = evaluated(case, [Input((x,), 0)]).inputs
    return (inputs[0].wanted, inputs[0].wanted_big_endian) if inputs else None


@pytest.mark.parametrize(
    ("body", "little", "big"),
    [
        ("u32 a[2] = {0, 0x0304}; u8 *p = (u8 *)a; p[4] = 9; return a[1];", 0x0309, 0x09000304),
        ("struct S s = start; return bytes(u32, (u8 *)&s + 2);", 0x05040203, 0x02030405),
        ("struct S s; memset(&s, 7, sizeof(struct S)); return s.half;", 0x0707, 0x0707),
        ("struct S s = start; memmove(s.a + 1, s.a, 3); return s.a[3];", 6, 6),
        ("struct S s = start, r; memcpy(&r, &s, 8); return r.half;", 0x0203, 0x0203),
        ("struct S s = start; bytes(u16, s.a + 1) = 0x0809; return s.a[1];", 9, 8),
        ("union U u = {0}; u.p.word = 0x01020304; return u.s.half;", 0x0203, 0x0203),
        ("union U u = {0}; u.s.a[0] = 1; return u.whole[1];", 1, 1 << 24),
        ("struct Wide w, v = {1, 2}; clear_whole(&w); copy_whole(&v, &w); return v.high;", 0, 0),
    ],
)  # fmt: skip
def test_the_bytes_of_records_are_seen_in_both_orders(body, little, big):
    assert results_of(body, 0) == (little, big)


@pytest.mark.parametrize(
    "body",
    [
        "struct S s = start; return bytes(u8, (u8 *)&s + 2 - x);",  # padding
        "struct S s = start; memcpy(s.a, (u8 *)&s + 2 + x, 2); return s.a[0];",  # an overlap
        "struct S s = start; memset(s.a + x, 0, 4); return s.a[1];",
        "struct Wide w = {1, 2}; if (x) memset(&w, 0, 4); return w.low;",  # a layout that differs
        "union U u = {0}; u.s.tag = 1; return u.whole[1 - x];",  # padding, after a store
        "struct Wide w = {1, 2}, v = w; copy_whole(&w, x ? &w : &v); return w.low;",
    ],
)
def test_bytes_that_a_target_may_choose_are_never_read(body):
    assert results_of(body, 0) and not results_of(body, 1)


@pytest.mark.parametrize(
    "body",
    [
        "struct PackedP p = {0}; u32 *q = &p.word; return *q;",
        "union U u = {0}; u32 *q = u.whole; return *q;",
        "union U u = {0}; u.s = u.s; return 0;",
    ],
)
def test_no_access_hides_that_it_is_to_a_union_or_a_packed_record(body):
    assert not results_of(body, 0)
