"""What is known, from scores and hunts, of which test notices which fault of parts 1 to 7."""

from pathlib import Path

from fault_hunt import Journal
from faulty_gcc import PARTS, SAMPLES
from score_faults import name_of_test, saved_score, score_file

from optstone.workflows.generate.cases import choice
from optstone.workflows.generate.cases.kernels import KEPT_SUBJECT_OF, SUBJECTS


def corpus_kills(home: Path) -> dict[str, set[int]]:
    """By test. A fault is mostly listed only for the first test that noticed it."""
    kills: dict[str, set[int]] = {}
    for part in SAMPLES.keys() - {str(PARTS)}:
        for fault, each in saved_score(score_file(home, "corpus", part)).noticed.items():
            kills.setdefault(each["by"], set()).add(int(fault))
    chosen = {subject.name: subject for subject in SUBJECTS}
    kept = {e.case.name: KEPT_SUBJECT_OF[e.topic] for e in choice.load(file=choice.KEPT)}
    for event in Journal(home).events("crash"):
        subject = chosen.get(event["kernel"]) or kept.get(event["name"])
        if subject and event["flags"] in subject.levels:
            test = name_of_test(f"corpus/generated/{subject.name}.c", subject.line(event["flags"]))
            kills.setdefault(test, set()).add(event["fault"])
    return kills
