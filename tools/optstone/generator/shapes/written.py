"""Makes cases of the shapes in typed/*.txt, whose notation docs/generated.md gives.

Each operation gets a variable of its own. Written as one expression, a shape is folded by the
compiler's front end, and the optimiser never sees it.
"""

import ast
import re
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import Any
from zlib import crc32

from .. import tree as t
from ..build import assign, at, cast, const, count, op, when
from ..case import ENTRY, Case
from ..ctype import (
    BOOL,
    I32,
    I64,
    U32,
    U64,
    Type,
    TypeKind,
    array,
    pointer,
)
from ..draft import shared_array
from ..templates import Expansion, named_type, splat
from . import FOLDER, inputs, lines

_LENGTH = 32  # of the shared arrays


def _shared(letter: str, element: Type, length: int = _LENGTH) -> t.Var:
    return shared_array(letter, array(element, length, 0))


class _Function(Expansion):
    def __init__(self, type: Type, text: str, folded: bool) -> None:
        super().__init__(type, self._meaning)
        self.folded = folded
        self.loops = bool(re.search(r"\bi\b", text))
        self.parameters: dict[t.Var, t.Var | None] = {}  # with the array behind each pointer
        self.body: list[t.Statement] = []
        self.named: dict[t.Node, t.Var] = {}
        for statement in ast.parse(text).body:
            self._add(statement)

    def _meaning(self, name: str) -> t.Expr:
        letter, _, given = name.partition("_")
        type = (self.names.get(given) or named_type(given)) if given else self.whole
        if letter == "i":
            return t.Var(letter, I32)
        if letter in "abcogh":
            return _shared(letter, type.element, 1 if letter in "gh" else _LENGTH)
        if type.kind is TypeKind.VECTOR and letter in "xyz":
            source = _shared("abc"["xyz".index(letter)], type.element)
            return self._declare(name, type, t.Unaligned(type, source))
        fixed = {"n": I32, "m": I32, "j": I64, "k": I64}
        if letter in "pqr":
            var = t.Var(name, pointer(type.element))
        else:
            var = t.Var(name, type.element if given else fixed.get(letter, type.element))
        self.parameters[var] = _shared("a", type.element) if letter in "pqr" else None
        return var

    def _declare(self, name: str, type: Type, value: t.Expr) -> t.Var:
        var = t.Var(name or f"t{len(self.body) + 1}", type)
        self.body.append(t.Declare(var, value))
        return var

    def _part(self, node: ast.expr) -> Any:
        match node:
            case ast.Call(ast.Name("let"), [held]):
                made = splat(self._expr(held), self.whole)
                return self._declare("", made.type if made.type.of else self.whole, made)
        return super()._part(node)

    def _apart(self, node: t.Node) -> t.Node:
        match node:
            case t.Cast(operand=t.Const()):
                return node
            case t.Binary() | t.Unary() | t.Cast() | t.Select() | t.Call() | t.Shuffle():
                truth = getattr(node, "op", "") in (*t.COMPARISONS, "!") and node.type.scalar
                if node not in self.named:
                    self.named[node] = self._declare("", BOOL if truth else node.type, node)
                return self.named[node]
        return node

    def _split(self, value: t.Expr) -> t.Expr:
        """The last operation, on variables that hold the rest."""
        if self.loops or self.folded:
            return value
        result = t.rewritten(value, self._apart)
        newest = self.body[-1] if self.body else None
        if isinstance(newest, t.Declare) and newest.value in self.named and newest.var == result:
            self.body.pop()
            return newest.value
        return result

    def _add(self, node: ast.stmt) -> None:
        statement: t.Statement
        match node:
            case ast.Expr(ast.Call(ast.Name("branch"), [test])):
                tally = at(_shared("h", U32, 1))
                self.body.append(when(self._expr(test), assign(tally, op(tally, "+", 1))))
                statement = t.Return(const(0))
            case ast.Expr(value):
                statement = t.Return(self._split(self._expr(value)))
            case _:
                step = self._statement(node)
                assert isinstance(step, t.Assign)
                statement = replace(step, value=self._split(step.value))
                self.named.clear()
        if self.loops and isinstance(statement, t.Assign):
            statement = count(self.names["i"], 0, _LENGTH, statement)
        self.body.append(statement)

    def finished(self) -> t.Function:
        """It returns the last expression, or stores that if it is a vector."""
        last = self.body[-1]
        result: t.Expr = const(0)
        if isinstance(last, t.Return):
            result = last.value
            self.body.pop()
        type = result.type
        if type.kind is TypeKind.VECTOR:
            self.body.append(t.Assign(t.Unaligned(type, _shared("o", type.element)), result))
            result = const(0)
        elif type.bits == 128:
            result = self._declare("", type, result)
            self.body.append(assign(at(_shared("g", U64, 1)), cast(U64, op(result, ">>", 64))))
            result = cast(U64, result)
        return t.Function(ENTRY, result.type, (*self.parameters,), (*self.body, t.Return(result)))


@dataclass(frozen=True)
class Shape:
    """One line of a file in typed/, for one type."""

    topic: str
    text: str
    type: str

    @property
    def name(self) -> str:
        """It stays the same for as long as the text does."""
        return f"{self.topic}_{crc32(self.text.encode()) % 16**5:05x}_{self.type}"

    def untried(self, folded: bool = False) -> Case:
        """The case, with no inputs yet. `folded` leaves expressions whole, for the front end."""
        function = _Function(named_type(self.type), self.text, folded)
        return Case(self.name, (function.finished(),), (*function.parameters.values(),), ())

    def case(self) -> Case:
        return inputs.tried(self.untried(), Random(self.name))


@cache
def shapes() -> list[Shape]:
    found: list[Shape] = []
    for path in sorted(FOLDER.glob("typed/*.txt")):
        types: list[str] = []
        for line in lines(path):
            if line.startswith("types:"):
                types = line.split()[1:]
            elif line:
                found += (Shape(path.stem, line, type) for type in types)
    return found
