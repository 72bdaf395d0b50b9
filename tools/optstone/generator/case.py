"""A case: functions, inputs, and what each input should yield.

`filling` and `_checksum` mirror `Datum` and `Checksum` in harness.c.in.
"""

import math
import struct
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from operator import mul
from typing import Any

from .arithmetic import Undefined
from .ctype import I8, I64, U64, Type, TypeKind
from .effects import EffectMachine, has_effects
from .machine import Machine
from .numbers import floating, rounding, words
from .numbers.floating import Maths
from .storage import FORMATS
from .tree import ENTRY as ENTRY
from .tree import Function, Node, Var, walk

FILLS = 240
PALETTE = 8
# A floating-point argument is given as a position in this table, or else packed.
REALS = (
    *(sign * size for size in (0.0, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 128.0) for sign in (1, -1)),
    *(4.0, 9.0, 127.0, 255.0, 256.0, 65536.0, 2.0**24, 2.0**31, -(2.0**31), 2.0**32, 2.0**63),
    *(math.inf, -math.inf, math.nan),
)


@dataclass(frozen=True)
class Input:
    arguments: tuple[int, ...]  # for a pointer, the offset into its array
    fill: int  # chooses what the shared arrays hold
    wanted: int = 0
    wanted_big_endian: int = 0


@dataclass(frozen=True)
class Case:
    name: str
    functions: tuple[Function, ...]  # the last is the entry, which the harness calls
    pointees: tuple[Var | None, ...]  # the shared array behind each parameter that is a pointer
    palette: tuple[int, ...]  # values that the shared arrays are filled from
    inputs: tuple[Input, ...] = ()
    maths: Maths = Maths.EXACT  # which also says what flags it needs and tolerates
    sketch: str = ""  # that it was made from
    only_if: str = ""  # a preprocessor condition that its kernel puts on it

    @property
    def entry(self) -> Function:
        return self.functions[-1]

    @cached_property
    def nodes(self) -> list[Node]:
        return [node for _, node in walk((self.functions, self.pointees))]

    @cached_property
    def arrays(self) -> list[Var]:
        shared = {node for node in self.nodes if isinstance(node, Var) and node.shared}
        return sorted(shared, key=lambda var: var.name)

    @cached_property
    def has_effects(self) -> bool:
        return has_effects(self.nodes)

    def machine(self, big_endian: bool) -> Machine:
        return (EffectMachine if self.has_effects else Machine)(self.functions, big_endian)


def _scramble(number: int) -> int:
    number = (number + 1) * 0x9E3779B97F4A7C15 & U64.high
    number = (number ^ number >> 29) * 0xBF58476D1CE4E5B9 & U64.high
    return number ^ number >> 32


@cache
def _noise() -> list[int]:
    return [_scramble(number) for number in range(4096)] * 2


def _as_element(value: int, type: Type) -> Any:
    if type.kind is TypeKind.INTEGER:
        return words.widened(value, type) if type.extended else type.wrap(value)
    return math.nan if I64.wrap(value) == I64.low else I8.wrap(value) / 2


def filling(var: Var, fill: int, palette: Sequence[int]) -> list[Any]:
    """What a shared array holds when the entry is called."""
    type, style = var.type.element, fill % 6
    start = (fill * 61 + ord(var.name[0]) * 517) % 4096
    noise = _noise()[start : start + var.type.length]
    if style == 0:
        return [_as_element(number, type) for number in noise]
    sources = (palette, palette, range(-4, 4), range(0, 40, 5), (0, 0, 0, 1, 1, 1, 2, 3))
    choices = [_as_element(value, type) for value in sources[style - 1]]
    if style == 2:
        usual, rarity = choices[fill // 6 % 8], 63 if fill % 12 > 6 else 15
        return [usual if number >> 8 & rarity else choices[number & 7] for number in noise]
    return [choices[number & 7] for number in noise]


def argument(value: int, type: Type) -> Any:
    """The scalar that a number in an input stands for."""
    if type.kind is TypeKind.INTEGER:
        return type.wrap(value)
    listed = 0 <= value < len(REALS)
    return rounding.rounded(REALS[value] if listed else rounding.unpacked(value), type)


def bits_of(value: Any, type: Type) -> int:
    if type.extended:
        return words.digest(value, type)
    if type.kind is TypeKind.INTEGER:
        return value & U64.high
    return 1 if math.isnan(value) else struct.unpack("Q", struct.pack("d", value))[0]


@cache
def _weights() -> list[int]:
    return [number | 1 for number in _noise()]


def _checksum(elements: Any, type: Type) -> int:
    if type.extended:
        digests = array(FORMATS[U64], (words.digest(value, type) for value in elements))
        return _checksum(digests, U64)
    numbers = elements.tolist()
    if type.kind is TypeKind.REAL:
        numbers = [bits ^ bits >> 32 for bits in (bits_of(number, type) for number in numbers)]
    elif type.bits == 64:
        numbers = [number ^ (number & U64.high) >> 32 for number in numbers]
    return sum(map(mul, numbers, _weights()))


def execute(case: Case, machine: Machine, input: Input) -> Any:
    """What the entry returns. The machine then holds the shared arrays as the entry left them."""
    floating.environment.enter(case.maths)
    for var in case.arrays:
        values = filling(var, input.fill, case.palette)
        layout = FORMATS.get(var.type.element)
        machine.elements(var)[:] = array(layout, values) if layout else values
        floating.admit(values)
    arguments: list[Any] = []
    for parameter, pointee, value in zip(
        case.entry.parameters, case.pointees, input.arguments, strict=True
    ):
        if pointee:
            if not 0 <= value < pointee.type.length:
                raise Undefined("out of bounds")
            arguments.append((machine.elements(pointee), value))
        else:
            arguments.append(argument(value, parameter.type))
    floating.admit(arguments)
    result = machine.run(ENTRY, arguments)
    return floating.observed(result) if case.entry.result.kind is TypeKind.REAL else result


def _outcome(case: Case, machine: Machine, input: Input) -> int:
    total = bits_of(execute(case, machine, input), case.entry.result)
    for var in case.arrays:
        total = total * 31 + _checksum(machine.elements(var), var.type.element)
    return total & U64.high


def evaluated(case: Case, inputs: Iterable[Input], limit: int = 1000) -> Case:
    """The case with up to `limit` of the inputs: those on which it is well defined, if any."""
    kept: list[Input] = []
    try:
        little = case.machine(big_endian=False)
    except Undefined:
        return replace(case, inputs=())
    big = case.machine(big_endian=True) if little.sees_bytes else None
    for input in inputs:
        try:
            wanted = _outcome(case, little, input)
            other = _outcome(case, big, input) if big else wanted
        except Undefined:
            continue
        kept.append(Input(input.arguments, input.fill, wanted, other))
        if len(kept) == limit:
            break
    return replace(case, inputs=tuple(kept))
