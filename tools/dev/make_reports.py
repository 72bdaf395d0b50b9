"""Makes docs/reports/ again, and says how small each reproducer got and at what cost.

Usage: make_reports.py [NAME ...]

A name is that of a kernel below; with none, it takes them all. Exits 1 if one has no report, or a
reproducer of more than 40 lines, or took more than 240 s of processor time.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
REPORTS = ROOT / "docs/reports"
GCC, CLANG = "gcc@16.2.0", "clang@23.1.3"
# Tests of corpus/regress/, with the newest release that fails each. Those of docs/bugs.md lead.
BUGS = {
    "single_bit_is_no_message:O2": GCC,
    "middle_tap_is_no_crc:O2": CLANG,
    "headroom_is_never_negative:O2": GCC,
    "linked_loads_keep_their_lanes": CLANG,
    "lower_row_owns_diagonal:O3": GCC,
    "settled_debt_is_minus_zero": GCC,
    "masked_start_reaches_first_pair": GCC,  # It needs a processor with AVX-512.
    "split_loop_may_turn_once:O3": GCC,
    "short_copy_ends_the_string:O2": GCC,
    "guarded_store_reaches_last_cell:O3": GCC,
    "two_switches_match_one_setting:O2": GCC,
    "stale_promise_merges_two_tests:O2": GCC,
    "atomic_sum_reads_before_it_adds:O2": GCC,
    "wide_pair_swaps_through_an_int:O2": GCC,
    "shifted_layouts_share_a_word:O2": GCC,
    "narrowed_totals_do_not_overflow": GCC,
    "last_phase_may_wrap:O2": CLANG,
    "last_depth_is_cut_to_a_byte:O2": CLANG,
    "top_bit_of_wide_count_is_no_sign:O2": CLANG,
    "atomic_balance_keeps_its_sign": CLANG,
    "restrict_ends_with_its_call:O2": CLANG,
    "constant_root_rounds_upward": CLANG,
    "wide_count_becomes_double": CLANG,
    "even_balance_rounds_to_minus_zero": CLANG,
    "last_booking_holds_slot:O3": GCC,
    "recursion_subtracts_lowest_int:O2": GCC,
    "last_poll_adds_nothing:O2": CLANG,
    "second_allocation_is_distinct": CLANG,
    "scaled_product_keeps_sign": CLANG,
    "unaligned_text_keeps_length": CLANG,
    "halved_level_decays_to_zero": GCC,
    "clamped_argument_keeps_bits": GCC,
    "low_byte_sign_is_not_lock_bit": GCC,
    "either_range_test_passes": GCC,
    "store_stays_before_reuse": GCC,
    "zero_count_is_still_refused": GCC,
    "cubic_sum_has_closed_form": GCC,
    "division_waits_for_recursion": GCC,
    "same_value_store_changes_type": GCC,
}
# Assembly checks of corpus/opt/, with the last release that passes each and the newest that fails.
LOSSES = {
    "idiom/recent_channels.c:O2.MOVE": ("gcc@15.3.0", GCC),
    "idiom/shelf_labels.c:O2.COPY": ("gcc@15.3.0", GCC),
    "backend/round_trips.c:O2.PUSH": ("gcc@15.3.0", GCC),
    "branch/taxi_fares.c:O2.SELECT": ("gcc@15.3.0", GCC),
    "ipa/rental_returns.c:O2.HOOK": ("gcc@15.3.0", GCC),
    "select/fresh_readings.c:O2.CMOV": ("gcc@15.3.0", GCC),
    "store_merging/log_dates.c:O2.MERGE": ("gcc@15.3.0", GCC),
    "vectorise/return_route.c:O2.REVERSE": ("gcc@15.3.0", GCC),
    "vectorise/cargo_moments.c:O2.REGISTERS": ("gcc@15.3.0", GCC),
    "vectorise/league_form.c:O2.STRIDED": ("clang@22.1.5", CLANG),
}
# What `reduce` is given for each kernel.
TESTS = {
    name: [f"corpus/regress/{name}.c{colon}{label}", f"--bad={bad}"]
    for test, bad in BUGS.items()
    for name, colon, label in [test.partition(":")]
} | {
    Path(test.partition(":")[0]).stem: [f"corpus/opt/{test}", f"--good={good}", f"--bad={bad}"]
    for test, (good, bad) in LOSSES.items()
}


def reduced(name, folder):
    """C-Vise is left out, so that the result reads well and does not depend on the clock."""
    done = subprocess.run(
        [sys.executable, "-m", "optstone", "reduce", *TESTS[name]]
        + ["--no-cvise", "--budget=3600", "-j1", "--json", "-o", folder],
        cwd=ROOT,
        env={**os.environ, "PYTHONPATH": str(ROOT / "tools")},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        print(f"{name}: no report\n{done.stderr}")
    return None if done.returncode else json.loads(done.stdout)


def publish(answer, name):
    """Keep the report, the reproducer and the test. `reduce` makes the dumps again."""
    target, report = REPORTS / name, Path(answer["report"]).read_text()
    shutil.rmtree(target, ignore_errors=True)
    target.mkdir(parents=True)
    kept = [
        Path(shutil.copy(each, target)).name for each in answer["reduced_files"] + answer["tests"]
    ]

    def attached(line):
        if any(f"`{each}`" in line[1] for each in kept):
            return line[0]
        return (
            f"`optstone reduce` also saves {line[1]}, to be attached. This folder keeps no dumps."
        )

    (target / "report.md").write_text(re.sub(r"(?m)^Attached: (.*)\.$", attached, report))


def write_index():
    rows, missing = [], []
    for name in TESTS:
        if not (report := REPORTS / name / "report.md").exists():
            missing.append(f"`{name}`")
            continue
        text = report.read_text()
        known = re.search(r"Already reported\*\* as (.*)\. Add", text)
        lines = sum(each.read_text().count("\n") for each in report.parent.glob("*.reduced.c"))
        tests = [
            each.suffix
            for each in report.parent.iterdir()
            if re.search(r"\.(dg|test)\.", each.name)
        ]
        kind = {".c": "`dg-`", ".ll": "`.ll`"}[tests[0]] if tests else "none"
        title = text.partition("\n")[0].removeprefix("# ")
        cells = [
            f"[{name}]({name}/report.md)",
            title,
            known[1] if known else "none known",
            lines,
            kind,
        ]
        rows.append(f"| {' | '.join(map(str, cells))} |\n")
    head = (
        "# Reports on the newest releases\n\n"
        "[`optstone reduce`](../reports.md) made each folder from the kernel of its name in"
        " `corpus/regress/` or, for a\nmissed optimisation, in `corpus/opt/`, with gcc 16.2 or"
        " clang 23.1.3. This project has filed none of them."
        " Each report ends with what to check\nand to disclose before filing."
        " `tools/dev/make_reports.py [NAME…]` makes them again.\n\n"
        "| Report | Title | Upstream's report | Lines | Test |\n|---|---|---|---|---|\n"
    )
    tail = "\nNo other bug has a report here."
    if missing:
        tail += f" These kernels of the script's list have none yet:\n{', '.join(missing)}."
    (REPORTS / "README.md").write_text(f"{head}{''.join(rows)}{tail}\n")


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("names", nargs="*")
    args, failed = parser.parse_args(), False
    if unknown := [name for name in args.names if name not in TESTS]:
        parser.error(f"{unknown[0]} is not in the list")
    for name in args.names or TESTS:
        started = sum(os.times()[2:4])
        with tempfile.TemporaryDirectory() as folder:
            if answer := reduced(name, folder):
                publish(answer, name)
        seconds = sum(os.times()[2:4]) - started
        if answer:
            print(f"{name}: {answer['lines']} lines, {seconds:.0f} s", *answer["notes"], sep="\n  ")
        sys.stdout.flush()
        failed |= not answer or answer["lines"] > 40 or seconds > 240
        write_index()
    return failed


if __name__ == "__main__":
    sys.exit(main())
