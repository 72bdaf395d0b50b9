"""Sketches: a transformation's idiom and its near misses, written as C with holes.

docs/sketches.md gives the notation. Each file of written/ is a topic.
"""

from dataclasses import replace

from .. import tree as t
from ..case import Case
from ..mutate import mutated
from ..numbers.floating import Maths
from ..shape import uses_reals
from ..spread import spread
from ..undefined import Undefined
from ..writer import Writer
from .inputs import with_inputs
from .notation import Sketch, SketchError, Slip, filled, sketches_of
from .program import read

__all__ = ["Sketch", "SketchError", "sketches_of", "instance", "topic"]
_DIRECTED = (Maths.UPWARD, Maths.DOWNWARD, Maths.TOWARD_ZERO)


def _spread(w: Writer, block: t.Block) -> t.Block:
    made: list[t.Statement] = []
    for each in block:
        match each:
            case (
                t.Declare(value=t.Expr() as value, storage="")
                | t.Assign(value=value)
                | t.Return(value)
            ):
                before, (value,) = spread(w, [value])
                made += [*before, replace(each, value=value)]
            case t.If(condition, then, otherwise):
                before, (condition,) = spread(w, [condition])
                made += [*before, t.If(condition, _spread(w, then), _spread(w, otherwise))]
            case _:
                made.append(each)
    return tuple(made)


def _varied(w: Writer, case: Case) -> Case:
    """Sometimes with a slip that nobody wrote, and often with its expressions taken apart."""
    body = case.entry.body
    statements = (node for _, node in t.walk(body) if isinstance(node, t.Statement))
    if any(isinstance(s, t.Label) or "static" in getattr(s, "storage", "") for s in statements):
        return case  # a goto may not pass a declaration, and a static one needs constants
    if w.chance(0.12):
        body = mutated(w.rng, body, [each for each in case.entry.parameters if each.type.scalar])
    if w.chance(0.7):
        body = _spread(w, body)
    return replace(case, functions=(*case.functions[:-1], replace(case.entry, body=body)))


def instance(sketch: Sketch, w: Writer, slip: Slip | None = None) -> Case:
    """An instance of the sketch, which has no inputs if it is undefined on all that were tried."""
    text, domains = filled(sketch, w.rng, slip)
    try:
        case, ranges = read(text, domains)
    except Undefined:
        return Case("", (), (), ())
    except SketchError as error:
        raise SketchError(f"{sketch.topic}, {sketch.name}: {error}\n{text}") from None
    maths = {"fast": Maths.FAST, "directed": w.pick(_DIRECTED)}.get(sketch.maths, Maths.NEAREST)
    case = replace(case, maths=maths if uses_reals(case) else Maths.EXACT, sketch=sketch.name)
    return with_inputs(w, _varied(w, case), ranges)


def topic(name: str, w: Writer) -> Case:
    return instance(w.pick(sketches_of(name)), w)
