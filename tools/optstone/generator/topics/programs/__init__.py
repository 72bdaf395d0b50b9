"""Topics whose cases are small programs with effects. Each stresses one feature among others."""

from collections.abc import Callable, Sequence

from ... import tree as t
from ...build import cast
from ...case import Case
from ...ctype import U64
from ...writer import Writer
from . import calls, devices, leaving, pointers
from .program import Scenario, Step, WayOut

_ESCAPES = (pointers.repoint, pointers.local, pointers.local, pointers.copy, calls.direct)
FEATURES: dict[str, tuple[Step, ...]] = {
    "escapes": (*_ESCAPES, calls.direct, calls.direct, calls.pure),
    "heap": (pointers.heap, pointers.heap, pointers.chain, pointers.sized, calls.direct),
    "aliases": (pointers.retyped, pointers.restricted),
    "callbacks": (calls.indirect, calls.indirect, calls.direct, pointers.repoint),
    "tails": (calls.tails,),
    "variadics": (calls.variadic,),
    "longjumps": (leaving.catch, leaving.leave, leaving.hazard, calls.direct),
    "processes": (
        leaving.hazard,
        leaving.leave,
        leaving.hazard,
        leaving.note,
        calls.direct,
        leaving.at_exit,
    ),
    "volatiles": (devices.port, devices.port, devices.port, calls.direct),
    "atomics": (*[devices.atomic] * 5, devices.qualified),
    "assembly": (devices.assembly,),
    "errno": (devices.errors,),
}


def program(w: Writer, feature: str) -> Scenario:
    """A process for each input is slow, so that feature is never one of the others."""
    others = [name for name in (*FEATURES, "escapes", "escapes") if name != "processes"]
    if feature == "processes":
        others.remove("volatiles")
    names = [feature, feature, *w.rng.sample(others, w.pick((0, 1, 1, 2)))]
    steps = [w.pick(FEATURES[name]) for name in names for _ in range(12)]
    ways: list[WayOut] = []
    if "longjumps" in names:
        ways.append(leaving.buffer(w.name("buffer"), w.rng.random()))
    if feature == "processes":
        ways += w.pick((["exit"], ["spin"], ["spin", "exit"]))
    p = Scenario(w, steps, ways)
    if w.chance(0.6 if "escapes" in names else 0.25):
        p.add_slots()
    if "callbacks" in names:
        calls.add_callbacks(p)
    if w.chance(0.6 if {"escapes", "callbacks"} & {*names} else 0.2):
        p.add_record()
    if feature == "processes":
        leaving.add_stages(p)
    return p


def _written(w: Writer, feature: str) -> Case:
    p = program(w, feature)
    given: Sequence[t.Var] = [w.parameter(p.integer()) for _ in range(w.between(2, 3))]
    p.reach = p.everywhere.copy()
    p.reach.calls += 1
    with p.function(given) as body:
        body += [*p.some(2), *w.pick(FEATURES[feature][:2])(p), *p.some(4)]
        body.append(t.Return(cast(U64, p.reach.total)))
    work = p.define(t.Function("work", U64, tuple(given), tuple(body), p.prefix(plain=True)))
    entry = p.around(t.Call(work.name, U64, tuple(given)))
    return w.finish(entry, 4 if feature == "processes" else 8, U64)


def topic(feature: str) -> Callable[[Writer], Case]:
    return lambda w: _written(w, feature)
