"""Arrays as the evaluator holds them, in either byte order.

A buffer in the host's order, read backwards, is a buffer in the other order. So one kind of view
serves both, and every type sees the same bytes.
"""

from typing import Any

from .arithmetic import Undefined
from .ctype import BOOL, F32, F64, INTEGERS, Type

FORMATS: dict[Type, Any] = {
    **dict(zip(INTEGERS, "bBhHiIqQ", strict=True)),
    BOOL: "B",
    F32: "f",
    F64: "d",
}
# The elements of an array (a view of its bytes, or a list of records) and a position in them.
Address = tuple[Any, int]
NULL: Address = (), 0


def view(buffer: Any, element: Type, swapped: bool) -> Any:
    return memoryview(buffer).cast(FORMATS[element])[:: -1 if swapped else 1]


def allocate(type: Type, swapped: bool) -> Any:
    if type.element in FORMATS:
        return view(bytearray(type.size), type.element, swapped)
    return [None] * type.length


def span(address: Address, size: int | None = None) -> Any:
    """The `size` bytes at an address, or all up to the end of its array."""
    elements, position = address
    if not isinstance(elements, memoryview):
        raise Undefined("bytes that differ between targets")
    start = position * elements.itemsize
    end = elements.nbytes if size is None else start + size
    if not start <= end <= elements.nbytes or start == elements.nbytes:
        raise Undefined("out of bounds")
    return memoryview(elements.obj)[:: -1 if elements.strides == (-elements.itemsize,) else 1][
        start:end
    ]
