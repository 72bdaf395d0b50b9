"""Reads the files of sketches, and fills a sketch's holes. The result is plain text."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from optstone.core.system.errors import UsageError
from optstone.core.system.files import read_text

from ..ctype import Type, named, resized, signed, unsigned, vector
from ..templates import named_type

FILES = {path.stem: path for path in sorted(Path(__file__).with_name("written").glob("*.txt"))}
_OPENING = re.compile(r"\$(!?)([a-z]?)\(")
_DEFINITION = re.compile(r"^([A-Z][A-Z0-9_]*) = (.*)\n", re.M)
_NAME = re.compile(r"(\$?)\b([A-Z][A-Z0-9_]*)\b")
_DOMAIN = re.compile(r"^tried ([\w ]+): (.*)\n", re.M)
_SLIPS = (0, 1, 1, 1, 1, 1, 2)  # how many holes of a case take a near miss
_OF_A_TYPE: dict[str, Callable[[Type], object]] = {
    "UNSIGNED": lambda of: _each_lane(unsigned, of),
    "SIGNED": lambda of: _each_lane(signed, of),
    "FLIPPED": lambda of: _each_lane(unsigned if of.element.signed else signed, of),
    "WIDE": lambda of: resized(of, min(2 * of.bits, 575 if of.bit_precise else 128), of.signed),
    "HALF": lambda of: resized(of, of.bits // 2, of.signed),
    "BITS": lambda of: of.element.bits,
    "MIN": lambda of: _limit(of.element, of.element.low),
    "MAX": lambda of: _limit(of.element, of.element.high),
    "LANE": lambda of: of.element,
    "LANES": lambda of: of.length,
    "XMM": lambda of: vector(of, 16 // of.size),
    "YMM": lambda of: vector(of, 32 // of.size),
}
_APPLIED = re.compile(rf"\b({'|'.join(_OF_A_TYPE)})\( *(\w+) *\)")


class SketchError(UsageError):
    """A sketch is written in a way that cannot be read, or that the evaluator cannot vouch for."""


@dataclass(frozen=True, eq=False)
class Hole:
    choices: tuple[Template, ...]
    slips: bool  # the first choice is the idiom, and the others are its near misses
    tag: str  # holes with one tag take the same place among their choices


Template = tuple[str | Hole, ...]
Slip = tuple[Hole | str, int]  # a hole or a tag, and a place among its choices
IDIOM: Slip = "", 0


@dataclass(frozen=True, eq=False)
class Sketch:
    topic: str
    name: str
    maths: str
    names: Mapping[str, Template]
    text: Template
    slips: tuple[Hole | str, ...]  # the holes that may slip, or their tags


def _each_lane(change: Callable[[Type], Type], of: Type) -> Type:
    return vector(change(of.element), of.length) if of.length else change(of)


def _limit(of: Type, value: int) -> str:
    """No literal has more than 128 bits, so the limits of a _BitInt are computed."""
    if not of.bit_precise:
        return f"(({of}){value})"
    return f"({'' if value > 0 else '~'}({of})(({unsigned(of)})-1 >> {of.signed:d}))"


def _type(name: str) -> Type:
    return named(name) if re.fullmatch(r"[iu]b?\d+", name) else named_type(name)


def _outermost(text: str, start: int) -> tuple[list[int], list[int], int]:
    """Up to the bracket that closes the one before `start`: each `@`, each space, and the end."""
    marks: list[int] = []
    spaces: list[int] = []
    depth = 0
    for at in range(start, len(text)):
        depth += (text[at] == "(") - (text[at] == ")")
        if depth < 0:
            return marks, spaces, at
        if not depth and (text[at] == "@" or text[at].isspace()):
            (marks if text[at] == "@" else spaces).append(at)
    raise SketchError(f"a hole is not closed: {text[start:][:40]}")


def parsed(text: str) -> Template:
    parts: list[str | Hole] = []
    while found := _OPENING.search(text):
        marks, spaces, end = _outermost(text, found.end())
        cuts = [found.end() - 1, *(marks or spaces), end]
        choices = (text[a + 1 : b].strip() for a, b in zip(cuts, cuts[1:], strict=False))
        hole = Hole(tuple(parsed(c) for c in choices if c or marks), bool(found[1]), found[2])
        if not hole.choices:
            raise SketchError("a hole has no choices")
        parts += [text[: found.start()], hole]
        text = text[end + 1 :]
    return (*parts, text)


def _holes(template: Template) -> Iterator[Hole]:
    for part in template:
        if isinstance(part, Hole):
            yield part
            yield from (hole for choice in part.choices for hole in _holes(choice))


def _definitions(text: str) -> dict[str, Template]:
    return {name: parsed(value) for name, value in _DEFINITION.findall(text)}


def sketches_in(topic: str, source: str) -> tuple[Sketch, ...]:
    head, *parts = re.split(r"^== (\w+)\n", re.sub(r"(?m)^#.*\n", "", source), flags=re.M)
    maths = "".join(re.findall(r"^maths: (\w+)$", head, re.M))
    common, found = _definitions(head), []
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        try:
            own, text = _definitions(body), parsed(_DEFINITION.sub("", body))
        except SketchError as error:
            raise SketchError(f"{topic}, {name}: {error}") from None
        holes = (hole for each in (*own.values(), text) for hole in _holes(each))
        slips = tuple(dict.fromkeys(hole.tag or hole for hole in holes if hole.slips))
        found.append(Sketch(topic, name, maths, common | own, text, slips))
    return tuple(found)


@cache
def sketches_of(topic: str) -> tuple[Sketch, ...]:
    return sketches_in(topic, read_text(FILES[topic]))


class _Filling:
    """It makes again the free choices of an `earlier` one, as far as they apply."""

    def __init__(
        self, sketch: Sketch, rng: Random, slip: Slip | None = None, earlier: _Filling | None = None
    ) -> None:
        self.names, self.rng, self.slip = sketch.names, rng, slip
        self.slipping = rng.sample(sketch.slips, min(rng.choice(_SLIPS), len(sketch.slips)))
        self.places: dict[str, int] = {}
        self.meanings: dict[str, str] = {}
        self.taken: dict[Hole, list[int]] = defaultdict(list)
        self.earlier: dict[Hole, list[int]] = earlier.taken if earlier else {}

    def _choice(self, hole: Hole) -> Template:
        first, count = int(hole.slips and len(hole.choices) > 1), len(hole.choices)
        place = self.rng.randrange(first, count)
        if hole.slips and self.slip:
            place = self.slip[1] if (hole.tag or hole) == self.slip[0] else 0
        elif hole.slips and (hole.tag or hole) not in self.slipping:
            place = 0
        elif again := self.earlier.get(hole):
            place = again.pop(0)
        self.taken[hole].append(place)
        if hole.tag:
            place = self.places.setdefault(hole.tag, place)
        return hole.choices[place % count]

    def _meaning(self, found: re.Match[str]) -> str:
        afresh, name = found.groups()
        if name not in self.names:
            return found[0]
        if afresh:
            return self.text(self.names[name])
        if name not in self.meanings:
            self.meanings[name] = self.text(self.names[name])
        return self.meanings[name]

    def text(self, template: Template) -> str:
        return "".join(
            _NAME.sub(self._meaning, part)
            if isinstance(part, str)
            else self.text(self._choice(part))
            for part in template
        )


def near_misses(sketch: Sketch) -> list[Slip]:
    holes = (hole for each in (*sketch.names.values(), sketch.text) for hole in _holes(each))
    slipping = (hole for hole in holes if hole.slips and (hole.tag or hole) in sketch.slips)
    return [*dict.fromkeys((h.tag or h, at) for h in slipping for at in range(1, len(h.choices)))]


def filled(sketch: Sketch, rng: Random, slip: Slip | None = None) -> tuple[str, dict[str, str]]:
    """The C of one instance, and what the `tried` lines say of its parameters.

    With `slip`, it is the twin of that instance in which just this hole slips.
    """
    usual = _Filling(sketch, rng)
    text, count = usual.text(sketch.text), 1
    if slip:
        text = _Filling(sketch, copy(rng), slip, usual).text(sketch.text)
    while count:
        try:
            text, count = _APPLIED.subn(lambda m: str(_OF_A_TYPE[m[1]](_type(m[2]))), text)
        except KeyError as error:
            raise SketchError(f"{sketch.topic}, {sketch.name}: {error} is no type") from None
    domains = {name: each for names, each in _DOMAIN.findall(text) for name in names.split()}
    return _DOMAIN.sub("", text), domains
