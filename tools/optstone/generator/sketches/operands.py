"""Turns the expressions of a sketch's C into trees."""

import math
import re
from collections import ChainMap
from typing import Any

from pycparser import c_ast as c

from .. import tree as t
from ..build import at, const, op
from ..ctype import F32, U8, U64, Type, TypeKind, pointer
from ..layout import fixed
from ..library import ROUTINES, call
from ..primitives import PRIMITIVES
from ..templates import splat
from .declarations import TYPE_NAME, Types, constant, folded, refuse, type_named, value_of

_ADDRESSES = (TypeKind.POINTER, TypeKind.ARRAY, TypeKind.UNION)
_ACCESSES = ("atomic", "asm_load", "asm_peek", "asm_store", "asm_poke")  # typed as the pointee
_CONSTANTS = {"NAN": t.Const(math.nan, F32), "INFINITY": t.Const(math.inf, F32), "NULL": const(0)}
Arguments = tuple[t.Expr, ...]


def _pointer(value: t.Expr) -> t.Expr:
    plain = value.type.kind is TypeKind.POINTER
    return value if plain else t.Cast(pointer(value.type.element), value)


def _truth(value: t.Expr) -> t.Expr:
    if value.type.kind is not TypeKind.POINTER:
        return value
    return t.Binary("!=", value, t.Null(value.type))


class Operands:
    def __init__(self) -> None:
        self.types = Types(self.expr)
        self.names = ChainMap[str, t.Expr](dict(_CONSTANTS))  # what each stands for
        self.signatures: dict[str, t.Function] = {}  # by the name that the sketch gives

    def condition(self, node: Any) -> t.Expr:
        return _truth(self.expr(node))

    def given_to(self, type: Type, node: Any) -> t.Expr:
        """What initialises, or is assigned or passed to, something of this type."""
        if isinstance(node, c.InitList):
            items = node.exprs
            if type.columns:
                items = [item for row in items for item in getattr(row, "exprs", [row])]
            if len(items) == 1 and getattr(items[0], "value", "") == "0":
                return t.Compound(type, ())
            types = [field.type for field in type.fields] or [type.element] * type.length
            if len(items) > (1 if type.overlaid else len(types)):
                raise refuse(node, "too many initialisers")
            return t.Compound(type, tuple(map(self.given_to, types, items)))
        return self.converted(type, self.expr(node), node)

    def converted(self, type: Type, value: t.Expr, node: Any) -> t.Expr:
        if type.kind is TypeKind.ARRAY and isinstance(value, t.Text):
            return t.Compound(type, tuple(map(const, value.data[: type.length])))
        fixed = isinstance(value, t.Text) or "const" in getattr(value, "storage", "")
        if type.kind is TypeKind.POINTER and fixed:
            value = _pointer(value)
        if type.kind is TypeKind.POINTER and value == const(0):
            return t.Null(type)
        addresses = type.kind is TypeKind.POINTER and value.type.kind in _ADDRESSES
        if addresses and type.element is value.type.element:
            return value
        if type is value.type or (type.scalar and value.type.scalar):
            return value
        raise refuse(node, f"a {value.type} cannot stand for a {type}")

    def expr(self, node: Any) -> t.Expr:
        match node:
            case c.Constant():
                return constant(node)
            case c.ID() if node.name in self.names:
                return self.names[node.name]
            case c.BinaryOp(op="&&" | "||"):
                return t.Binary(node.op, self.condition(node.left), self.condition(node.right))
            case c.BinaryOp():
                return self.binary(node.op, self.expr(node.left), self.expr(node.right), node)
            case c.UnaryOp():
                return self._unary(node)
            case c.TernaryOp():
                yes, no = self.expr(node.iftrue), self.expr(node.iffalse)
                if not (yes.type.scalar and no.type.scalar):
                    like = (no if yes.type.scalar else yes).type
                    like = pointer(like.element) if like.kind in _ADDRESSES else like
                    yes, no = self.converted(like, yes, node), self.converted(like, no, node)
                return folded(t.Select(self.condition(node.cond), yes, no))
            case c.Cast():
                return self._cast(self.types.of(node.to_type), self.expr(node.expr), node)
            case c.CompoundLiteral() if self.types.of(node.type).kind is not TypeKind.ARRAY:
                return self.given_to(self.types.of(node.type), node.init)
            case c.ArrayRef():
                return self._element(node)
            case c.StructRef():
                whole = at(self.expr(node.name)) if node.type == "->" else self.expr(node.name)
                names = [field.name for field in whole.type.fields]
                if node.field.name in names:
                    return t.Member(whole, names.index(node.field.name))
                raise refuse(node, f"no field is named {node.field.name}")
            case c.FuncCall():
                return self._call(node, node.args.exprs if node.args else [])
        raise refuse(node, f"{getattr(node, 'name', 'this')} is unknown, or must be a statement")

    def binary(self, operator: str, left: t.Expr, right: t.Expr, node: Any) -> t.Expr:
        if right.type.kind in _ADDRESSES and left.type.scalar and operator in ("+", "==", "!="):
            left, right = right, left
        if left.type.kind in _ADDRESSES:
            if operator in ("+", "-") and right.type.scalar:
                literal = isinstance(left, t.Text)
                return t.Binary(operator, _pointer(left) if literal else left, right)
            right = self.converted(pointer(left.type.element), right, node)
            if operator == "-":
                return call("gap", left, right)
            return t.Binary(operator, _pointer(left), right)
        if left.type.part or right.type.part:
            raise refuse(node, "complex numbers take the routines of routines/complexes.py")
        left, right = splat(left, right.type), splat(right, left.type)
        if left.type.length and left.type is not right.type:
            raise refuse(node, f"a {left.type} and a {right.type} do not go together")
        return folded(t.Binary(operator, left, right))

    def _cast(self, type: Type, value: t.Expr, node: Any) -> t.Expr:
        if type.kind is value.type.kind is TypeKind.VECTOR and type.size == value.type.size:
            return value if type is value.type else t.Reinterpret(type, value)
        if type is pointer(U8) and value.type.kind in _ADDRESSES and value.type.element is not U8:
            return t.Cast(type, value)
        value = self.converted(type, value, node)
        return folded(t.Cast(type, value)) if type.scalar else value

    def _unary(self, node: c.UnaryOp) -> t.Expr:
        if node.op == "sizeof":
            named = isinstance(node.expr, c.Typename)
            type = self.types.of(node.expr) if named else self.expr(node.expr).type
            if layout := fixed(type):
                return const(layout[1])
            if not type.element.scalar or type.kind is TypeKind.POINTER:
                raise refuse(node, "this size differs between targets")
            return const(type.size)
        value = self.expr(node.expr)
        match node.op, value:
            case "+", _:
                return value
            case "-" | "~", _:
                return folded(t.Unary(node.op, value))
            case "!", _:
                return folded(t.Unary("!", _truth(value)))
            case "*", _ if value.type.kind in _ADDRESSES:
                return at(value)
            case "&", t.Index(t.Global(storage=storage)) if "_Atomic" in storage:
                raise refuse(node, "nothing may point to what is _Atomic")
            case "&", t.Index(base, index, None):
                return base if index == const(0) else t.Binary("+", base, index)
            case "&", t.Member(base) as field if base.type.fields and not field.type.length:
                return t.AddressOf(field)
        raise refuse(node, f"'{node.op.lstrip('p')}' cannot stand here")

    def _element(self, node: c.ArrayRef) -> t.Expr:
        inner, index = node.name, self.expr(node.subscript)
        if isinstance(inner, c.StructRef):
            whole = self.expr(inner.name)
            if isinstance(whole, t.Var) and whole.type.kind is TypeKind.UNION:
                return t.Pun(type_named(inner.field.name), whole, index)
        if isinstance(inner, c.ArrayRef) and (table := self.expr(inner.name)).type.columns:
            return t.Index(table, self.expr(inner.subscript), index)
        base = self.expr(inner)
        if base.type.kind is TypeKind.VECTOR:
            return t.Member(base, self.types.number(node.subscript) % base.type.length)
        if base.type.kind not in _ADDRESSES or base.type.columns:
            raise refuse(node, "this takes another number of subscripts")
        return t.Index(base, index)

    def _call(self, node: c.FuncCall, given: list[Any]) -> t.Expr:
        name = node.name.name if isinstance(node.name, c.ID) else ""
        if callee := self.signatures.get(name):
            if len(given) != len(callee.parameters):
                raise refuse(node, f"{name} takes {len(callee.parameters)} arguments")
            types = (parameter.type for parameter in callee.parameters)
            return t.Call(callee.name, callee.result, tuple(map(self.given_to, types, given)))
        arguments = tuple(map(self.expr, given))
        if not name or name in self.names:
            return t.Indirect(self.expr(node.name), arguments)
        if typed := re.fullmatch(rf"(\w+)__({TYPE_NAME})", name):
            return self._typed_call(node, typed[1], type_named(typed[2]), arguments)
        if name in ("min", "max"):
            return t.Select(
                op(arguments[0], "<" if name == "min" else ">", arguments[1]), *arguments
            )
        if name == "shuffle":
            lanes = tuple(value_of(n) % (2 * arguments[0].type.length) for n in arguments[2:])
            return t.Shuffle(arguments[0], arguments[1], lanes)
        if name in PRIMITIVES:
            first = arguments[0].type if arguments else U64
            first = pointer(first.element) if first.kind in _ADDRESSES else first
            return t.Primitive(
                name, first.element if name.startswith(_ACCESSES) else first, arguments
            )
        return self._routine(node, name, arguments)

    def _typed_call(self, node: Any, name: str, type: Type, arguments: Arguments) -> t.Expr:
        """Of something whose first argument was a type."""
        if name == "bytes":
            return t.Unaligned(type, *arguments)
        if name == "convert":
            return t.Cast(type, *arguments)
        if name == "splat":
            return splat(arguments[0], type)
        if name in ("malloc", "calloc", "realloc", "recast"):
            return t.Primitive(name, pointer(type), arguments)
        if name in PRIMITIVES:
            return t.Primitive(name, type, arguments)
        return self._routine(node, f"{name}_{type}", arguments)

    def _routine(self, node: Any, name: str, arguments: Arguments) -> t.Expr:
        try:
            made = call(name, *arguments)
        except (KeyError, IndexError):
            raise refuse(node, f"no function or routine is named {name}") from None
        if len(arguments) != len(ROUTINES[made.name].parameters):
            raise refuse(node, f"{name} takes another number of arguments")
        return made
