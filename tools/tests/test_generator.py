"""Generated cases: that they hold everywhere, that the harness can fail, and that they shrink."""

import shutil
import sys
from dataclasses import replace

import pytest

from driver import ROOT, call, ran
from optstone.core.evaluate.sanitizers import SANITIZE
from optstone.generator import TOPICS, generate, reproducer, shrink, sweep, weight
from optstone.generator import tree as t
from optstone.generator.case import ENTRY, Case, Input, evaluated
from optstone.generator.ctype import F32, I32, U8, U32, array
from optstone.generator.templates import Expansion
from optstone.generator.topics import PLAIN


@pytest.fixture(scope="module")
def cases():
    """Those with effects are larger, and have a file of tests to themselves."""
    return [generate(topic, seed) for topic in PLAIN for seed in range(12)]


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_cases_hold_under_the_sanitizers(tmp_path, cases, compiler):
    done = ran(tmp_path, sweep(cases), (compiler, *SANITIZE))
    assert (done.returncode, done.both) == (100, "")


@pytest.mark.parametrize(("target", "emulator"), [("i686", "qemu-i386"), ("s390x", "qemu-s390x")])
def test_cases_hold_on_a_32_bit_and_a_big_endian_target(tmp_path, cases, target, emulator):
    compiler = f"{target}-linux-gnu-gcc"
    if not (shutil.which(compiler) and shutil.which(emulator)):
        pytest.skip(f"needs {compiler} and qemu-user")
    assert any(i.wanted != i.wanted_big_endian for case in cases for i in case.inputs)
    done = ran(tmp_path, sweep(cases), (compiler, "-static"), (emulator,))
    assert (done.returncode, done.both) == (100, "")


def test_a_reproducer_holds_and_can_fail(tmp_path):
    for topic in ("maps", "bytes", "reals", "nests", "records", "vectors"):
        case = generate(topic, 1)
        assert ran(tmp_path, reproducer(case, case.inputs[0])).returncode == 100, topic
    case = evaluated(written("a[1] = x + 1\nreturn 0"), [Input((5,), 0)])
    done = ran(tmp_path, reproducer(case, case.inputs[0]).replace("x + 1", "x + 2"))
    assert (done.returncode, done.stdout) == (255, "a4 is wrong at element 1\n")


def written(text, type=I32, name="subject"):
    """A case of one function of `x`, which may use the array `a`."""
    names = {"x": t.Var("x", type), "a": t.Var("a4", array(U8, 4, 0), shared=True)}
    body = Expansion(type, names.__getitem__).statements(text)
    return Case(name, (t.Function(ENTRY, type, (names["x"],), body),), (None,), (0,) * 8)


def test_every_way_of_failing_names_its_case_and_the_rest_still_run(tmp_path):
    texts = {
        "wrong": "return x + 1",
        "crashes": "return 7 // (x - 5)",
        "hangs": "while x: x = 5\nreturn 0",
        "right": "return x + 2",
        "also_wrong": "return x",
    }
    claimed = (Input((5,), 0, 7, 7),)
    made = [replace(written(text, name=name), inputs=claimed) for name, text in texts.items()]
    done = ran(tmp_path, sweep(made, watch=True), ("gcc", "-fsanitize-undefined-trap-on-error",
                                                   "-fsanitize=undefined"))  # fmt: skip
    assert done.returncode == 255
    assert done.stdout.splitlines() == [
        "case wrong: got 0x6, wanted 0x7 (input 0)",
        "case crashes: got a crash, wanted a result",
        "case hangs: got a hang, wanted a result",
        "case also_wrong: got 0x5, wanted 0x7 (input 0)",
    ]


@pytest.mark.parametrize(
    ("text", "type", "defined", "undefined"),
    [
        ("return x + 1", I32, 2**31 - 2, 2**31 - 1),
        ("return -x", I32, 1 - 2**31, -(2**31)),
        ("return x // -1", I32, 1 - 2**31, -(2**31)),
        ("return 1 % x", U32, 1, 0),
        ("return 1 << x", I32, 30, 31),
        ("return x << 1", I32, 0, -1),
        ("return u32(1) >> x", U32, 31, 32),
        ("return u16(x) * u16(x)", U32, 46340, 46341),
        ("return clz(x)", U32, 1, 0),
        ("return a[x]", I32, 3, 4),
        ("return a[x]", I32, 0, -1),
        ("return f32(x)", I32, 2**24, 2**24 + 1),
        ("return u8(f64(x))", I32, 255, 256),
        ("return x // 3", F32, 12, 4),  # positions in REALS: 3.0 and 1.0
        ("while x: x -= 2\nreturn 0", U32, 4, 5),
    ],
)
def test_an_input_is_kept_only_where_every_target_agrees(text, type, defined, undefined):
    case = evaluated(written(text, type), [Input((defined,), 0), Input((undefined,), 0)])
    assert [each.arguments for each in case.inputs] == [(defined,)]


def test_shrinking_keeps_the_failure_and_leaves_valid_c(tmp_path, cases):
    def shifts(case):
        return any(isinstance(node, t.Binary) and node.op == ">>" for node in case.nodes)

    steps, smallest = [], []
    for case in {case.name.partition("_")[0]: case for case in cases if shifts(case)}.values():
        case = replace(case, inputs=case.inputs[:2])
        path = [case, *shrink(case, lambda tried: [each for each in tried if shifts(each)])]
        assert all(map(shifts, path))
        assert sorted(map(weight, path), reverse=True) == list(map(weight, path))
        steps += path[1::3]
        smallest.append(len(path[-1].nodes))
    assert len(smallest) > 10 and sorted(smallest)[len(smallest) // 2] <= 10
    named = [replace(step, name=f"step{at}") for at, step in enumerate(steps)]
    done = ran(tmp_path, sweep(named), ("gcc", "-fsanitize=undefined", "-fno-sanitize-recover"))
    assert (done.returncode, done.both) == (100, "")


def test_a_seed_gives_the_same_case_in_any_process():
    script = "from optstone.generator import *; print(sweep([generate(t, 3) for t in TOPICS]))"  # noqa: E501
    environment = {"PYTHONPATH": ROOT / "tools", "PYTHONHASHSEED": 12345}
    here = sweep([generate(topic, 3) for topic in TOPICS])
    assert call([sys.executable, "-c", script], env=environment).stdout == here + "\n"


def test_a_loop_has_a_counter_when_the_loops_around_it_have_taken_every_variable(tmp_path):
    cases = [generate("jumps", seed) for seed in (8978090000000075, 2745340000000080)]
    assert ran(tmp_path, sweep(cases), ("gcc", *SANITIZE)).returncode == 100
