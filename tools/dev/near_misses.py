"""Instances of the sketches, slip by slip, for the faults that no list names.

A case that notices a known fault breaks that condition, and so seldom another. Its twins
break the other conditions of that transformation, and keep the types and constants that reached it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from zlib import crc32

from fault_hunt import fits_a_kernel

from optstone.generator.sketches import Sketch, instance
from optstone.generator.sketches.notation import IDIOM, Slip, near_misses
from optstone.generator.writer import Writer
from optstone.workflows.generate.cases.choice import Chosen

_TRIES = 3  # for an instance that is well defined
_UNPROVEN = 0.5  # what a sketch is worth if none of its instances has noticed a fault


@dataclass(frozen=True)
class Wish:
    sketch: Sketch
    slip: Slip
    seeds: Sequence[int]  # to try in turn
    worth: float
    number: int  # for the case's name

    def granted(self) -> Chosen | None:
        for seed in self.seeds:
            case = instance(self.sketch, Writer(Random(seed)), self.slip)
            if len(case.inputs) > 1 and fits_a_kernel(case):
                topic = self.sketch.topic
                return Chosen(topic, replace(case, name=f"{topic}_{self.number}"))
        return None


def wishes(sketch: Sketch, proven: Mapping[str, Sequence[int]]) -> Iterator[Wish]:
    """`proven` has, by sketch, the seeds of its instances that noticed a fault.

    The idiom itself is worth most, since only there does a slip in the transformation show. Each
    further hole is worth a little less, and each further slip of one hole much less.
    """
    rng, known = Random(sketch.name), proven.get(sketch.name, [])
    worths = [(IDIOM, 1.0), (IDIOM, 0.5), (IDIOM, 0.25)]
    for slip in near_misses(sketch):
        worths.append((slip, 0.9 * 0.96 ** sketch.slips.index(slip[0]) * 0.7 ** (slip[1] - 1)))
    for at, (slip, worth) in enumerate(worths):
        seeds = [
            *rng.sample(known, int(bool(known) and at not in (1, 2))),
            *rng.sample(range(10**7), _TRIES),
        ]
        number = 10**7 + crc32(f"{sketch.name} {at}".encode()) % (9 * 10**7)
        yield Wish(sketch, slip, seeds, worth * (1 if known else _UNPROVEN), number)
