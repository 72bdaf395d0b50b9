"""Builds trees from shapes, which are written in Python's syntax as docs/generated.md says."""

import ast
import math
from collections.abc import Callable
from functools import cache
from typing import Any

from . import tree as t
from .build import cast, const, count, op
from .ctype import BOOL, F32, F64, I32, INTEGERS, Type, TypeKind, integer, resized, vector
from .library import call
from .numbers.rounding import rounded

_OPERATORS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "/", ast.Mod: "%",
    ast.LShift: "<<", ast.RShift: ">>", ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^",
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
    ast.And: "&&", ast.Or: "||", ast.Not: "!", ast.USub: "-", ast.Invert: "~",
}  # fmt: skip
_FOLDED: dict[str, Callable[[int, int], int]] = {
    "+": int.__add__,
    "-": int.__sub__,
    "*": int.__mul__,
    "/": lambda a, b: a // (b or 1),
}
# Which lane of the two operands, laid end to end, goes to lane `k` of `n`.
_SHUFFLES: dict[str, Callable[[int, int], int]] = {
    "same": lambda k, n: k,
    "other": lambda k, n: k + n,
    "low": lambda k, n: k // 2 + k % 2 * n,
    "high": lambda k, n: (k + n) // 2 + k % 2 * n,
    "evens": lambda k, n: 2 * k,
    "odds": lambda k, n: 2 * k + 1,
    "reverse": lambda k, n: n - 1 - k,
    "pairs": lambda k, n: k ^ 1,
    "first": lambda k, n: 0,
    "slide": lambda k, n: k + 1,
    "replace": lambda k, n: k or n,
    "fronts": lambda k, n: k if k < n // 2 else k + n // 2,
    "backs": lambda k, n: k + n // 2 if k < n // 2 else k + n,
    "halves": lambda k, n: k if k < n // 2 else k + n,
}
_SCALARS = {type.name: type for type in (*INTEGERS, integer(128, True), integer(128, False), BOOL)}
_SCALARS |= {"f32": F32, "f64": F64, "float": F32, "double": F64}
_parsed = cache(ast.parse)


def named_type(name: str) -> Type:
    """The scalar or vector that a name such as `u8`, `f64` or `i16x8` stands for."""
    element, _, lanes = name.partition("x")
    return vector(_SCALARS[element], int(lanes)) if lanes else _SCALARS[element]


def splat(value: t.Expr, like: Type) -> t.Expr:
    """A scalar in every lane, if `like` is a vector."""
    if like.kind is not TypeKind.VECTOR or value.type.kind is TypeKind.VECTOR:
        return value
    return t.Compound(like, (value,) * like.length)


def _real(value: float, like: Type) -> t.Expr:
    type = like if like.kind is TypeKind.REAL else F64
    return t.Const(rounded(value, type), type)


@cache
def _about(type: Type) -> dict[str, Any]:
    names: dict[str, Any] = {**_SCALARS, "T": type, "B": type.bits}
    names |= {"INF": _real(math.inf, type), "NAN": _real(math.nan, type)}
    if type.kind is TypeKind.INTEGER:
        for size, bits in (("", type.bits), ("W", type.bits * 2), ("N", type.bits // 2)):
            for sign, is_signed in (("", type.signed), ("S", True), ("U", False)):
                width = bits if type.bit_precise else min(bits, 128)
                relative = names[size + sign or "T"] = resized(type, width, is_signed)
                names |= {f"{size}{sign}MAX": relative.high, f"{size}{sign}MIN": relative.low}
    return names


class Expansion:
    """`choose` gives a meaning to each name that the type does not fix, when it is first met."""

    def __init__(self, type: Type, choose: Callable[[str], Any]) -> None:
        self.whole, self.type, self.choose = type, type.element, choose
        self.names = dict(_about(self.type))

    def expression(self, text: str) -> t.Expr:
        statement: Any = _parsed(text).body[0]
        return self._expr(statement.value)

    def statements(self, text: str) -> t.Block:
        return self._block(_parsed(text).body)

    def _block(self, nodes: list[ast.stmt]) -> t.Block:
        return tuple(map(self._statement, nodes))

    def _statement(self, node: ast.stmt) -> t.Statement:
        match node:
            case ast.Assign([target], value):
                return t.Assign(self._expr(target), self._expr(value))
            case ast.AugAssign(target, operator, value):
                return t.Assign(self._expr(target), self._expr(ast.BinOp(target, operator, value)))
            case ast.If(test, body, orelse):
                return t.If(self._expr(test), self._block(body), self._block(orelse))
            case ast.While(test, body):
                return t.Loop(None, self._expr(test), (), self._block(body))
            case ast.For(target, ast.Call(args=[end]), body):
                return count(self._part(target), 0, self._part(end), *self._block(body))
            case ast.Return(ast.expr() as value):
                return t.Return(self._expr(value))
        assert isinstance(node, ast.Break)
        return t.Jump("break")

    def _expr(self, node: ast.expr) -> t.Expr:
        return self._const(self._part(node))

    def _const(self, part: Any) -> t.Expr:
        if isinstance(part, int) and part.bit_length() > 64 and "WS" in self.names:
            types = (self.names[name] for name in ("T", "U", "S", "WS", "WU"))
            return const(part, next((of for of in types if of.low <= part <= of.high), I32))
        return const(part)

    def _part(self, node: ast.expr) -> Any:
        """An expression, a type, or a number that is yet to become a constant."""
        match node:
            case ast.Constant(float(value)):
                return _real(value, self.type)
            case ast.UnaryOp(ast.USub(), ast.Constant(float(value))):
                return _real(-value, self.type)
            case ast.Constant(value):
                return value
            case ast.Name(name):
                if name not in self.names:
                    self.names[name] = self.choose(name)
                return self.names[name]
            case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
                a, symbol, b = self._part(left), _OPERATORS[type(operator)], self._part(right)
                if isinstance(a, int) and isinstance(b, int) and symbol in _FOLDED:
                    return _FOLDED[symbol](a, b)
                a, b = self._const(a), self._const(b)
                return t.Binary(symbol, splat(a, b.type), splat(b, a.type))
            case ast.BoolOp(logic, [first, *rest]):
                result = self._expr(first)
                for operand in rest:
                    result = op(result, _OPERATORS[type(logic)], self._expr(operand))
                return result
            case ast.UnaryOp(ast.USub(), ast.Constant(int(value))):
                return -value
            case ast.UnaryOp(sign, operand):
                return t.Unary(_OPERATORS[type(sign)], self._expr(operand))
            case ast.IfExp(test, body, orelse):
                return t.Select(self._expr(test), self._expr(body), self._expr(orelse))
            case ast.Subscript(base, index):
                whole, at = self._expr(base), self._expr(index)
                if whole.type.kind is TypeKind.VECTOR and isinstance(at, t.Const):
                    return t.Member(whole, at.value % whole.type.length)
                return t.Index(whole, at)
            case ast.Call(ast.Name("lanes"), parts):
                lanes = [self._expr(part) for part in parts] * self.whole.length
                return t.Compound(self.whole, tuple(lanes[: self.whole.length]))
            case ast.Call(ast.Name("to" | "recast" as how), [element, operand]):
                to, old = self._part(element), self._expr(operand)
                if how == "to":
                    return t.Cast(vector(to, old.type.length), old)
                return t.Reinterpret(vector(to, old.type.size // to.size), old)
            case ast.Call(ast.Name(name), [left, right]) if name in _SHUFFLES:
                a, b = self._expr(left), self._expr(right)
                n = a.type.length
                return t.Shuffle(a, b, tuple(_SHUFFLES[name](k, n) for k in range(n)))
        assert isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
        name = node.func.id
        if name.endswith(("_overflows", "_wrapped")):
            target = self._part(node.args[0])
            return call(
                f"{name}_{I32 if target is BOOL else target}", *map(self._expr, node.args[1:])
            )
        arguments = [self._expr(argument) for argument in node.args]
        if name == "abs" and arguments[0].type.extended:
            return t.Select(op(arguments[0], "<", 0), t.Unary("-", arguments[0]), arguments[0])
        if name in ("min", "max"):
            a, b = arguments
            return t.Select(op(a, "<" if name == "min" else ">", b), a, b)
        return cast(self.names[name], *arguments) if name in self.names else call(name, *arguments)
