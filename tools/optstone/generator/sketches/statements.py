"""Turns the statements of a sketch's C into trees."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pycparser import c_ast as c

from .. import tree as t
from ..build import at, const
from ..ctype import Type, TypeKind, array, pointer
from ..expressions import stored_as
from ..undefined import require
from .declarations import refuse, value_of
from .operands import Operands

_STEPS = {"++": "+", "p++": "+", "--": "-", "p--": "-"}


def _descendants(node: Any) -> Iterator[Any]:
    yield node
    for child in node:
        yield from _descendants(child)


def _holds_array(type: Type) -> bool:
    return any(f.type.kind is TypeKind.ARRAY or _holds_array(f.type) for f in type.fields)


def _addressed(body: Any) -> Iterator[str]:
    for node in _descendants(body):
        if isinstance(node, c.UnaryOp) and node.op == "&":
            inner = node.expr
            while isinstance(inner, c.StructRef) and inner.type == ".":
                inner = inner.name
            if isinstance(inner, c.ID):
                yield inner.name


def _buffer(call: c.FuncCall) -> t.Buffer:
    given = call.args.exprs if call.args else []
    if len(given) != 1 or not isinstance(given[0], c.ID):
        raise refuse(call, "this takes just the name of a buffer")
    name, forms = given[0].name, {"sig": "sigsetjmp", "builtin": "builtin"}
    return t.Buffer(name, forms.get(name.partition("_")[0], "setjmp"))


def local_name(name: str) -> str:
    """Away from the names that `spread` gives, and those of the harness."""
    return f"{name}_" if re.fullmatch(r"t\d*|outcome|list", name) else name


class Statements(Operands):
    def body(self, node: c.Compound, parameters: dict[str, t.Var], result: Type) -> t.Block:
        self._addressed, self._result = {*_addressed(node)}, result
        if taken := self._addressed & parameters.keys():
            raise refuse(node, f"copy the parameter {min(taken)} before taking its address")
        with self._scope():
            self.names.update(parameters)
            block = self._block(node)
        return block if block and isinstance(block[-1], t.Return) else (*block, self._last())

    def _last(self) -> t.Statement:
        """A function of no result returns 0, since every function of a case returns something."""
        return t.Return(const(0)) if self._result.scalar else t.Unreachable()

    @contextmanager
    def _scope(self) -> Iterator[None]:
        self.names = self.names.new_child()
        yield
        self.names = self.names.parents

    def _block(self, node: Any) -> t.Block:
        if isinstance(node, c.Compound):
            return self._sequence(node.block_items or [])
        return self._sequence([node] if node else [])

    def _sequence(self, nodes: Sequence[Any]) -> t.Block:
        with self._scope():
            return tuple(made for node in nodes for made in self._statement(node))

    def _declare(self, node: c.Decl) -> t.Statement:
        name, storage = local_name(node.name), " ".join(node.storage + node.quals)
        if (special := self._special_declaration(name, node)) is not None:
            return special
        type = self.types.of(node.type)
        if "static" in storage and "const" not in storage:
            raise refuse(node, "a static variable that changes belongs outside the function")
        storage *= type.kind is not TypeKind.POINTER
        value = node.init and self.given_to(type, node.init)
        in_memory = node.name in self._addressed or _holds_array(type)
        if in_memory and type.kind not in (TypeKind.ARRAY, TypeKind.UNION):
            var = t.Var(name, array(type, 1, 0))
            self.names[node.name] = at(var)
            return t.Declare(var, value and t.Compound(var.type, (value,)), storage)
        var = self.names[node.name] = t.Var(name, type)
        return t.Declare(var, value, storage)

    def _special_declaration(self, name: str, node: c.Decl) -> t.Statement | None:
        """Of an array of variable length, or with `alloca` or `cleanup` for its value."""
        size = node.type.dim if isinstance(node.type, c.ArrayDecl) and not node.init else None
        if size and value_of(length := self.expr(size)) is None:
            var = self.names[node.name] = t.Var(name, pointer(self.types.of(node.type.type)))
            return t.Sized(var, length)
        match node.init:
            case c.FuncCall(name=c.ID(name="alloca"), args=c.ExprList(exprs=[_])):
                length = self.expr(node.init.args.exprs[0])
                var = self.names[node.name] = t.Var(name, self.types.of(node.type))
                return t.Sized(var, length, True)
            case c.FuncCall(name=c.ID(name="cleanup"), args=c.ExprList(exprs=[c.ID(), _])):
                by, value = node.init.args.exprs
                type, callee = self.types.of(node.type), self.signatures.get(by.name)
                takes = callee and [parameter.type for parameter in callee.parameters]
                if not (callee and type.scalar and takes == [pointer(type)]):
                    raise refuse(node, "a cleanup takes a pointer to its variable, a number")
                var = t.Var(name, array(type, 1, 0))
                declared = t.Declare(var, t.Compound(var.type, (self.given_to(type, value),)))
                self.names[node.name] = at(var)
                return t.Cleanup(declared, t.Call(callee.name, callee.result, (var,)))
        return None

    def _assignment(self, node: Any) -> t.Assign:
        if isinstance(node, c.UnaryOp) and node.op in _STEPS:
            target = self.expr(node.expr)
            return t.Assign(target, self.binary(_STEPS[node.op], target, const(1), node))
        if not isinstance(node, c.Assignment):
            raise refuse(node, "this has no effect, or one that no case can have")
        target, value = self.expr(node.lvalue), self.expr(node.rvalue)
        if node.op != "=":
            value = self.binary(node.op[:-1], target, value, node)
        return t.Assign(target, self.converted(stored_as(target), value, node))

    def _loop(self, node: c.For) -> t.Statement:
        def listed(part: Any) -> list[Any]:
            return getattr(part, "decls", None) or getattr(part, "exprs", [part] * bool(part))

        with self._scope():
            starts: list[Any] = [s for each in listed(node.init) for s in self._statement(each)]
            test = self.condition(node.cond) if node.cond else const(1)
            steps = tuple(map(self._assignment, listed(node.next)))
            loop = t.Loop(starts.pop() if starts else None, test, steps, self._block(node.stmt))
        return t.Scope((*starts, loop)) if starts else loop

    def _switch(self, node: c.Switch) -> t.Statement:
        arms: list[t.Arm] = []
        labels: list[int] = []
        for each in node.stmt.block_items:
            if isinstance(each, c.Case):
                labels.append(self.types.number(each.expr))
            elif labels:
                arms.append(t.Arm(tuple(labels), ()))
                labels = []
            if each.stmts or isinstance(each, c.Default):
                arms.append(t.Arm(tuple(labels), self._sequence(each.stmts)))
                labels = []
        every = [label for arm in arms for label in arm.labels]
        require(len(every) == len({*every}))
        return t.Switch(self.expr(node.cond), tuple(arms))

    def _statement(self, node: Any) -> t.Block:
        match node:
            case c.EmptyStatement():
                return ()
            case c.Decl():
                return (self._declare(node),)
            case c.Compound():
                return (t.Scope(self._block(node)),)
            case c.If(cond=c.FuncCall(name=c.ID(name="setjmp"))):
                arms = self._block(node.iffalse), self._block(node.iftrue)
                return (t.SetJump(_buffer(node.cond), *arms),)
            case c.FuncCall(name=c.ID(name="longjmp")):
                return (t.LongJump(_buffer(node)),)
            case c.If():
                arms = self._block(node.iftrue), self._block(node.iffalse)
                return (t.If(self.condition(node.cond), *arms),)
            case c.For():
                return (self._loop(node),)
            case c.While() | c.DoWhile():
                test, body = self.condition(node.cond), self._block(node.stmt)
                return (t.Loop(None, test, (), body, isinstance(node, c.While)),)
            case c.Switch():
                return (self._switch(node),)
            case c.Break() | c.Continue():
                return (t.Jump("break" if isinstance(node, c.Break) else "continue"),)
            case c.Goto():
                return (t.Jump(node.name),)
            case c.Label():
                return (t.Label(node.name), *self._statement(node.stmt))
            case c.Return():
                given = node.expr and self.given_to(self._result, node.expr)
                return (t.Return(given) if given else self._last(),)
            case c.FuncCall(name=c.ID(name="unreachable")):
                return (t.Unreachable(),)
            case c.FuncCall():
                made = self.expr(node)
                if isinstance(made, t.Call | t.Indirect | t.Primitive):
                    return (t.Effect(made),)
        return (self._assignment(node),)
