"""Writes types, statements and expressions as C."""

from collections.abc import Iterator

from . import tree as t
from .ctype import BOOL, F16, I32, Type, TypeKind
from .library import ROUTINES
from .numbers.notation import literal as literal
from .numbers.notation import spelling
from .primitives import PRIMITIVES

_ARITHMETIC = ("+", "-", "*", "/", "%")
# The operators that may stand under another without parentheses, and draw no warning.
_TIGHTER: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("+", "-"), ("*", "/", "%")),
    **dict.fromkeys(t.COMPARISONS, (*_ARITHMETIC, "<<", ">>")),
    **dict.fromkeys(("&&", "||"), t.COMPARISONS),
}
# For each form of setjmp: the type of its buffer, the call, and the jump back.
JUMPS = {
    "setjmp": ("jmp_buf", "setjmp({})", "longjmp({}, 1)"),
    "sigsetjmp": ("sigjmp_buf", "sigsetjmp({}, 0)", "siglongjmp({}, 1)"),
    "builtin": ("BuiltinBuffer", "BUILTIN_SETJMP({})", "BuiltinLongjmp({})"),
}
_SPINS = {
    "condition": ("while ({})", "  waiting = 1;"),
    "volatile": ("waiting = !!({});", "while (waiting) {{}}"),
    "nothing": ("if ({})", "  for (waiting = 1;;) {{}}"),
}


def spelled(type: Type, owner: str = "") -> str:
    """The name of a type that is no array. Records belong to the case `owner`."""
    if type.scalar or type.part:
        return spelling(type)
    if type.kind is TypeKind.POINTER:
        return f"{spelled(type.element, owner)} *"
    if type.kind is TypeKind.RECORD:
        return f"{'union' if type.overlaid else 'struct'} {owner}_{type}"
    return f"union {type}" if type.kind is TypeKind.UNION else type.name


def declarator(var: t.Var, owner: str = "", restrict: bool = False) -> str:
    type = var.type
    if type.kind is TypeKind.POINTER:
        return f"{spelled(type, owner)}{'restrict ' * restrict}{var.name}"
    if type.kind is not TypeKind.ARRAY:
        return f"{spelled(type, owner)} {var.name}"
    extent = f"[{type.length}]" if type.length > 1 else ""
    if type.columns:
        extent = f"[{type.length // type.columns}][{type.columns}]"
    return f"{spelled(type.element, owner)} {var.name}{extent}"


class BodyPrinter:
    """Statements and expressions of the case `owner`, whose name goes before those of its parts."""

    def __init__(self, owner: str) -> None:
        self.owner = owner
        self.function: t.Function  # that is being written
        self.lists: list[str] = []  # the names of the va_lists that are open

    def _name(self, name: str) -> str:
        return f"{self.owner}_{name}"

    def _var(self, var: t.Var) -> str:
        return self._name(var.name) if isinstance(var, t.Global) and var != t.ERRNO else var.name

    def _type(self, type: Type) -> str:
        return spelled(type, self.owner)

    def _block(self, block: t.Block) -> Iterator[str]:
        for statement in block:
            for line in self._statement(statement):
                yield line if isinstance(statement, t.Label) else f"  {line}"

    def _under(self, head: str, block: t.Block) -> Iterator[str]:
        bare = len(block) == 1 and isinstance(block[0], t.Assign | t.Jump | t.Return | t.Effect)
        yield head if bare else f"{head} {{"
        yield from self._block(block)
        if not bare:
            yield "}"

    def _statement(self, node: t.Statement) -> Iterator[str]:
        match node:
            case t.Declare() | t.Assign():
                yield f"{self._simple(node)};"
            case t.If(condition, then, ()):
                yield from self._under(f"if ({self.expr(condition)})", then)
            case t.If(condition, then, otherwise):
                yield f"if ({self.expr(condition)}) {{"
                yield from (*self._block(then), "} else {", *self._block(otherwise), "}")
            case t.Loop(condition=condition, body=body, tests_first=False):
                yield from ("do {", *self._block(body), f"}} while ({self.expr(condition)});")
            case t.Loop(None, condition, (), body):
                yield from self._under(f"while ({self.expr(condition)})", body)
            case t.Loop(start, condition, steps, body):
                first, after = self._simple(start) if start else "", map(self._simple, steps)
                head = f"for ({first}; {self.expr(condition)}; {', '.join(after)})"
                yield from self._under(head, body)
            case t.Switch(value, arms):
                yield f"switch ({self.expr(value)}) {{"
                for arm in arms:
                    texts = (n if abs(n) < 2**63 else literal(n, value.type) for n in arm.labels)
                    labels = " ".join(f"case {text}:" for text in texts) or "default:"
                    yield from (f"{labels} {{", *self._block(arm.body), "}")
                yield "}"
            case t.Scope(body):
                yield from ("{", *self._block(body), "}")
            case t.Jump(to):
                yield f"{to};" if to in ("break", "continue") else f"goto {to};"
            case t.Label(name):
                yield f"{name}:;"
            case t.TailCall(value):
                yield f"MUSTTAIL return {self.expr(value)};"
            case t.Return(value):
                yield f"return {self.expr(value)};"
            case t.Effect(t.Primitive(name) as call) if name.startswith(
                ("errno", "read", "atomic")
            ):
                yield f"(void){self.expr(call)};"
            case t.Effect(call):
                yield f"{self.expr(call)};"
            case t.Unreachable():
                yield "__builtin_unreachable();"
            case _:
                yield from self._effect(node)

    def _effect(self, node: t.Statement) -> Iterator[str]:
        match node:
            case t.Sized(var, length, False):
                yield f"{self._type(var.type.element)} {var.name}[{self.expr(length)}];"
            case t.Sized(var, length, True):
                size = f"{self._operand(length)} * sizeof *{var.name}"
                yield f"{declarator(var, self.owner)} = __builtin_alloca({size});"
            case t.SetJump(buffer, first, again):
                yield f"if ({JUMPS[buffer.form][1].format(self._name(buffer.name))} == 0) {{"
                yield from (*self._block(first), "} else {", *self._block(again), "}")
            case t.LongJump(buffer):
                yield f"{JUMPS[buffer.form][2].format(self._name(buffer.name))};"
            case t.Exit(status):
                yield f"Exit((uint32_t){self._operand(status)} & 63);"
            case t.Spin(condition, form):
                yield from (line.format(self.expr(condition)) for line in _SPINS[form])
            case t.Traversal(body):
                name = f"list{len(self.lists) or ''}"
                source = self.lists[-1] if self.lists else self.function.parameters[-1].name
                yield from ("{", f"  va_list {name};")
                yield f"  va_{'copy' if self.lists else 'start'}({name}, {source});"
                self.lists.append(name)
                yield from (*self._block(body), f"  va_end({self.lists.pop()});", "}")
            case t.Cleanup(declaration, call):
                attribute = f"__attribute__((cleanup({self._name(call.name)})))"
                yield f"{attribute} {self._simple(declaration)};"
            case t.AtExit(call):
                yield f"atexit({self._handler(call)});"

    def _handler(self, call: t.Call) -> str:
        """The name of a function of the type that atexit takes, which makes the call."""
        return f"{self._name(self.function.name)}_leaves_{call.name}"

    def _primitive(self, node: t.Primitive) -> str:
        if node.name == "va_arg":
            return f"va_arg({self.lists[-1]}, {self._type(node.type)})"
        names = {"type": self._type(node.type), "element": self._type(node.type.element)}
        spelling, texts = PRIMITIVES[node.name].spelling, map(self.expr, node.arguments)
        return spelling.format(*texts, **names, member=node.type, case=self.owner)

    def _simple(self, node: t.Declare | t.Assign) -> str:
        if isinstance(node, t.Declare):
            head = f"{node.storage} {declarator(node.var, self.owner)}".strip()
            return f"{head} = {self._initialiser(node.value)}" if node.value else head
        target, value = node.target, node.value
        if isinstance(target, t.Unaligned):
            return (
                f"STORE({self._type(target.type)}, {self.expr(target.address)}, {self.expr(value)})"
            )
        place = self._member(target) if isinstance(target, t.Member) else self.expr(target)
        if isinstance(value, t.Binary) and value.left == target and place == self.expr(target):
            if value.op in "+-" and value.right == t.Const(1, I32) and target.type is not BOOL:
                return f"{place}{value.op * 2}"
            if value.op not in (*t.COMPARISONS, "&&", "||"):
                return f"{place} {value.op}= {self.expr(value.right)}"
        return f"{place} = {self.expr(value)}"

    def _initialiser(self, node: t.Expr) -> str:
        if not isinstance(node, t.Compound):
            return self.expr(node)
        parts = ", ".join(map(self._initialiser, node.parts)) or "0"
        if node.type.kind is TypeKind.ARRAY and node.type.length == 1:
            return parts
        return f"{{{{{parts}}}}}" if node.type.kind is TypeKind.UNION else f"{{{parts}}}"

    def _operand(self, node: t.Expr, bare: tuple[str, ...] = ()) -> str:
        text = self.expr(node)
        loose = isinstance(node, t.Select) or (isinstance(node, t.Binary) and node.op not in bare)
        return f"({text})" if loose else text

    def _primary(self, node: t.Expr) -> str:
        text = self.expr(node)
        tight = (
            isinstance(node, t.Var | t.Index | t.Member | t.Call | t.Callee)
            and text[0] not in "&*("
        )
        return text if tight else f"({text})"

    def _member(self, node: t.Member) -> str:
        base, fields = self._primary(node.base), node.base.type.fields
        return f"{base}.{fields[node.position].name}" if fields else f"{base}[{node.position}]"

    def expr(self, node: t.Expr) -> str:
        match node:
            case t.Const(value, type):
                return literal(value, type)
            case t.Var(_, type):
                name = self._var(node)
                if type.kind is TypeKind.UNION:
                    return f"{name}.u8"
                return f"&{name}" if type.kind is TypeKind.ARRAY and type.length == 1 else name
            case t.Binary(op, left, right):
                tighter = _TIGHTER.get(op, ())
                chain = () if op in t.COMPARISONS else (op,)
                first = self._operand(left, tighter + chain)
                first = f"({first})" if isinstance(left, t.Unary) and left.op == "!" else first
                text = f"{first} {op} {self._operand(right, tighter)}"
                if node.type is F16:  # or it may keep the precision of a float
                    return f"(_Float16)({text})"
                # Compilers disagree on the type of the lanes that a comparison yields.
                compares_lanes = node.type.kind is TypeKind.VECTOR and op in t.COMPARISONS
                return f"({node.type})({text})" if compares_lanes else text
            case t.Unary(op, operand):
                text = self._operand(operand)
                return f"{op}({text})" if text[0] == "-" else op + text
            case t.Cast(type, operand) if type.kind is TypeKind.VECTOR:
                return f"__builtin_convertvector({self.expr(operand)}, {type})"
            case t.Cast(type, operand) | t.Reinterpret(type, operand):
                return f"({self._type(type)}){self._operand(operand)}"
            case t.Select(condition, then, otherwise):
                test = self._operand(condition, (*t.COMPARISONS, "&&", "||"))
                yes, no = (self._operand(arm, _ARITHMETIC) for arm in (then, otherwise))
                return f"{test} ? {yes} : {no}"
            case t.Index(t.Var() as var, t.Const(0), None) if var.type.length == 1:
                return self._var(var)
            case t.Index(base, index, column):
                text = f"{self._primary(base)}[{self.expr(index)}]"
                return f"{text}[{self.expr(column)}]" if column else text
            case t.Member(base, position):
                # gcc computes in the width of a bit-field that is wider than int; clang does not.
                wide = base.type.fields and base.type.fields[position].width
                wide = wide and (node.type.bits > 32 or node.type.bit_precise)
                return f"({self._type(node.type)})" * bool(wide) + self._member(node)
            case t.Pun(type, base, index):
                return f"{base.name}.{type}[{self.expr(index)}]"
            case t.Unaligned(type, address):
                return f"LOAD({self._type(type)}, {self.expr(address)})"
            case t.Compound(type):
                return f"(({self._type(type)}){self._initialiser(node)})"
            case t.Shuffle(left, right, lanes):
                arguments = ", ".join((self.expr(left), self.expr(right), *map(str, lanes)))
                return f"__builtin_shufflevector({arguments})"
            case t.Text(text):
                return f'"{text}"'
            case t.Null(type):
                return f"({self._type(type)})0"
            case t.AddressOf(target):
                return f"&{self._member(target)}"
            case t.Callee(name):
                return self._name(name)
            case t.Indirect(callee, given):
                return f"{self._primary(callee)}({', '.join(map(self.expr, given))})"
            case t.Primitive():
                return self._primitive(node)
        assert isinstance(node, t.Call)
        texts = [self.expr(argument) for argument in node.arguments]
        if node.name in ROUTINES:
            return ROUTINES[node.name].spelling.format(*texts)
        return f"{self._name(node.name)}({', '.join(texts)})"
