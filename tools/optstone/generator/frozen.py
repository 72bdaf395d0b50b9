"""A random case as JSON, so that it outlives any change to what its topic and seed give.

Only the tree and the inputs are kept. The wanted results come from the evaluator each time.
"""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from . import ctype
from . import tree as t
from .case import Case, Input, evaluated
from .ctype import Field, Type, TypeKind
from .numbers.floating import Maths
from .numbers.rounding import packed, unpacked

_TYPE_FIELDS = ("type", "result")
_PARTS = ("functions", "pointees", "palette")


def _type_out(type: Type, inside: tuple[Type, ...] = ()) -> Any:
    """A name, or a function of `ctype` with its arguments. `inside` are the enclosing records."""
    if type.scalar or type.part:
        return type.name
    if type in inside:
        return ["record", type.name, []]
    if type.kind is TypeKind.CALLBACK:
        return ["callback", type.name.partition("_")[2]]
    element = _type_out(type.of, inside) if type.of else None
    fields = [[f.name, _type_out(f.type, (*inside, type)), f.width] for f in type.fields]
    return {
        TypeKind.POINTER: ["pointer", element],
        TypeKind.ARRAY: ["array", element, type.length, type.columns],
        TypeKind.UNION: ["union", type.length],
        TypeKind.VECTOR: ["vector", element, type.length],
        TypeKind.RECORD: ["record", type.name, fields],
    }[type.kind]


def _type_in(data: Any, records: dict[str, Type]) -> Any:
    match data:
        case int():
            return data
        case str():
            return ctype.named(data)
        case ["record", name, fields]:

            def members(record: Type) -> tuple[Field, ...]:
                records[name] = record
                return tuple(Field(f, _type_in(of, records), width) for f, of, width in fields)

            return records.get(name) or ctype.linked(name, members)
        case ["callback", pointee]:
            return ctype.callback(pointee)
    return getattr(ctype, data[0])(*(_type_in(part, records) for part in data[1:]))


def _out(tree: Any) -> Any:
    if isinstance(tree, t.Node):
        return {type(tree).__name__: [_out(getattr(tree, name)) for name in tree.__match_args__]}
    if isinstance(tree, Fraction):
        return {"packed": packed(tree)}
    if isinstance(tree, tuple):
        return [_out(item) for item in tree]
    return _type_out(tree) if isinstance(tree, Type) else tree


def _in(data: Any, records: dict[str, Type]) -> Any:
    if isinstance(data, dict):
        [(name, parts)] = data.items()
        if name == "packed":
            return unpacked(parts)
        node = getattr(t, name)
        fields = zip(node.__match_args__, parts, strict=False)
        return node(*((_type_in if f in _TYPE_FIELDS else _in)(x, records) for f, x in fields))
    return tuple(_in(item, records) for item in data) if isinstance(data, list) else data


def freeze(case: Case) -> dict[str, Any]:
    inputs = tuple((each.arguments, each.fill) for each in case.inputs)
    parts = {name: getattr(case, name) for name in _PARTS}
    parts |= {} if case.maths is Maths.EXACT else {"maths": case.maths.value}
    parts |= {"sketch": case.sketch} if case.sketch else {}
    return {name: _out(part) for name, part in {**parts, "inputs": inputs}.items()}


def thaw(name: str, data: dict[str, Any]) -> Case:
    records: dict[str, Type] = {}
    parts = (_in(data[part], records) for part in _PARTS)
    inputs = [Input(tuple(arguments), fill) for arguments, fill in data["inputs"]]
    case = replace(Case("", *parts), maths=Maths(data.get("maths", "exact")))
    return replace(evaluated(case, inputs), name=name, sketch=data.get("sketch", ""))
