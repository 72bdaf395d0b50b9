"""A case in the making: its variables, its arrays, and the inputs that it will be tried on."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import TypeVar

from . import tree as t
from .build import Operand, assign, at, const
from .case import ENTRY, FILLS, PALETTE, REALS, Case, Input, argument, evaluated
from .ctype import (
    BOOL,
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    INTEGERS,
    U8,
    U16,
    U32,
    U64,
    Type,
    TypeKind,
    array,
    pointer,
)
from .numbers import edges as number_edges
from .numbers.floating import Maths
from .numbers.rounding import Real, finite, packed
from .numbers.settling import settled

Item = TypeVar("Item")
Some = TypeVar("Some", bound="Draft")
_USUAL_TYPES = (I32, I32, I32, U32, U32, I64, U64, I16, U16, I8, U8, U8)


def shared_array(stem: str, type: Type) -> t.Var:
    """A global array. Cases in one file share those that have the same name, and so shape."""
    length, columns = type.length, type.columns
    shape = f"{length // columns}x{columns}" if columns else str(length) * (length > 1)
    return t.Var(f"{stem}{shape}_{type.element}", type, shared=True)


class Draft:
    """Each case keeps to a few types and a few related constants, so that its parts interact."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.types = [self.pick(_USUAL_TYPES) for _ in range(self.pick((1, 1, 2, 2, 3, 4)))]
        # Each oddity may keep a loop from being transformed at all, so half the cases have few.
        self.tidy = self.chance(0.5)
        del self.types[self.pick((1, 1, 2)) if self.tidy else 4 :]
        self.roots = [self.root() for _ in range(self.pick((1, 2, 2, 3)))]
        self.parameters: list[t.Var] = []
        self.pointees: list[t.Var | None] = []
        self.domains: list[Sequence[int] | None] = []
        self.helpers: list[t.Function] = []
        self.declarations: list[t.Declare] = []
        self.leaves: list[t.Expr] = []  # what an expression may read here
        self.makers: list[Callable[[], t.Expr]] = []  # and makers of more, such as loads
        self.seen: list[t.Expr] = []  # to be used again
        self.restrict = False
        # Those that `topics.mixing` may change.
        self.maths, self.wide = Maths.EXACT, False
        self.reals: Sequence[Type] = (F32, F64)
        self.real_roots: list[Real] = []
        self._names: Counter[str] = Counter()
        self._arrays: Counter[str] = Counter()

    def sibling(self: Some) -> Some:
        """For another case, whose variables and records can stand in one program with these."""
        other = type(self)(self.rng)
        other._names = self._names
        return other

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.rng.random() * len(items))]

    def either(self, *operands: Operand) -> t.Expr:
        return const(self.pick(operands))

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def oddly(self, probability: float) -> bool:
        return self.chance(probability / 4 if self.tidy else probability)

    def between(self, low: int, high: int) -> int:
        return low + int(self.rng.random() * (high - low + 1))

    def type(self) -> Type:
        return self.pick(INTEGERS if self.oddly(0.1) else self.types)

    def root(self) -> int:
        bits = self.pick(self.types).bits
        power = 1 << self.between(0, bits - 1)
        limit = 1 << self.pick((bits, bits - 1, bits // 2, bits // 2 - 1))
        run = power - 1 << self.between(0, bits // 2)
        small = self.between(2, 12)
        return self.pick((power, power, limit, limit - 1, run, small, small, self.between(0, 255),
                          self.rng.getrandbits(bits)))  # fmt: skip

    def number(self) -> int:
        if self.chance(0.3):
            return self.pick((0, 1, 1, -1, 2, 3, 4, 7, 8))
        c = self.pick(self.roots)
        return self.pick((c, c, c, c, c + 1, c - 1, c - 1, ~c, -c, c * 2, c // 2))

    def constant(self, like: Type = I32) -> t.Expr:
        if like.kind is TypeKind.REAL:
            if self.real_roots and self.chance(0.6):
                near = number_edges.real_near(self.rng, self.real_roots, like, self.maths)
                return t.Const(near, like)
            last = 16 if self.chance(0.85) or self.maths is Maths.FAST else len(REALS)
            return t.Const(argument(self.between(0, last - 1), like), like)
        number = self.number()
        if like is BOOL or (like.bits < 32 and self.chance(0.15)):
            return const(I32.wrap(number))
        return const(like.wrap(number), like)

    def name(self, stem: str) -> str:
        self._names[stem] += 1
        return stem if self._names[stem] == 1 else f"{stem}{self._names[stem]}"

    def var(self, stem: str, type: Type) -> t.Var:
        return t.Var(self.name(stem), type)

    def parameter(self, type: Type, stem: str = "", domain: Sequence[int] | None = None) -> t.Var:
        """Without a domain, it is tried on the boundary values of the case's constants."""
        var = self.var(stem or "xyz"[len(self.parameters) % 3], type)
        self.parameters.append(var)
        self.pointees.append(None)
        self.domains.append(domain)
        return var

    def operands(self, how_many: int) -> None:
        for _ in range(how_many):
            self.leaves.append(self.parameter(BOOL if self.chance(0.05) else self.type()))

    def shared(self, element: Type, length: int = 1, columns: int = 0) -> t.Var:
        group = "abcdefhklm" if length > 1 else "gopqrstuvw"
        number = self._arrays[group]
        self._arrays[group] += 1
        stem = group[number % 10] * (number // 10 + 1)
        return shared_array(stem, array(element, length, columns))

    def pointer_into(self, pointee: t.Var, offsets: Sequence[int] = (0,)) -> t.Var:
        var = self.parameter(pointer(pointee.type.element), "p", offsets)
        self.pointees[-1] = pointee
        return var

    def local(self, stem: str, type: Type, value: Operand) -> t.Var:
        """Declared at the top of the function, so `value` reads only what is there."""
        var = self.var(stem, type)
        self.declarations.append(t.Declare(var, const(value)))
        return var

    @contextmanager
    def scope(self, *leaves: t.Expr, alone: bool = False) -> Iterator[None]:
        """What is added inside is forgotten after. `alone` hides what is outside."""
        outer = self.leaves, self.makers, self.seen
        kept = ([], [], []) if alone else outer
        self.leaves, self.makers, self.seen = [*kept[0], *leaves], [*kept[1]], [*kept[2]]
        yield
        self.leaves, self.makers, self.seen = outer

    def storable(self, type: Type) -> Type:
        """A wide integer that came about by chance is cut to a word."""
        return U64 if type.extended and type.kind is TypeKind.INTEGER and not self.wide else type

    def returning(self, results: Sequence[t.Expr]) -> t.Block:
        """Statements that make every result count: the first is returned, the rest stored."""
        stores = [assign(at(self.shared(self.storable(r.type))), r) for r in results[1:]]
        return (*stores, t.Return(results[0] if results else const(0)))

    def finish(self, body: Sequence[t.Statement], inputs: int, result: Type | None = None) -> Case:
        """The case, with up to `inputs` inputs on which it is well defined."""
        last = body[-1]
        assert isinstance(last, t.Return)
        body = self._without_unused(body)
        entry = t.Function(
            ENTRY,
            result or self.storable(last.value.type),
            tuple(self.parameters),
            tuple(body),
            restrict=self.restrict,
        )
        return self.tried(Case("", (*self.helpers, entry), tuple(self.pointees), ()), inputs)

    def tried(self, case: Case, inputs: int) -> Case:
        """Its entry has this draft's parameters."""
        if self.maths is Maths.FAST:
            case = replace(case, functions=settled(case.functions))
        numbers = [n.value for n in case.nodes if isinstance(n, t.Const) and finite(n.value)]
        constants = (n for n in numbers if isinstance(n, int))
        self.real_roots += numbers * bool(self.real_roots)
        edges = [
            c + near for c in (*dict.fromkeys(constants), *self.roots) for near in (-1, 0, 0, 1)
        ]
        palette = tuple(I64.wrap(self._edge(self.pick(self.types), edges)) for _ in range(PALETTE))
        case = replace(case, palette=palette, maths=self.maths)
        tried = dict.fromkeys(self._input(edges, bool(case.arrays)) for _ in range(2 * inputs))
        return evaluated(case, tried, inputs)

    def _without_unused(self, body: Sequence[t.Statement]) -> list[t.Statement]:
        """The whole body. Parameters, variables and labels that nothing names are dropped."""
        used = {node for _, node in t.walk((*body,)) if isinstance(node, t.Var | t.Jump)}
        kept = [s for s in body if not isinstance(s, t.Label) or t.Jump(s.name) in used]
        for declaration in reversed(self.declarations):
            if declaration.var in used:
                kept.insert(0, declaration)
                used |= {node for _, node in t.walk(declaration) if isinstance(node, t.Var)}
        for position in reversed(range(len(self.parameters))):
            if self.parameters[position] not in used:
                del self.parameters[position], self.pointees[position], self.domains[position]
        return kept

    def _edge(self, type: Type, edges: Sequence[int]) -> int:
        roll = self.rng.random()
        if roll < 0.5 or type.kind is TypeKind.REAL:
            return self.pick(edges) * (-1 if roll < 0.08 else 1)
        if roll < 0.7:
            half = 1 << type.bits - 1
            return self.pick((type.low, type.high, type.low + 1, type.high - 1, half, half - 1))
        return self.between(-3, 9) if roll < 0.9 else self.rng.getrandbits(type.bits)

    def _real_argument(self, type: Type) -> int:
        if self.real_roots and self.chance(0.9 if self.maths is Maths.FAST else 0.65):
            value = number_edges.real_input(self.rng, self.real_roots, type, self.maths)
            if value and finite(value):
                return packed(value)
        return self.between(0, 15 if self.chance(0.6) else len(REALS) - 1)

    def _input(self, edges: Sequence[int], filled: bool) -> Input:
        arguments: list[int] = []
        for parameter, domain in zip(self.parameters, self.domains, strict=True):
            if domain:
                arguments.append(self.pick(domain))
            elif parameter.type.kind is TypeKind.REAL:
                arguments.append(self._real_argument(parameter.type))
            elif arguments and self.chance(0.12):
                arguments.append(parameter.type.wrap(self.pick(arguments) + self.between(-1, 1)))
            else:
                arguments.append(parameter.type.wrap(self._edge(parameter.type, edges)))
        return Input(tuple(arguments), self.between(0, FILLS - 1) if filled else 0)
