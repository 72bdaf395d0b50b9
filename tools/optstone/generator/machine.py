"""Runs a case's functions in Python. This, and no compiler, says what a case should yield."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from . import tree as t
from .arithmetic import Undefined
from .ctype import TypeKind
from .expressions import Expressions, Frame, enclosing, stored_as
from .storage import allocate

STEPS = 1200  # turns of loops and gotos that one input may take
CALL_STEPS = 40  # what a call in progress holds of them, which bounds recursion

# Carries out a statement, and returns where to go if not to the next one.
Action = Callable[[Frame], str | None]


class Machine(Expressions):
    """Raises Undefined on construction if the functions are not valid C."""

    def __init__(self, functions: tuple[t.Function, ...], big_endian: bool) -> None:
        super().__init__(functions, big_endian)
        self.steps = 0
        self.targets: tuple[str, ...] = ()
        for function in functions:
            self.functions[function.name] = self._function(function)

    def run(self, name: str, arguments: list[Any]) -> Any:
        self.steps = STEPS
        return self.functions[name](arguments)

    def _spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise Undefined("too long")

    @contextmanager
    def _scope(self, *targets: str) -> Iterator[None]:
        outer = dict(self.slots), self.targets
        self.targets += targets
        yield
        self.slots, self.targets = outer

    def _function(self, function: t.Function) -> Callable[[list[Any]], Any]:
        self.slots = {parameter: at for at, parameter in enumerate(function.parameters)}
        self.frame_size, self.result = len(self.slots), function.result
        body = self._block(function.body)
        room = [None] * (self.frame_size - len(function.parameters) + 1)
        if not function.body or not isinstance(function.body[-1], t.Return):
            raise Undefined("no return")

        def enter(arguments: list[Any]) -> Any:
            frame = arguments + room
            self._spend(CALL_STEPS)
            body(frame)
            self.steps += CALL_STEPS - 1
            return frame[-1]

        return enter

    def _block(self, block: t.Block) -> Action:
        labels = {s.name: at for at, s in enumerate(block) if isinstance(s, t.Label)}
        after_label = block[min(labels.values(), default=len(block)) :]
        if any(isinstance(statement, t.Declare) for statement in after_label):
            raise Undefined("a goto may pass a declaration")
        with self._scope(*labels):
            actions = [self._statement(statement) for statement in block]
        if len(actions) == 1 and not labels:
            return actions[0]

        def run(frame: Frame) -> str | None:
            rest = actions
            while True:
                for action in rest:
                    if target := action(frame):
                        break
                else:
                    return None
                if target not in labels:
                    return target
                self._spend(1)
                rest = actions[labels[target] :]

        return run

    def _statement(self, node: t.Statement) -> Action:
        match node:
            case t.Assign(target, value) if _may_overlap(target, value):
                raise Undefined("records that may overlap in part")
            case t.Assign(target, value):
                read, write = self.read_as(value, stored_as(target)), self.write(target)
                return lambda frame: write(frame, read(frame))
            case t.Declare():
                return self._declare(node)
            case t.If(condition, then, otherwise):
                test, yes, no = self.read(condition), self._block(then), self._block(otherwise)
                return lambda frame: yes(frame) if test(frame) else no(frame)
            case t.Loop():
                with self._scope("break", "continue"):
                    return self._loop(node)
            case t.Switch():
                with self._scope("break"):
                    return self._switch(node)
            case t.Scope(body):
                return self._block(body)
            case t.Jump(to):
                if to not in self.targets:
                    raise Undefined(f"nowhere to {to}")
                return lambda frame: to
            case t.Return(value):
                result = self.read_as(value, self.result)
                return lambda frame: frame.__setitem__(-1, result(frame)) or "return"
            case t.Effect(call):
                effect = self.read(call)
                return lambda frame: (effect(frame), None)[1]
            case t.Label():
                return lambda frame: None
        return _unreachable

    def _declare(self, node: t.Declare) -> Action:
        type, slot = node.var.type, self.frame_size
        read: Any = node.value and self.read_as(node.value, type)
        if any(var.name == node.var.name for var in self.slots):
            raise Undefined("declared twice")
        self.slots[node.var] = slot
        self.frame_size += 1
        if type.kind not in (TypeKind.ARRAY, TypeKind.UNION):
            self.unset.update([] if read else [node.var])
            return lambda frame: frame.__setitem__(slot, read and read(frame))
        if not read:  # a list has no bytes, so that no routine reads what is unset
            if type.kind is TypeKind.UNION:
                raise Undefined("an unset union")
            return lambda frame: frame.__setitem__(slot, ([None] * type.length, 0))

        def create(frame: Frame) -> None:
            elements = allocate(type, self.swapped)
            for at, value in enumerate(read(frame)):
                elements[at] = value
            frame[slot] = elements, 0

        return create

    def _loop(self, node: t.Loop) -> Action:
        start = node.start and self._statement(node.start)
        test, step, body = (
            self.read(node.condition),
            self._block(node.steps),
            self._block(node.body),
        )

        def run(frame: Frame) -> str | None:
            if start:
                start(frame)
            going = test(frame) if node.tests_first else True
            while going:
                self._spend(1)
                target = body(frame)
                if target and target != "continue":
                    return None if target == "break" else target
                step(frame)
                going = test(frame)
            return None

        return run

    def _switch(self, node: t.Switch) -> Action:
        value, arms = self.read(node.value), [self._block(arm.body) for arm in node.arms]
        entries = {label: at for at, arm in enumerate(node.arms) for label in arm.labels}
        default = next((at for at, arm in enumerate(node.arms) if not arm.labels), len(arms))
        type = t.Unary("-", node.value).type
        if any(not type.low <= label <= type.high for label in entries):
            raise Undefined("a label would be converted")

        def run(frame: Frame) -> str | None:
            for arm in arms[entries.get(value(frame), default) :]:
                if target := arm(frame):
                    return None if target == "break" else target
            return None

        return run


def _may_overlap(target: t.Expr, value: t.Expr) -> bool:
    """Whether a record is copied from a member of a union to a member of the same type of union."""
    if not target.type.fields:
        return False
    unions = {record for record in enclosing(target) if record.overlaid}
    if isinstance(value, t.Select):
        return _may_overlap(target, value.then) or _may_overlap(target, value.otherwise)
    return not unions.isdisjoint(enclosing(value))


def _unreachable(frame: Frame) -> None:
    raise Undefined("unreachable")
