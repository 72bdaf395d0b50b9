"""Turns the C of a sketch's instance into a case, refusing what the evaluator would not notice."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import pycparser
from pycparser import c_ast as c

from .. import tree as t
from ..build import at
from ..case import Case
from ..ctype import U32, Type, TypeKind, array, callback
from ..draft import shared_array
from ..library import writes
from .declarations import TYPE_NAME, refuse, value_of
from .notation import SketchError
from .statements import Statements, local_name

# The parser knows neither these words before a function, nor a type as an argument.
_ATTRIBUTES = ("COLD", "PURE", "CONST", "FLATTEN")
_PROMISES = ("NORETURN", "NONNULL", "RETURNS_NONNULL")  # which the evaluator checks
_MACROS = ("INLINE", "NOINLINE", "OPAQUE", "UNOPTIMISED", "FOREIGN")
_WORD = f"(?:{'|'.join(('static', 'inline', *_MACROS, *_ATTRIBUTES, *_PROMISES))})"
_PREFIX = re.compile(rf"^ *((?:{_WORD} +)+)(?=[\w *]+?\b(\w+)\()", re.M)
_TYPE_ARGUMENT = re.compile(rf"(?<=\w)\( *({TYPE_NAME}) *,")
_parser = cache(pycparser.CParser)
Domains = Sequence[Sequence[int] | None]


def _syntax(text: str) -> list[Any]:
    text = _TYPE_ARGUMENT.sub(r"__\1(", _PREFIX.sub("", text))
    names = sorted({*re.findall(rf"\b{TYPE_NAME}\b", text)})
    try:
        whole = _parser().parse("".join(f"typedef int {name};" for name in names) + text)
    except pycparser.c_parser.ParseError as error:
        raise SketchError(f"no C at line{error}") from None
    return whole.ext[len(names) :]


def _only_numbers(type: Type) -> bool:
    if type.kind is TypeKind.ARRAY:
        return _only_numbers(type.element)
    if type.fields and not type.overlaid:
        return all(_only_numbers(field.type) for field in type.fields)
    return type.scalar


def _is_word(type: Type) -> bool:
    return type.scalar and not type.extended


def _has_effect(node: t.Node, effective: set[str]) -> bool:
    if isinstance(node, t.Call):
        return node.name in effective or writes(node)
    return isinstance(node, t.Indirect | t.Primitive | t.LongJump)


def _stores(node: t.Node) -> bool:
    return isinstance(node, t.Assign) and any(
        isinstance(part, t.Index | t.Pun | t.Unaligned) for _, part in t.walk(node.target)
    )


def _is_unaffected(value: t.Expr) -> bool:
    """No call can change it, as it reads only local numbers whose address is never taken."""
    plain = (t.Const, t.Var, t.Cast, t.Unary, t.Binary, t.Select)
    parts = (each for _, each in t.walk(value))
    return all(isinstance(x, plain) and x.type.scalar and x != t.ERRNO for x in parts)


def _in_known_order(value: t.Node | None) -> Iterator[t.Call]:
    """The calls that are ordered against everything in the value that they could change."""
    parts: tuple[t.Expr, ...] = ()
    match value:
        case t.Call("abs32" | "abs64", _, arguments):
            parts = arguments
        case t.Call():
            yield value
        case t.Cast(_, operand) | t.Unary(_, operand):
            parts = (operand,)
        case t.Select(condition, then, otherwise):
            parts = condition, then, otherwise
        case t.Binary("&&" | "||", left, right):
            parts = left, right
        case t.Binary(_, left, right):
            parts = (left,) * _is_unaffected(right) + (right,) * _is_unaffected(left)
    for part in parts:
        yield from _in_known_order(part)


def _check_order(functions: Sequence[t.Function]) -> None:
    """C leaves the order of operands open, so a call with effects must stand alone."""
    effective: set[str] = set()
    all_return = not any(isinstance(n, t.LongJump | t.Exit) for _, n in t.walk(tuple(functions)))
    for function in functions:
        nodes = [node for _, node in t.walk(function.body)]
        if any(_stores(node) or _has_effect(node, effective) for node in nodes):
            effective.add(function.name)
        alone: list[t.Node | None] = []
        for node in nodes:
            match node:
                case t.Declare(t.Var(type=Type(length=1)), t.Compound(_, (made,))):
                    alone.append(made)
                case t.LongJump():
                    pass
                case t.Cleanup(_, made):
                    alone.append(made)
                case t.Effect(made) | t.Return(made) | t.Declare(_, made) | t.If(made):
                    alone.append(made)
                case t.Assign(t.Var() | t.Index(t.Var(type=Type(length=1)), t.Const()), made):
                    alone.append(made)
                case t.Call(name) if (
                    name in effective
                    and all_return
                    and any(node is x for whole in alone for x in _in_known_order(whole))
                ):
                    pass
                case _ if _has_effect(node, effective) and not any(node is x for x in alone):
                    raise SketchError("a call with effects must stand alone, or set a variable")


def _reads(node: t.Node) -> bool:
    """Whether it reads memory that may change."""
    if isinstance(node, t.Call):
        return any(each.type.kind in (TypeKind.POINTER, TypeKind.ARRAY) for each in node.arguments)
    fixed = isinstance(node, t.Index) and "const" in getattr(node.base, "storage", "")
    return isinstance(node, t.Index | t.Pun | t.Unaligned) and not fixed


def _check_attributes(functions: Sequence[t.Function]) -> None:
    effective, reading = set[str](), set[str]()
    for function in functions:
        name, nodes = function.name, [node for _, node in t.walk(function.body)]
        volatile = any("volatile" in getattr(node, "storage", "") for node in nodes)
        if volatile or any(_stores(node) or _has_effect(node, effective) for node in nodes):
            effective.add(name)
        if name in effective or any(_reads(n) or _has_effect(n, reading) for n in nodes):
            reading.add(name)
        for attribute, barred in (("pure", effective), ("const", reading)):
            if f"(({attribute}))" in function.prefix and name in barred:
                raise SketchError(f"{name} is not {attribute}")
        if "INLINE" in function.prefix.split() and any(isinstance(n, t.SetJump) for n in nodes):
            raise SketchError("a function that calls setjmp cannot be inlined")


def _check_restrict(function: t.Function, pointees: Sequence[t.Var | None]) -> None:
    """The evaluator compares restrict parameters only with each other, and not the entry's."""
    named = {n for _, n in t.walk(function.body) if isinstance(n, t.Var) and n.type.length}
    named = {var for var in named if var.shared or isinstance(var, t.Global)}
    if function.name == t.ENTRY:
        reached = [var for var in pointees if var]
        clash = len({*reached}) < len(reached) or bool(named & {*reached})
    else:
        clash = any(v.type.element is p.type.of for v in named for p in function.parameters)
    if clash:
        raise SketchError("what a restrict parameter points to may be reached in no other way")


class _Program(Statements):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.prefixes = {name: words.strip() for words, name in _PREFIX.findall(text)}
        self.arrays: dict[str, t.Var] = {}
        self.functions: list[t.Function] = []
        nodes = _syntax(text)
        if not nodes or not isinstance(nodes[-1], c.FuncDef):
            raise SketchError("the last definition must be the function that is called")
        for node in nodes:
            if isinstance(node, c.FuncDef):
                self._function(node, node is nodes[-1])
            elif node.name:
                self._variable(node)
            else:
                self.types.of(node.type)

    def _initial(self, value: t.Expr) -> Any:
        known = value.name if isinstance(value, t.Callee) else value_of(value)
        if known is None:
            raise SketchError("a global starts with numbers, functions or zero")
        return known

    def _variable(self, node: c.Decl) -> None:
        declared = self.types.of(node.type)
        type = declared if declared.kind is TypeKind.ARRAY else array(declared, 1, 0)
        if "_Atomic" in node.quals and (node.storage != ["static"] or not _is_word(declared)):
            raise refuse(node, "only a static number of a standard type may be _Atomic")
        if "extern" in node.storage:
            if not type.element.scalar:
                raise refuse(node, "the harness fills only numbers")
            var = self.arrays[node.name] = shared_array(node.name, type)
        else:
            value = node.init and self.given_to(declared, node.init)
            parts = value.parts if isinstance(value, t.Compound) else [value] * bool(value)
            parts = [value] if declared.fields and parts else parts
            if parts and type.element.fields and not _only_numbers(type.element):
                raise refuse(node, "a global with a union or a pointer in it starts as zero")
            typed = (t.Cast(type.element, x) if type.element.scalar else x for x in parts)
            storage = " ".join(
                node.storage + node.quals * (type.element.kind is not TypeKind.POINTER)
            )
            var = t.Global(node.name, type, False, storage, tuple(map(self._initial, typed)))
        self.names[node.name] = var if type is declared else at(var)

    def _function(self, node: c.FuncDef, last: bool) -> None:
        name, kind = node.decl.name, node.decl.type
        declared = [each for each in (kind.args.params if kind.args else []) if each.name]
        given = {p.name: t.Var(local_name(p.name), self.types.of(p.type)) for p in declared}
        restrict = any("restrict" in getattr(each.type, "quals", ()) for each in declared)
        words = self.prefixes.get(name, "").split()
        # clang makes a function opaque by making it weak, which a static one cannot be.
        dropped = (*_PROMISES, *["static"] * ("OPAQUE" in words))
        kept = (word for word in words if word not in dropped)
        prefix = " ".join(f"__attribute__(({w.lower()}))" if w in _ATTRIBUTES else w for w in kept)
        function = t.Function(
            t.ENTRY if last else name,
            self.types.of(kind.type),
            tuple(given.values()),
            (),
            f"{prefix} NOINLINE".strip() if last else prefix,
            restrict,
            promise=next((word.lower() for word in words if word in _PROMISES), ""),
        )
        self.signatures[name] = function
        match [parameter.type for parameter in function.parameters]:
            case [first, Type(kind=TypeKind.POINTER, of=of)] if first is function.result is U32:
                self.names[name] = t.Callee(function.name, callback(str(of)))
        self.functions.append(replace(function, body=self.body(node.body, given, function.result)))

    def pointee(self, parameter: t.Var) -> t.Var | None:
        """The array that its name ends in, or else the first of its type."""
        if parameter.type.scalar:
            return None
        named = self.arrays.get(parameter.name.rpartition("_")[2])
        for var in [named] if named else self.arrays.values():
            if var.type.element is parameter.type.of and not var.type.columns:
                return var
        raise SketchError(f"{parameter.name} is no number, and no extern array has its type")

    def domain(self, text: str) -> list[int]:
        """The numbers of a list such as `0..3, 8`."""
        items = [part.split("..") for part in text.split(",")]
        ends = ", ".join(f"{each[0]}, {each[-1]}" for each in items)
        numbers = [*map(self.types.number, _syntax(f"int ends[] = {{{ends}}};")[0].init.exprs)]
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        return [number for low, high in pairs for number in range(low, high + 1)]


def read(text: str, tried: Mapping[str, str]) -> tuple[Case, Domains]:
    """The case, with no inputs yet, and the values that each parameter is limited to."""
    program = _Program(text)
    parameters = program.functions[-1].parameters
    pointees = tuple(map(program.pointee, parameters))
    if not program.functions[-1].result.scalar:
        raise SketchError("the last function must return a number, or nothing")
    _check_order(program.functions)
    _check_attributes(program.functions)
    for function in program.functions:
        if function.restrict:
            _check_restrict(function, pointees)
    limits = {local_name(name): program.domain(text) for name, text in tried.items()}
    domains = [
        limits.get(p.name, range(min(into.type.length, 4)) if into else None)
        for p, into in zip(parameters, pointees, strict=True)
    ]
    return Case("", tuple(program.functions), pointees, ()), domains
