"""Writes what a case defines: its records, its own data, its functions and its launcher."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from . import tree as t
from .case import ENTRY, Case
from .ctype import I32, Type, TypeKind
from .effects import needs_process, uses_ports
from .printer import JUMPS, BodyPrinter, declarator, literal

_INTERNAL = re.compile(r"\b(static|inline|INLINE)\b ?")


def written(case: Case, var: t.Var) -> bool:
    """False only where the array is plainly just read."""
    uses = sum(node == var for node in case.nodes)
    loads = sum(isinstance(node, t.Index) and node.base == var for node in case.nodes)
    places = (node.target for node in case.nodes if isinstance(node, t.Assign | t.AddressOf))
    inner = (n for n in case.nodes if isinstance(n, t.Member) and n.type.kind is TypeKind.ARRAY)
    return uses > loads or any(_array_of(place) == var for place in (*places, *inner))


def _array_of(place: t.Expr) -> t.Expr | None:
    if isinstance(place, t.Member):
        return _array_of(place.base)
    return place.base if isinstance(place, t.Index) else None


def _inner_first(record: Type) -> tuple[int, str]:
    held = (f.type.element for f in record.fields if f.type.kind is not TypeKind.POINTER)
    return max((_inner_first(each)[0] + 1 for each in held if each.fields), default=0), record.name


class Printer(BodyPrinter):
    def __init__(self, case: Case) -> None:
        super().__init__(case.name)
        self.case = case
        nodes = case.nodes if case.has_effects else []
        found = dict.fromkeys(node for node in nodes if isinstance(node, t.Global))
        self.globals = [var for var in found if var != t.ERRNO]
        self.buffers = [*dict.fromkeys(node for node in nodes if isinstance(node, t.Buffer))]
        self.isolated, self.ports = needs_process(nodes), uses_ports(nodes)
        variable = [var for var in self.globals if "const" not in var.storage]
        self.changed = [] if self.isolated else [var for var in variable if written(case, var)]
        # Then the harness calls a launcher, which calls the entry.
        self.launched = self.isolated or self.ports or bool(self.changed)
        self.first = [function for function in case.functions if not function.second_unit]
        self.second = [function for function in case.functions if function.second_unit]
        self.exported: set[object] = set()  # names of functions, and data, that both units know
        if self.second:
            here = {*t.functions_named((*self.first, *self.globals))}
            there = {*t.functions_named((*self.second,))}
            self.exported = {node for _, node in t.walk((*self.second,)) if _is_data(node)}
            self.exported |= {f.name for f in self.first if f.name in there}
            self.exported |= {f.name for f in self.second if f.name in here}

    def functions(self) -> str:
        """All of the case, as one unit."""
        return self.first_unit() + self.second_unit()

    def first_unit(self) -> str:
        lines = [
            *[f"// From the sketch {self.case.sketch}."] * bool(self.case.sketch),
            *self._records(),
        ]
        if self.case.has_effects or self.second:
            initial = {*t.functions_named((*self.globals,))}
            lines += [*self._prototypes(self.first, initial), *self._data()]
        lines += self._defined(self.first)
        return _text([*lines, *(self._launcher() if self.launched else ())])

    def second_unit(self) -> str:
        return _text([*self._prototypes(self.second, set()), *self._defined(self.second)])

    def imports(self) -> str:
        """What the second unit needs to know, where it is built without the first."""
        lines = [*self._records()]
        for var in (var for var in (*self.case.arrays, *self.globals) if var in self.exported):
            storage = _INTERNAL.sub("", var.storage) if isinstance(var, t.Global) else ""
            lines.append(" ".join(filter(None, ("extern", storage, self._declarator(var)))) + ";")
        lines += [f"extern {self._buffer(each)};" for each in self.buffers if each in self.exported]
        lines += [f"extern volatile uint64_t *volatile {self._name('notes')};"] * self.isolated
        return _text(lines)

    def _name(self, name: str) -> str:
        return self.owner if name == ENTRY and not self.launched else super()._name(name)

    def _records(self) -> Iterator[str]:
        found = [node.type.element for node in self.case.nodes if isinstance(node, t.Expr)]
        found += [function.result for function in self.case.functions]
        found = list(dict.fromkeys(found))
        for type in found:
            found += [f.type.element for f in type.fields if f.type.element not in found]
        for record in sorted({type for type in found if type.fields}, key=_inner_first):
            yield from self._record(record)

    def _record(self, record: Type) -> Iterator[str]:
        yield f"{self._type(record)} {{"
        for field in record.fields:
            width = f" : {field.width}" if field.width else ""
            yield f"  {declarator(t.Var(field.name, field.type), self.owner)}{width};"
        yield "} __attribute__((packed));" if record.packed else "};"

    def _head(self, function: t.Function, name: str = "") -> str:
        parameters = [declarator(p, self.owner, function.restrict) for p in function.parameters]
        parameters += ["..."] * function.variadic
        attribute, prefix = function.promise, function.prefix
        if attribute == "nonnull":
            attribute *= any(p.type.kind is TypeKind.POINTER for p in function.parameters)
        if function.stage:
            # The last has no priority, which puts it nearest to main.
            staged = [each for each in self.case.functions if each.stage == function.stage]
            priority = "" if function is staged[-1] else f"({200 + staged.index(function)})"
            attribute = function.stage + priority
        if function.name in self.exported:
            prefix = _INTERNAL.sub("", prefix)
        words = (
            attribute and f"__attribute__(({attribute}))",
            prefix.strip(),
            self._type(function.result),
            f"{name or self._name(function.name)}({', '.join(parameters) or 'void'})",
        )
        return " ".join(filter(None, words))

    def _prototypes(self, unit: Sequence[t.Function], early: set[str]) -> Iterator[str]:
        """Of the functions that the unit names before it defines them, or never defines."""
        defined: set[str] = set()
        for function in unit:
            defined.add(function.name)
            early = early | {*t.functions_named(function)} - defined
        early = {name for name in early if name in defined or name in self.exported}
        yield from (f"{self._head(each)};" for each in self.case.functions if each.name in early)

    def _defined(self, unit: Sequence[t.Function]) -> Iterator[str]:
        for function in unit:
            self.function = function
            nodes = t.walk(function.body) if self.isolated else ()
            for call in dict.fromkeys(n.call for _, n in nodes if isinstance(n, t.AtExit)):
                yield f"static void {self._handler(call)}(void) {{ {self.expr(call)}; }}"
            body = function.body[:-1] if function.promise == "noreturn" else function.body
            yield from (f"{self._head(function)} {{", *self._block(body), "}")

    def _declarator(self, var: t.Var) -> str:
        return declarator(t.Var(self._var(var), var.type), self.owner)

    def _buffer(self, buffer: t.Buffer) -> str:
        return f"{JUMPS[buffer.form][0]} {self._name(buffer.name)}"

    def _data(self) -> Iterator[str]:
        for var in self.globals:
            values = ", ".join(self._initial(var, at) for at in range(len(var.initial)))
            value = f" = {values if var.type.length == 1 else f'{{{values}}}'}" * bool(values)
            storage = _INTERNAL.sub("", var.storage) if var in self.exported else var.storage
            yield f"{storage} {self._declarator(var)}{value};".strip()
        for buffer in self.buffers:
            yield f"{'static ' * (buffer not in self.exported)}{self._buffer(buffer)};"
        if self.isolated:
            unseen, notes = self._name("unseen"), self._name("notes")
            storage = "static " * (not self.second)
            yield f"{storage}volatile uint64_t {unseen}, *volatile {notes} = &{unseen};"

    def _initial(self, var: t.Global, at: int) -> str:
        if at >= len(var.initial):
            return "{0}" if var.type.element.fields else "0"
        return self._constant(var.initial[at], var.type.element)

    def _constant(self, value: Any, type: Type) -> str:
        if type.scalar or isinstance(value, str):
            return self._name(value) if isinstance(value, str) else literal(value, type)
        if type.kind in (TypeKind.POINTER, TypeKind.CALLBACK):
            return "0"
        types = [field.type for field in type.fields] or [type.element] * type.length
        return f"{{{', '.join(map(self._constant, value, types))}}}"

    def _launcher(self) -> Iterator[str]:
        """It gives the entry its process or ports, and leaves the case's data as it found them."""
        entry = self.case.entry
        call = f"{self._name(ENTRY)}({', '.join(p.name for p in entry.parameters)})"
        yield f"{self._head(replace(entry, prefix='NOINLINE', restrict=False), self.owner)} {{"
        if self.isolated:
            notes = self._name("notes")
            yield from ("  uint64_t outcome;", "  if (Forked(&outcome))", "    return outcome;")
            yield from (f"  {notes} = shared_notes;", f"  outcome = {call};")
            yield from (f"  *{notes} = *{notes} * 31 + outcome;", "  Exit(0);", "}")
            return
        yield from ["  OpenPorts();"] * self.ports
        yield f"  {self._type(entry.result)} outcome = {call};"
        for var in self.changed:
            cast = f"({self._type(var.type.element)})" * bool(var.type.element.fields)
            for at in range(var.type.length):
                place = self.expr(t.Index(var, t.Const(at, I32)))
                yield f"  {place} = {cast}{self._initial(var, at)};"
        yield from (f"  return outcome{' * 31 + ClosePorts()' * self.ports};", "}")


def _is_data(node: t.Node) -> bool:
    return isinstance(node, t.Global | t.Buffer) or (isinstance(node, t.Var) and node.shared)


def _text(lines: Sequence[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
