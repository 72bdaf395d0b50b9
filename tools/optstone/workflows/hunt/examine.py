"""From a suspect to a finding: shrunk, blamed, vouched for, and signed."""

import shlex
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from optstone import generator
from optstone.core.evaluate import sanitizers
from optstone.core.evaluate.result import FAILURES, HANGS, MISCOMPILES, Kind
from optstone.core.toolchain.flags import Purpose, options, without
from optstone.core.toolchain.setup import Setup
from optstone.generator import Case
from optstone.workflows.hunt import known, plan, signature
from optstone.workflows.hunt.signature import CaseSignature
from optstone.workflows.hunt.steering import Flags
from optstone.workflows.hunt.suspects import Suspects
from optstone.workflows.hunt.trial import Builder

_EDITS = 80  # that shrinking may accept
_INPUTS_TRIED = 4  # for a reproducer, where shrinking has left several
# The flags that a finding is restated with if it shows there too, the plainest first.
_PLAIN: tuple[Flags, ...] = (("-O2",), ("-O3",), ("-O2", "%{simd}"), ("-O3", "%{simd}"))


@dataclass(frozen=True)
class Finding:
    case: str
    source: str
    functions: str  # the part of the source that matters
    way: Flags
    flags: str  # those spelt out, with the user's
    kind: Kind
    pass_name: str
    cure: Flags
    last_good: Setup | None  # among the installed releases
    signature: CaseSignature
    sound: bool  # whether the checks leave the fault with the compiler
    checks: str
    kernel: str | None  # of the corpus, which has this bug already
    doubts: Sequence[str]  # why kernels that look alike do not


def _shrunk(case: Case, failing: Callable[[Sequence[Case]], Sequence[Case]]) -> Case:
    return [case, *islice(generator.shrink(case, failing), _EDITS)][-1]


def _plainest(trial: Builder, case: Case, kind: Kind, site: str) -> Builder:
    needs = case.maths.needs

    def shows(flags: Flags) -> bool:
        return set(needs) <= set(flags) and bool(trial.using(*flags).failing([case], kind, site))

    for flags in ((*each, *needs) for each in _PLAIN):
        if flags == trial.flags or shows(flags):
            return trial.using(*flags)
    kept = [each.words for each in options(trial.flags)]
    for option in reversed(kept[1:]):
        fewer = [each for each in kept if each != option]
        kept = fewer if shows(sum(fewer, ())) else kept
    flags = sum(kept, ())
    for vectors in ((), ("%{simd}",), ("%{fma}",)) * ("%{vector}" in flags):
        if shows(plainer := (*(flag for flag in flags if flag != "%{vector}"), *vectors)):
            flags = plainer
            break
    usual = ("-O2", *without(flags, Purpose.LEVEL))
    return trial.using(*(usual if flags != usual and shows(usual) else flags))


def _standalone(trial: Builder, case: Case) -> str:
    """The shortest program that shows the case to fail."""
    swept = generator.sweep([case], watch=True)
    alone = trial.sweep([case])
    # Without the harness's watch, each run of a case that hangs would take the time limit.
    if alone.kind not in HANGS and not _watched_hang(alone.kind, alone.seconds):
        for input in case.inputs[:_INPUTS_TRIED]:
            source = generator.reproducer(case, input)
            if trial.judge(source).kind in FAILURES:
                return source
    return swept


def _watched_hang(kind: Kind, seconds: float) -> bool:
    return kind is Kind.WRONG_RESULT and seconds > 0.9 * generator.WATCH_SECONDS


def _blamed(trial: Builder, source: str) -> tuple[str, Flags]:
    with trial.program(source) as program:
        return known.blamed(program, trial.setup)


def _reduced(
    trial: Builder, suspect: Case, kind: Kind, site: str, chooses_flags: bool
) -> tuple[Builder, Case, str, tuple[str, Flags]]:
    """The flags, the case, its program and its cause.

    Shrinking can slip from a rare bug into a common one. Then the suspect is not cured as the
    small case is, and it is shrunk again among the cases that are not.
    """

    def reduce(spared: Flags) -> tuple[Builder, Case, str, tuple[str, Flags]]:
        def failing(cases: Sequence[Case]) -> Sequence[Case]:
            found = first.failing(cases, kind, site)
            return first.cured(spared).failing(found, kind, site) if found and spared else found

        case = _shrunk(suspect, failing)
        last = _plainest(first, case, kind, site) if chooses_flags and not spared else first
        source = _standalone(last, case)
        return last, case, source, _blamed(last, source)

    first = _plainest(trial, suspect, kind, site) if chooses_flags else trial
    found = reduce(())
    cure = found[3][1]
    return reduce(cure) if cure and first.cured(cure).failing([suspect], kind, site) else found


def _vetted(trial: Builder, source: str, kind: Kind, needs: Flags) -> tuple[bool, str]:
    """Cases hold on every target, so this machine's own compilers can vouch for any."""
    family, limits = trial.setup.compiler.family, trial.setup.limits
    with trial.program(source) as program:
        found = sanitizers.examine(replace(program, flags=()), needs, (), limits)
    if found.report:
        return False, str(found)
    said = str(found) + "; the runner has not been ruled out" * bool(trial.setup.runner)
    others = (each for each in sanitizers.at_hand((), limits) if each.compiler.family != family)
    failed = []
    for other in islice(others, 2):
        result = Builder(other.afresh(), ("-O0", *needs)).judge(source)
        if result.passed:
            return True, f"right with {other.compiler.label} at -O0; {said}"
        failed += [other.compiler.label] * (result.kind in MISCOMPILES)
    if failed:
        return False, f"wrong with {' and '.join(failed)} at -O0 too"
    # A compiler that rejects a program which no other accepts is most likely right.
    return kind is not Kind.COMPILER_ERROR, f"no compiler of another family could build it; {said}"


def _heading(trial: Builder, finding: Finding) -> str:
    place = f", in {finding.pass_name}" if finding.pass_name else ""
    summary = (
        f"Found by optstone hunt: {finding.kind.words} with {trial.setup.compiler.label}"
        f" {finding.flags}{place}. It exits 100 when compiled right, and its wanted values are from"
        f" the generator's evaluator. Checks: {finding.checks}. {finding.signature}"
    )
    lines = textwrap.wrap(summary, 97, break_on_hyphens=False, break_long_words=False)
    return "".join(f"// {line}\n" for line in lines) + f"//\n{trial.run_lines(finding.source)}\n"


def examine(trial: Builder, suspects: Suspects, chooses_flags: bool) -> Finding:
    """The first of the suspects; or all of them, if they only fail together."""
    trial, kind, site = trial.using(*suspects.flags), suspects.kind, suspects.site
    case = plan.case_named(suspects.names[0])
    functions = generator.Printer(case).functions()
    cause: tuple[str, Flags] | None = None
    # Each try at shrinking a case on which the compiler hangs would take the whole time limit.
    if kind is Kind.COMPILER_HANG:
        source = generator.sweep(list(map(plan.case_named, suspects.names)), watch=True)
        cause = "", ()
    elif not suspects.jointly and trial.failing([case], kind, site):
        trial, case, source, cause = _reduced(trial, case, kind, site, chooses_flags)
        functions = generator.Printer(case).functions()
    else:
        everyone = suspects.names if suspects.jointly else suspects.company
        cases = trial.company(list(map(plan.case_named, everyone)), kind)
        source, functions = generator.sweep(cases, watch=True), f"{len(cases)} cases together\n"
    result = None if kind is Kind.COMPILER_HANG else trial.judge(source)
    steady = result is None or result.kind in FAILURES
    if result and steady:
        kind = Kind.HANG if _watched_hang(result.kind, result.seconds) else result.kind
        site = result.site
    pass_name, cure = cause = cause or _blamed(trial, source)
    signed = signature.of(case, pass_name, site)
    sound, checks = _vetted(trial, source, kind, case.maths.needs)
    good, kernel, doubts = None, None, ["it failed in its batch, and this program does not"]
    if result and steady:
        kernel, doubts = known.kernel_for(signed, kind, cause, trial, source)
        with trial.program(source) as program:
            good = known.last_good(program, trial.setup)
    finding = Finding(
        case=suspects.names[0],
        source=source,
        functions=functions,
        way=trial.flags,
        flags=shlex.join(trial.spelt()),
        kind=kind,
        pass_name=pass_name,
        cure=cure,
        last_good=good,
        signature=signed,
        sound=sound,
        checks=checks,
        kernel=kernel,
        doubts=doubts if result else [],
    )
    return replace(finding, source=_heading(trial, finding) + source)
