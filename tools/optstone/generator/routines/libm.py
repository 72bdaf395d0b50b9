"""The functions of <math.h>: those that C defines exactly, and the rest under -ffast-math."""

import math
import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from typing import Any

from ..arithmetic import conversion, operation
from ..ctype import F16, F32, F64, F80, F128, I32, I64, Type
from ..numbers import approximate, rounding
from ..numbers.floating import Maths, environment, exact, fitted, true_product, true_sum
from ..numbers.notation import spelling
from ..numbers.rounding import BINARY, finite, is_nan, negative, with_sign
from ..undefined import require
from . import Routine

Table = Iterator[tuple[str, Routine]]
_QUIET = {
    "isless": operator.lt,
    "islessequal": operator.le,
    "isgreater": operator.gt,
    "isgreaterequal": operator.ge,
    "islessgreater": lambda a, b: a < b or a > b,
    "isunordered": lambda a, b: is_nan(a) or is_nan(b),
}
_RELATIVE = {"exp": math.exp, "exp2": partial(math.pow, 2), "sinh": math.sinh, "cosh": math.cosh}
_RELATIVE["cbrt"] = lambda x: math.exp(math.log(x) / 3)  # it may become `pow`, so x is positive
_ABSOLUTE = "log log2 log10 sin cos tan atan tanh".split()


def _sign(value: Any) -> bool:
    require(not is_nan(value) and (not environment.fast or value))
    return negative(value)


def _extreme(pick: Callable[[Any, Any], Any], type: Type, a: Any, b: Any) -> Any:
    if environment.fast:
        return approximate.extreme(pick, type, a, b)
    require(a != b or negative(a) == negative(b))
    return b if is_nan(a) else a if is_nan(b) else pick(a, b)


def _away(value: Any) -> int:
    return math.floor(abs(Fraction(value)) + Fraction(1, 2)) * (-1 if value < 0 else 1)


def _current(value: Any) -> int:
    return rounding.to_whole(value, environment.direction)


def _stepped(to: Callable[[Any], int], value: Any) -> int:
    # Under -ffast-math, a half may be added before truncating, and ties may go either way.
    require(not environment.fast or to not in (_away, _current) or abs(value % 1 - 0.5) > 0.01)
    require(not environment.fast or abs(value) < 2**20)
    return approximate.stepped(to, value)


def _integral(to: Callable[[Any], int], value: Any) -> Any:
    if not finite(value):
        return value
    return with_sign(rounding.scaled(_stepped(to, value), 0), negative(value))


def _whole(to: Callable[[Any], int], value: Any) -> int:
    require(abs(value) < 2**30)  # `long` may have 32 bits
    return _stepped(to, value)


def _root(type: Type, value: Any) -> Any:
    if environment.fast:
        require(value > 0)
        return approximate.smooth(math.sqrt, type, value)
    if environment.maths is Maths.EXACT:
        require(0 <= value < 2**40 and (math.sqrt(value) * 16).is_integer())
    require(not value < 0)  # which would set errno
    return fitted(rounding.square_root(value), type) if value and finite(value) else value


def _fused(type: Type, a: Any, b: Any, c: Any) -> Any:
    if environment.fast:
        return operation("+", type)(operation("*", type)(a, b), c)
    # A compiler may make a sum of it when a factor is one, and a product when the addend is zero.
    require(not any(abs(each) in environment.products for each in (a, b, c)), "contraction")
    return fitted(true_sum(true_product("*", a, b), c), type, fusable=not c)


def _power(type: Type, base: Any, exponent: Any) -> Any:
    if environment.fast:
        require(base > 0 and abs(exponent) < 16)
        return approximate.smooth(math.pow, type, base, exponent)
    if base == 1 or exponent == 0:
        return 1.0
    if exponent == 0.5 and abs(base) in (0, math.inf):  # where it differs from a square root
        return abs(base)
    require(base and finite(base) and exponent in range(-4, 5) and not environment.maths.directed)
    return exact(Fraction(base) ** int(exponent), type)


def _scaled(type: Type, value: Any, exponent: int) -> Any:
    require(abs(exponent) < 32)
    if environment.fast:
        return operation("*", type)(value, 2.0**exponent)
    return exact(true_product("*", value, 2.0**exponent), type)


def _hypotenuse(type: Type, a: Any, b: Any) -> Any:
    if environment.fast:
        require(a or b)
        return approximate.smooth(math.hypot, type, a, b)
    require(a == 0 or b == 0)  # only there does C fix the result
    return abs(a or b)


def _remainder(type: Type, a: Any, b: Any) -> Any:
    require(not environment.fast and finite(a) and finite(b) and b)
    return with_sign(exact(Fraction(abs(a)) % Fraction(abs(b)), type), negative(a))


def _next(type: Type, value: Any, toward: Any) -> Any:
    require(not environment.fast and finite(value) and not is_nan(toward))
    result = toward if value == toward else rounding.neighbour(value, type, toward > value)
    require(BINARY[type].smallest_normal <= abs(result) < math.inf)  # or it would set errno
    return result


def _class(test: Callable[[Any], bool], value: Any) -> bool:
    require(not environment.fast)
    return test(value)


def _transcendental(function: Callable[[float], float], floor: int, type: Type, x: Any) -> Any:
    require(environment.fast)
    return approximate.smooth(function, type, x, floor=floor)


def _signs(type: Type, name: str) -> Table:
    """`name` is a format for the function's name."""
    yield f"fabs{type.bits}", Routine(name % "fabs" + "({})", type, (type,), abs)
    text = name % "copysign" + "({}, {})"
    copy = Routine(text, type, (type, type), lambda a, b: with_sign(a, _sign(b)))
    yield f"copysign{type.bits}", copy


def _functions(type: Type, end: str) -> Table:
    one, two = (type,), (type, type)
    plain = "__builtin_" * type.extended
    yield from _signs(type, f"{plain}%s{end}")
    table: dict[str, tuple[Type, tuple[Type, ...], Callable[..., Any]]] = {
        f"{plain}sqrt": (type, one, partial(_root, type)),
        f"{plain}floor": (type, one, partial(_integral, math.floor)),
        f"{plain}ceil": (type, one, partial(_integral, math.ceil)),
        f"{plain}trunc": (type, one, partial(_integral, math.trunc)),
        f"{plain}rint": (type, one, partial(_integral, _current)),
        f"{plain}fmin": (type, two, partial(_extreme, min, type)),
        f"{plain}fmax": (type, two, partial(_extreme, max, type)),
        "__builtin_round": (type, one, partial(_integral, _away)),
        "__builtin_nearbyint": (type, one, partial(_integral, _current)),
        "__builtin_llround": (I64, one, partial(_whole, _away)),
        "__builtin_llrint": (I64, one, partial(_whole, _current)),
        "__builtin_pow": (type, two, partial(_power, type)),
        "__builtin_powi": (type, (type, I32), partial(_power, type)),
        "__builtin_ldexp": (type, (type, I32), partial(_scaled, type)),
        "__builtin_hypot": (type, two, partial(_hypotenuse, type)),
        "__builtin_fma": (type, (type,) * 3, partial(_fused, type)),
        "__builtin_fmod": (type, two, partial(_remainder, type)),
        "__builtin_nextafter": (type, two, partial(_next, type)),
    }
    for name in (*_RELATIVE, *_ABSOLUTE):
        function = _RELATIVE.get(name) or getattr(math, name)
        apply = partial(_transcendental, function, name in _ABSOLUTE, type)
        table[f"__builtin_{name}"] = type, one, apply
    for name, (result, takes, how) in table.items():
        text = f"{name}{end}({', '.join(['{}'] * len(takes))})"
        yield f"{name.removeprefix('__builtin_')}{type.bits}", Routine(text, result, takes, how)


def _predicates(type: Type) -> Table:
    """They take any type as it is. The C library's macros need not know the extended ones."""
    prefix = "__builtin_" * type.extended
    for name, compare in _QUIET.items():
        yield (
            f"{name}{type.bits}",
            Routine(f"{prefix}{name}({{}}, {{}})", I32, (None,) * 2, compare),
        )
    yield f"signbit{type.bits}", Routine(f"({prefix}signbit({{}}) != 0)", I32, (None,), _sign)
    classes: dict[str, Callable[[Any], bool]] = {
        "isnan": is_nan,
        "isinf": lambda value: abs(value) == math.inf,
        "isfinite": finite,
        "isnormal": lambda value: BINARY[type].smallest_normal <= abs(value) < math.inf,
    }
    for name, test in classes.items():
        text = f"(__builtin_{name}(({spelling(type)})({{}})) != 0)"
        yield f"{name}{type.bits}", Routine(text, I32, (type,), partial(_class, test))


def _any_long_double() -> Table:
    """`long double` differs between targets, but an exact result does not."""

    def routine(text: str, result: Type, takes: Any, apply: Callable[..., Any]) -> Routine:
        def exactly(*values: Any) -> Any:
            require(environment.maths is Maths.EXACT)
            return apply(*values)

        return Routine(text, result, takes, exactly)

    wide, two = "(long double)({})", (F64, F64)
    for name, op in (("add", "+"), ("sub", "-"), ("mul", "*"), ("div", "/")):
        yield f"long_{name}", routine(f"(double)({wide} {op} {wide})", F64, two, operation(op, F64))
    for name, op in (("less", "<"), ("equal", "==")):
        yield f"long_{name}", routine(f"({wide} {op} {wide})", I32, (None,) * 2, operation(op, F64))
    floor, away = partial(_integral, math.floor), partial(_whole, _away)
    yield "long_floor", routine(f"(double)__builtin_floorl({wide})", F64, (F64,), floor)
    yield "long_llround", routine(f"__builtin_llroundl({wide})", I64, (F64,), away)
    truncate: Any = conversion(F64, I64)
    yield "long_product", routine(f"(int64_t)({wide} * {wide})", I64, two,
                                  lambda a, b: truncate(operation("*", F64)(a, b)))  # fmt: skip


def routines() -> Table:
    for type, end in ((F32, "f"), (F64, ""), (F80, "l")):
        yield from _functions(type, end)
    yield from _signs(F128, "QUAD_BUILTIN(%s)")
    for type in (F16, F32, F64, F80, F128):
        yield from _predicates(type)
    yield from _any_long_double()
