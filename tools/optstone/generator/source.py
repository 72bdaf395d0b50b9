"""Whole C files: a sweep of many cases, or a reproducer of one. Both exit 100 when right."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from string import Template

from . import tree as t
from .case import ENTRY, REALS, Case, Input, argument, execute, filling
from .ctype import F64, I64, INTEGERS, U64, Type, TypeKind, callback
from .definitions import Printer, written
from .library import ROUTINES
from .numbers import notation, support, words
from .primitives import needs
from .printer import declarator, literal, spelled

# The harness in sections, each for the unit of the "cases", for the "fixed" one, or for "both".
_SECTIONS = re.split(r"//-- (\w+)\n", Path(__file__).with_name("harness.c.in").read_text())[1:]
_REALS = ", ".join(repr(x) if math.isfinite(x) else literal(x, F64) for x in REALS)
# What cases with effects rest on, in sections that each start with the pattern of their use.
_SUPPORT = re.split(r"//-- (.+)\n", Path(__file__).with_name("support.c.in").read_text())[1:]
# Each is written only into a file that uses it.
_DEFINITIONS = {
    r"\bNOINLINE\b": "#define NOINLINE __attribute__((noinline))",
    r"\bSIGN\(": "#define SIGN(order) (((order) > 0) - ((order) < 0))",
    r"\bLOAD\(": "#define LOAD(type, from) (*(type *)memcpy((type[1]){0}, from, sizeof(type)))",
    r"\bSTORE\(": "#define STORE(type, to, value) memcpy(to, (type[1]){value}, sizeof(type))",
    r"\bENDIAN\(": "#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ && defined __BYTE_ORDER__\n"
    "#define ENDIAN(little, big) big\n#else\n#define ENDIAN(little, big) little\n#endif",
    r"\bReal\(": "static double Real(uint64_t at) {\n"
    f"  static const double reals[] = {{{_REALS}}};\n"
    "  return reals[at];\n}",
    **{use: text.rstrip() for use, text in zip(_SUPPORT[::2], _SUPPORT[1::2], strict=True)},
    **notation.DEFINITIONS,
}
_HEADERS = {
    "errno": r"\berrno\b",
    "math": r"\) > 2\.5\)|NAN|INFINITY|isnan|\b(isless|isgreater|isunordered|signbit)"
    r"|\b(fabs|sqrt|floor|ceil|trunc|rint|fmin|fmax|copysign)f?\(",
    "setjmp": r"setjmp|jmp_buf",
    "signal": r"sigaction",
    "stdarg": r"va_list",
    "stdbool": r"\bbool\b",
    "stdint": r"",
    "stdio": r"printf",
    "stdlib": r"abs\(|atoi|\b(malloc|calloc|realloc|free|abort|atexit)\(",
    "string": r"\b(mem|str)[a-z]+\(",
    "sys/mman": r"PROT_READ",
    "sys/time": r"setitimer",
    "sys/wait": r"waitpid",
    "unistd": r"waitpid",
}
_ODD_ON_PURPOSE = """\
// The cases are odd on purpose: they mix signs, compare a value with itself and overflow fields.
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
""" + "".join(
    f'#pragma GCC diagnostic ignored "-W{name}"\n'
    for name in """all extra absolute-value array-bounds bool-compare bool-operation
    implicit-fallthrough int-in-bool-context missing-field-initializers overflow parentheses
    restrict shift-count-negative shift-count-overflow shift-negative-value sign-compare
    stringop-overflow stringop-truncation tautological-compare type-limits constant-conversion
    unused-but-set-parameter unused-but-set-variable unused-function unused-parameter
    unused-variable""".split()
)
_FIRST_UNIT = "#if !defined UNIT || UNIT == 1\n"
# Processor time, so that a busy machine makes no hang.
WATCH_SECONDS = 1
# A wild store can wreck the harness's recovery. Nothing catches the second timer, which ends that.
_WATCH = "".join(
    f"    setitimer({timer}, &(struct itimerval){{{{0}}, {{{seconds}, 0}}}}, NULL);\n"
    for timer, seconds in (("ITIMER_VIRTUAL", WATCH_SECONDS), ("ITIMER_PROF", 2 * WATCH_SECONDS))
)


def _types(cases: Iterable[Case]) -> set[Type]:
    return {node.type for case in cases for node in case.nodes if isinstance(node, t.Expr)}


def requirement(case: Case) -> str:
    """The preprocessor condition under which the case builds; empty if it is plain C11."""
    types = {*_types([case]), *(function.result for function in case.functions)}
    found = support.conditions(case.nodes, types, case.maths)
    calls = (ROUTINES.get(node.name) for node in case.nodes if isinstance(node, t.Call))
    found += [routine.requires for routine in calls if routine and routine.requires]
    found += filter(None, (needs(node) for node in case.nodes if isinstance(node, t.Primitive)))
    if any(type.kind is TypeKind.VECTOR for type in types):
        vectors = "defined __clang__ || __GNUC__ >= 12"
        found.append(f"({vectors})" if found else vectors)
    if found:
        return " && ".join(dict.fromkeys(found))
    if any(type.element.packed for type in types):
        return "defined __GNUC__"
    for node in case.nodes:
        routine = isinstance(node, t.Call) and ROUTINES.get(node.name)
        if isinstance(node, t.Unreachable) or (routine and "__" in routine.spelling):
            return "defined __GNUC__"
    return ""


def _typedefs(cases: Sequence[Case]) -> str:
    lines = []
    for type in sorted(_types(cases), key=lambda type: type.name):
        if type.kind is TypeKind.VECTOR:
            size = f"__attribute__((vector_size({type.size})))"
            lines.append(f"typedef {spelled(type.element)} {type} {size};\n")
        elif type.kind is TypeKind.UNION:
            order = sorted(INTEGERS, key=lambda of: (of.bits, of.signed))
            members = (f"  {spelled(of)} {of}[{type.size // of.size}];\n" for of in order)
            lines.append(f"{spelled(type)} {{\n{''.join(members)}}};\n")
    records = (type.element for type in _types(cases))
    callbacks = {of.element for each in records for of in (each, *(f.type for f in each.fields))}
    for type in INTEGERS:
        if callback(type.name) in callbacks:
            lines.append(
                f"typedef uint32_t (*{callback(type.name)})(uint32_t, {spelled(type)} *);\n"
            )
    return "".join(lines)


def _with_preamble(body: str) -> str:
    definitions = "".join(f"{text}\n" for use, text in _DEFINITIONS.items() if re.search(use, body))
    body = f"{definitions}\n{body}"
    includes = (f"#include <{name}.h>\n" for name, use in _HEADERS.items() if re.search(use, body))
    beyond = re.search(r"PROT_READ|strnlen|sigjmp_buf \w+_", body)
    posix = "#define _DEFAULT_SOURCE\n" * bool(beyond)
    return f"{posix}{''.join(includes)}\n{body}"


def _number(value: int) -> str:
    value = I64.wrap(value)
    return str(value) if abs(value) < 100000 else f"{value % 2**64:#x}"


def _by_order(little: str, big: str) -> str:
    return little if little == big else f"ENDIAN({little}, {big})"


def _guarded(case: Case, text: str) -> str:
    condition = " && ".join(filter(None, (case.only_if, requirement(case))))
    return f"#if {condition}\n{text}#endif\n" if condition else text


def _address(var: t.Var) -> str:
    return f"&{var.name}" if var.type.length == 1 else var.name


def _listed_argument(case: Case, at: int) -> bool:
    """Whether a word cannot give it, so that the row holds its place in a list of literals."""
    type = case.entry.parameters[at].type
    if type.kind is TypeKind.REAL:
        return type.extended or any(not 0 <= i.arguments[at] < len(REALS) for i in case.inputs)
    return type.extended


def _call(case: Case, name: str, arguments: Iterable[str]) -> str:
    if case.maths.directed:
        return f"ROUNDING({', '.join((case.maths.direction.value, name, *arguments))})"
    return f"{name}({', '.join(arguments)})"


def _declared(var: t.Var) -> str:
    if not var.type.element.extended:
        return f"{declarator(var)};\n"
    twin = f"uint64_t {var.name}_words[{var.type.length}];"
    return f"#if {notation.condition(var.type.element)}\n{declarator(var)};\n{twin}\n#endif\n"


def _for_extended_types(cases: Sequence[Case]) -> str:
    types = {case.entry.result for case in cases}
    types |= {var.type.element for case in cases for var in case.arrays}
    return "".join(
        f"#if {notation.condition(type)}\n{words.functions(type)}#endif\n"
        for type in sorted(types, key=lambda type: type.name)
        if type.extended
    )


def _swept(number: int, case: Case) -> tuple[str, ...]:
    """The case's definitions, its call, and its line in the harness's table."""
    name, parameters = case.name, case.entry.parameters
    listed = [at for at in range(len(parameters)) if _listed_argument(case, at)]
    arguments = [
        f"{_address(pointee)} + in[{at}]"
        if pointee
        else f"{name}_argument{at}[in[{at}]]"
        if at in listed
        else f"Real(in[{at}])"
        if parameter.type.kind is TypeKind.REAL
        else f"in[{at}]"
        for at, (parameter, pointee) in enumerate(zip(parameters, case.pointees, strict=True))
    ]
    call, result = _call(case, name, arguments), case.entry.result
    if result.extended or result.kind is TypeKind.REAL:
        call = f"Digest_{result}({call})" if result.extended else f"Bits({call})"
    call = words.around(call, {v.name: v.type for v in case.arrays if v.type.element.extended})
    rows = (
        (_by_order(_number(i.wanted), _number(i.wanted_big_endian)), str(i.fill))
        + tuple(_number(row if at in listed else value) for at, value in enumerate(i.arguments))
        for row, i in enumerate(case.inputs)
    )
    text = Printer(case).first_unit()
    for at in listed:
        type = parameters[at].type
        values = ", ".join(literal(argument(i.arguments[at], type), type) for i in case.inputs)
        text += f"static {spelled(type)} {name}_argument{at}[] = {{{values}}};\n"
    text += f"static const uint64_t {name}_inputs[] = {{\n"
    text += "".join(f"    {', '.join(row)},\n" for row in rows) + "};\n"
    data = "0, 0"
    if case.arrays:
        arrays = "".join(
            f"{{{var.name}_words, {var.type.length}, U64, '{var.name[0]}'}}, "
            if var.type.element.extended
            else f"{{{_address(var)}, {var.type.length}, {var.type.element.name.upper()}, "
            f"'{var.name[0]}'}}, "
            for var in case.arrays
        )
        palette = ", ".join(map(_number, case.palette))
        text += f"static const uint64_t {name}_palette[] = {{{palette}}};\n"
        text += f"static const struct Array {name}_arrays[] = {{{arrays}{{0}}}};\n"
        data = f"{name}_palette, {name}_arrays"
    shape = f"{len(case.inputs)}, {len(parameters) + 2}"
    line = f'    {{"{name}", {number}, {name}_inputs, {shape}, {data}}},\n'
    return tuple(
        _guarded(case, each) for each in (text, f"  case {number}: return {call};\n", line)
    )


def _control(name: str, error: int) -> Case:
    x, given = t.Var("x", U64), 0x123456789A
    entry = t.Function(ENTRY, U64, (x,), (t.Return(x),))
    return Case(name, (entry,), (None,), (), (Input((given,), 0, given ^ error, given ^ error),))


# Cases whose wanted results are wrong by one bit, at either end. A harness must report both.
CONTROLS = (_control("control_low", 1 << 1), _control("control_high", 1 << 63))


def sweep(cases: Sequence[Case], watch: bool = False) -> str:
    """A kernel without RUN lines, which names each case that fails.

    With `watch` it names a case that hangs too, for which it needs a header from POSIX.
    """
    return _harnessed(cases, watch, 0, ("cases", "fixed"))


def batch(cases: Sequence[Case], apart: bool = False) -> str:
    """A watched sweep that ends with the `CONTROLS`, and exits 100 if just two cases fail.

    Only `names_controls` tells that it was those two. With `apart`, link it with `fixed_unit`.
    """
    units = ("cases",) if apart else ("cases", "fixed")
    return _harnessed([*cases, *CONTROLS], True, len(CONTROLS), units)


def fixed_unit() -> str:
    """The part of the harness that is the same for every batch."""
    return _harnessed([], True, len(CONTROLS), ("fixed",))


def names_controls(output: bytes) -> bool:
    """Whether a batch ran to its end, with a comparison that can fail."""
    return all(f"case {case.name}: got 0x".encode() in output for case in CONTROLS)


def _in_units(first: str, cases: Sequence[Case], guard: Callable[[Case, str], str]) -> str:
    """With the functions that go in a second unit, if there are any. `UNIT` picks a unit."""
    split = [case for case in cases if any(function.second_unit for function in case.functions)]
    if not split:
        return first
    imports = _typedefs(split) + "".join(guard(each, Printer(each).imports()) for each in split)
    second = "".join(guard(case, Printer(case).second_unit()) for case in split)
    return (
        f"{_FIRST_UNIT}{first}#else\n{imports}#endif\n\n"
        f"#if !defined UNIT || UNIT == 2\n{second}#endif\n"
    )


def unit_flags(source: str) -> tuple[tuple[str, ...], ...]:
    """For each unit that a sweep, batch or reproducer is best built as, the flags that pick it."""
    return (("-DUNIT=1",), ("-DUNIT=2",)) if _FIRST_UNIT in source else ((),)


def _harnessed(cases: Sequence[Case], watch: bool, controls: int, units: Sequence[str]) -> str:
    texts = [_swept(number, case) for number, case in enumerate(cases)]
    arrays = sorted({var for case in cases for var in case.arrays}, key=lambda var: var.name)
    shared = _typedefs(cases) + _for_extended_types(cases) + "".join(map(_declared, arrays))
    sections = zip(_SECTIONS[::2], _SECTIONS[1::2], strict=True)
    whole = len(units) > 1
    body = Template("".join(text for of, text in sections if of in ("both", *units))).substitute(
        linkage="static " if whole else "",
        first_case="" if whole else "extern const struct Case *volatile first_case;\n\n",
        failures=-controls,
        cases="\n".join([_ODD_ON_PURPOSE, shared, *(text for text, _, _ in texts)]),
        calls="".join(call for _, call, _ in texts).rstrip("\n"),
        table="".join(line for _, _, line in texts).rstrip("\n"),
    )
    body = body.replace("    WATCH();\n", _WATCH if watch else "")
    return "#define _XOPEN_SOURCE 700\n" + _with_preamble(_in_units(body, cases, _guarded))


def _listed(values: Sequence[float], type: Type) -> str:
    texts = [literal(value, type.element) for value in values]
    if type.length == 1:
        return texts[0]
    while len(texts) > 1 and texts[-1] == literal(0, type.element):
        texts.pop()
    return f"{{{', '.join(texts)}}}"


def _differs(got: str, wanted: str, type: Type) -> str:
    if type.kind is TypeKind.REAL:
        sign, nan = ("__builtin_" * type.extended + name for name in ("signbit", "isnan"))
        same = f"{got} == {wanted} && !{sign}({got}) == !{sign}({wanted})"
        return f"{nan}({wanted}) ? !{nan}({got}) : !({same})"
    return f"{got} != {wanted}"


def reproducer(case: Case, input: Input) -> str:
    """One case on one input, with its data written out and no harness."""
    machines = [case.machine(big_endian) for big_endian in (False, True)]
    result = case.entry.result
    returned = _by_order(*(literal(execute(case, m, input), result) for m in machines))
    shared, hidden, checks, arguments = [], [], [], []
    for var in case.arrays:
        element, before = var.type.element, filling(var, input.fill, case.palette)
        shared.append(f"{declarator(var)} = {_listed(before, var.type)};\n")
        little, big = (list(machine.elements(var)) for machine in machines)
        if len({_listed(each, var.type) for each in (little, big, before)}) == 1 and not written(
            case, var
        ):
            continue
        wanted = (
            _by_order(literal(a, element), literal(b, element))
            for a, b in zip(little, big, strict=True)
        )
        cell = f"((volatile {spelled(element)} *)&{var.name})[i]"
        checks += [
            f"static const {spelled(element)} {var.name}_wanted[] = {{{', '.join(wanted)}}};",
            f"for (int i = 0; i < {var.type.length}; i++)",
            f"  if ({_differs(cell, f'{var.name}_wanted[i]', element)})",
            f'    return printf("{var.name} is wrong at element %d\\n", i), 255;',
        ]
    for var, pointee, value in zip(
        case.entry.parameters, case.pointees, input.arguments, strict=True
    ):
        type = var.type
        if pointee:
            hidden.append(f"{spelled(type)}volatile {var.name} = {_address(pointee)} + {value};")
        else:
            hidden.append(f"volatile {declarator(var)} = {literal(argument(value, type), type)};")
        arguments.append(var.name)
    shown, cast = ("%.17g", "(double)") if result.kind is TypeKind.REAL else ("%lld", "(long long)")
    main = [
        *hidden,
        f"volatile {spelled(result)} got = {_call(case, case.name, arguments)};",
        f"volatile {spelled(result)} wanted = {returned};",
        f"if ({_differs('got', 'wanted', result)})",
        f'  return printf("got {shown}, wanted {shown}\\n", {cast}got, {cast}wanted), 255;',
        *checks,
        "return 100;",
    ]
    parts = [_typedefs([case]) + "".join(shared), Printer(case).first_unit()]
    parts.append("int main(void) {\n" + "".join(f"  {line}\n" for line in main) + "}\n")
    return _with_preamble(_in_units("\n".join(filter(None, parts)), [case], lambda _, text: text))
