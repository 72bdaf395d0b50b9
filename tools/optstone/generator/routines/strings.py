"""The functions on strings and on memory.

A size is converted to 64 bits. One that a narrower `size_t` would make small is refused.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ..ctype import I32, U8, U32, U64, Type, pointer
from ..layout import ByteView
from ..objects import FieldArray, Part
from ..storage import NULL, Address, span
from ..undefined import require
from . import Routine

TO, FROM = "(char *)({})", "(const char *)({})"
FORTIFIED = "defined __GNUC__ && defined __GLIBC__"


class Characters(tuple[Any, int]):
    """An address of `uint8_t`. Its bytes can be reached in a field or on the heap too."""


def load(address: Address, size: int) -> bytes:
    elements, at = address
    if isinstance(elements, memoryview) or not isinstance(address, Characters):
        return bytes(span(address, size))
    require(at + max(size, 1) <= len(elements))
    values = [elements[at + n] for n in range(size)]
    require(None not in values)
    return bytes(values)


def check_room(address: Address, size: int) -> None:
    if isinstance(address, Characters):
        require(address[1] + max(size, 1) <= len(address[0]))
    else:
        span(address, size)


def store(address: Address, data: bytes) -> None:
    check_room(address, len(data))
    if isinstance(address[0], memoryview):
        span(address, len(data))[:] = data
    else:
        for at, byte in enumerate(data, address[1]):
            address[0][at] = byte


def string(address: Address, limit: int = U64.high) -> bytes:
    """Up to the terminator, or the first `limit` bytes if there is none among them."""
    require(isinstance(address, Characters) and (limit <= U32.high or limit >> 31 & 1))
    check_room(address, 0)
    (elements, at), text = address, bytearray()
    while len(text) < limit:
        require(at < len(elements) and elements[at] is not None)
        if not elements[at]:
            break
        text.append(elements[at])
        at += 1
    return bytes(text)


def _owner(elements: Any) -> Any:
    """The variable or allocation that holds them."""
    if isinstance(elements, ByteView):
        return _owner(elements.whole)
    if isinstance(elements, FieldArray | Part):
        return _owner(elements.part if isinstance(elements, FieldArray) else elements.records)
    return getattr(elements, "obj", elements)


def check_apart(a: Address, a_size: int, b: Address, b_size: int) -> None:
    if a[0] is not b[0] and ByteView in (type(a[0]), type(b[0])):
        require(_owner(a[0]) is not _owner(b[0]), "they may overlap")
    if getattr(a[0], "obj", a[0]) is getattr(b[0], "obj", b[0]):
        gap = b[1] * getattr(b[0], "itemsize", 1) - a[1] * getattr(a[0], "itemsize", 1)
        require(gap and (gap >= a_size or -gap >= b_size))


# Each function that writes yields where the written data end, as an offset.
def _move(to: Address, source: Address, size: int) -> int:
    store(to, load(source, size))
    return size


def _copy(to: Address, source: Address, size: int) -> int:
    check_apart(to, size, source, size)
    return _move(to, source, size)


def _set(to: Address, value: int, size: int) -> int:
    check_room(to, size)
    store(to, bytes([value & 255]) * size)
    return size


def _copy_string(to: Address, source: Address) -> int:
    return _copy(to, source, len(string(source)) + 1) - 1


def _copy_padded(to: Address, source: Address, size: int) -> int:
    check_room(to, size)
    text = string(source)
    check_apart(to, size, source, len(text) + 1)
    store(to, text[:size].ljust(size, b"\0"))
    return min(len(text), size)


def _append(to: Address, source: Address, limit: int = U64.high) -> int:
    added = string(source, limit)
    text = string(to) + added + b"\0"
    check_apart(to, len(text), source, len(added) + 1)
    store(to, text)
    return len(text) - 1


def _order(read: Callable[..., bytes], a: Address, b: Address, *size: int) -> int:
    one, other = read(a, *size), read(b, *size)
    return (one > other) - (one < other)


def _prefix(address: Address, limit: int) -> bytes:
    string(address)
    return string(address, limit)


def _lowered(address: Address, *limit: int) -> bytes:
    return string(address, *limit).lower()


def _span(address: Address, accepted: Address, among: bool = True) -> int:
    text, some = string(address), string(accepted)
    return next((at for at, byte in enumerate(text) if (byte in some) != among), len(text))


def _first_of(address: Address, wanted: Address) -> int:
    at = _span(address, wanted, False)
    return at if at < len(string(address)) else -1


def _pointing(offset: Callable[..., int], address: Address, *rest: Any) -> Address:
    require(isinstance(address, Characters))
    at = offset(address, *rest)
    return NULL if at < 0 else (address[0], address[1] + at)


def _routine(name: str, given: str, form: str, result: Type, apply: Any, **more: Any) -> Routine:
    """`given` has a letter for each parameter. `form` is what stands around the call."""
    texts = ({"t": TO, "s": FROM}.get(letter, "{}") for letter in given)
    numbered = ", ".join(text.replace("{}", f"{{{at}}}") for at, text in enumerate(texts))
    if name.endswith("_chk"):
        numbered += f", __builtin_object_size({{0}}, {int(given[0] == 't')})"
        name, more["requires"] = f"__builtin___{name}", FORTIFIED
    elif re.match("stp|memp|strn?case", name):
        name = f"__builtin_{name}"
    takes = tuple({"i": I32, "n": U64}.get(letter) for letter in given)
    return Routine(form % f"{name}({numbered})", result, takes, apply, **more)


def _to_pointer(name: str, given: str, offset: Callable[..., int], **more: Any) -> Routine:
    return _routine(name, given, "((uint8_t *)%s)", pointer(U8), partial(_pointing, offset), **more)


def _writers() -> Iterator[tuple[str, Routine]]:
    table: dict[str, tuple[str, Callable[..., int]]] = {
        "memcpy": ("ppn", _copy),
        "memmove": ("ppn", _move),
        "memset": ("pin", _set),
        "strcpy": ("ts", _copy_string),
        "strncpy": ("tsn", _copy_padded),
        "strcat": ("ts", _append),
        "strncat": ("tsn", _append),
    }
    for plain, (given, write) in table.items():
        for name in (plain, f"{plain}_chk"):
            yield name, _routine(name, given, "%s", I32, write, writes=True)
            start = partial(lambda write, *arguments: write(*arguments) * 0, write)
            yield f"{name}_pointer", _to_pointer(name, given, start, writes=True)
    for end, like in (("mempcpy", "memcpy"), ("stpcpy", "strcpy"), ("stpncpy", "strncpy")):
        for name in (end, f"{end}_chk"):
            yield name, _to_pointer(name, *table[like], writes=True)


def routines() -> Iterator[tuple[str, Routine]]:
    yield from _writers()
    comparisons: dict[str, tuple[str, Callable[..., bytes]]] = {
        "memcmp": ("ppn", load),
        "strcmp": ("ss", string),
        "strncmp": ("ssn", _prefix),
        "strcasecmp": ("ss", _lowered),
        "strncasecmp": ("ssn", _lowered),
    }
    for name, (given, read) in comparisons.items():
        yield name, _routine(name, given, "SIGN(%s)", I32, partial(_order, read))
        same = partial(lambda read, *arguments: int(not _order(read, *arguments)), read)
        yield f"{name}_equal", _routine(name, given, "(%s == 0)", I32, same)
    searches: dict[str, tuple[str, Callable[..., int]]] = {
        "strchr": ("si", lambda a, byte: (string(a) + b"\0").find(byte & 255)),
        "strrchr": ("si", lambda a, byte: (string(a) + b"\0").rfind(byte & 255)),
        "strstr": ("ss", lambda a, b: string(a).find(string(b))),
        "strpbrk": ("ss", _first_of),
    }
    yield from ((name, _to_pointer(name, *search)) for name, search in searches.items())

    def find(address: Address, byte: int, size: int) -> int:
        return load(address, size).find(byte & 255)

    def length(address: Address, *limit: int) -> int:
        return len(string(address, *limit))

    yield "memchr", _routine("memchr", "pin", "(%s != 0)", I32, lambda *all: find(*all) >= 0)
    yield "memchr_pointer", _to_pointer("memchr", "pin", find)
    yield "strlen", _routine("strlen", "s", "(unsigned)%s", U32, length)
    yield "strlen64", _routine("strlen", "s", "(uint64_t)%s", U64, length)
    yield "strnlen", _routine("strnlen", "sn", "(uint64_t)%s", U64, length)
    yield "strspn", _routine("strspn", "ss", "(uint64_t)%s", U64, _span)
    yield "strcspn", _routine("strcspn", "ss", "(uint64_t)%s", U64, partial(_span, among=False))
