"""Chooses a few inputs that between them bring each operation of a case to its edges.

A transformation that lacks a condition is often wrong for one value only. So the evaluator watches
every operation, and says how far an input is from making a comparison equal or a sum wrap.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from .. import tree as t
from ..case import REALS, Case, Input, evaluated, execute
from ..ctype import Type, TypeKind
from ..draft import Draft
from ..effects import EffectMachine
from ..expressions import Frame, Reader
from ..numbers import edges
from ..numbers.floating import Maths
from ..numbers.rounding import finite
from ..undefined import Undefined

_TRIED, _KEPT = 28, 12
_TRIED_IF_SLOW = 10  # on arrays and in floating point
_KEPT_ON_ARRAYS = 8  # each tries many values
_SPECIAL = [at for at, value in enumerate(REALS) if not value or not finite(value)]


def _region(value: Any, type: Type) -> object:
    if type.kind is TypeKind.REAL:
        return str(value) if value * 0 != 0 or not value else value < 0
    half = 1 << type.bits - 1
    if value in (0, 1, -1, type.low, type.high, half, half - 1):
        return value
    return value < 0 or value > half, value & 1


class _Watcher(EffectMachine):
    def __init__(self, case: Case) -> None:
        self.seen: set[tuple[int, object]] = set()
        self.gaps: list[int] = []
        self._latest: dict[int, Any] = {}
        super().__init__(case.functions, False)

    def read(self, node: t.Expr) -> Reader:
        read, key, type = super().read(node), id(node), node.type
        if not type.scalar:
            return read
        two = isinstance(node, t.Binary) and node.op in ("+", "-", "*", *t.COMPARISONS)
        sides = (node.left, node.right) if isinstance(node, t.Binary) and two else ()
        whole = sides and all(side.type.kind is TypeKind.INTEGER for side in sides)

        def watched(frame: Frame) -> Any:
            value = self._latest[key] = read(frame)
            if not isinstance(value, int | float):
                return value
            self.seen.add((key, _region(value, type)))
            if whole and isinstance(value, int):
                a, b = (self._latest[id(side)] for side in sides)
                self.seen.add((-key, (max(-2, min(a - b, 2)), a < 0, b < 0, value < a)))
                self.gaps += (a - b, type.high - value, type.low - value)
            elif sides:
                a, b = (self._latest.get(id(side)) for side in sides)
                if a.__class__ is b.__class__ is float and a in (b, -b):
                    self.seen.add((-key, (a == b, a == 0 and (str(a), str(b)))))
            return value

        return watched


def _nearer(draft: Draft, input: Input, gaps: Sequence[int]) -> Iterator[Input]:
    """With one argument moved by what an operation lacked to reach an edge."""
    free = [
        at
        for at, parameter in enumerate(draft.parameters)
        if parameter.type.kind is TypeKind.INTEGER and not draft.domains[at]
    ]
    for _ in range(2 if free and gaps else 0):
        at, arguments = draft.pick(free), list(input.arguments)
        moved = arguments[at] + draft.pick(gaps) * draft.pick((1, -1)) + draft.pick((0, 0, 1, -1))
        arguments[at] = draft.parameters[at].type.wrap(moved)
        yield Input(tuple(arguments), input.fill)


def _special(draft: Draft, input: Input) -> Iterator[Input]:
    """With some floating-point arguments made zero, infinite, NaN or equal to another."""
    free = [
        at
        for at, parameter in enumerate(draft.parameters)
        if parameter.type.kind is TypeKind.REAL and not draft.domains[at]
    ]
    for _ in range(2 if free and draft.maths is not Maths.FAST else 0):
        arguments = list(input.arguments)
        for at in draft.rng.sample(free, draft.between(1, len(free))):
            others = [arguments[other] for other in free if other != at]
            arguments[at] = draft.pick([*_SPECIAL, *_SPECIAL[:2], *others])
        yield Input(tuple(arguments), input.fill)


def _telling(draft: Draft, case: Case, kept: int, search: bool) -> list[Input]:
    watcher, seen = _Watcher(case), dict[Input, set[tuple[int, object]]]()
    waiting = [Input(each.arguments, each.fill) for each in case.inputs]
    for number, input in enumerate(waiting):
        watcher.seen, watcher.gaps = set(), []
        try:
            execute(case, watcher, input)
        except Undefined:
            continue
        seen[input] = watcher.seen
        if search and number < len(case.inputs):
            waiting += (*_nearer(draft, input, watcher.gaps), *_special(draft, input))
    chosen: list[Input] = []
    covered: set[tuple[int, object]] = set()
    while seen and len(chosen) < kept:
        chosen.append(max(seen, key=lambda input: len(seen[input] - covered)))
        covered |= seen.pop(chosen[-1])
    return chosen


def _related(constants: Sequence[int]) -> Iterator[int]:
    """Where a product, quotient or shift by one constant meets another."""
    for a in constants:
        for b in constants:
            if b > 1:
                yield from (a * b, a // b, a * b + b - 1)
            if 0 < b < 64:
                yield from (a << b, a >> b, 1 << b)


def with_inputs(draft: Draft, case: Case, domains: Sequence[Sequence[int] | None]) -> Case:
    draft.parameters, draft.domains = list(case.entry.parameters), list(domains)
    types = [each.type.element for each in (*case.entry.parameters, *case.arrays)]
    whole = (type for type in types if type.kind is TypeKind.INTEGER)
    draft.types = [type for type in whole if type.bits > 1] or draft.types
    numbers = (n.value for n in case.nodes if isinstance(n, t.Const) and isinstance(n.value, int))
    related = [*_related([*dict.fromkeys(numbers)][:6])]
    draft.roots = [draft.root(), *draft.rng.sample(related, min(len(related), 3))]
    draft.maths = case.maths
    if case.maths is not Maths.EXACT:
        reals = [type for type in types if type.kind is TypeKind.REAL] or draft.reals
        draft.real_roots = [edges.real_root(draft.rng, draft.pick(reals), case.maths)]
    long = any(isinstance(node, t.Loop) for node in case.nodes) and any(
        var.type.length > 1 for var in case.arrays
    )
    slow = long or any(each.type.kind is TypeKind.REAL for each in draft.parameters)
    case = draft.tried(case, _TRIED_IF_SLOW if slow else _TRIED)
    if not case.inputs:
        return case
    return evaluated(case, _telling(draft, case, _KEPT_ON_ARRAYS if long else _KEPT, not long))
