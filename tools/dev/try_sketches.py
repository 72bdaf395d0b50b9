"""Try instances of the sketches on the faulty gcc, and say which faults each is first to notice.

Without names, it takes the sketches that are new or changed. What is noticed goes into the journal
of hunt_faults.py, for keep_cases.py to choose from.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from zlib import crc32

from fault_hunt import FaultHunter, fits_a_kernel, suits
from fault_kills import corpus_kills
from faulty_gcc import TUNING_PARTS, FaultyGcc

from optstone.core.system.errors import UsageError
from optstone.core.system.files import scratch
from optstone.generator import Printer, batch
from optstone.generator.sketches import Sketch, instance, sketches_of
from optstone.generator.sketches.notation import FILES
from optstone.generator.writer import Writer
from optstone.workflows.generate.cases.choice import Chosen
from optstone.workflows.generate.cases.kernels import KEPT_SUBJECT_OF

_TOGETHER = 12  # sketches, whose instances share batches


def instances(sketch: Sketch, wanted: int) -> Iterator[Chosen]:
    """No two have the same code."""
    texts: set[str] = set()
    for seed in random.sample(range(10**7), wanted + wanted // 2):
        case = instance(sketch, Writer(random.Random(seed)))
        if case.inputs and (text := Printer(case).functions()) not in texts and fits_a_kernel(case):
            texts.add(text)
            yield Chosen(sketch.topic, replace(case, name=f"{sketch.topic}_{seed}"))
        if len(texts) == wanted:
            return


def _key(sketch: Sketch) -> int:
    return crc32(repr((sketch.topic, sketch.name, sketch.text, sketch.slips)).encode())


def _show(
    hunter: FaultHunter, sketch: Sketch, count: int, ways: Sequence[str], on: list[int]
) -> None:
    for each in instances(sketch, count):
        print(Printer(each.case).functions(), *(i.arguments for i in each.case.inputs))
        for flags in ways:
            tried = hunter.trial(batch([each.case], apart=True), flags, on)
            print(f"{flags}: {'passes' if tried.passed else 'FAILS'}, reaches {tried.reached}")


def _try(
    hunter: FaultHunter, some: Sequence[Sketch], args: argparse.Namespace, ways: Sequence[str]
) -> None:
    made = {
        sketch: [*instances(sketch, args.instances or 8 + 5 * len(sketch.slips))] for sketch in some
    }
    cases = [each for its in made.values() for each in its]
    for flags in ways:
        hunter.search([each for each in cases if suits(each, flags)], flags, only={*args.faults})
    for sketch, its in made.items():
        names = {each.case.name for each in its}
        found = [e["fault"] for e in hunter.journal.events("crash") if e["name"] in names]
        print(f"{sketch.name}: {len(its)} instances, first to notice {found}", flush=True)
        for event in (e for e in hunter.journal.events("fails_anyway") if e["name"] in names):
            print(f"  {event['name']} fails with no fault on, at {event['flags']}:")
            print(f"  {event['fails_anyway']}")
        hunter.journal.add(sketch=_key(sketch))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path, metavar="DIR", help="from build_faulty_gcc.py")
    parser.add_argument("topic", choices=sorted(FILES.keys() & KEPT_SUBJECT_OF.keys()))
    parser.add_argument("names", nargs="*", metavar="SKETCH")
    parser.add_argument("--instances", type=int, default=0, help="of each; by default by its slips")
    parser.add_argument("--flags", help="one of the kernel's RUN lines; by default its own ones")
    parser.add_argument("--show", action="store_true", help="print instances, and what they reach")
    parser.add_argument("--faults", type=int, nargs="+", default=[], help="switch on only these")
    args = parser.parse_args()
    subject = KEPT_SUBJECT_OF[args.topic]
    if args.flags not in (None, *subject.levels) and not args.show:
        parser.error(f"the kernel has no such line; it has {subject.levels}")
    ways = [args.flags] if args.flags else subject.more
    try:
        gcc, named = FaultyGcc(args.home.resolve()), {f.name: f for f in sketches_of(args.topic)}
        if unknown := {*args.names} - named.keys():
            raise UsageError(f"no sketch is named {min(unknown)}")
        if {*args.faults} - gcc.faults(TUNING_PARTS):
            raise UsageError("only the faults of parts 1 to 7 may guide a sketch")
        with scratch() as folder:
            hunter = FaultHunter(gcc, folder, set().union(*corpus_kills(gcc.home).values()))
            done = {event["sketch"] for event in hunter.journal.events("sketch")}
            fresh = [sketch for sketch in named.values() if _key(sketch) not in done]
            wanted = [named[name] for name in args.names] or fresh
            for sketch in wanted * args.show:
                _show(hunter, sketch, args.instances or 2, ways, args.faults or hunter.alive())
            for at in range(0, len(wanted) * (not args.show), _TOGETHER):
                _try(hunter, wanted[at : at + _TOGETHER], args, ways)
            print(f"{hunter.seconds():.0f} processor-seconds")
    except UsageError as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
