"""The library functions and builtins that cases call: how each is written, and what it does."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from .arithmetic import unary
from .ctype import I32, I64, U16, U32, U64, Type, TypeKind, named, unsigned
from .routines import Routine as Routine
from .routines import complexes, libm, printing, strings, wide
from .storage import NULL, Address
from .tree import Call, Expr, Node
from .undefined import require

_BITWISE = {"and": operator.and_, "or": operator.or_, "xor": operator.xor}


def _sign_bits(bits: int, value: int) -> int:
    return bits - 1 - max(value, ~value).bit_length()


def _swap(size: int, value: int) -> int:
    return int.from_bytes(value.to_bytes(size, "little"), "big")


def _absolute(type: Type, value: int) -> int:
    return unary("-", type)(value) if value < 0 else value


def _gap(a: Address, b: Address) -> int:
    require(a[0] is b[0] and a[0] is not NULL[0])
    return a[1] - b[1]


def _byte_gap(a: Address, b: Address) -> int:
    require(isinstance(a[0], memoryview))
    return _gap(a, b) * int(a[0].itemsize)


def _atomic(apply: Callable[[int, int], int], new: bool, address: Address, value: int) -> int:
    elements, at = address
    require(at < len(elements))
    old, elements[at] = elements[at], U32.wrap(apply(elements[at], value))
    return elements[at] if new else old


def _swapped(address: Address, expected: int, value: int) -> bool:
    return _atomic(lambda old, _: value if old == expected else old, False, address, 0) == expected


def _atomics() -> Iterator[tuple[str, Routine]]:
    """On uint32_t alone: other widths need libatomic on some targets."""
    operations = {"add": operator.add, "sub": operator.sub, **_BITWISE}
    forms = [(f"fetch_{name}", apply, False) for name, apply in operations.items()]
    forms += [(f"{name}_fetch", apply, True) for name, apply in operations.items()]
    for name, apply, new in (*forms, ("exchange_n", lambda _, value: value, False)):
        spelling = f"__atomic_{name}({{}}, {{}}, __ATOMIC_SEQ_CST)"
        update = partial(_atomic, apply, new)
        yield f"atomic_{name}", Routine(spelling, U32, (None, U32), update, writes=True)
    spelling = "__sync_bool_compare_and_swap({}, {}, {})"
    yield "atomic_swapped", Routine(spelling, I32, (None, U32, U32), _swapped, writes=True)


def _routines() -> dict[str, Routine]:
    table: dict[str, Routine] = {}

    def add(name: str, spelling: str, result: Type, takes: Any, apply: Callable[..., Any]) -> None:
        spelling = spelling if "(" in spelling else f"{spelling}({', '.join(['{}'] * len(takes))})"
        table[name] = Routine(spelling, result, tuple(takes), apply)

    for bits, end, plain, natural in ((32, "", I32, U32), (64, "ll", I64, U64)):
        counts: dict[str, tuple[Type, Callable[[int], int]]] = {
            "popcount": (natural, int.bit_count),
            "parity": (natural, lambda value: value.bit_count() & 1),
            "clz": (natural, partial(wide.leading, bits)),
            "ctz": (natural, wide.trailing),
            "ffs": (plain, lambda value: (value & -value).bit_length()),
            "clrsb": (plain, partial(_sign_bits, bits)),
        }
        for name, (takes, count) in counts.items():
            add(f"{name}{bits}", f"__builtin_{name}{end}", I32, [takes], count)
        add(f"abs{bits}", f"{end}abs", plain, [plain], partial(_absolute, plain))
    for type in (U16, U32, U64):
        name = f"bswap{type.bits}"
        add(name, f"__builtin_{name}", type, [type], partial(_swap, type.size))
    add("likely", "(int)__builtin_expect(!!({}), 1)", I32, [None], bool)
    add("unlikely", "(int)__builtin_expect(!!({}), 0)", I32, [None], bool)
    two = [None, None]
    add("distance", "(int)(({}) - ({}))", I32, two, lambda a, b: a[1] - b[1])
    add("gap", "(int64_t)(({}) - ({}))", I64, two, _gap)
    add("byte_gap", "(int64_t)(intptr_t)((uintptr_t)({}) - (uintptr_t)({}))", I64, two, _byte_gap)
    add("low_gap", "(uint64_t)((((uintptr_t)({}) & 4095) - ((uintptr_t)({}) & 4095)) & 4095)",
        U64, two, lambda a, b: _byte_gap(a, b) % 4096)  # fmt: skip
    add("same_low_byte", "((uint8_t)(uintptr_t)({}) == (uint8_t)(uintptr_t)({}))", I32, two,
        lambda a, b: _byte_gap(a, b) % 256 == 0)  # fmt: skip
    table.update((*libm.routines(), *complexes.routines(), *strings.routines(), *_atomics()))
    return table


class Routines(dict[str, Routine]):
    """Those that take any integer type, such as `add_overflows_i129`, are made when first named."""

    def __missing__(self, name: str) -> Routine:
        found = re.fullmatch(r"(\w+)_([iu]b?\d+)", name)
        made = wide.routine(found[1], named(found[2])) if found else printing.routine(name)
        if not made:
            raise KeyError(name)
        return self.setdefault(name, made)

    def __contains__(self, name: object) -> bool:
        return self.get(name) is not None

    def get(self, name: Any, default: Any = None) -> Routine | None:  # type: ignore[override]
        try:
            return self[name]
        except KeyError:
            return default


ROUTINES = Routines(_routines())


def call(name: str, *arguments: Expr) -> Call:
    """Of the routine `name`, in the width that fits the first argument if there are several."""
    if printing.NAME.fullmatch(name):
        name = printing.name_for(name, [argument.type for argument in arguments])
    elif name not in ROUTINES:
        type = arguments[0].type
        whole = type.kind is TypeKind.INTEGER
        if name in wide.COUNTS and type.bit_precise:
            name += f"_{unsigned(type)}"
        elif f"{name}{type.bits}" in ROUTINES and not (whole and type.extended):
            name += str(type.bits)
        else:
            name += "64" if type.bits > 32 else "32"
    return Call(name, ROUTINES[name].result, arguments)


def writes(node: Node) -> bool:
    """Whether it calls a routine that changes memory."""
    return isinstance(node, Call) and node.name in ROUTINES and ROUTINES[node.name].writes
