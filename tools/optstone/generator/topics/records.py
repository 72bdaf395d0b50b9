"""Records and bit-fields: copied whole, changed in part, and reached through pointers."""

from functools import reduce

from .. import tree as t
from ..build import assign, at, below, cast, const, op, update
from ..case import Case
from ..ctype import (
    BOOL,
    I32,
    U64,
    Field,
    Type,
    TypeKind,
    array,
    pointer,
)
from ..writer import Writer
from .memory import sequence


def record(w: Writer, nested: bool = True) -> Type:
    fields: list[Field] = []
    bit_fields = w.pick((0, 0, 0.6, 1))
    others = 0.5 if w.real_roots else 0.1
    inner = record(w, False) if nested and w.chance(0.3) else None
    for letter in "abcdefg"[: w.between(2, 7 if nested else 3)]:
        type = w.type()
        if inner and w.chance(0.4):
            fields.append(Field(letter, inner))
        elif w.chance(bit_fields):
            width = w.pick((1, w.between(1, 8), w.between(1, type.bits), type.bits // 2))
            fields.append(Field(letter, type, min(width, type.bits)))
        else:
            fields.append(Field(letter, w.pick((BOOL, *w.reals)) if w.chance(others) else type))
    return Type(TypeKind.RECORD, w.name("s"), fields=tuple(fields))


def scalars_of(value: t.Expr) -> list[t.Expr]:
    members = [t.Member(value, position) for position in range(len(value.type.fields))]
    return [scalar for member in members for scalar in scalars_of(member)] or [value]


def fresh(w: Writer, type: Type) -> t.Expr:
    """A value of any type but an array."""
    if not type.fields:
        return w.second(0, type)
    given = type.fields[: w.pick((1, 9, 9, 9))]
    return t.Compound(type, tuple(fresh(w, field.type) for field in given))


def digest(w: Writer, values: list[t.Expr]) -> t.Expr:
    whole = [v if v.type.kind is TypeKind.INTEGER else op(v, ">", 1) for v in values]
    return reduce(lambda a, b: op(op(a, "*", 31), "+", b), whole[1:], cast(U64, whole[0]))


def records(w: Writer) -> Case:
    w.operands(w.between(2, 3))
    type, length = record(w), w.pick((2, 2, 4))
    places: list[t.Expr] = [w.local("r", type, fresh(w, type)) for _ in range(w.between(1, 2))]
    table = w.var("table", array(type, length, 0))
    w.declarations.append(t.Declare(table, None, w.pick(("", "static"))))
    body: list[t.Statement] = [
        assign(at(table, n), w.pick([*places, fresh(w, type)])) for n in range(length)
    ]
    places += [at(table, 0), at(table, 1), at(table, below(w.pick(w.leaves), length))]

    def field(among: list[t.Expr]) -> t.Expr:
        return w.pick(scalars_of(w.pick(among)))

    def change(among: list[t.Expr]) -> list[t.Statement]:
        to, source, roll = w.pick(among), w.pick(among), w.rng.random()
        if roll < 0.2:
            return [assign(to, w.pick((source, source, fresh(w, type))))]
        pairs = list(zip(scalars_of(to), scalars_of(source), strict=True))
        pairs = pairs[w.between(0, len(pairs) - 1) :][: w.between(1, 4)]
        if roll < 0.4:
            return [assign(a, w.pick((b, b, w.constant(a.type)))) for a, b in pairs]
        target = field(among)
        if roll < 0.55:
            tests = [
                op(a, w.pick(("==", "==", "!=")), w.pick((b, const(w.between(0, 2)))))
                for a, b in pairs
            ]
            logic = w.pick(("&&", "||"))
            return [assign(target, reduce(lambda a, b: op(a, logic, b), tests))]
        if roll < 0.75 and target.type.kind is TypeKind.INTEGER:
            return [update(target, w.pick("+-&|^"), w.safe(w.second(0, I32)))]
        return [assign(target, w.second(1, target.type))]

    helper = None
    if w.chance(0.5):
        pointers = [w.var("p", pointer(type)) for _ in range(2)]
        pointees: list[t.Expr] = [at(each) for each in pointers]
        with w.scope(alone=True):
            w.makers.append(lambda: field(pointees))
            inside = (
                *sequence(w, lambda: change(pointees), w.between(1, 3)),
                t.Return(w.value(0)),
            )
        prefix = w.pick(("NOINLINE", "NOINLINE static", "static"))
        helper = t.Function("change", I32, tuple(pointers), inside, prefix)
        w.helpers.append(helper)

    def step() -> list[t.Statement]:
        if helper and w.chance(0.35):
            arguments = tuple(op(table, "+", w.between(0, 1)) for _ in range(2))
            return [t.Effect(t.Call(helper.name, I32, arguments))]
        return change(places)

    w.makers.append(lambda: field(places))
    body += sequence(w, step, w.between(2, 6))
    seen = [*scalars_of(w.pick(places)), *(field(places) for _ in range(3))]
    return w.finish([*body, t.Return(digest(w, seen))], 10)
