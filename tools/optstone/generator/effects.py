"""Runs cases that have effects: lifetimes, non-local jumps, exits and variable arguments."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import permutations, tee
from typing import Any

from . import tree as t
from .arithmetic import Undefined
from .ctype import F32, F64, U32, U64, Type, TypeKind, pointer, promoted
from .expressions import Frame, Reader, Writer, determinate, zero
from .layout import ByteView
from .library import ROUTINES
from .machine import Action, Machine
from .objects import Restricted, end_life, equal, valid
from .primitives import OWN, PRIMITIVES
from .storage import NULL, allocate
from .world import World, require

SIGNALLED = 77  # the exit status of a process whose loop a signal has ended
_LONGEST = 64  # elements of a variable-length array
_HANDLERS = 32  # that C lets a program register with atexit
_ADDRESSES = (TypeKind.POINTER, TypeKind.ARRAY)
_EFFECTS = (
    *(t.Global, t.Null, t.AddressOf, t.Callee, t.Indirect, t.Primitive, t.Sized, t.SetJump),
    *(t.LongJump, t.Exit, t.Spin, t.Traversal, t.TailCall, t.Cleanup, t.AtExit),
)


def has_effects(nodes: list[t.Node]) -> bool:
    """Whether a plain `Machine` might not know a node, or might miss something undefined."""
    for node in nodes:
        if isinstance(node, _EFFECTS):
            return True
        if isinstance(node, t.Assign | t.Return) and node.value.type.kind in _ADDRESSES:
            return True
        if isinstance(node, t.Call) and node.name in ROUTINES and node.type.kind in _ADDRESSES:
            return True
        if isinstance(node, t.Function) and (
            node.variadic or node.stage or node.promise or (node.restrict and node.name != t.ENTRY)
        ):
            return True
    return False


def needs_process(nodes: list[t.Node]) -> bool:
    """Whether each input runs in a process of its own, of which only notes and status count."""
    return any(
        isinstance(node, t.Exit | t.Spin | t.AtExit)
        or (isinstance(node, t.Function) and node.stage)
        or (isinstance(node, t.Primitive) and node.name == "note")
        for node in nodes
    )


def uses_ports(nodes: list[t.Node]) -> bool:
    return any(isinstance(node, t.Primitive) and node.name.endswith("_port") for node in nodes)


class _Jumped(Exception):
    """Holds the token of the setjmp that it goes to."""


class _Ended(Exception):
    """Holds the process's exit status."""


@dataclass(frozen=True)
class _Landing(t.Statement):
    """A setjmp and the rest of its block, during which a longjmp may come back to it."""

    setjump: t.SetJump
    rest: t.Block


@dataclass(frozen=True)
class _Unwinding(t.Statement):
    """The rest of a block in which a variable has a cleanup, and the call that follows it."""

    rest: t.Block
    call: t.Call


def _passed_as(type: Type) -> Type:
    if type.kind is TypeKind.ARRAY:
        return pointer(type.element)
    return F64 if type is F32 else promoted(type)


class EffectMachine(Machine):
    def __init__(self, functions: tuple[t.Function, ...], big_endian: bool) -> None:
        nodes = [node for _, node in t.walk(functions)]
        self.isolated, self.ports = needs_process(nodes), uses_ports(nodes)
        if self.isolated or self.ports:
            require(functions[-1].result is U64, "the result has no room for the effects")
        require(not (self.isolated and self.ports), "a process may not end with its ports shut")
        self.globals: dict[t.Global, Any] = {}
        self.living: list[tuple[Frame, Any]] = []  # automatic arrays, the innermost last
        self.landings: dict[t.Buffer, object] = {}
        self.assigned: list[tuple[Frame, int]] = []  # variables of functions that call setjmp
        self.extras: list[list[tuple[Type, Any]]] = []  # of the variadic calls in progress
        self.traversals: list[Iterator[tuple[Type, Any]]] = []
        self.handlers: list[Reader] | None = None  # from atexit, while more may be registered
        self.world = World(False)
        super().__init__(functions, big_endian)
        self.world.swapped = self.swapped

    def run(self, name: str, arguments: list[Any]) -> Any:
        try:
            self._start()
            result = (
                self._process(name, arguments) if self.isolated else super().run(name, arguments)
            )
        except (ValueError, TypeError) as error:
            # A memoryview itself refuses an object whose life is over, and a store to a constant.
            if "released memoryview" not in str(error) and "read-only memory" not in str(error):
                raise
            raise Undefined(str(error)) from None
        require(not self.world.heap, "a leak, which the sanitizers would report")
        self.world.switch_port(None)
        return U64.wrap(result * 31 + self.world.port_log) if self.ports else result

    def _start(self) -> None:
        self.world.reset()
        self.assigned.clear()
        self.handlers = None
        for var, elements in self.globals.items():
            for at in range(var.type.length):
                elements[at] = var.initial[at] if at < len(var.initial) else zero(var.type.element)
        self._stage("constructor")
        self.world.notes = 0

    def _stage(self, stage: str) -> None:
        staged = [function for function in self.signatures.values() if function.stage == stage]
        for function in staged[:: 1 if stage == "constructor" else -1]:
            try:
                super().run(function.name, [])
            except _Ended:
                raise Undefined(f"a {stage} may not end the process") from None

    def _process(self, name: str, arguments: list[Any]) -> int:
        self._stage("destructor")  # as in every process in which this case does not run
        require(not self.world.heap, "a leak, which the sanitizers would report")
        self._start()
        before, status = {var: [*each] for var, each in self.shared.items()}, 0
        handlers = self.handlers = []
        try:
            self.world.note(super().run(name, arguments))
        except _Ended as ended:
            status = ended.args[0]
        self.handlers = None
        if status != SIGNALLED:
            try:
                for handler in reversed(handlers):
                    handler([])
            except _Ended:
                raise Undefined("a handler may not end the process") from None
            self._stage("destructor")
        for var, contents in before.items():
            for at, value in enumerate(contents):
                self.shared[var][at] = value
        return U64.wrap(self.world.notes * 256 + status)

    def _function(self, function: t.Function) -> Callable[[list[Any]], Any]:
        nodes = [node for _, node in t.walk(function.body)]
        self.current, self.traversing = function, False
        self.catches = any(isinstance(node, t.SetJump) for node in nodes)
        declared = [node for node in nodes if isinstance(node, t.Declare)]
        self.volatiles = {node.var for node in declared if node.storage == "volatile"}
        self.has_objects = self.catches or any(isinstance(node, t.Sized) for node in nodes)
        self.has_objects |= any(node.var.type.length for node in declared)
        enter = super()._function(function)
        pointers = [
            at for at, p in enumerate(function.parameters) if p.type.kind is TypeKind.POINTER
        ]
        if not (function.promise or function.restrict):
            return enter

        def checked(arguments: list[Any]) -> Any:
            if function.promise == "nonnull":
                require(all(arguments[at] is not NULL for at in pointers), "null argument")
            viewed = any(isinstance(arguments[at][0], ByteView) for at in pointers)
            require(not (viewed and function.restrict), "restrict")
            arrays = [id(arguments[at][0]) for at in pointers] if function.restrict else []
            shared = [
                at for at, each in zip(pointers, arrays, strict=False) if arrays.count(each) > 1
            ]
            for at in shared:
                arguments[at] = Restricted(arguments[at][0]), arguments[at][1]
            result = enter(arguments)
            for a, b in permutations(shared, 2):
                require(not arguments[a][0].disturbs(arguments[b][0]), "restrict")
            require(function.promise != "noreturn", "it returned")
            require(function.promise != "returns_nonnull" or result is not NULL, "null result")
            return result

        return checked

    def _block(self, block: t.Block) -> Action:
        for at, statement in enumerate(block):
            if isinstance(statement, t.SetJump):
                block = (*block[:at], _Landing(statement, block[at + 1 :]))
                break
            if isinstance(statement, t.Cleanup):
                declaration, call = statement.declaration, statement.call
                require(call.arguments == (declaration.var,), "a cleanup takes its variable")
                require(not any(isinstance(s, t.Label) for s in block), "a goto may pass it")
                block = (*block[:at], declaration, _Unwinding(block[at + 1 :], call))
                break
        kinds = {type(statement) for statement in block}
        require(not {t.Sized, t.Label} <= kinds, "a goto may enter an array's scope")
        inner, living = super()._block(block), self.living
        if not (self.has_objects and kinds & {t.Declare, t.Sized}):
            return inner

        def run(frame: Frame) -> str | None:
            mark = len(living)
            try:
                return inner(frame)
            finally:
                while len(living) > mark:
                    end_life(living.pop()[1])

        return run

    def _declare(self, node: t.Declare) -> Action:
        create = super()._declare(node)
        if node.var.type.kind not in (TypeKind.ARRAY, TypeKind.UNION) or node.storage == "static":
            return create
        slot = self.slots[node.var]

        def run(frame: Frame) -> None:
            create(frame)
            self.living.append((frame, frame[slot][0]))

        return run

    def _statement(self, node: t.Statement) -> Action:
        match node:
            case _Landing():
                return self._landing(node)
            case _Unwinding():
                return self._unwinding(node)
            case t.AtExit(call):
                handler = self.read(call)
                return lambda frame: self._register(handler)
            case t.LongJump(buffer):
                return lambda frame: self._jump(buffer)
            case t.Exit(status):
                read = self.read_as(status, U32)
                return lambda frame: _end(read(frame) & 63)
            case t.Spin(condition):
                test = self.read(condition)
                return lambda frame: _end(SIGNALLED) if test(frame) else None
            case t.Sized():
                return self._sized(node)
            case t.Traversal(body):
                return self._traversal(body)
            case t.TailCall(value):
                callee = isinstance(value, t.Call) and self.signatures.get(value.name)
                alike = callee and _signature(callee) == _signature(self.current)
                require(alike and not self.has_objects, "no tail call is possible")
        return super()._statement(node)

    def _unwinding(self, node: _Unwinding) -> Action:
        rest, clean = self._block(node.rest), self.read(node.call)

        def run(frame: Frame) -> str | None:
            try:
                target = rest(frame)
            except _Jumped:
                raise Undefined("a longjmp passes a cleanup") from None
            clean(frame)
            return target

        return run

    def _register(self, handler: Reader) -> None:
        if self.handlers is None or len(self.handlers) == _HANDLERS:
            raise Undefined("no handler can be registered")
        self.handlers.append(handler)

    def _jump(self, buffer: t.Buffer) -> None:
        require(buffer in self.landings, "no setjmp to go back to")
        raise _Jumped(self.landings[buffer])

    def _landing(self, node: _Landing) -> Action:
        buffer, landings = node.setjump.buffer, self.landings
        first, again, rest = map(self._block, (node.setjump.first, node.setjump.again, node.rest))

        def run(frame: Frame) -> str | None:
            token = landings[buffer] = object()
            mark, branch = len(self.assigned), first
            try:
                while True:
                    try:
                        return branch(frame) or rest(frame)
                    except _Jumped as jumped:
                        if jumped.args[0] is not token:
                            raise
                    self._spend(5)
                    self._forget(frame, mark)
                    branch = again
            finally:
                if landings.get(buffer) is token:
                    del landings[buffer]

        return run

    def _forget(self, frame: Frame, mark: int) -> None:
        """After a longjmp, what is automatic, not volatile and may have changed is unknown."""
        for owner, slot in self.assigned[mark:]:
            if owner is frame:
                frame[slot] = None
        for owner, elements in self.living:
            if owner is frame:
                end_life(elements)

    def _sized(self, node: t.Sized) -> Action:
        length = self.read(node.length)
        declare = super()._declare(t.Declare(node.var, t.Null(node.var.type)))
        slot = self.slots[node.var]

        def run(frame: Frame) -> None:
            declare(frame)
            require(0 < length(frame) <= _LONGEST, "length of an array")
            frame[slot] = [None] * length(frame), 0
            self.living.append((frame, frame[slot][0]))

        return run

    def _traversal(self, body: t.Block) -> Action:
        require(self.current.variadic, "no arguments to traverse")
        copies, self.traversing = self.traversing, True
        inner = self._block(body)
        self.traversing = copies

        def run(frame: Frame) -> None:
            self.traversals += tee(self.traversals.pop()) if copies else [iter(self.extras[-1])]
            try:
                require(not inner(frame), "va_end is passed over")
            except (_Jumped, _Ended):
                raise Undefined("va_end is passed over") from None
            finally:
                self.traversals.pop()

        return run

    def read(self, node: t.Expr) -> Reader:
        read = self._effect(node) or super().read(node)
        if isinstance(node, t.Var) and self.catches:
            read = determinate(read)
        if node.type.kind is TypeKind.POINTER and isinstance(node, t.Var | t.Index | t.Member):
            return lambda frame: valid(read(frame))
        return read

    def _effect(self, node: t.Expr) -> Reader | None:
        match node:
            case t.Global():
                if node not in self.globals and node != t.ERRNO:
                    self.globals[node] = allocate(node.type, self.swapped)
                address = self.globals.get(node, self.world.errno), 0
                return lambda frame: address
            case t.Null():
                return lambda frame: NULL
            case t.AddressOf(target):
                return self.address(target)
            case t.Callee(name):
                self._check_callbacks((name,))
                return lambda frame: name
            case t.Indirect(callee, (number, where)):
                reads = self.read(callee), self.read_as(number, U32), self.read(where)
                return lambda frame: self._call_back(*(read(frame) for read in reads))
            case t.Primitive():
                return self._primitive(node)
            case t.Binary("==" | "!=" as op, left, right) if left.type.kind is TypeKind.POINTER:
                a, b = self.read(left), self.read(right)
                return lambda frame: int(equal(a(frame), b(frame)) == (op == "=="))
            case t.Binary("+" | "-", left) if left.type.kind is TypeKind.POINTER:
                move = self._binary(node)
                return lambda frame: _not_null(move(frame))
            case t.Call(name) if name in self.signatures and self.signatures[name].variadic:
                return self._variadic(node)
        return None

    def _check_callbacks(self, names: tuple[str, ...]) -> None:
        for name in names:
            require(name in self.signatures, "no such function")
            types = [parameter.type for parameter in self.signatures[name].parameters]
            require(len(types) == 2 and types[0] is U32, "another type of function")

    def _call_back(self, name: Any, *arguments: Any) -> Any:
        require(name in self.functions, "null function pointer")
        return self.functions[name](list(arguments))

    def _locate(self, node: t.Index | t.Pun) -> Reader:
        if isinstance(node.base, t.Global):
            self._check_callbacks(tuple(x for x in node.base.initial if isinstance(x, str)))
        return super()._locate(node)

    def _primitive(self, node: t.Primitive) -> Reader:
        type, world = node.type, self.world
        if node.name == "va_arg":
            require(self.traversing, "no va_list")
            return lambda frame: self._next_argument(type)
        meaning = PRIMITIVES[node.name]
        takes: list[Any] = [type if each == OWN else each for each in meaning.parameters]
        arguments = [self.read_as(*pair) for pair in zip(node.arguments, takes, strict=True)]
        return lambda frame: meaning.apply(world, type, *[read(frame) for read in arguments])

    def _next_argument(self, type: Type) -> Any:
        passed, value = next(self.traversals[-1], (None, None))
        require(passed is type, "no argument of that type")
        return value

    def _variadic(self, node: t.Call) -> Reader:
        named = [parameter.type for parameter in self.signatures[node.name].parameters]
        types = [_passed_as(argument.type) for argument in node.arguments[len(named) :]]
        reads = [self.read_as(*pair) for pair in zip(node.arguments, named + types, strict=True)]

        def run(frame: Frame) -> Any:
            values = [read(frame) for read in reads]
            self.extras.append(list(zip(types, values[len(named) :], strict=True)))
            try:
                return self.functions[node.name](values[: len(named)])
            finally:
                self.extras.pop()

        return run

    def write(self, target: t.Expr) -> Writer:
        write = super().write(target)
        while isinstance(target, t.Member):
            target = target.base
        if not (self.catches and isinstance(target, t.Var)) or target in self.volatiles:
            return write
        slot = self.slot(target)

        def logged(frame: Frame, value: Any) -> None:
            self.assigned.append((frame, slot))
            write(frame, value)

        return logged


def _signature(function: t.Function) -> list[object]:
    return [function.result, function.variadic, *(each.type for each in function.parameters)]


def _end(status: int) -> None:
    raise _Ended(status)


def _not_null(address: Any) -> Any:
    require(address[0] is not NULL[0], "arithmetic on a null pointer")
    return address
