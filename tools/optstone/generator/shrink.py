"""Makes a failing case small, by edits to its tree that the evaluator has found well defined."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from . import tree as t
from .case import Case, evaluated
from .ctype import I32, TypeKind
from .library import writes

# Given cases with different names, says which still fail. One build serves them all.
Judge = Callable[[Sequence[Case]], Sequence[Case]]
Edit = Callable[[], Case]
AT_ONCE = 10
_LARGE = 200  # nodes, above which evaluating every edit on every input would take most of the time


def weight(case: Case) -> tuple[int, int]:
    """Every accepted edit lowers this, so shrinking ends."""
    oddity = 0
    for node in case.nodes:
        if isinstance(node, t.Const):
            oddity += abs(node.value).bit_length() if node.type.kind is TypeKind.INTEGER else 2
        if isinstance(node, t.Const | t.Var):
            oddity += (node.type is not I32) + 3 * isinstance(node, t.Var)
        oddity += isinstance(node, t.TailCall)
        oddity += isinstance(node, t.Function) and node.second_unit
    return len(case.nodes), oddity


def _simpler_statements(node: t.Node) -> Iterator[object]:
    yield ()
    match node:
        case t.If(_, then, otherwise):
            yield from filter(None, (then, otherwise))
        case t.Loop(start, _, _, body):
            yield (start, *body) if start else body
        case t.Switch(_, arms):
            yield from (tuple(s for s in arm.body if s != t.Jump("break")) for arm in arms)
        case t.Scope(body):
            yield body
        case t.SetJump(_, first, again):
            yield from filter(None, (first, again))
        case t.TailCall(value):
            yield t.Return(value)


def _simpler_values(node: t.Expr) -> Iterator[t.Expr]:
    """Of the same kind of number, or the same type, so that the whole stays valid C."""
    type = node.type
    if isinstance(node, t.Const):
        if type.kind is TypeKind.INTEGER and node.value not in (0, 1):
            smaller = (1, node.value // 2, node.value - 1) if node.value > 0 else (1, -1)
            yield from (t.Const(value, type) for value in smaller)
        if type.kind is TypeKind.INTEGER and type is not I32 and abs(node.value) <= I32.high:
            yield t.Const(node.value, I32)
        return
    if type.kind is TypeKind.INTEGER:
        yield from (t.Const(0, I32), t.Const(1, I32))
    elif type.kind is TypeKind.REAL:
        yield t.Const(1.0, type)
    for path, inner in t.walk(node):
        if not isinstance(inner, t.Expr) or not 0 < len(path) <= (2 if type.scalar else 4):
            continue
        if inner.type is type or (type.scalar and inner.type.kind is type.kind):
            yield inner


def _reached(functions: Sequence[t.Function], start: object) -> list[t.Function]:
    rest = {function.name: function for function in functions}
    found = [rest.pop(name) for name in t.functions_named(start) if name in rest]
    for function in found:
        found += [rest.pop(name) for name in t.functions_named(function) if name in rest]
    return found


def _put(case: Case, path: t.Path, new: object) -> Case:
    return replace(case, functions=t.replaced(case.functions, path, new))


def _cut(case: Case, path: t.Path, new: object) -> Case:
    """As `_put`, and the functions that only the old part needed go with it."""
    *helpers, entry = t.replaced(case.functions, path, new)
    roots = (entry, *(function for function in helpers if function.stage))
    kept = {function.name for function in (*roots, *_reached(helpers, roots))}
    return replace(case, functions=(*(each for each in helpers if each.name in kept), entry))


def _without_argument(case: Case, number: int, at: int) -> Case:
    name = case.functions[number].name

    def shorter(node: t.Node) -> t.Node:
        called = isinstance(node, t.Call) and node.name == name
        return t.replaced(node, ("arguments", at), ()) if called else node

    case = _put(case, (number, "parameters", at), ())
    return replace(case, functions=t.rewritten(case.functions, shorter))


def _substitute(case: Case, old: t.Node, new: t.Node) -> Case:
    return replace(case, functions=t.rewritten(case.functions, lambda n: new if n == old else n))


def _inline(case: Case, path: t.Path, declaration: t.Declare) -> Case:
    assert declaration.value
    value = t.Cast(declaration.var.type, declaration.value)
    return _substitute(_put(case, path, ()), declaration.var, value)


def _without_parameter(case: Case, at: int) -> Case:
    inputs = (replace(i, arguments=i.arguments[:at] + i.arguments[at + 1 :]) for i in case.inputs)
    case = _put(case, (len(case.functions) - 1, "parameters", at), ())
    pointees = case.pointees[:at] + case.pointees[at + 1 :]
    return replace(case, pointees=pointees, inputs=tuple(inputs))


def _edits(case: Case) -> Iterator[Edit]:
    """The boldest first."""
    nodes = list(t.walk(case.functions))
    sizes = {function.name: sum(1 for _ in t.walk(function)) for function in case.functions}

    def size(node: t.Node) -> int:
        return sum(1 for _ in t.walk(node)) + sum(
            sizes.get(name, 0) for name in t.functions_named(node)
        )

    items = [
        (path, node)
        for path, node in nodes
        if isinstance(path[-1], int) and not isinstance(node, t.Expr) and node is not case.entry
    ]
    for path, node in sorted(items, key=lambda item: -size(item[1])):
        if isinstance(node, t.Declare) and isinstance(node.value, t.Call) and node.var.type.scalar:
            yield partial(_cut, case, (*path, "value"), t.Const(0, I32))
        if not isinstance(node, t.Function) or node.stage:
            yield from (partial(_cut, case, path, new) for new in _simpler_statements(node))
    for number, function in enumerate(case.functions[:-1]):
        yield partial(_put, case, (number,), ())
        yield partial(_put, case, (number, "second_unit"), False)
        for at in range(len(function.parameters) - function.variadic):
            yield partial(_without_argument, case, number, at)
    vectors = [
        (path, node)
        for path, node in nodes
        if isinstance(node, t.Expr) and node.type.kind in (TypeKind.VECTOR, TypeKind.COMPLEX)
        if "parameters" not in path
        if path[-1] not in ("target", "var") and "target" not in path
    ]
    for path, value in (*vectors, *t.values(case.functions)):
        yield from (partial(_put, case, path, new) for new in _simpler_values(value))
    for at in range(len(case.pointees)):
        yield partial(_without_parameter, case, at)
    assigned = [node.target for node in case.nodes if isinstance(node, t.Assign)]
    calls = {node.name for node in case.nodes if isinstance(node, t.Call)}
    alone = not calls & {function.name for function in case.functions}
    acting = (t.Primitive, t.Indirect)  # such a value may not move into an expression
    for path, node in nodes:
        if not isinstance(node, t.Declare) or not isinstance(path[-1], int):
            continue
        movable = alone and not any(isinstance(n, acting) or writes(n) for _, n in t.walk(node))
        if movable and node.var.type.scalar and node.var not in assigned:
            yield partial(_inline, case, path, node)
    for var in dict.fromkeys(node for node in case.nodes if isinstance(node, t.Var)):
        if var.type.kind is TypeKind.INTEGER and var.type is not I32:
            yield partial(_substitute, case, var, replace(var, type=I32))


def _candidates(case: Case, start: int) -> Iterator[tuple[int, Case]]:
    limit, seen = weight(case), set()
    for position, edit in islice(enumerate(_edits(case)), start, None):
        smaller = edit()
        if weight(smaller) < limit and smaller.functions not in seen:
            seen.add(smaller.functions)
            smaller = evaluated(replace(smaller, name=f"try{position}"), smaller.inputs)
            if smaller.inputs:
                yield position, smaller


def _on_one_input(case: Case, failing: Judge) -> Case | None:
    singles = [replace(case, name=f"try{at}", inputs=(i,)) for at, i in enumerate(case.inputs)]
    failed = sorted(
        failing(singles), key=lambda each: sum(abs(n) for n in each.inputs[0].arguments)
    )
    return replace(failed[0], name=case.name) if failed else None


def shrink(case: Case, failing: Judge) -> Iterator[Case]:
    """Ever smaller cases that fail, so that the caller may stop at any time.

    The last has one input, if one is enough.
    """
    name, start, progress = case.name, 0, False
    if len(case.nodes) > _LARGE:
        case = _on_one_input(case, failing) or case
    while True:
        tried = dict(islice(_candidates(case, start), AT_ONCE))
        if not tried:
            if not progress:
                break
            start, progress = 0, False
        elif failed := failing(list(tried.values())):
            best = min(failed, key=weight)
            start = min(position for position, each in tried.items() if each in failed)
            case, progress = replace(best, name=name), True
            yield case
        else:
            start = max(tried) + 1
    if simplest := _on_one_input(case, failing):
        yield simplest
