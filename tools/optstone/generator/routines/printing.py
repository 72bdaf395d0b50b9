"""`sprintf` and `snprintf`, for integers, characters and strings.

A routine's name ends in a letter for each argument after the format, as in `sprintf_of_si`.
"""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from ..ctype import I32, I64, U32, U64, Type, integer
from ..storage import Address
from ..undefined import require
from . import Routine
from .strings import FORTIFIED, FROM, TO, check_apart, check_room, store, string

NAME = re.compile(r"sn?printf(_chk)?")
_PASSED: dict[str, tuple[str, Type | None]] = {
    "s": (FROM, None),
    "i": ("(int)({})", I32),
    "u": ("(unsigned)({})", U32),
    "l": ("(long long)({})", I64),
    "w": ("(unsigned long long)({})", U64),
}
_DIRECTIVE = re.compile(r"%([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|)(.?)", re.S)
_WIDEST = 200  # of a field
Given = Iterator[tuple[str, Any]]


def name_for(name: str, types: Sequence[Type]) -> str:
    """Of the routine that takes arguments of these types."""
    rest = types[3 if name.startswith("sn") else 2 :]
    letters = ("wlui"[2 * (t.bits <= 32) + t.signed] if t.scalar else "s" for t in rest)
    return f"{name}_of_{''.join(letters)}"


def _next(given: Given, letters: str) -> Any:
    letter, value = next(given, ("?", None))
    require(letter in letters)
    return value


def _number(value: int, flags: str, width: int, precision: int, conversion: str) -> str:
    require(conversion in "oxX" or "#" not in flags)
    digits = format(abs(value), conversion if conversion in "oxX" else "d")
    digits = (digits if value or precision else "").zfill(precision)
    start = ""
    if conversion in "di":
        start = "-" if value < 0 else "+" if "+" in flags else " " * (" " in flags)
    elif "#" in flags and conversion == "o":
        start = "0" * (not digits.startswith("0"))
    elif "#" in flags and value:
        start = f"0{conversion}"
    padded = "0" in flags and "-" not in flags and precision < 0
    return start + digits.zfill(padded * (width - len(start)))


def _directive(given: Given, found: re.Match[str]) -> str:
    if found[0] == "%%":
        return "%"
    flags, least, most, size, conversion = found.groups()
    width = _next(given, "i") if least == "*" else int(least or 0)
    precision = _next(given, "i") if most == "*" else -1 if most is None else int(most or 0)
    flags += "-" * (width < 0)
    require(abs(width) <= _WIDEST and precision <= _WIDEST)
    if conversion in ("c", "s"):
        require(not size and {*flags} <= {"-"} and (conversion == "s" or most is None))
        if conversion == "c":
            text = chr(_next(given, "i") & 255)
        else:
            text = string(_next(given, "s")).decode("latin-1")
            text = text if precision < 0 else text[:precision]
    else:
        require(conversion and conversion in "diuoxX")
        signed = conversion in "di"
        value = _next(given, {"": "ui"[signed], "ll": "wl"[signed]}.get(size, "iu"))
        value = integer({"hh": 8, "h": 16}.get(size, 64), signed).wrap(value)
        text = _number(value, flags, width, precision, conversion)
    return text.ljust(abs(width)) if "-" in flags else text.rjust(width)


def _print(letters: str, to: Address, size: int | None, form: Address, *values: Any) -> int:
    given = zip(letters, values, strict=True)
    text = _DIRECTIVE.sub(partial(_directive, given), string(form).decode("latin-1"))
    size = len(text) + 1 if size is None else size
    check_room(to, size)
    for source in (form, *(v for letter, v in zip(letters, values, strict=True) if letter == "s")):
        check_apart(to, size, source, len(string(source)) + 1)
    if size:
        store(to, text[: size - 1].encode("latin-1") + b"\0")
    return len(text)


def routine(name: str) -> Routine | None:
    function, of, letters = name.partition("_of_")
    if not (of and NAME.fullmatch(function)):
        return None
    bounded, checked = function.startswith("sn"), function.endswith("_chk")
    passed = [
        (TO, None),
        *[("{}", U64)] * bounded,
        (FROM, None),
        *map(_PASSED.__getitem__, letters),
    ]
    texts = [text.replace("{}", f"{{{at}}}") for at, (text, _) in enumerate(passed)]
    if checked:
        texts.insert(1 + bounded, "0, __builtin_object_size({0}, 1)")

    def apply(to: Address, *rest: Any) -> int:
        return _print(letters, to, *rest) if bounded else _print(letters, to, None, *rest)

    spelling = f"{'__builtin___' * checked}{function}({', '.join(texts)})"
    takes = tuple(type for _, type in passed)
    return Routine(spelling, I32, takes, apply, FORTIFIED * checked, writes=True)
