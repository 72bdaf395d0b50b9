"""Steps that call: helpers with attributes, callbacks, tail calls and variable arguments."""

from dataclasses import replace

from ... import tree as t
from ...build import assign, at, below, cast, const, count, op, update, when
from ...ctype import F64, I8, I16, I32, I64, U32, U64, Type, TypeKind, array, pointer
from ...mutate import mutated
from ...primitives import primitive
from ..records import fresh, record, scalars_of
from .program import Helper, Scenario, Statements


def parameters(p: Scenario) -> tuple[t.Var, ...]:
    w = p.w
    types = [p.integer(), p.integer(), p.pointer_type, p.pointer_type]
    types += [pointer(p.record), pointer(p.record), p.record] if p.record else []
    types += [p.callback_type] * 2 * bool(p.everywhere.callbacks)
    return tuple(w.var("a", w.pick(types)) for _ in range(w.pick((0, 1, 2, 2, 3, 3, 4, 8))))


def _helper(p: Scenario) -> Helper:
    w, given, keeps = p.w, parameters(p), p.w.chance(0.4)
    with p.function(given, keeps) as body:
        result = w.pick((*[p.reach.total.type] * 5, p.pointer_type, p.record or U32))
        p.reach.jumps *= result.scalar
        if result.scalar and given and w.chance(0.3):  # for partial inlining
            body.append(when(p.test(), t.Return(w.second(0, result))))
        body += p.some(4)
        if result.scalar:
            body.append(t.Return(w.pick((p.reach.total, p.reach.total, p.value(result)))))
        else:
            body += [update(p.tally, "+", p.reach.total), t.Return(p.value(result))]
            if result is p.pointer_type and w.chance(0.6):
                body[-1] = t.Return(w.pick([a for a in given if a.type is result] or [p.cells]))
    promise = "nonnull" * w.chance(0.15)
    made = t.Function(w.name("f"), result, given, tuple(body), p.prefix(), promise=promise)
    return Helper(p.define(made), p.reach.ways_out, keeps)


def direct(p: Scenario) -> Statements:
    w = p.w
    fitting = [each for each in p.helpers if {*each.ways_out} <= {*p.reach.ways_out}]
    if p.reach.calls > 0 and (not fitting or w.chance(0.5)):
        p.helpers.append(helper := _helper(p))
    elif fitting:
        helper = w.pick(fitting)
        if w.chance(0.2):  # for merging identical functions
            body = helper.function.body
            twin = replace(
                helper.function, name=w.name("f"), body=w.pick((body, mutated(w.rng, body)))
            )
            helper = replace(helper, function=p.define(twin))
    else:
        return []
    return p.take(p.called(helper.function, helper.keeps))


def pure(p: Scenario) -> Statements:
    """A function that changes nothing, called twice around steps that may change what it reads."""
    w, reads = p.w, p.w.chance(0.7)
    given = parameters(p) if reads else (w.var("a", p.integer()), w.var("a", p.integer()))
    with p.function(given) as body:
        w.makers *= reads
        total = p.reach.total
        body += [p.see(w.value(w.between(0, 1))) for _ in range(w.between(1, 2))]
        if w.chance(0.4):
            body.append(count(w.var("i", I32), 0, below(w.value(0), 2), p.see(w.value(1))))
        body.append(t.Return(total))
    volatile = any(
        getattr(node, "storage", "").endswith("volatile") for _, node in t.walk((*body,))
    )
    declared = f"__attribute__(({'pure' if reads else 'const'})) "
    truthful = not volatile and all(
        getattr(n, "name", "") != "through_tag" for _, n in t.walk((*body,))
    )
    prefix = declared * (truthful and w.chance(0.6)) + p.prefix(plain=True)
    made = p.called(p.define(t.Function(w.name("query"), total.type, given, tuple(body), prefix)))
    return [*p.take(made, 0.1), *p.some(2), *p.take(made, 0)]


def add_callbacks(p: Scenario) -> None:
    """They are made before there is any other, so that none calls itself."""
    w, names = p.w, []
    for _ in range(w.between(2, 3)):
        given = w.var("a", U32), w.var("a", p.pointer_type)
        with p.function(given) as body:
            p.reach.calls, p.reach.depth = 0, 1
            body += [*p.some(2), t.Return(p.reach.total)]
        names.append(w.name("callback"))
        p.define(t.Function(names[-1], U32, given, tuple(body), p.prefix(plain=True)))
    type, reach = p.callback_type, p.everywhere
    reach.callbacks += [t.Callee(name, type) for name in names]
    storage = w.pick(("static const", "static const", "static", ""))
    table = t.Global(w.name("table"), array(type, 2, 0), False, storage, (*names[-2:],))
    hook = t.Global(w.name("hook"), array(type, 1, 0), False, w.pick(("static", "")), (names[0],))
    reach.callbacks += [at(table, w.either(0, 1, below(p.own[0], 2))), at(hook)]


def indirect(p: Scenario) -> Statements:
    w = p.w
    if not p.reach.callbacks:
        return []
    hook = p.everywhere.callbacks[-1]
    changed: Statements = [when(p.test(), assign(hook, p.callback()))] * w.chance(0.2)
    return changed + p.take(t.Indirect(p.callback(), (p.value(U32), p.pointer())))


def tails(p: Scenario) -> Statements:
    """Functions of one signature that end by calling each other, with their arguments moved."""
    w = p.w
    if p.reach.calls <= 0:
        return []
    types = [each.type for each in parameters(p)] + [p.integer()] * w.pick((1, 2, 7))
    names, must = [w.name("tail") for _ in range(w.between(1, 3))], w.chance(0.5)
    prefixes = [p.prefix(plain=True) for _ in names]
    for name, prefix in zip(names, prefixes, strict=True):
        depth, given = w.var("depth", I32), [w.var("a", type) for type in types]
        with p.function(given) as body:
            total, p.reach.calls, p.reach.depth = p.reach.total, 0, 1
            body += [p.see(a) for a in given if a.type.scalar and w.chance(0.5)]
            body += [*p.block(2), when(op(depth, "<=", 0), t.Return(total))]
            body[-1:] = [update(p.tally, "+", total), body[-1]]
            objects = any(
                isinstance(node, t.Sized | t.SetJump)
                or (isinstance(node, t.Var) and _automatic(node))
                for _, node in t.walk((*body,))
            )
            if not must and w.chance(0.3):  # the callee uses this frame, so it has to stay
                kept = w.var("object", array(p.type, 1, 0))
                body.append(t.Declare(kept, t.Compound(kept.type, (cast(p.type, total),))))
                p.reach.passing += [kept] * 3
            for last in (False, True)[w.chance(0.6) :]:
                alike = ([b for b in given if b.type is a.type] for a in given)
                passed = [
                    w.pick(each) if w.chance(0.7) else p.value(each[0].type, False)
                    for each in alike
                ]
                again = t.Call(w.pick(names), U64, (op(depth, "-", 1), *passed))
                ending = t.TailCall(again) if must and not objects else t.Return(again)
                body.append(ending if last else when(p.test(), ending))
        made = p.define(t.Function(name, U64, (depth, *given), tuple(body), prefix))
    first = p.called(made)
    depth_given = w.either(w.between(1, 3), below(w.value(0), 4))
    return p.take(replace(first, arguments=(depth_given, *first.arguments[1:])))


def _automatic(var: t.Var) -> bool:
    return var.type.kind is TypeKind.ARRAY and not (var.shared or isinstance(var, t.Global))


def _taken(p: Scenario, type: Type) -> Statements:
    var, declaration = p.named(primitive("va_arg", type), "argument")
    if type is p.pointer_type:
        return [declaration, p.w.pick((p.see(at(var)), assign(at(var), p.value(p.type))))]
    parts = (
        part if part.type.kind is TypeKind.INTEGER else op(part, ">", 1) for part in scalars_of(var)
    )
    return [declaration, *(p.see(part) for part in parts if p.w.chance(0.9))]


def _extra(p: Scenario, type: Type) -> t.Expr:
    w = p.w
    if type is p.pointer_type:
        return p.pointer()
    if type.fields:
        return fresh(w, type)
    narrow = type is F64 or (type is I32 and w.chance(0.3))
    value = cast(w.pick((I8, I16)) if narrow else type, w.second(0, I32))
    return cast(F64, value) if type is F64 else value


def variadic(p: Scenario) -> Statements:
    """Read in a fixed order, by a count, or as a format says; perhaps twice, perhaps not all."""
    w, style = p.w, p.w.pick(("fixed", "count", "format"))
    kinds = [w.pick((I32, I32, U32, I64, U64, F64, F64, p.pointer_type)) for _ in range(3)]
    kinds[0] = record(w) if w.chance(0.3) else kinds[0]
    named = [w.var("a", w.pick((I32, I64))) for _ in range(w.pick((0, 0, 1, 4, 6)))]
    how, order = w.var("how", U32), [w.pick(kinds) for _ in range(w.pick((1, 2, 3, 5, 10)))]

    def traversal() -> t.Statement:
        body: Statements = []
        if style == "fixed":
            for type in order[: w.between(1, len(order))][::-1]:
                if body and w.chance(0.2):
                    body = [when(p.test(), *body)]
                body = _taken(p, type) + body
        elif style == "count":
            body = [count(w.var("i", U32), 0, how, *_taken(p, kinds[0]), *_taken(p, kinds[1]))]
        else:
            arms = (t.Arm((n + 1,), (*_taken(p, k), t.Jump("break"))) for n, k in enumerate(kinds))
            rest, start = p.named(how, "rest")
            assert isinstance(start, t.Declare)
            chosen = t.Switch(op(rest, "&", 3), tuple(arms))
            body = [t.Loop(start, rest, (update(rest, ">>", 2),), (chosen,))]
        if w.chance(0.35):  # what is left is first read through a copy
            split = w.between(0, len(body) - 1)
            body.insert(split, t.Traversal(tuple(body[split:])))
        return t.Traversal(tuple(body))

    with p.function(named) as body:
        body += [traversal() for _ in range(w.pick((1, 1, 2)))]
        body.append(t.Return(p.reach.total))
    name, prefix = w.name("gather"), p.prefix(plain=True)
    p.define(t.Function(name, U64, (*named, how), tuple(body), prefix, variadic=True))
    made: Statements = []
    for _ in range(w.between(1, 2)):
        chosen = [w.between(0, 2) for _ in range(w.pick((0, 1, 2, 4, 7, 11)))]
        number = sum(n + 1 << 2 * place for place, n in enumerate(chosen))
        types = order if style == "fixed" else [kinds[n] for n in chosen]
        if style == "count":
            number, types = len(chosen) // 2, kinds[:2] * (len(chosen) // 2)
        given = (*(p.value(a.type) for a in named), const(number), *(_extra(p, k) for k in types))
        made += p.take(t.Call(name, U64, given), 0.1)
    return made
