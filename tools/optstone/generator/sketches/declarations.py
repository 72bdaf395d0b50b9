"""Turns the types and constants of a sketch's C into the generator's own."""

import re
from collections.abc import Callable
from typing import Any

from pycparser import c_ast as c

from .. import ctype
from .. import tree as t
from ..ctype import F32, F64, F80, I32, I64, U32, U64, Field, Type, TypeKind, integer, promoted
from ..expressions import Expressions, zero
from ..layout import encoded, fixed
from ..numbers.rounding import rounded
from ..templates import named_type
from .notation import SketchError

TYPE_NAME = (
    r"(?:(?:[iuf]\d+|float|double)x\d+|[iu]b?\d+|f(?:16|32|64|80|128)|bool"
    r"|c(?:float|double|[iu]32|[iu]64)|Bytes\d+|Callback_[iu]\d+)"
)
_SPELT = {"int": I32, "unsigned": U32, "void": I32, "f32": F32, "f64": F64, "f80": F80}
_SPELT |= {"f16": ctype.F16, "f128": ctype.F128}
_WIDEST = (integer(128, True), integer(128, False))


def refuse(node: Any, why: str) -> SketchError:
    return SketchError(f"line {node.coord.line if node.coord else '?'}: {why}")


def type_named(name: str) -> Type:
    if name.startswith("Bytes"):
        return ctype.union(int(name.removeprefix("Bytes")))
    if name.startswith("Callback_"):
        return ctype.callback(name.removeprefix("Callback_"))
    if name in _SPELT:
        return _SPELT[name]
    if not re.fullmatch(f"{TYPE_NAME}|float|double", name):
        raise SketchError(f"'{name}' differs between targets; write a type such as i8 or u64")
    return named_type(name) if "x" in name else ctype.named(name)


def constant(node: c.Constant) -> t.Expr:
    """A number that no standard type holds has 128 bits."""
    text = node.value
    if node.type == "string":
        if re.search(r"\\[^0-3n]|\?\?", text):
            raise refuse(node, "the only escapes are \\n and those in octal")
        size = len(t.Text(text[1:-1], I32).data) + 1
        return t.Text(text[1:-1], ctype.array(ctype.U8, size, 0))
    if node.type == "char":
        return t.Const(ord(text[1:-1].encode().decode("unicode_escape")), I32)
    if node.type in ("float", "double", "long double"):
        # The parser calls every hexadecimal one a float.
        type = {"f": F32, "l": F80}.get(text[-1].lower(), F64)
        digits = text if type is F64 else text[:-1]
        real = float.fromhex(digits) if "x" in digits else float(digits)
        return t.Const(rounded(real, type), type)
    digits = text.lower().rstrip("ul")
    suffix, value = text.lower()[len(digits) :], int(digits, 0)
    fits = (
        type
        for type in (I32, U32, I64, U64, *_WIDEST)
        if value <= type.high and not ("l" in suffix and type.bits == 32)
        if (not type.signed if "u" in suffix else type.signed or "x" in digits or type.bits > 64)
    )
    return t.Const(value, next(fits))


def value_of(node: t.Expr) -> Any:
    """Of an expression of constants, or else None."""
    plain = (t.Const, t.Cast, t.Unary, t.Binary, t.Select, t.Compound)
    if all(isinstance(each, plain) for _, each in t.walk(node)):
        return Expressions((), False).read(node)([])
    return None


def folded(node: t.Expr) -> t.Expr:
    """Constants are worked out here, so that inputs can be chosen from them."""
    match node:
        case t.Unary("-", t.Const(number, type)) if type.kind is TypeKind.REAL:
            return t.Const(-number, type)
    parts = (each for _, each in t.walk(node) if isinstance(each, t.Expr))
    whole = all(each.type.kind is TypeKind.INTEGER for each in parts)
    if not whole or (value := value_of(node)) is None:
        return node
    made = t.Const(int(value), promoted(node.type))
    return made if made.type is node.type else t.Cast(node.type, made)


def _filled_by_first(union: Type) -> bool:
    """Then `{0}` sets all its bytes."""
    first = (zero(union)[0], *[None] * (len(union.fields) - 1))
    return bool(fixed(union)) and None not in encoded(first, union, "little")


class Types:
    def __init__(self, expression: Callable[[Any], t.Expr]) -> None:
        self._expression, self._records = expression, dict[str, Type]()

    def number(self, node: Any) -> int:
        if (value := value_of(self._expression(node))) is None:
            raise refuse(node, "this must be a constant")
        return int(value)

    def _record(self, node: c.Struct | c.Union) -> Type:
        def fields(record: Type) -> tuple[Field, ...]:
            self._records[node.name] = record
            return tuple(
                Field(
                    each.name, self.of(each.type), self.number(each.bitsize) if each.bitsize else 0
                )
                for each in node.decls
            )

        if node.decls:
            made = ctype.linked("Union" * isinstance(node, c.Union) + node.name, fields)
            if made.overlaid and not (isinstance(node, c.Union) and _filled_by_first(made)):
                raise refuse(node, "a union needs a fixed layout, and a first member that fills it")
            return made
        if node.name not in self._records:
            raise refuse(node, f"struct {node.name} is not defined")
        return self._records[node.name]

    def of(self, node: Any) -> Type:
        match node:
            case c.Typename() | c.TypeDecl():
                return self.of(node.type)
            case c.IdentifierType():
                return type_named(" ".join(node.names))
            case c.PtrDecl():
                return ctype.pointer(self.of(node.type))
            case c.Struct() | c.Union():
                return self._record(node)
            case c.ArrayDecl() if node.dim and self.number(node.dim) > 1:
                row, count = self.of(node.type), self.number(node.dim)
                if row.kind is not TypeKind.ARRAY:
                    return ctype.array(row, count, 0)
                if not row.columns:
                    return ctype.array(row.element, count * row.length, row.length)
        raise refuse(node, "no case can have this type")
