"""Operations that reach beyond a case's variables: how each is written, and what it does.

Unlike a routine of `library`, a primitive has a type of its own at each use. All but those that
yield a pointer from a pointer count as having side effects, and so stand alone.
"""

import math
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from . import tree as t
from .build import Operand, const
from .ctype import I32, U32, U64, Type
from .expressions import zero
from .objects import equal
from .storage import Address
from .world import World, require

EDOM, ERANGE = 33, 34  # on Linux, for every target
ORDERS = ("RELAXED", "ACQUIRE", "RELEASE", "ACQ_REL", "SEQ_CST")
UPDATES: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "nand": lambda a, b: ~(a & b),
}
# Each function, with the integers at which it sets errno to EDOM, and to ERANGE.
FAILING: dict[str, tuple[Callable[[int], bool], Callable[[int], bool]]] = {
    "sqrt": (lambda x: x < 0, lambda x: False),
    **dict.fromkeys(("log", "log2", "log10"), (lambda x: x < 0, lambda x: x == 0)),
    **dict.fromkeys(("acos", "asin"), (lambda x: abs(x) > 1, lambda x: False)),
    "acosh": (lambda x: x < 1, lambda x: False),
    "log1p": (lambda x: x < -1, lambda x: x == -1),
    "atanh": (lambda x: abs(x) > 1, lambda x: abs(x) == 1),
    **dict.fromkeys(("exp", "expm1"), (lambda x: False, lambda x: x > 709)),
    **dict.fromkeys(("cosh", "sinh"), (lambda x: False, lambda x: abs(x) > 710)),
}
_SETS_ERRNO = "!defined __NO_MATH_ERRNO__ && !__FINITE_MATH_ONLY__"
OWN = "own"  # stands for the primitive's own type


@dataclass(frozen=True)
class Meaning:
    # A format for the arguments, for {type}, for its {element} and {member} of `Ports`, and for
    # the name of the {case}.
    spelling: str
    parameters: tuple[Type | str | None, ...]  # None takes an argument as it is
    apply: Callable[..., Any]  # to the world, the type and the arguments


def _cell(address: Address) -> Any:
    elements, at = address
    require(at < len(elements) and elements[at] is not None, "out of bounds or uninitialised")
    return elements[at]


def _exchange(address: Address, value: Any) -> Any:
    old = _cell(address)
    address[0][address[1]] = value
    return old


def _update(name: str, new: bool, _: World, type: Type, address: Address, value: int) -> int:
    result = type.wrap(UPDATES[name](_cell(address), value))
    old = _exchange(address, result)
    return result if new else old


def _compare_and_swap(address: Address, expected: int, value: int) -> Any:
    return _exchange(address, value if _cell(address) == expected else _cell(address))


def _compare_exchange(_: World, type: Type, at: Address, expected: Address, value: int) -> bool:
    old, wanted = _cell(at), _cell(expected)
    _exchange(at if old == wanted else expected, value if old == wanted else old)
    return bool(old == wanted)


def _atomics() -> Iterator[tuple[str, Meaning]]:
    both = (None, OWN)
    for order in ORDERS:
        made = {
            f"{form}": (f"{form}({{}}, {{}}", both, partial(_update, name, new))
            for name in UPDATES
            for form, new in ((f"fetch_{name}", False), (f"{name}_fetch", True))
        }
        table: dict[str, Any] = {
            **made,
            "exchange": ("exchange_n({}, {}", both, lambda w, _, at, v: _exchange(at, v)),
            "store": ("store_n({}, {}", both, lambda w, _, at, v: _exchange(at, v)),
            "load": ("load_n({}", (None,), lambda w, _, at: _cell(at)),
            "thread_fence": ("thread_fence(", (), lambda w, _: 0),
            "signal_fence": ("signal_fence(", (), lambda w, _: 0),
        }
        for name, (start, takes, apply) in table.items():
            spelling = f"__atomic_{start}{', ' * bool(takes)}__ATOMIC_{order})"
            yield f"atomic_{name}_{order}", Meaning(spelling, takes, apply)
        spelling = (
            f"__atomic_compare_exchange_n({{}}, {{}}, {{}}, 0, __ATOMIC_{order}, __ATOMIC_RELAXED)"
        )
        yield f"atomic_replace_{order}", Meaning(spelling, (None, *both), _compare_exchange)
    spelling = "__sync_val_compare_and_swap({}, {}, {})"
    yield "atomic_swap", Meaning(spelling, (*both, OWN), lambda w, _, *all: _compare_and_swap(*all))


def _fails(name: str, world: World, _: Type, x: int) -> bool:
    """Whether the result is above 2.5, which no result is near."""
    domain, too_large = FAILING[name]
    require(x > -700 or name not in ("exp", "expm1"), "an underflow need not set errno")
    if domain(x) or too_large(x):
        world.errno[0] = EDOM if domain(x) else ERANGE
        return too_large(x) and (x > 0 or name == "cosh")
    return bool(getattr(math, name)(x) > 2.5)


def _copy_back(_: World, type: Type, to: Address, source: Address, count: int) -> None:
    require(0 <= count <= min(len(to[0]) - to[1], len(source[0]) - source[1]), "out of bounds")
    to[0][to[1] : to[1] + count] = source[0][source[1] : source[1] + count]


def _duplicate(world: World, type: Type, source: Address, count: int) -> Address:
    made = world.calloc(type.element, count)
    _copy_back(world, type, made, source, count)
    return made


def _clear(world: World, type: Type, to: Address) -> None:
    _inside(world, type, to)[0][to[1]] = zero(type.element)


def _assign(world: World, type: Type, to: Address, source: Address) -> None:
    require(not equal(to, source), "they overlap")
    _inside(world, type, to)[0][to[1]] = _cell(source)


def _write_port(world: World, type: Type, port: int, value: int) -> None:
    world.port(type, port)[0] = value


def _same(_: World, type: Type, value: Any) -> Any:
    return value


def _inside(_: World, type: Type, address: Address) -> Address:
    require(address[1] < len(address[0]), "out of bounds")
    return address


def _meanings() -> Iterator[tuple[str, Meaning]]:
    size = "sizeof({element})"
    table: dict[str, tuple[str, tuple[Any, ...], Callable[..., Any]]] = {
        "malloc": (f"({{type}})malloc(({{}}) * {size})", (I32,),
                   lambda w, of, n: w.malloc(of.element, n)),
        "calloc": (f"({{type}})calloc({{}}, {size})", (I32,),
                   lambda w, of, n: w.calloc(of.element, n)),
        "realloc": (f"({{type}})realloc({{}}, ({{}}) * {size})", (None, I32),
                    lambda w, of, at, n: w.realloc(of.element, at, n)),
        "duplicate": (f"({{type}})memcpy(malloc(({{1}}) * {size}), {{0}}, ({{1}}) * {size})",
                      (None, I32), _duplicate),
        "free": ("free({})", (None,), lambda w, _, at: w.free(at)),
        "recast": ("({type})(void *)({})", (None,), lambda w, of, at: w.recast(of.element, at)),
        "through_integer": ("({type})(uintptr_t)({})", (None,), _same),
        "through_tag": ("({type})(((uintptr_t)({}) ^ Zero) + Zero)", (None,), _same),
        "through_bytes": (f"({{type}})((char *)(({{}}) + 1) - {size})", (None,), _inside),
        "guard": (f"({{type}})Guarded({{}}, {{}}, ({{}}) * {size}, {{}})", (I32, None, I32, I32),
                  lambda w, of, *all: w.guard(of.element, *all)),
        "copy_back": ("memcpy({}, {}, ({}) * sizeof({type}))", (None, None, I32), _copy_back),
        "clear_whole": (f"memset({{}}, 0, {size})", (None,), _clear),
        "copy_whole": (f"memcpy({{}}, {{}}, {size})", (None, None), _assign),
        "read_port": ("Ports[{}].{member}", (I32,), lambda w, of, port: w.port(of, port)[0]),
        "write_port": ("Ports[{}].{member} = {}", (I32, OWN), _write_port),
        "note": ("*{case}_notes = *{case}_notes * 31 + (uint64_t)({})", (U64,),
                 lambda w, _, value: w.note(value)),
        "asm_barrier": ('__asm__ volatile("" ::: "memory")', (), lambda w, _: 0),
        "asm_escape": ('__asm__ volatile("" : : "r"({}) : "memory")', (None,), _same),
        "asm_touch": ('__asm__ volatile("" : "+m"(*({})))', (None,), lambda w, _, at: _cell(at)),
        "asm_register": ('HIDDEN({type}, "+r", {})', (OWN,), _same),
        "asm_memory": ('HIDDEN({type}, "+m", {})', (OWN,), _same),
        "asm_load": ("ASM_LOAD({type}, {})", (None,), lambda w, _, at: _cell(at)),
        "asm_peek": ("ASM_PEEK({type}, {})", (None,), lambda w, _, at: _cell(at)),
        "asm_store": ("ASM_STORE({type}, {}, {})", (None, OWN), lambda w, _, *all: _exchange(*all)),
        "asm_poke": ("ASM_POKE({type}, {}, {})", (None, OWN), lambda w, _, *all: _exchange(*all)),
        "asm_add": ("AsmAdd({}, {})", (U32, U32), lambda w, _, a, b: U32.wrap(a + b)),
        "asm_early": ("AsmEarly({}, {})", (U32, U32), lambda w, _, a, b: U32.wrap(2 * a - b)),
        "asm_pair": ("AsmPair({}, {})", (U32, U32),
                     lambda w, _, a, b: U32.wrap(a * b >> 32 ^ a * b)),
        "asm_below": ("AsmBelow({}, {})", (U32, U32), lambda w, _, a, b: int(a < b)),
        "asm_branch": ("AsmBranch({}, {})", (U32, U32),
                       lambda w, _, a, b: b ^ U32.high * (not a)),
        "asm_trash": ("AsmTrash()", (), lambda w, _: 0),
    }  # fmt: skip
    yield from ((name, Meaning(*parts)) for name, parts in table.items())
    yield from _atomics()
    for name in FAILING:
        spelling = f"({name}((double)(int32_t)({{}})) > 2.5)"
        yield f"errno_{name}", Meaning(spelling, (I32,), partial(_fails, name))


PRIMITIVES = dict(_meanings())


def primitive(name: str, type: Type, *arguments: Operand) -> t.Primitive:
    return t.Primitive(name, type, tuple(map(const, arguments)))


def needs(node: t.Primitive) -> str:
    """The preprocessor condition under which it builds, links and means the same."""
    if node.name.startswith("errno_"):
        return _SETS_ERRNO
    if node.name.startswith("atomic_") and node.type.bits != 32:
        # Otherwise some targets call libatomic.
        return "__SIZEOF_POINTER__ == 8" if node.type.bits == 64 else "!defined __riscv"
    return ""
