"""What a case is made of, in terms that outlast a change of names, types and constants."""

import re
from collections.abc import Iterator, Sequence

from . import tree as t
from .case import Case
from .ctype import TypeKind
from .library import ROUTINES
from .numbers.floating import Maths

_OPERATIONS = {
    **dict.fromkeys(("+", "-"), "add"),
    **dict.fromkeys(("/", "%"), "divide"),
    **dict.fromkeys(("<<", ">>"), "shift"),
    **dict.fromkeys(("&", "|", "^", "~", "&&", "||", "!"), "logic"),
    "*": "multiply",
}
_NARROWS_CONSTANTS = re.compile(r"-fsingle-precision-constant")
_LOOSE_MATHS = re.compile(
    r"-Ofast|-ffp-model=(fast|aggressive)|-f(fast|finite|unsafe|associative|reciprocal)-math"
    rf"|-fno-(signed-zeros|honor-)|{_NARROWS_CONSTANTS.pattern}"
)
_EFFECTS = (t.SetJump, t.Exit, t.Spin, t.Sized, t.Indirect, t.TailCall)
# Steps of a path that lead into a subscript or a loop's header.
_BOOKKEEPING = {"index", "column", "address", "start", "steps"}


def uses_reals(case: Case) -> bool:
    types = {node.type.element for node in case.nodes if isinstance(node, t.Expr)}
    return any((type.part or type).kind is TypeKind.REAL for type in types)


def tolerates(case: Case, flags: Sequence[str]) -> bool:
    """Whether its results hold when it is built with these flags."""
    harmful = _NARROWS_CONSTANTS if case.maths is Maths.FAST else _LOOSE_MATHS
    return not any(map(harmful.match, flags)) or not uses_reals(case)


def _is_element(node: t.Node) -> bool:
    """Of an array, and not of a global variable."""
    return isinstance(node, t.Index) and node.base.type.length != 1


def _loads(case: Case) -> Iterator[str]:
    for path, node in t.walk(case.functions):
        if _is_element(node) and path[-1] != "target":
            yield "gather" if "index" in path else "load"


def _structure(case: Case) -> Iterator[str]:
    for node in case.nodes:
        if isinstance(node, t.Loop):
            yield "loop"
            for _, inner in t.walk(node.body):
                if isinstance(inner, t.Loop):
                    yield "nest"
                elif isinstance(inner, t.Return) or inner == t.Jump("break"):
                    yield "exit"
                elif isinstance(inner, t.Assign) and isinstance(inner.target, t.Index):
                    yield from ["store"] * _is_element(inner.target)
        elif isinstance(node, t.Primitive):
            yield node.name.partition("_")[0]
        elif isinstance(node, t.Global) and "_Atomic" in node.storage:
            yield "atomic"
        elif isinstance(node, _EFFECTS):
            yield type(node).__name__.lower()
        elif isinstance(node, t.Switch):
            yield "switch"
        elif isinstance(node, t.Call) and node.name not in ROUTINES:
            yield "call"
        elif isinstance(node, t.Expr) and node.type.kind in (
            TypeKind.VECTOR,
            TypeKind.RECORD,
            TypeKind.UNION,
        ):
            yield node.type.kind.name.lower()


def _operations(case: Case) -> Iterator[str]:
    tests = {id(node.condition) for node in case.nodes if isinstance(node, t.Loop)}
    for path, node in t.walk(case.functions):
        if _BOOKKEEPING.intersection(path) or id(node) in tests:
            continue
        if isinstance(node, t.Binary | t.Unary):
            yield _OPERATIONS.get(node.op, "compare")
        elif isinstance(node, t.Select | t.If):
            yield "choose"
        elif isinstance(node, t.Call) and node.name in ROUTINES:
            yield node.name.partition("_")[0].rstrip("0123456789")
    yield from ["real"] * uses_reals(case)


def shape(case: Case) -> tuple[frozenset[str], frozenset[str]]:
    """Its structure (loop, nest, exit, store, gather, call, vector...) and its operations."""
    structure = set(_structure(case))
    if "loop" in structure and "nest" not in structure:
        structure.update(_loads(case))
    return frozenset(structure), frozenset(_operations(case))
