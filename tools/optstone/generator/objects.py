"""Objects with a lifetime or an effective type, as the evaluator holds them.

Each stands where `storage` has the elements of an array. One whose life is over has no elements.
"""

from typing import Any

from .arithmetic import Undefined
from .ctype import Type
from .storage import NULL, Address


class Allocation:
    """Storage from malloc. A store sets the type of its bytes, and a load must be of that type."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.stored: dict[int, tuple[Type, Any]] = {}  # by offset
        self._views: dict[Type, Typed] = {}

    def seen_as(self, type: Type) -> "Typed":
        return self._views.setdefault(type, Typed(self, type))


class Typed:
    """An allocation as an array of one type."""

    def __init__(self, allocation: Allocation, type: Type) -> None:
        self.allocation, self.type = allocation, type

    def __len__(self) -> int:
        return self.allocation.size // self.type.size

    def __getitem__(self, position: int) -> Any:
        type, value = self.allocation.stored.get(position * self.type.size, (None, None))
        return value if type is self.type else None

    def __setitem__(self, position: int, value: Any) -> None:
        stored, start = self.allocation.stored, position * self.type.size
        for offset in range(start - 15, start + self.type.size):
            if offset in stored and offset + stored[offset][0].size > start:
                del stored[offset]
        stored[start] = self.type, value

    def clear(self) -> None:
        self.allocation.size = 0


class Part:
    """One field of a record, as an array of one. What has not been set yet is None."""

    def __init__(self, record: Address, field: int, type: Type) -> None:
        (self.records, self.at), self.field, self.type = record, field, type

    def __len__(self) -> int:
        return int(self.at < len(self.records))

    def __getitem__(self, _: int) -> Any:
        record = self.records[self.at]
        return record and record[self.field]

    def __setitem__(self, _: int, value: Any) -> None:
        old = self.records[self.at] or (None,) * len(self.type.fields)
        self.records[self.at] = (*old[: self.field], value, *old[self.field + 1 :])


class FieldArray:
    """The elements of an array that is a field of a record."""

    def __init__(self, part: Part, length: int) -> None:
        self.part, self._length = part, length

    def __len__(self) -> int:
        return len(self.part) * self._length

    def __getitem__(self, position: int) -> Any:
        whole = self.part[0]
        return whole and whole[position]

    def __setitem__(self, position: int, value: Any) -> None:
        old = self.part[0] or (None,) * self._length
        self.part[0] = (*old[:position], value, *old[position + 1 :])


class Restricted:
    """An array as one `restrict` parameter reaches it."""

    def __init__(self, elements: Any) -> None:
        self.elements, self.read, self.written = elements, set[int](), set[int]()

    def __len__(self) -> int:
        return len(self.elements)

    def __getitem__(self, position: int) -> Any:
        self.read.add(position)
        return self.elements[position]

    def __setitem__(self, position: int, value: Any) -> None:
        self.written.add(position)
        self.elements[position] = value

    def disturbs(self, other: "Restricted") -> bool:
        touched = other.read | other.written
        return self.elements is other.elements and not self.written.isdisjoint(touched)


def end_life(elements: Any) -> None:
    if isinstance(elements, memoryview):
        elements.release()
    else:
        elements.clear()


def valid(address: Address) -> Address:
    """Even to copy a pointer is undefined once its object is gone. A released view raises."""
    elements = address[0]
    if not len(elements) and address is not NULL and not isinstance(elements, memoryview):
        raise Undefined("dangling pointer")
    return address


def equal(a: Address, b: Address) -> bool:
    if a is NULL or b is NULL:
        return a is b
    one, other = a[0], b[0]
    if one is other:
        return a[1] == b[1]
    if hasattr(one, "whole") or hasattr(other, "whole"):
        raise Undefined("the bytes of one object may be those of another")
    if a[1] == len(one) or b[1] == len(other):
        raise Undefined("the end of one object may be the start of another")
    return False
