"""The part of C that cases are written in.

Expressions have no side effects, so their order of evaluation does not matter. A call that has
some stands alone: as an `Effect`, or as all that is assigned to a local variable. Only a sketch
may put one inside an expression, where C fixes its order against all that it could change.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from .ctype import I32, U32, Type, TypeKind, array, common, pointer, promoted, signed, vector

ENTRY = "entry"  # the name of the function that the harness calls
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")


class Node:
    __match_args__: tuple[str, ...]


class Expr(Node):
    type: Type


class Statement(Node):
    pass


Block = tuple[Statement, ...]


@dataclass(frozen=True)
class Const(Expr):
    value: Any
    type: Type


@dataclass(frozen=True)
class Var(Expr):
    name: str
    type: Type
    shared: bool = False  # a global array, which the harness fills before and sums after


@dataclass(frozen=True)
class Global(Var):
    """An array with static storage that belongs to one case, and is as new for each input."""

    storage: str = "static"
    initial: tuple[Any, ...] = ()  # numbers, records, or names of functions; the rest is zero


ERRNO = Global("errno", array(I32, 1, 0))


@dataclass(frozen=True)
class Null(Expr):
    type: Type


@dataclass(frozen=True)
class AddressOf(Expr):
    """Of a field of a record in an array."""

    target: Member

    @cached_property
    def type(self) -> Type:  # type: ignore[override]
        return pointer(self.target.type)


@dataclass(frozen=True)
class Text(Expr):
    """A string literal. Its value may have C's octal escapes."""

    value: str
    type: Type

    @property
    def data(self) -> bytes:
        return self.value.encode().decode("unicode_escape").encode("latin-1")


@dataclass(frozen=True)
class Cast(Expr):
    type: Type
    operand: Expr


@dataclass(frozen=True)
class Reinterpret(Expr):
    """The bytes of a vector as another vector."""

    type: Type
    operand: Expr


@dataclass(frozen=True)
class Unary(Expr):
    op: str
    operand: Expr

    @cached_property
    def type(self) -> Type:  # type: ignore[override]
        return I32 if self.op == "!" else promoted(self.operand.type)


@dataclass(frozen=True)
class Binary(Expr):
    op: str
    left: Expr
    right: Expr

    @cached_property
    def type(self) -> Type:  # type: ignore[override]
        left = self.left.type
        if left.kind is TypeKind.VECTOR:
            return vector(signed(left.element), left.length) if self.op in COMPARISONS else left
        if self.op in (*COMPARISONS, "&&", "||"):
            return I32
        if not left.scalar:
            return pointer(left.element)
        return promoted(left) if self.op in ("<<", ">>") else common(left, self.right.type)


@dataclass(frozen=True)
class Select(Expr):
    condition: Expr
    then: Expr
    otherwise: Expr

    @cached_property
    def type(self) -> Type:  # type: ignore[override]
        then = self.then.type
        if then.kind is TypeKind.ARRAY:
            return pointer(then.element)
        return common(then, self.otherwise.type) if then.scalar else then


@dataclass(frozen=True)
class Index(Expr):
    base: Expr
    index: Expr
    column: Expr | None = None

    @cached_property
    def type(self) -> Type:  # type: ignore[override]
        return self.base.type.element


@dataclass(frozen=True)
class Member(Expr):
    """A field of a record, or a lane of a vector."""

    base: Expr
    position: int

    @cached_property
    def type(self) -> Type:  # type: ignore[override]
        if self.base.type.kind is TypeKind.VECTOR:
            return self.base.type.element
        field = self.base.type.fields[self.position]
        narrow = 0 < field.width < 32 and field.type.bits <= 32 and not field.type.bit_precise
        return I32 if narrow else field.type


@dataclass(frozen=True)
class Pun(Expr):
    """An element of one of a union's arrays."""

    type: Type
    base: Var
    index: Expr


@dataclass(frozen=True)
class Unaligned(Expr):
    """The bytes at an address, read or written as another type through memcpy."""

    type: Type
    address: Expr


@dataclass(frozen=True)
class Compound(Expr):
    """A record, vector or array from its parts. Those left off are zero."""

    type: Type
    parts: tuple[Expr, ...]


@dataclass(frozen=True)
class Shuffle(Expr):
    left: Expr
    right: Expr
    lanes: tuple[int, ...]

    @cached_property
    def type(self) -> Type:  # type: ignore[override]
        return vector(self.left.type.element, len(self.lanes))


@dataclass(frozen=True)
class Call(Expr):
    """Of one of the case's functions, or of a routine in `library`."""

    name: str
    type: Type
    arguments: tuple[Expr, ...]


@dataclass(frozen=True)
class Callee(Expr):
    """A pointer to one of the case's functions."""

    name: str
    type: Type


@dataclass(frozen=True)
class Indirect(Expr):
    callee: Expr
    arguments: tuple[Expr, ...]
    type = U32


@dataclass(frozen=True)
class Primitive(Expr):
    """An operation in `primitives`, or "va_arg"."""

    name: str
    type: Type
    arguments: tuple[Expr, ...]


@dataclass(frozen=True)
class Declare(Statement):
    var: Var
    value: Expr | None
    storage: str = ""


@dataclass(frozen=True)
class Assign(Statement):
    target: Expr
    value: Expr


@dataclass(frozen=True)
class Effect(Statement):
    call: Call | Indirect | Primitive


@dataclass(frozen=True)
class If(Statement):
    condition: Expr
    then: Block
    otherwise: Block = ()


@dataclass(frozen=True)
class Loop(Statement):
    start: Declare | Assign | None
    condition: Expr
    steps: tuple[Assign, ...]
    body: Block
    tests_first: bool = True  # otherwise do-while, which has no start and no steps


@dataclass(frozen=True)
class Arm(Node):
    labels: tuple[int, ...]  # none for the default
    body: Block


@dataclass(frozen=True)
class Switch(Statement):
    value: Expr
    arms: tuple[Arm, ...]


@dataclass(frozen=True)
class Scope(Statement):
    body: Block


@dataclass(frozen=True)
class Jump(Statement):
    to: str  # "break", "continue" or a label of an enclosing block


@dataclass(frozen=True)
class Label(Statement):
    name: str


@dataclass(frozen=True)
class Return(Statement):
    value: Expr


@dataclass(frozen=True)
class Unreachable(Statement):
    pass


@dataclass(frozen=True)
class TailCall(Return):
    """Its value is a call, which is marked `musttail` where the compiler has that."""


@dataclass(frozen=True)
class Sized(Statement):
    """Declares an unset array of variable length. `var` has the type of a pointer to it."""

    var: Var
    length: Expr
    alloca: bool = False


@dataclass(frozen=True)
class Cleanup(Statement):
    """Declares a variable. The call, on its address, is made whenever its block is left."""

    declaration: Declare
    call: Call


@dataclass(frozen=True)
class Buffer(Node):
    name: str
    form: str  # "setjmp", "sigsetjmp" or "builtin"


@dataclass(frozen=True)
class SetJump(Statement):
    """A longjmp may come back to it until its block ends, and then `again` runs."""

    buffer: Buffer
    first: Block
    again: Block


@dataclass(frozen=True)
class LongJump(Statement):
    buffer: Buffer


@dataclass(frozen=True)
class Exit(Statement):
    status: Expr


@dataclass(frozen=True)
class AtExit(Statement):
    """The call, which has no arguments, is made when the process exits."""

    call: Call


@dataclass(frozen=True)
class Spin(Statement):
    """If the condition holds, a loop that runs until a signal's handler ends the process."""

    condition: Expr
    form: str  # what the loop tests: "condition", "volatile" or "nothing"


@dataclass(frozen=True)
class Traversal(Statement):
    """A block between va_start and va_end. Inside another, it starts with va_copy."""

    body: Block


@dataclass(frozen=True)
class Function(Node):
    name: str
    result: Type
    parameters: tuple[Var, ...]
    body: Block
    prefix: str = "NOINLINE"
    restrict: bool = False
    variadic: bool = False
    stage: str = ""  # "constructor" or "destructor"; the former run in order, the latter backwards
    promise: str = ""  # an attribute that the evaluator checks: noreturn, nonnull, returns_nonnull
    second_unit: bool = False  # whether it goes there when a file is built as two


Path = tuple[str | int, ...]
Tree = TypeVar("Tree")


def walk(tree: object, path: Path = ()) -> Iterator[tuple[Path, Node]]:
    """Every node with the way to it, parents first."""
    waiting: list[tuple[Path, object]] = [(path, tree)]
    while waiting:
        path, tree = waiting.pop()
        if isinstance(tree, Node):
            yield path, tree
            if not isinstance(tree, (Var, Const)):
                waiting += [((*path, at), getattr(tree, at)) for at in tree.__match_args__[::-1]]
        elif isinstance(tree, tuple):
            waiting += [((*path, at), tree[at]) for at in range(len(tree) - 1, -1, -1)]


def functions_named(tree: object) -> Iterator[str]:
    """Those that it calls or points to, and routines."""
    for _, node in walk(tree):
        if isinstance(node, Call | Callee):
            yield node.name
        elif isinstance(node, Global):
            yield from (each for each in node.initial if isinstance(each, str))


def replaced(tree: Tree, path: Path, new: object) -> Tree:
    """A copy with `new` at `path`. A tuple in place of a tuple's item is spliced in."""
    old: Any = tree
    if not path:
        return new  # type: ignore[return-value]
    step = path[0]
    if isinstance(step, int):
        item = replaced(old[step], path[1:], new)
        return old[:step] + (item if isinstance(item, tuple) else (item,)) + old[step + 1 :]
    parts = {name: getattr(old, name) for name in old.__match_args__}
    return type(old)(**{**parts, step: replaced(parts[step], path[1:], new)})


def rewritten(tree: Tree, rule: Callable[[Node], Node]) -> Tree:
    """A copy with `rule` applied to every node, children first."""
    old: Any = tree
    if isinstance(tree, tuple):
        old = tuple(rewritten(item, rule) for item in tree)
    elif isinstance(tree, Node):
        if not isinstance(tree, (Var, Const)):
            old = type(old)(*(rewritten(getattr(old, at), rule) for at in old.__match_args__))
        old = rule(old)
    return old


def values(tree: object) -> Iterator[tuple[Path, Expr]]:
    """The scalar expressions that are only read, so that another may take their place."""
    for path, node in walk(tree):
        if isinstance(node, Expr) and node.type.scalar:
            declared = path[-2:-1] == ("parameters",)
            if not declared and path[-1:] not in (("target",), ("var",), ("call",)):
                yield path, node
