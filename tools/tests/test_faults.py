"""The benchmark of faults in gcc, and the quick tier that is chosen by it."""

import json
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from driver import ROOT, call, optstone
from optstone.core.program import kernel, tiers

sys.path.insert(0, str(ROOT / "tools/dev"))

from build_faulty_gcc import instrumented  # noqa: E402
from faulty_gcc import PARTS, TUNING_PARTS, FaultyGcc, needed_fault  # noqa: E402

GUARDS = """
int fold (int overflow, int is_unsigned, int cheap)
{
  if (overflow || !cheap) /* if (alias) return 0; */
    return 0;
  if (is_unsigned && cheap)
    return 2;
  return 1;
}
"""


@pytest.mark.parametrize(("fault", "results"), [(-1, "0 1"), (0, "2 1"), (1, "0 2")])
def test_a_fault_leaves_out_its_own_condition_and_no_other(fault, results, tmp_path):
    faults = []
    (tmp_path / "fold.c").write_text(
        f"#include <stdio.h>\n#define fault_on(id) (id == {fault})\n"
        + instrumented("fold.cc", GUARDS, faults)
        + 'int main(void) { printf("%d %d", fold(1, 1, 1), fold(0, 0, 1)); }'
    )
    assert [(each["line"], each["text"]) for each in faults] == [
        (4, "overflow"),
        (6, "is_unsigned"),
    ]
    assert call(["gcc", "fold.c"], tmp_path).returncode == 0
    assert call([tmp_path / "a.out"]).stdout == results


@given(st.sets(st.integers(0, 40), min_size=1, max_size=3), st.lists(st.integers(0, 40)))
def test_the_fault_that_is_singled_out_is_one_that_the_failure_needs(needed, harmless):
    assert needed_fault(range(41), Counter(harmless), needed.issubset) in needed


def test_the_parts_are_disjoint_and_no_case_is_kept_for_the_last(tmp_path):
    (tmp_path / "obj/gcc").mkdir(parents=True)
    (tmp_path / "obj/gcc/xgcc").touch()
    (tmp_path / "faults.json").write_text(json.dumps([{}] * 4953))
    gcc = FaultyGcc(tmp_path)
    dealt = [fault for part in range(1, PARTS + 1) for fault in gcc.faults([part])]
    assert sorted(dealt) == list(range(4953))
    kept = (ROOT / "tools/optstone/workflows/generate/cases/kept.jsonl").read_text().splitlines()
    noticed = {fault for line in kept for fault in json.loads(line).get("notices", ())}
    assert set() < noticed <= gcc.faults(TUNING_PARTS)


@pytest.mark.parametrize("script", ["hunt_faults.py", "keep_cases.py"])
def test_a_folder_without_the_compiler_is_refused(script, tmp_path):
    done = call([sys.executable, ROOT / "tools/dev" / script, tmp_path])
    assert done.returncode == 2
    assert "holds no compiler" in done.stderr


def test_the_quick_tier_runs_each_test_that_it_names_and_no_other():
    done = optstone("test", "-Dtier=quick", "-Dcc=gcc", "--show-tests")
    shown = [line.split(" :: ")[1] for line in done.stdout.splitlines() if " :: " in line]
    assert {name.rpartition(":")[0] for name in shown} == tiers.quick()


def test_the_quick_tier_has_the_checks_on_child_tree_nodes():
    kernels = map(kernel.load, (ROOT / "corpus/benchgame").glob("binarytrees*.c"))
    checks = {program.name for each in kernels for program in each.programs if program.checks}
    assert set() < checks <= tiers.quick()
