"""Operations on _Complex numbers, whose values are pairs.

A compiler may fold a product or a quotient with one rounding, and a library may scale or widen its
steps. So outside -ffast-math both are refused unless every step is exact.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from ..arithmetic import conversion, operation, unary
from ..ctype import F32, F64, F80, I32, I64, U32, U64, Type, TypeKind, complex_of
from ..numbers.floating import Maths, environment
from ..numbers.notation import part_spelling, spelling
from ..numbers.rounding import split
from ..undefined import require
from . import Routine

PARTS = (F32, F64, F80, I32, U32, I64, U64)
Pair = tuple[Any, Any]


@contextmanager
def _exactly(type: Type, *values: Any) -> Iterator[None]:
    maths = environment.maths
    if type.kind is TypeKind.REAL and not environment.fast:
        require(all(not v or 2**-30 < abs(v) < 2**30 for v in values) and not maths.directed)
        environment.maths = Maths.EXACT
    try:
        yield
    finally:
        environment.maths = maths


def _product(type: Type, z: Pair, w: Pair) -> Pair:
    add, subtract, times = (operation(op, type) for op in "+-*")
    (a, b), (c, d) = z, w
    with _exactly(type, *z, *w):
        return subtract(times(a, c), times(b, d)), add(times(a, d), times(b, c))


def _times(type: Type, z: Pair, w: Pair) -> Pair:
    """C leaves the sign of a zero part open, and gcc moves a negation through a product."""
    made = _product(type, z, w)
    require(type.kind is not TypeKind.REAL or environment.fast or all(made), "the sign of a zero")
    return made


def _quotient(type: Type, z: Pair, w: Pair) -> Pair:
    divide = operation("/", type)
    with _exactly(type, *z, *w):
        if not environment.fast:  # then every method's ratios are exact
            sizes = {abs(part) for part in w if part}
            require(len(sizes) == 1 and split(*sizes)[0] == 1)
        conjugate = w[0], -w[1]
        (re, im), size = _product(type, z, conjugate), _product(type, w, conjugate)[0]
        require(environment.fast or (re and im), "the sign of a zero")
        return divide(re, size), divide(im, size)


def _each(apply: Callable[..., Any] | None, *pairs: Pair) -> Any:
    return tuple(map(apply, *pairs)) if apply else pairs[0]


def _of(part: Type) -> Iterator[tuple[str, Routine]]:
    z, x = complex_of(part), f"({spelling(part)})({{}})"
    add, subtract, times, divide = (operation(op, part) for op in "+-*/")
    negate, zero = unary("-", part), 0.0 if part.kind is TypeKind.REAL else 0
    table: dict[str, tuple[str, Type, tuple[Type, ...], Callable[..., Any]]] = {
        "complex": (f"COMPLEX({part_spelling(part)}, {{}}, {{}})", z, (part, part), lambda *p: p),
        "real": ("(__real__ ({}))", part, (z,), lambda a: a[0]),
        "imag": ("(__imag__ ({}))", part, (z,), lambda a: a[1]),
        "promote": (f"(({spelling(z)}){x})", z, (part,), lambda a: (a, zero)),
        "negate": ("(-({}))", z, (z,), partial(_each, negate)),
        "conj": ("(~({}))", z, (z,), lambda a: (a[0], negate(a[1]))),
        "plus": ("(({}) + ({}))", z, (z, z), partial(_each, add)),
        "minus": ("(({}) - ({}))", z, (z, z), partial(_each, subtract)),
        "times": ("(({}) * ({}))", z, (z, z), partial(_times, part)),
        "equal": ("(({}) == ({}))", I32, (z, z), lambda a, b: a[0] == b[0] and a[1] == b[1]),
        "unequal": ("(({}) != ({}))", I32, (z, z), lambda a, b: a[0] != b[0] or a[1] != b[1]),
        "nonzero": ("(!!({}))", I32, (z,), lambda a: bool(a[0] or a[1])),
        # A real operand stays real, so the other's imaginary part meets no zero.
        "shift": (f"(({{}}) + {x})", z, (z, part), lambda a, b: (add(a[0], b), a[1])),
        "reflect": (f"({x} - ({{}}))", z, (part, z),
                    lambda a, b: (subtract(a, b[0]), negate(b[1]))),
        "scale": (f"(({{}}) * {x})", z, (z, part), lambda a, b: _each(times, a, (b, b))),
    }  # fmt: skip
    if part.kind is TypeKind.REAL:
        table["over"] = "(({}) / ({}))", z, (z, z), partial(_quotient, part)
        table["shrink"] = f"(({{}}) / {x})", z, (z, part), lambda a, b: _each(divide, a, (b, b))
    for other in PARTS:
        convert = partial(_each, conversion(part, other))
        to = complex_of(other)
        table[f"to{other}"] = f"(({spelling(to)})({{}}))", to, (z,), convert
    for name, row in table.items():
        yield f"{name}_{z}", Routine(*row)


def routines() -> Iterator[tuple[str, Routine]]:
    for part in PARTS:
        yield from _of(part)
