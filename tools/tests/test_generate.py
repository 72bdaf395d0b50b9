"""`optstone generate`, and how the driver that it writes into corpus/stress/ reports a failure."""

import re

import pytest

from driver import ROOT, Project, call, optstone

STRESS = ROOT / "corpus/stress"
KERNEL = "corpus/stress/shifts.c"
BEGIN, END = "// begin optstone generate:", "// end optstone generate"

# For each kernel, functions under test in the order in which they run.
VICTIMS = {
    "bit_fields": ["Byte_insert", "Long_filter"],
    "byte_shuffles": ["load_big", "store_big"],
    "conditional_reductions": ["count", "until_match"],
    "constant_division": ["by_7_u8_alone", "mod_10_u64_loop"],
    "float_specials": ["almost_abs_float_loop", "turned_double_alone"],
    "loop_remainders": ["bytes", "previous"],
    "min_max_clamp": ["clamp_u8_loop", "negated_i64_alone"],
    "narrow_arithmetic": ["average_u8_loop", "quotient_i8_alone"],
    "overlapping_loops": ["copy_up", "skewed_rows"],
    "range_tests": ["wraps_u8_alone", "small_table_i16_loop"],
    "rotates": ["left_u8_alone", "funnel_u64_loop"],
    "saturation": ["add_u8_alone", "pack_i32_loop"],
    "shifts": ["right_u8_loop", "widened_i32_alone"],
    "small_copies": ["copy_hidden", "fill_33"],
    "struct_passing": ["BytesLate", "PairVariadic"],
}


def cases_failed_without(kernel, functions, folder):
    """The cases that a kernel names when these functions return zero at once."""
    assembly = call(["gcc", "-O0", "-S", STRESS / f"{kernel}.c", "-o", "-"]).stdout
    for name in functions:
        assert f"\n{name}:\n" in assembly
        assembly = assembly.replace(f"\n{name}:\n", f"\n{name}:\nxorl %eax, %eax\nret\n")
    (folder / "broken.s").write_text(assembly)
    assert call(["gcc", "broken.s", "-lm"], folder).returncode == 0
    done = call([folder / "a.out", "2"])
    assert done.returncode == 255
    lines = [re.match(r"case (\w+): got .+, wanted .", line) for line in done.stdout.splitlines()]
    assert all(lines), done.stdout
    return [line[1] for line in lines]


@pytest.mark.parametrize("kernel", sorted(path.stem for path in STRESS.glob("*.c")))
def test_a_wrong_function_fails_its_own_case_once_and_no_other(kernel, tmp_path):
    assert cases_failed_without(kernel, VICTIMS[kernel], tmp_path) == VICTIMS[kernel]


def test_a_wrong_reference_is_noticed_beside_a_wrong_case(tmp_path):
    """`sum` agrees with its reference when both are wrong, which only the checksum can tell."""
    broken = ["count", "sum", "sum_reference"]
    failed = cases_failed_without("conditional_reductions", broken, tmp_path)
    assert failed == ["count", "reference"]


def test_the_generated_files_are_current():
    done = optstone("generate", "--check")
    assert (done.returncode, done.both) == (0, "")


@pytest.fixture
def copy(tmp_path):
    """A project of one kernel, in which nothing is out of date."""
    project = Project(tmp_path / "a café")
    project.write(KERNEL, (ROOT / KERNEL).read_text())
    project.write("tools/optstone/workflows/generate/cases/chosen.jsonl", "")
    project.write("tools/optstone/workflows/generate/cases/kept.jsonl", "")
    assert project.optstone("generate").returncode == 0
    return project


def test_an_edit_to_the_driver_is_found_and_undone_and_an_edit_to_the_table_is_kept(copy):
    wanted = (ROOT / KERNEL).read_text().replace("x >> 7", "x >> 6")
    edited = wanted.replace("? 100 : 255", "? 100 : 100")
    path = copy.write(KERNEL, edited)
    checked = copy.optstone("generate", "--check")
    assert (checked.returncode, path.read_text()) == (1, edited)
    assert f"{KERNEL} is out of date" in checked.stdout
    written = copy.optstone("generate")
    assert (written.returncode, written.stdout) == (0, f"wrote {KERNEL}\n")
    assert path.read_text() == wanted


def test_an_edit_to_a_template_reaches_the_kernel(copy):
    copy.write("tools/optstone/workflows/generate/driver/hide.c.j2", "int changed;\n")
    assert copy.optstone("generate").returncode == 0
    assert "\nint changed;\n" in (copy.root / KERNEL).read_text()


def test_crlf_and_a_bom_do_not_make_a_kernel_stale(copy):
    copy.write(KERNEL, "\ufeff" + (ROOT / KERNEL).read_text().replace("\n", "\r\n"))
    assert copy.optstone("generate", "--check").returncode == 0


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (f"{BEGIN} main\nint mine;\n", f":1: no `{END}`"),
        (f"{BEGIN} hide\nint mine;\n{BEGIN} main\n{END}\n", f":1: no `{END}`"),
        (f"int mine;\n{END}\n", f":2: no `{BEGIN}`"),
        (f"{BEGIN} mane\n{END}\n", ":1: no part `mane`"),
        (f"{BEGIN} expressions with z\n{END}\n", ":1: no option `z`"),
    ],
)
def test_a_bad_marker_is_an_error_and_loses_nothing(copy, source, complaint):
    path = copy.write(KERNEL, source)
    done = copy.optstone("generate")
    assert (done.returncode, path.read_text()) == (2, source)
    assert f"shifts.c{complaint}" in done.stderr
