"""corpus/generated/: how its cases are written, stored and chosen, and what they reach."""

import json
import re
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from driver import ROOT, Project, call, optstone
from optstone.generator import TOPICS, frozen, generate, sweep
from optstone.generator.shapes import written
from optstone.workflows.audit.reach import CorpusReach
from optstone.workflows.generate.cases.greedy import Candidate, cover
from optstone.workflows.generate.cases.kernels import KEPT_SUBJECTS, SUBJECT_OF, SUBJECTS

CASES = "tools/optstone/workflows/generate/cases"
SHAPES = "tools/optstone/generator/shapes/typed"
KERNELS = sorted((ROOT / "corpus/generated").glob("*.c"))


def test_the_folder_holds_just_its_kernels_within_their_sizes():
    assert {path.stem for path in KERNELS} == {
        subject.name for subject in (*SUBJECTS, *KEPT_SUBJECTS)
    }
    sizes = {path.stem: path.stat().st_size for path in KERNELS}
    assert sum(sizes[subject.name] for subject in SUBJECTS) < 1_000_000
    assert sum(sizes[subject.name] for subject in KEPT_SUBJECTS) < 5_000_000


def test_every_shape_has_its_own_name_and_a_kernel():
    shapes = list(written.shapes())
    assert len({shape.name for shape in shapes}) == len(shapes) > 0
    assert {shape.topic for shape in shapes} <= SUBJECT_OF.keys()


@pytest.mark.parametrize("topic", TOPICS)
def test_a_stored_case_comes_back_with_the_same_text_and_results(topic):
    for case in (generate(topic, seed) for seed in range(4)):
        stored = json.loads(json.dumps(frozen.freeze(case)))
        assert sweep([frozen.thaw(case.name, stored)]) == sweep([case])


@pytest.mark.parametrize(("target", "qemu"), [("i686", "i386"), ("s390x", "s390x")])
def test_the_kernels_hold_on_a_32_bit_and_a_big_endian_target(target, qemu, tmp_path):
    for kernel in KERNELS:
        built = call([f"{target}-linux-gnu-gcc", "-O0", "-static", kernel, "-lm"], tmp_path)
        assert built.returncode == 0, built.both
        done = call([f"qemu-{qemu}", tmp_path / "a.out"])
        assert (kernel.name, done.returncode, done.stdout) == (kernel.name, 100, "")


def test_a_wrong_case_is_named_and_no_other(tmp_path):
    text = (ROOT / "corpus/generated/floating_point.c").read_text()
    case = re.search(r"NOINLINE double (\w+)\([^)]*\) \{\n", text)
    (tmp_path / "broken.c").write_text(text.replace(case[0], f"{case[0]}return 0.3;\n"))
    assert call(["gcc", "broken.c", "-lm"], tmp_path).returncode == 0
    done = call([tmp_path / "a.out"])
    assert done.returncode == 255
    assert re.findall(r"(?m)^case (\w+): got .+, wanted ", done.stdout) == [case[1]]


@given(
    st.dictionaries(
        st.text("abc", max_size=2),
        st.builds(Candidate, st.frozensets(st.sampled_from("uvwxyz")), st.integers(1, 5)),
    ),
    st.frozensets(st.sampled_from("uv")),
    st.integers(0, 12),
)
def test_each_choice_is_the_best_that_fits_and_nothing_useful_is_left(candidates, known, budget):
    def worths():
        fitting = {name: each for name, each in candidates.items() if each.cost <= budget}
        return {name: len(each.features - known) / each.cost for name, each in fitting.items()}

    for name in cover(candidates, known, budget):
        assert worths()[name] == max(worths().values()) > 0
        known, budget = known | candidates[name].features, budget - candidates[name].cost
    assert not any(worths().values())


@pytest.fixture
def small(tmp_path):
    """A project with no case chosen, and three shapes of which two are alike to gcc."""
    project = Project(tmp_path / "a café")
    for path in (project.root / SHAPES).iterdir():
        path.unlink()
    shapes = "\ufefftypes: u32\r\n(x & y) + (x | y)\r\n(y & x) + (y | x)\r\n~x * y\r\n"
    project.write(f"{SHAPES}/bitwise.txt", shapes)
    project.write(f"{CASES}/chosen.jsonl", "")
    project.write(f"{CASES}/kept.jsonl", "")
    return project


def choose(project, *words):
    command = [sys.executable, "tools/dev/choose_cases.py", "--seeds=0"]
    done = call([*command, *words], project.root, {"PYTHONPATH": project.root / "tools"})
    assert done.returncode == 0, done.both
    return (project.root / CASES / "chosen.jsonl").read_text()


def test_the_choice_drops_what_adds_nothing_and_keeps_what_exposes_a_bug(small):
    assert len(choose(small).splitlines()) == 2
    choose(small, "--keep", "calls", "3", "a bug")
    [kept] = map(json.loads, choose(small, "--budget=0").splitlines())
    assert (kept["name"], kept["exposes"]) == ("calls_3", "a bug")


def test_a_change_to_the_generator_leaves_the_chosen_cases_as_they_are(small):
    choose(small, "--keep", "calls", "3", "a bug")
    assert small.optstone("generate").returncode == 0
    assert "calls_3(" in (small.root / "corpus/generated/control_flow.c").read_text()
    path = small.root / "tools/optstone/generator/__init__.py"
    assert "Random(f" in path.read_text()
    path.write_text(path.read_text().replace("Random(f", "Random('other' + f"))
    assert small.optstone("generate", "--check").returncode == 0


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('{"name": "bitwise_0_u8", "topic": "bitwise"}', "no shape is named bitwise_0_u8"),
        ("<<<<<<< HEAD", "Expecting value"),
    ],
)
def test_a_bad_stored_choice_is_an_error_with_its_line(small, line, complaint):
    small.write(f"{CASES}/chosen.jsonl", f"{line}\n")
    done = small.optstone("generate")
    assert done.returncode == 2
    assert f"chosen.jsonl:1: {complaint}" in done.stderr


def reach(project, *words):
    done = project.optstone("audit", "--only=reach", "--cc=gcc;clang", "--json", *words)
    [found] = json.loads(done.stdout)["reach"]
    return done.returncode, found


def test_reach_grows_by_what_a_case_adds_and_the_whole_corpus_has_a_goal(small):
    def counted(shapes):
        small.write(f"{SHAPES}/bitwise.txt", f"types: u32\n{shapes}\n")
        choose(small)
        assert small.optstone("generate").returncode == 0
        code, found = reach(small, "corpus")
        assert code == 0
        return {*found["rules"]}, {*found["patterns"]}

    rules, patterns = counted("x + y")
    more_rules, more_patterns = counted("x + y\n(x & y) + (x | y)\nbswap(x)")
    [rule] = more_rules - rules
    assert re.fullmatch(r"match\.pd:\d+", rule)
    assert "*bswapsi2" in more_patterns - patterns
    code, found = reach(small)
    assert code == found["held_to_goals"] == found["compiler"].startswith("gcc-12.2.")


def test_each_goal_of_reach_counts():
    enough = CorpusReach("gcc", ["rule"] * 410, ["pattern"] * 550, {}, held_to_goals=True)
    assert not enough.shortfalls()
    assert len(replace(enough, rules=enough.rules[1:]).shortfalls()) == 1
    assert len(replace(enough, patterns=enough.patterns[1:]).shortfalls()) == 1


def test_reach_without_gcc_is_refused():
    done = optstone("audit", "--only=reach", "--cc=clang", KERNELS[0])
    assert done.returncode == 2
    assert "reach needs gcc" in done.stderr
