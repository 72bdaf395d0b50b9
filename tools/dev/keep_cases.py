"""Keep the cases that notice most faults for their cost, from those that hunt_faults.py has found.

Then run `optstone generate`, and `optstone accept` on the kernels that have changed. A case stays
for faults that the rest of the corpus is not known to notice, or if it exposes a real bug. What is
left of the budget goes to the twins of near_misses.py.
"""

import argparse
import contextlib
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from pathlib import Path
from zlib import crc32

from fault_hunt import FaultHunter, Journal
from fault_kills import corpus_kills
from faulty_gcc import FaultyGcc
from hunt_faults import stored_rounds
from near_misses import Wish, wishes

from optstone.core.system.errors import UsageError
from optstone.core.system.files import scratch, write_atomically
from optstone.generator import Case, Printer, frozen, shrink
from optstone.generator import tree as t
from optstone.generator.sketches.notation import FILES, sketches_of
from optstone.workflows.generate.cases import choice
from optstone.workflows.generate.cases.choice import Chosen
from optstone.workflows.generate.cases.greedy import Candidate, cover
from optstone.workflows.generate.cases.kernels import KEPT_SUBJECT_OF, KEPT_SUBJECTS

# A rough compile time for one RUN line. A clock would make every choice differ.
_SECONDS_A_CASE, _SECONDS_A_NODE, _LOOP_FACTOR = 0.0018, 0.00005, 3
_USUAL_LEVELS = 3.5  # what the five cost together, in such lines
_EVERYWHERE = 16  # one case in so many is built at the usual levels too
_SMALL = 150  # nodes, below which shrinking saves too little
_FEWEST_INPUTS = 6  # a case that is shrunk to one input would notice little else


def _cost(chosen: Chosen) -> float:
    nodes, lines = chosen.case.nodes, len(KEPT_SUBJECT_OF[chosen.topic].more)
    loops = _LOOP_FACTOR if any(isinstance(node, t.Loop) for node in nodes) else 1
    lines += _USUAL_LEVELS * (not chosen.further)
    return lines * loops * (_SECONDS_A_CASE + _SECONDS_A_NODE * len(nodes))


def _is_sample(name: str) -> bool:
    return crc32(name.encode()) % _EVERYWHERE == 0


def _pool(journal: Journal) -> dict[str, Chosen]:
    """The cases that are known to notice a fault under a RUN line of their kernel."""
    kept = {each.case.name: each for each in choice.load(file=choice.KEPT)}
    pool = {name: each for name, each in kept.items() if each.notices or each.exposes}
    for event in journal.events("crash"):
        name, subject = event["name"], KEPT_SUBJECT_OF.get(event["topic"])
        if not subject or event["flags"] not in subject.levels:
            continue
        if name not in pool and (event["case"] or name in kept):
            case = frozen.thaw(name, event["case"]) if event["case"] else kept[name].case
            pool[name] = Chosen(event["topic"], case, further=not _is_sample(name))
        if name in pool:
            notices = tuple(sorted({*pool[name].notices, event["fault"]}))
            further = pool[name].further and event["flags"] in subject.more
            pool[name] = replace(pool[name], notices=notices, further=further)
    return {name: each for name, each in pool.items() if each.case.inputs}


def _twins(pool: Mapping[str, Chosen], refused: Set[str], budget: float) -> Iterator[Chosen]:
    """Those that are worth most for their cost, as far as the budget goes."""
    proven: dict[str, dict[str, list[int]]] = {topic: {} for topic in FILES}
    for name, each in pool.items():
        if each.case.sketch:
            proven[each.topic].setdefault(each.case.sketch, []).append(int(name.split("_")[-1]))
    sketches = (each for topic in FILES if topic in KEPT_SUBJECT_OF for each in sketches_of(topic))
    ranked: list[tuple[float, Wish]] = []
    for sketch in sketches:
        own = [*wishes(sketch, proven[sketch.topic])]
        if sample := own[0].granted():
            # Its square root, or loops would get nothing.
            ranked += ((wish.worth / _cost(sample) ** 0.5, wish) for wish in own)
    texts = {_code(each.case) for each in pool.values()}
    for _, wish in sorted(ranked, key=lambda pair: -pair[0]):
        made = wish.granted()
        if made and made.case.name not in refused and _code(made.case) not in texts:
            made = replace(made, further=not _is_sample(made.case.name))
            if (budget := budget - _cost(made)) < 0:
                return
            texts.add(_code(made.case))
            yield made


def _code(case: Case) -> str:
    return Printer(replace(case, name="")).functions()


def _noticed_elsewhere(home: Path) -> set[int]:
    own = tuple(f"corpus/generated/{subject.name}.c:" for subject in KEPT_SUBJECTS)
    tests = corpus_kills(home)
    return {fault for test, faults in tests.items() if not test.startswith(own) for fault in faults}


def choose(pool: Mapping[str, Chosen], known: Set[int], budget: float) -> list[Chosen]:
    candidates = {
        name: Candidate(frozenset(map(str, each.notices)), _cost(each))
        for name, each in pool.items()
    }
    names = {name for name, each in pool.items() if each.exposes}
    covered = {*map(str, known)}.union(*(candidates[name].features for name in names))
    names.update(cover(candidates, covered, budget - sum(candidates[n].cost for n in names)))
    return [pool[name] for name in sorted(names)]


def _shrunk(chosen: Chosen, hunter: FaultHunter, seconds: float) -> Chosen:
    """As small as it gets in that time, while it still notices each of its faults."""
    events = [e for e in hunter.journal.events("crash") if e["name"] == chosen.case.name]
    flags = {event["fault"]: event["flags"] for event in events}
    if chosen.exposes or len(chosen.case.nodes) < _SMALL or {*chosen.notices} - flags.keys():
        return chosen
    fewest, end = min(_FEWEST_INPUTS, len(chosen.case.inputs)), hunter.seconds() + seconds

    def first_that_notices(cases: Sequence[Case]) -> list[Case]:
        for case in (case for case in cases if len(case.inputs) >= fewest):
            if hunter.seconds() > end:
                raise TimeoutError
            if all(hunter.notices(case, flags[fault], fault) for fault in chosen.notices):
                return [case]
        return []

    with contextlib.suppress(TimeoutError):
        for smaller in shrink(chosen.case, first_that_notices):
            chosen = replace(chosen, case=smaller)
    return chosen


def _prune(journal: Journal) -> None:
    tried = {event["tried"] for event in journal.events("tried")}
    if any(key not in tried for key, _, _, kernel in stored_rounds() if kernel):
        raise UsageError("--prune needs a hunt that has tried all the stored cases")
    useful = {event["name"] for event in journal.events("crash") if event["kernel"]}
    staying = (e for e in choice.load() if e.written or e.exposes or e.case.name in useful)
    write_atomically(choice.FILE, choice.text_of(staying))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path, metavar="DIR", help="from build_faulty_gcc.py")
    parser.add_argument("--budget", type=float, default=25, help="estimated compile seconds (25)")
    parser.add_argument("--shrink", type=float, default=5, help="seconds for each large case (5)")
    parser.add_argument("--refuse", nargs="+", default=[], metavar="CASE", help="never keep these")
    parser.add_argument(
        "--prune",
        action="store_true",
        help="also drop the random cases of chosen.jsonl that were first to notice no fault",
    )
    args = parser.parse_args()
    try:
        gcc = FaultyGcc(args.home.resolve())
        journal = Journal(gcc.home)
        for name in args.refuse:
            journal.add(refused=name)
        if args.prune:
            _prune(journal)
        pool, known = _pool(journal), _noticed_elsewhere(gcc.home)
    except UsageError as error:
        parser.error(str(error))
    refused = {event["refused"] for event in journal.events("refused")}
    kept = choose({name: pool[name] for name in pool.keys() - refused}, known, args.budget)
    if args.shrink:
        with scratch() as folder:
            hunter = FaultHunter(gcc, folder)
            kept = [_shrunk(each, hunter, args.shrink) for each in kept]
    twins = [*_twins(pool, refused, args.budget - sum(map(_cost, kept)))]
    ordered = sorted(
        [*kept, *twins], key=lambda each: (each.topic, each.case.sketch, each.case.name)
    )
    write_atomically(choice.KEPT, choice.text_of(ordered))
    faults = {fault for each in kept for fault in each.notices} - known
    print(
        f"kept {len(kept)} of {len(pool)} cases, for {len(faults)} faults, and {len(twins)} twins"
    )


if __name__ == "__main__":
    main()
