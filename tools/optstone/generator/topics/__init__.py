"""What cases are about. Each topic writes one case with the writer that it is given."""

from collections.abc import Callable
from functools import partial

from .. import sketches
from ..case import Case
from ..numbers.floating import Maths
from ..sketches.notation import FILES, sketches_of
from ..writer import Writer
from . import (
    calls,
    control,
    counting,
    lanes,
    loops,
    memory,
    mixed,
    nests,
    programs,
    records,
    scalars,
    vectors,
)
from .numeric import complex_numbers, fast_math, limbs, overflows, rounding, rounding_modes
from .written import retyped_shapes, shapes

TOPICS: dict[str, Callable[[Writer], Case]] = {
    "integers": scalars.integers,
    "idioms": scalars.idioms,
    "shapes": shapes,
    "ranges": scalars.ranges,
    "wide": scalars.wide,
    "reals": scalars.reals,
    "limbs": limbs,
    "overflows": overflows,
    "rounding": rounding,
    "rounding_modes": rounding_modes,
    "fast_math": fast_math,
    "complex": complex_numbers,
    "maps": loops.maps,
    "reductions": loops.reductions,
    "searches": loops.searches,
    "patterns": loops.patterns,
    "groups": loops.groups,
    "exits": loops.exits,
    "unrolled": loops.unrolled,
    "loops": loops.loops,
    "counting": counting.counting,
    "checksums": counting.checksums,
    "evolutions": counting.evolutions,
    "nests": nests.nests,
    "lanes": lanes.lanes,
    "vectors": vectors.vectors,
    "bytes": memory.raw_bytes,
    "strings": memory.strings,
    "records": records.records,
    "calls": calls.calls,
    "chains": control.chains,
    "switches": control.switches,
    "jumps": control.jumps,
}
PLAIN = dict(TOPICS)  # whose cases have no effects
_OVER_ARRAYS = tuple(
    TOPICS[name]
    for name in """maps groups groups reductions searches exits exits exits loops loops unrolled
    patterns lanes vectors bytes strings checksums jumps""".split()
)
TOPICS |= {feature: programs.topic(feature) for feature in programs.FEATURES}
TOPICS |= {
    "retyped_shapes": retyped_shapes,
    "interrupted": partial(mixed.interrupted, topics=(*PLAIN.values(),)),
    "guarded": partial(mixed.guarded, topics=_OVER_ARRAYS),
    "joined": partial(mixed.joined, topics=(*PLAIN.values(),)),
}
_SPLIT = ("joined", "joined", "escapes", "escapes", "callbacks", "processes", *programs.FEATURES)
TOPICS["units"] = partial(mixed.units, topics=[TOPICS[name] for name in _SPLIT])
TOPICS |= {name: partial(sketches.topic, name) for name in FILES}
# The flags that a topic's cases need or tolerate, of which a hunt adds one set to each build.
_NO_TRAPS = ("-fno-trapping-math", "-fno-math-errno")
TOPIC_FLAGS: dict[str, tuple[tuple[str, ...], ...]] = {
    "units": (("-flto",), ("-flto",), ("-flto",), ()),
    "rounding": ((), (), (), _NO_TRAPS),
    "rounding_modes": (Maths.UPWARD.needs,),
    "fast_math": (
        *[("-ffast-math",)] * 5,
        ("-funsafe-math-optimizations",),
        ("-ffinite-math-only", "-fno-signed-zeros", *_NO_TRAPS),
    ),
}
_LIKE = {"fast": "fast_math", "directed": "rounding_modes"}
TOPIC_FLAGS |= {
    name: TOPIC_FLAGS[_LIKE[maths]] for name in FILES if (maths := sketches_of(name)[0].maths)
}
