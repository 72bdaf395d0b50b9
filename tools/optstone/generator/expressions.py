"""Turns an expression into a Python closure over a frame, which yields its value or refuses to."""

import struct
import sys
from collections.abc import Callable
from operator import itemgetter
from typing import Any

from . import tree as t
from .arithmetic import Undefined, conversion, operation, unary
from .ctype import U8, Type, TypeKind, array, common, integer
from .layout import ON_BYTES, Overlaid, as_bytes, known, overlay
from .library import ROUTINES
from .numbers import floating
from .objects import FieldArray, Part, Typed
from .routines.strings import Characters
from .storage import FORMATS, NULL, allocate, span, view

Frame = list[Any]
Reader = Callable[[Frame], Any]
Writer = Callable[[Frame, Any], None]


def stored_as(target: t.Expr) -> Type:
    if isinstance(target, t.Member) and target.base.type.fields:
        field = target.base.type.fields[target.position]
        return integer(field.width, field.type.signed) if field.width else field.type
    return target.type


def zero(type: Type) -> Any:
    if type.part:
        return (zero(type.part),) * 2
    if type.kind in (TypeKind.POINTER, TypeKind.CALLBACK):
        return NULL
    if type.scalar:
        return 0.0 if type.kind is TypeKind.REAL else 0
    return tuple(zero(field.type) for field in type.fields) or (zero(type.element),) * type.length


def enclosing(place: t.Expr) -> list[Type]:
    """The records that it is visibly part of."""
    if isinstance(place, t.Index) and place.base.type.kind is TypeKind.ARRAY:
        return enclosing(place.base)
    return [place.base.type, *enclosing(place.base)] if isinstance(place, t.Member) else []


def determinate(read: Reader) -> Reader:
    def checked(frame: Frame) -> Any:
        if (value := read(frame)) is None:
            raise Undefined("uninitialised")
        return value

    return checked


def _characters(read: Reader) -> Reader:
    return lambda frame: Characters(read(frame))


class Expressions:
    def __init__(self, functions: tuple[t.Function, ...], big_endian: bool) -> None:
        self.order = ">" if big_endian else "<"
        self.endian = "big" if big_endian else "little"
        self.swapped = big_endian != (sys.byteorder == "big")
        self.signatures = {function.name: function for function in functions}
        self.functions: dict[str, Callable[[list[Any]], Any]] = {}
        self.shared: dict[t.Var, Any] = {}
        self.slots: dict[t.Var, int] = {}  # of the variables in scope
        self.unset: set[t.Var] = set()  # those that are declared with no value
        self._views: dict[tuple[int, int, int], Part | FieldArray] = {}
        self.sees_bytes = False  # whether the byte order may matter

    def elements(self, var: t.Var) -> Any:
        if var not in self.shared:
            self.shared[var] = allocate(var.type, self.swapped)
        return self.shared[var]

    def slot(self, var: t.Var) -> int:
        if var not in self.slots:
            raise Undefined(f"{var.name} is out of scope")
        return self.slots[var]

    def read_as(self, node: t.Expr, type: Type | None) -> Reader:
        read, convert = self.read(node), conversion(node.type, type or node.type)
        if convert is None:
            return read
        change = convert
        return lambda frame: change(read(frame))

    def read(self, node: t.Expr) -> Reader:
        match node:
            case t.Const(value):
                return lambda frame: value
            case t.Var(shared=True):
                address = self.elements(node), 0
                return lambda frame: address
            case t.Var():
                fetch: Reader = itemgetter(self.slot(node))
                return determinate(fetch) if node in self.unset else fetch
            case t.Binary():
                return self._binary(node)
            case t.Index() | t.Pun():
                return self._element(node)
            case t.Cast(type, operand) if type.kind is TypeKind.VECTOR:
                return self._each(conversion(operand.type.element, type.element), operand)
            case t.Cast(Type(of=of), operand) if of is U8 and operand.type.element is not U8:
                self.sees_bytes, read = True, self.read(operand)
                return lambda frame: as_bytes(read(frame), operand.type.element, self.endian)
            case t.Cast(type, operand):
                return self.read_as(operand, type)
            case t.Unary(op, operand) if node.type.kind is TypeKind.VECTOR:
                return self._each(unary(op, node.type.element), operand)
            case t.Unary(op, operand):
                apply, read = unary(op, node.type), self.read(operand)
                return lambda frame: apply(read(frame))
            case t.Select(condition, then, otherwise):
                test = self.read(condition)
                yes, no = self.read_as(then, node.type), self.read_as(otherwise, node.type)
                return lambda frame: yes(frame) if test(frame) else no(frame)
            case t.Member() if node.type.kind is TypeKind.ARRAY:
                return self.address(node)
            case t.Member(base, position):
                whole = self.read(base)
                return determinate(lambda frame: whole(frame)[position])
            case t.Compound():
                return self._compound(node)
            case t.Shuffle(left, right, lanes):
                first, second, pick = self.read(left), self.read(right), itemgetter(*lanes)
                return lambda frame: pick(first(frame) + second(frame))
            case t.Unaligned(type, where):
                return self._unaligned(type, where)
            case t.Reinterpret(type, operand):
                old, new, read = self._layout(operand.type), self._layout(type), self.read(operand)
                return lambda frame: new.unpack(old.pack(*read(frame)))
            case t.Text():
                literal = allocate(array(U8, len(node.data) + 1, 0), self.swapped)
                literal[:] = node.data + b"\0"
                return lambda frame: (literal, 0)
        assert isinstance(node, t.Call)
        return self._call(node)

    def write(self, target: t.Expr) -> Writer:
        match target:
            case t.Var():
                slot = self.slot(target)
                return lambda frame, value: frame.__setitem__(slot, value)
            case t.Member(base, position) if not base.type.fields:
                read, write = self.read(base), self.write(base)

                def update(frame: Frame, value: Any) -> None:
                    old = read(frame)
                    write(frame, (*old[:position], value, *old[position + 1 :]))

                return update
            case t.Unaligned(type, where):
                layout, at = self._layout(type), self.read(where)

                def pack(frame: Frame, value: Any) -> None:
                    parts = (value,) if type.scalar else value
                    if isinstance((address := at(frame))[0], memoryview):
                        span(address, layout.size)[:] = layout.pack(*parts)
                    else:
                        view, start = as_bytes(address, where.type.element, self.endian)
                        view.store(start, layout.pack(*parts))

                return pack
        locate = self._place(target)

        def store(frame: Frame, value: Any) -> None:
            elements, position = locate(frame)
            elements[position] = value

        if target.type.kind is TypeKind.REAL and not isinstance(target, t.Member):
            return lambda frame, value: store(frame, floating.observed(value))
        return store

    def address(self, node: t.Member) -> Reader:
        if any(record.packed or record.overlaid for record in enclosing(node)):
            raise Undefined("a pointer that may be misaligned, or pun a type")
        return self._place(node)

    def _unaligned(self, type: Type, where: t.Expr) -> Reader:
        layout, at = self._layout(type), self.read(where)
        part: Any = 0 if type.scalar else slice(None)

        def unpack(frame: Frame) -> Any:
            if isinstance((address := at(frame))[0], memoryview):
                return layout.unpack(bytes(span(address, layout.size)))[part]
            address = as_bytes(address, where.type.element, self.endian)
            return layout.unpack(known(address, layout.size))[part]

        return unpack

    def _place(self, node: t.Expr) -> Reader:
        """Where it is held. A field has one view for good, so addresses compare by identity."""
        if isinstance(node, t.Index | t.Pun):
            return self._locate(node)
        if isinstance(node, t.Var):
            slot = self.slot(node)
            return lambda frame: (frame, slot)
        if not isinstance(node, t.Member):
            raise Undefined("no object")
        outer, field, record = self._place(node.base), node.position, node.base.type
        length = node.type.length * (node.type.kind is TypeKind.ARRAY)
        self.sees_bytes |= record.overlaid

        def place(frame: Frame) -> Any:
            records, at = outer(frame)
            key = id(records), at, field
            if key not in self._views:
                part = Part((records, at), field, record)
                if record.overlaid:
                    part = Overlaid((records, at), field, record, self.endian)
                self._views[key] = FieldArray(part, length) if length else part
            return self._views[key], 0

        return place

    def _layout(self, type: Type) -> struct.Struct:
        self.sees_bytes = True
        return struct.Struct(self.order + FORMATS[type.element] * (type.length or 1))

    def _each(self, apply: Any, operand: t.Expr) -> Reader:
        read = self.read(operand)
        return (lambda frame: tuple(map(apply, read(frame)))) if apply else read

    def _locate(self, node: t.Index | t.Pun) -> Reader:
        inner = isinstance(node.base, t.Member) and node.base.type.kind is TypeKind.ARRAY
        base, index = (self._place if inner else self.read)(node.base), self.read(node.index)
        if isinstance(node, t.Pun):
            self.sees_bytes, whole = True, base

            def base(frame: Frame) -> Any:
                return view(whole(frame)[0].obj, node.type, self.swapped), 0

        elif node.column:
            row, column, columns = index, self.read(node.column), node.base.type.columns

            def index(frame: Frame) -> int:
                at = column(frame)
                return row(frame) * columns + at if 0 <= at < columns else -1

        def locate(frame: Frame) -> Any:
            elements, position = base(frame)
            position += index(frame)
            if 0 <= position < len(elements):
                return elements, position
            raise Undefined("out of bounds")

        return locate

    def _element(self, node: t.Index | t.Pun) -> Reader:
        locate = self._locate(node)

        def load(frame: Frame) -> Any:
            elements, position = locate(frame)
            value = elements[position]
            if value is None:
                raise Undefined("uninitialised")
            return value

        return load

    def _compound(self, node: t.Compound) -> Reader:
        type = node.type
        types = [integer(f.width, f.type.signed) if f.width else f.type for f in type.fields]
        types = types or [type.element] * type.length
        parts = [self.read_as(part, to) for part, to in zip(node.parts, types, strict=False)]
        rest = zero(type)[len(parts) :]
        if type.overlaid:
            self.sees_bytes, first = True, parts[0] if parts else lambda frame: rest[0]
            return lambda frame: overlay(type, 0, self.endian, first(frame))
        return lambda frame: (*(part(frame) for part in parts), *rest)

    def _call(self, node: t.Call) -> Reader:
        if routine := ROUTINES.get(node.name):
            types, apply = routine.parameters, routine.apply
            self.sees_bytes |= any(not (a.type.scalar or a.type.part) for a in node.arguments)
            apply = self._on_bytes(node, apply) if node.name in ON_BYTES else apply
        elif node.name in self.signatures:
            types = tuple(parameter.type for parameter in self.signatures[node.name].parameters)

            def apply(*values: Any) -> Any:
                return self.functions[node.name](list(values))

        else:
            raise Undefined(f"no function {node.name}")
        arguments = [self.read_as(*pair) for pair in zip(node.arguments, types, strict=True)]
        for at, given in enumerate(node.arguments):
            if routine and given.type.of is U8 and given.type.kind is not TypeKind.VECTOR:
                arguments[at] = _characters(arguments[at])
        return lambda frame: apply(*[argument(frame) for argument in arguments])

    def _on_bytes(self, node: t.Call, on_buffers: Any) -> Callable[..., Any]:
        types = [argument.type for argument in node.arguments]

        def apply(*values: Any) -> Any:
            held = {type(x[0]) for x in values if isinstance(x, tuple)}
            if held == {memoryview} or Typed in held:
                return on_buffers(*values)
            pairs = zip(values, types, strict=True)
            seen = (x if of.scalar else as_bytes(x, of.element, self.endian) for x, of in pairs)
            return ON_BYTES[node.name](*seen)

        return apply

    def _binary(self, node: t.Binary) -> Reader:
        op, kind = node.op, node.left.type.kind
        if op in ("&&", "||", "<<", ">>") or not node.left.type.scalar:
            type, left, right = node.type, self.read(node.left), self.read(node.right)
        else:
            type = common(node.left.type, node.right.type)
            left, right = self.read_as(node.left, type), self.read_as(node.right, type)
        if op == "&&":
            return lambda frame: 1 if left(frame) and right(frame) else 0
        if op == "||":
            return lambda frame: 1 if left(frame) or right(frame) else 0
        if kind is TypeKind.VECTOR:
            apply = operation(op, node.left.type.element)
        else:
            apply = operation(op, type) if node.left.type.scalar else _on_addresses(op)
        plain = all(isinstance(each, t.Var | t.Index | t.Const) for each in (node.left, node.right))
        whole = TypeKind.INTEGER in (kind, node.right.type.kind)
        if type.kind is TypeKind.REAL and op in ("+", "-") and (whole or not plain):
            apply = floating.without_zeros(apply)
        if kind is TypeKind.VECTOR:
            if op in t.COMPARISONS:
                return lambda frame: tuple(-x for x in map(apply, left(frame), right(frame)))
            return lambda frame: tuple(map(apply, left(frame), right(frame)))
        return lambda frame: apply(left(frame), right(frame))


def _on_addresses(op: str) -> Callable[[Any, Any], Any]:
    def compare(a: Any, b: Any) -> Any:
        if a[0] is not b[0]:
            raise Undefined("pointers into different arrays")
        return operation(op, U8)(a[1], b[1])

    def move(address: Any, by: int) -> Any:
        position = address[1] + by if op == "+" else address[1] - by
        if not 0 <= position <= len(address[0]):
            raise Undefined("out of bounds")
        return address[0], position

    return compare if op in t.COMPARISONS else move
