"""Steps that do not come back: longjmp, exit, and loops that only a signal ends."""

from ... import tree as t
from ...build import assign, at, below, cast, const, count, op, select, update, when
from ...ctype import I32, U32, U64, array
from ...primitives import primitive
from .calls import parameters
from .program import Helper, InScope, Scenario, Statements, looped, store


def buffer(name: str, roll: float) -> t.Buffer:
    return t.Buffer(name, "setjmp" if roll < 0.6 else "sigsetjmp" if roll < 0.75 else "builtin")


def _out(p: Scenario, test: t.Expr) -> t.Statement:
    w = p.w
    way = w.pick((p.reach.ways_out[-1], w.pick(p.reach.ways_out)))
    if way == "spin":
        return t.Spin(test, w.pick(("condition", "volatile", "volatile", "nothing")))
    going = t.LongJump(way) if isinstance(way, t.Buffer) else t.Exit(w.second(0, I32))
    made: t.Block = (*(store(p) if w.chance(0.3) else ()), going)
    return made[0] if test == const(1) and len(made) == 1 else when(test, *made)


def _stop(p: Scenario, test: t.Expr) -> t.Statement:
    """Leaves if the test holds: here, in a function that never returns, or in one that may."""
    w, roll = p.w, p.w.rng.random()
    if roll < (0.55 if "spin" in p.reach.ways_out else 0.3):
        return _out(p, test)
    flag, always = w.var("bad", I32), w.chance(0.3)
    with p.function((flag,)) as body:
        p.reach.places = [*p.own]
        body += [_out(p, const(1) if always else flag), t.Return(const(0))]
    promise, name = "noreturn" * (always and w.chance(0.6)), w.name("stop")
    p.define(t.Function(name, I32, (flag,), tuple(body), p.prefix(plain=True), promise=promise))
    if always:
        return when(test, t.Effect(t.Call(name, I32, (const(1),))))
    return t.Effect(t.Call(name, I32, (op(test, "!=", 0),)))


def leave(p: Scenario) -> Statements:
    """What is stored before must be there afterwards, even if it would be overwritten."""
    if not p.reach.ways_out:
        return []
    w, target = p.w, p.w.pick((p.place(), p.w.pick(p.own)))
    before, after = (assign(target, w.second(0, target.type)) for _ in range(2))
    made = [*[before] * w.chance(0.6), _stop(p, p.seldom()), *[after] * w.chance(0.6)]
    return [looped(p, lambda: [update(target, "^", 1), *made])] if w.chance(0.25) else made


def _hidden(p: Scenario, value: t.Expr) -> t.Expr:
    """The optimiser cannot tell what it will be."""
    if p.w.chance(0.5):
        return primitive("asm_register", value.type, value)
    given = p.w.var("a", value.type)
    made = t.Function(p.w.name("hide"), value.type, (given,), (t.Return(given),), "OPAQUE")
    return t.Call(p.define(made).name, value.type, (value,))


def hazard(p: Scenario) -> Statements:
    """A division or load that would trap if it were moved above what keeps it from running."""
    w = p.w
    if w.chance(0.5):
        type = w.pick((I32, U32, U64))
        risk, named = p.named(_hidden(p, cast(type, below(cast(U32, w.leaf()), 4))), "divisor")
        dividend, given = p.named(cast(type, w.value(0)), "dividend")
        fatal, use = op(risk, "==", 0), op(dividend, w.pick("/%"), risk)
        start = [given, named]
    else:
        null = t.Null(p.pointer_type)
        risk, named = p.named(_hidden(p, t.Select(p.seldom(), null, p.pointer())), "maybe")
        fatal, use, start = t.Binary("==", risk, null), at(risk), [named]
    # The test is made through a second value, so that it says nothing about the first.
    flag, tested = p.named(_hidden(p, fatal) if w.chance(0.75) else fatal, "fatal")
    safe = t.Unary("!", flag)

    def guarded() -> Statements:
        if p.reach.ways_out and w.chance(0.85):
            return [_stop(p, flag), p.see(use)]
        if p.reach.jumps and w.chance(0.5):
            to = w.pick(p.reach.jumps)
            return [when(flag, t.Return(const(1)) if to == "return" else t.Jump(to)), p.see(use)]
        return [p.see(select(safe, use, w.second(0, I32)))]

    if w.chance(0.5):
        # On one path the value is at hand already, which tempts redundancy elimination.
        early, chosen = p.named(_hidden(p, op(p.test(), "&&", safe)), "early")
        first: Statements = [chosen, t.If(early, (p.see(use),), p.block(1) * w.chance(0.3))]
    elif w.chance(0.4):
        first = [t.If(p.test(), tuple(guarded()), tuple(guarded()))]
    else:
        first = []
    rest = [looped(p, guarded)] if w.chance(0.4) else guarded()
    return [*start, tested, *first, *rest]


def _landing(p: Scenario, kept: list[t.Var]) -> Statements:
    w, reach = p.w, p.reach
    own = buffer(w.name("buffer"), w.rng.random())
    with p.within() as inside:
        inside.ways_out, inside.depth = (*reach.ways_out, own), 1
        first = [*p.some(), *(leave(p) if w.chance(0.8) else [t.LongJump(own)]), *p.some(1)]
    again = (*(p.see(var) for var in kept if w.chance(0.7)), *p.block(2))
    if w.chance(0.7):
        return [t.Scope((t.SetJump(own, tuple(first), again),))]
    # The jump comes from after the `if`, so that it closes a loop.
    tries = w.var("tries", I32)
    with p.within() as inside:
        inside.ways_out = (own,)
        retry = _stop(p, op(tries, "<", w.between(1, 3)))
    landing = t.SetJump(own, p.block(1), (*again, update(tries, "+", 1)))
    with p.within():
        return [t.Scope((t.Declare(tries, const(0), "volatile"), landing, *p.some(2), retry))]


def catch(p: Scenario) -> Statements:
    """A function that calls setjmp, with values that live across it in registers or in memory."""
    w = p.w
    if p.reach.calls <= 0:
        return []
    given = tuple(each for each in parameters(p) if not each.type.fields)
    with p.function(given) as body:
        reach, total = p.reach, p.reach.total
        assert isinstance(total, t.Var)
        reach.catches, reach.places, reach.calls = True, [*p.own], 1
        body[0] = t.Declare(total, const(0), "volatile")
        kept = []
        for _ in range(w.pick((1, 2, 3, 8))):
            var = w.var("kept", p.integer())
            storage = "volatile" * w.chance(0.2)
            body.append(t.Declare(var, w.value(1), storage))
            reach.places += [var] * bool(storage)
            w.leaves.append(var)
            kept.append(var)
        for _ in range(w.pick((1, 1, 2))):
            # Changed between one setjmp and the next, which needs no volatile.
            body += [when(p.test(), assign(w.pick(kept), w.value(1)))] * w.chance(0.5)
            body += [looped(p, lambda: _landing(p, kept))] if w.chance(0.3) else _landing(p, kept)
        body += [*(p.see(var) for var in kept if w.chance(0.5)), t.Return(total)]
    made = t.Function(w.name("attempt"), total.type, given, tuple(body), p.prefix(plain=True))
    return p.take(p.called(p.define(made)))


def note(p: Scenario) -> Statements:
    return [t.Effect(primitive("note", U64, p.w.pick((p.place(), p.reach.total))))]


def at_exit(p: Scenario) -> Statements:
    """A handler that changes and reports the case's own globals, so no store to them is dead."""
    w = p.w
    with p.within(InScope(p.tally, [*p.own])):
        body = [statement for _ in range(w.between(0, 2)) for statement in store(p)]
    body += [t.Effect(primitive("note", U64, each)) for each in (p.tally, *p.own)]
    made = t.Function(w.name("handler"), I32, (), (*body, t.Return(const(0))), p.prefix(plain=True))
    registered = t.AtExit(t.Call(p.define(made).name, I32, ()))
    return [w.pick((registered, when(p.test(), registered)))]


def add_stages(p: Scenario) -> None:
    """Constructors and destructors. They run in every process, and so touch only own globals."""
    w = p.w
    stages = [*["constructor"] * w.pick((0, 1, 1, 2)), *["destructor"] * w.pick((1, 1, 2))]
    for stage in stages:
        given = tuple(w.var("a", p.integer()) for _ in range(w.between(0, 2)))
        with p.within(InScope(p.tally, [*p.own]), *given):
            body = [statement for _ in range(w.between(1, 3)) for statement in store(p)]
            if w.chance(0.4):
                body = [w.pick((when(p.test(), *body), count(w.var("i", I32), 0, 3, *body)))]
            if stage == "destructor":
                body += [t.Effect(primitive("note", U64, each)) for each in (p.tally, *p.own)]
            result = w.pick((const(0), w.value(0)))
        block: t.Block = (*body, t.Return(result))
        if given:
            p.define(t.Function(name := w.name("f"), I32, given, block, p.prefix()))
            work = t.Call(name, I32, tuple(w.constant() for _ in given))
            block = w.pick(((t.Effect(work), t.Return(const(0))), (t.Return(work),)))
        name = w.name(stage)
        # It is an ordinary function too, which itself or the program may call.
        if w.chance(0.3):
            left = at(t.Global(w.name("left"), array(I32, 1, 0), initial=(w.between(1, 3),)))
            inner, again = p.named(t.Call(name, I32, ()), "inner")
            after = [update(p.tally, "+", 1)] * w.chance(0.6)
            onward = t.Return(w.pick((inner, op(cast(U32, inner), w.pick("+*^"), p.own[0]))))
            block = (when(op(left, ">", 0), update(left, "-", 1), again, *after, onward), *block)
        made = p.define(t.Function(name, I32, (), block, w.pick(("static", "")), stage=stage))
        p.helpers += [Helper(made, (), keeps=False)] * w.chance(0.25)
