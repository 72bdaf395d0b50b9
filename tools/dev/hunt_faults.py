"""Hunt for cases that notice the faults of parts 1 to 7. keep_cases.py then chooses among them.

The cases of corpus/generated/ go first, under their own RUN lines, so that a fresh case counts only
for what they miss. Run it again to go on; DIR/hunt.jsonl holds all that it has found.
"""

import argparse
import multiprocessing
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from zlib import crc32

from fault_hunt import FaultHunter, Journal, fits_a_kernel, suits
from fault_kills import corpus_kills
from faulty_gcc import TUNING_PARTS, FaultyGcc

from optstone.core.system import parallel
from optstone.core.system.errors import UsageError
from optstone.core.system.files import scratch
from optstone.generator import TOPICS, batch, generate
from optstone.generator.sketches.notation import FILES
from optstone.workflows.generate.cases import choice
from optstone.workflows.generate.cases.choice import Chosen
from optstone.workflows.generate.cases.kernels import KEPT_SUBJECT_OF, SUBJECT_OF

_ROUND = 20  # cases
_SEEDS = range(10**5, 10**7)  # above those of choose_cases.py


def stored_rounds() -> Iterator[tuple[int, Sequence[Chosen], str, str]]:
    """Under their kernels' flags; then under those of the kernels that could keep a copy.

    A round is its key in the journal, its cases, their flags, and the kernel that has them so.
    """
    groups: dict[tuple[bool, str, str], list[Chosen]] = {}
    for file, subject_of in ((choice.FILE, SUBJECT_OF), (choice.KEPT, KEPT_SUBJECT_OF)):
        for each in choice.load(file=file):
            subject = subject_of[each.topic]
            for flags in subject.levels:
                # These two add little to the other levels, and a fresh case may make up for it.
                built = flags in subject.more or not each.further
                if built and flags not in ("-O0", "-O3" * subject.simd):
                    groups.setdefault((False, flags, subject.name), []).append(each)
            for flags in KEPT_SUBJECT_OF[each.topic].more * (file == choice.FILE):
                groups.setdefault((True, flags, ""), []).append(each)
    for key in sorted(groups, key=lambda key: (key[0], key[1] != "-O2", key)):
        for at in range(0, len(groups[key]), 2 * _ROUND):
            cases = groups[key][at : at + 2 * _ROUND]
            names = [each.case.name for each in cases]
            yield crc32(repr((names, key)).encode()), cases, key[1], key[2]


@cache
def _exposing() -> list[Chosen]:
    return [each for each in choice.load() if each.exposes]


@cache
def _fails_anyway(hunter: FaultHunter, kernel: str, flags: str) -> bool:
    """A test that a real bug of this gcc makes fail notices nothing."""
    cases = [e.case for e in _exposing() if SUBJECT_OF[e.topic].name == kernel]
    return bool(cases) and not hunter.trial(batch(cases, apart=True), flags, []).passed


def _next_topic(journal: Journal, topics: Sequence[str]) -> str:
    """By what each has lately found for its time."""
    found, seconds = Counter[str](), Counter[str]()
    for event in journal.events("round"):
        topic = event["round"]
        found[topic] = 0.9 * found[topic] + event["found"]
        seconds[topic] = 0.9 * seconds[topic] + event["seconds"]
    return random.choices(topics, [((found[t] + 1) / (seconds[t] + 1)) ** 2 for t in topics])[0]


def _fresh_round(hunter: FaultHunter, topic: str) -> None:
    started = hunter.seconds()
    made = (generate(topic, seed) for seed in random.sample(_SEEDS, _ROUND))
    cases = [Chosen(topic, case) for case in made if fits_a_kernel(case)]
    for flags in (*KEPT_SUBJECT_OF[topic].more, *random.choice(([], [], ["-O1"], ["-Os"]))):
        # A random case reaches far more than a sketch, so it is not built for each part.
        some = hunter.of_parts(random.sample(TUNING_PARTS, 4))
        hunter.search([each for each in cases if suits(each, flags)], flags, only=some)
    names = {each.case.name for each in cases}
    found = sum(event["name"] in names for event in hunter.journal.events("crash"))
    hunter.journal.add(round=topic, found=found, seconds=hunter.seconds() - started)


def _work(gcc: FaultyGcc, args: argparse.Namespace, worker: int) -> None:
    jobs, seconds = args.jobs, 60 * args.minutes / args.jobs
    with scratch() as folder:
        hunter = FaultHunter(gcc, folder, set().union(*corpus_kills(gcc.home).values()))
        for key, cases, flags, kernel in () if args.fresh_only else stored_rounds():
            if _fails_anyway(hunter, kernel, flags):
                continue
            if hunter.seconds() > seconds:
                return
            if key % jobs == worker and {"tried": key} not in hunter.journal.events("tried"):
                fit = [each for each in cases if suits(each, flags)]
                hunter.search(fit, flags, kernel, hunter.of_parts(TUNING_PARTS))
                hunter.journal.add(tried=key)
        while hunter.seconds() < seconds:
            _fresh_round(hunter, _next_topic(hunter.journal, args.topics))


def main() -> None:
    offered = [topic for topic in TOPICS if topic in KEPT_SUBJECT_OF and topic not in FILES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path, metavar="DIR", help="from build_faulty_gcc.py")
    parser.add_argument("--minutes", type=float, default=30, help="of processor time (30)")
    parser.add_argument("--topics", nargs="+", choices=offered, default=offered, metavar="TOPIC")
    parser.add_argument("--fresh-only", action="store_true", help="skip the stored cases")
    parser.add_argument("-j", "--jobs", type=int, default=parallel.cores())
    args = parser.parse_args()
    try:
        gcc = FaultyGcc(args.home.resolve())
    except UsageError as error:
        parser.error(str(error))
    with multiprocessing.Pool(args.jobs) as pool:
        pool.starmap(_work, [(gcc, args, worker) for worker in range(args.jobs)])
    noticed = Journal(gcc.home).events("crash")
    stored = {event["fault"] for event in noticed if event["kernel"]}
    more = {event["fault"] for event in noticed} - stored
    print(f"the stored cases notice {len(stored)} faults, and others {len(more)} more")


if __name__ == "__main__":
    main()
