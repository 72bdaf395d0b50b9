"""The bytes of records and of their arrays, where every target lays them out alike.

A byte is None if it is padding or not set yet. It may be copied, but makes a number unset.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from .ctype import INTEGERS, U8, Type, TypeKind
from .objects import FieldArray, Part
from .storage import Address
from .undefined import require

Bytes = Sequence[int | None]


def _laid_out(type: Type, widest: int) -> tuple[tuple[int, ...], int, int] | None:
    """Its fields' offsets, size and alignment, where no number is aligned beyond `widest`."""
    if type in INTEGERS:
        return (), type.size, min(type.size, widest)
    if type.kind is TypeKind.ARRAY:
        inner = _laid_out(type.element, widest)
        return inner and ((), inner[1] * type.length, inner[2])
    offsets, end, alignment = list[int](), 0, 1
    for field in type.fields:
        if field.width or not (inner := _laid_out(field.type, widest)):
            return None
        needed = 1 if type.packed else inner[2]
        offsets.append(0 if type.overlaid else end + -end % needed)
        end, alignment = max(end, offsets[-1] + inner[1]), max(alignment, needed)
    return (tuple(offsets), end + -end % alignment, alignment) if offsets else None


@lru_cache(256)
def fixed(type: Type) -> tuple[tuple[int, ...], int] | None:
    """Its fields' offsets and its size, unless it differs between targets."""
    wide, narrow = _laid_out(type, 8), _laid_out(type, 4)
    inside = all(fixed(field.type.element) for field in type.fields) if wide else False
    return wide[:2] if wide and narrow and inside and wide[:2] == narrow[:2] else None


def _layout(type: Type) -> tuple[tuple[int, ...], int]:
    found = fixed(type)
    require(found, "bytes that differ between targets")
    assert found
    return found


def encoded(value: Any, type: Type, order: Any) -> Bytes:
    offsets, size = _layout(type)
    made: list[int | None] = [None] * size
    if value is None:
        return made
    if type.scalar:
        return list(value.to_bytes(size, order, signed=type.signed))
    if not type.fields:
        return [byte for each in value for byte in encoded(each, type.element, order)]
    for start, field, part in zip(offsets, type.fields, value, strict=True):
        for at, byte in enumerate(encoded(part, field.type, order), start):
            made[at] = made[at] if byte is None else byte
    return made


def decoded(data: Any, type: Type, order: Any) -> Any:
    """The value that these bytes start with."""
    offsets, size = _layout(type)
    if type.scalar:
        return (
            None if None in data[:size] else int.from_bytes(data[:size], order, signed=type.signed)
        )
    types = [field.type for field in type.fields] or [type.element] * type.length
    starts = offsets or range(0, size, size // type.length)
    return tuple(decoded(data[at:], of, order) for at, of in zip(starts, types, strict=True))


def overlay(union: Type, member: int, order: Any, value: Any) -> Any:
    """All members of a union, once one has been given this value."""
    data = encoded(value, union.fields[member].type, order)
    return decoded([*data, *[None] * _layout(union)[1]], union, order)


class Overlaid(Part):
    """A member of a union."""

    def __init__(self, record: Address, field: int, type: Type, order: str) -> None:
        super().__init__(record, field, type)
        self._order = order

    def __setitem__(self, _: int, value: Any) -> None:
        self.records[self.at] = overlay(self.type, self.field, self._order, value)


class ByteView:
    """An array as an array of bytes."""

    def __init__(self, elements: Any, type: Type, order: str) -> None:
        self._elements, self._type, self._order = elements, type, order
        self.stride = _layout(type)[1]
        self.origin = 0  # of its first byte in `whole`, the largest object whose layout is fixed
        self.whole = outer = elements
        while isinstance(part := outer.part if isinstance(outer, FieldArray) else outer, Part):
            outer = part.records
            if layout := fixed(part.type):
                self.whole = outer
                self.origin += part.at * layout[1] + layout[0][part.field]
        require(isinstance(outer, list | memoryview), "an effective type, or restrict")

    def __len__(self) -> int:
        return len(self._elements) * self.stride

    def __getitem__(self, position: int) -> int | None:
        return self.load(position, 1)[0]

    def __setitem__(self, position: int, value: int) -> None:
        self.store(position, [value])

    def _around(self, start: int, size: int) -> tuple[range, list[int | None]]:
        require(start < len(self) and start + size <= len(self), "out of bounds")
        touched = range(start // self.stride, -(-(start + size) // self.stride))
        parts = (encoded(self._elements[at], self._type, self._order) for at in touched)
        return touched, [byte for part in parts for byte in part]

    def load(self, start: int, size: int) -> Bytes:
        return self._around(start, size)[1][start % self.stride :][:size]

    def store(self, start: int, data: Bytes) -> None:
        touched, whole = self._around(start, len(data))
        whole[start % self.stride : start % self.stride + len(data)] = data
        for count, at in enumerate(touched):
            value = decoded(whole[count * self.stride :], self._type, self._order)
            require(value is not None or not isinstance(self._elements, memoryview), "unset")
            self._elements[at] = value


def as_bytes(address: Address, type: Type, order: str) -> Address:
    if type is U8 and isinstance(address[0], ByteView):
        return address
    view = ByteView(address[0], type, order)
    return view, address[1] * view.stride


def known(address: Address, size: int) -> bytes:
    data = address[0].load(address[1], size)
    require(None not in data, "uninitialised")
    return bytes(data)


def _move(to: Address, source: Address, size: int) -> None:
    to[0].store(to[1], source[0].load(source[1], size))


def _copy(to: Address, source: Address, size: int) -> None:
    gap = to[0].origin + to[1] - source[0].origin - source[1]
    require(to[0].whole is not source[0].whole or abs(gap) >= max(size, 1), "they overlap")
    _move(to, source, size)


def _set(to: Address, byte: int, size: int) -> None:
    require(size <= len(to[0]), "out of bounds")
    to[0].store(to[1], [byte & 255] * size)


def _compare(a: Address, b: Address, size: int) -> int:
    return (known(a, size) > known(b, size)) - (known(a, size) < known(b, size))


# The routines of `library` that also take the addresses that `as_bytes` gives.
ON_BYTES: dict[str, Any] = {"memcpy": _copy, "memmove": _move, "memset": _set, "memcmp": _compare}
