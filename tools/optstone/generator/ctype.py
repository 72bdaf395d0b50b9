"""C's types, as every supported target has them: `int` has 32 bits, and plain `char` is unused."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from weakref import WeakValueDictionary

_STANDARD_WIDTHS = (8, 16, 32, 64, 128)


class TypeKind(Enum):
    INTEGER = auto()
    REAL = auto()
    POINTER = auto()
    ARRAY = auto()
    UNION = auto()  # of arrays of every integer type, over the same bytes
    RECORD = auto()
    VECTOR = auto()
    COMPLEX = auto()
    CALLBACK = auto()  # a pointer to a function of a uint32_t and a pointer, which yields uint32_t


@dataclass(frozen=True)
class Field:
    name: str
    type: Type
    width: int = 0  # of a bit-field


@dataclass(frozen=True, eq=False, repr=False)
class Type:
    """Each type exists once, so types compare by identity."""

    kind: TypeKind
    name: str
    bits: int = 0
    low: int = 0
    high: int = 0
    of: Type | None = None
    length: int = 0  # in elements; an array of one is written as a plain variable
    columns: int = 0  # of a two-dimensional array
    fields: tuple[Field, ...] = ()
    part: Type | None = None  # of a complex number

    def __repr__(self) -> str:
        return self.name

    @property
    def signed(self) -> bool:
        return self.low < 0

    @property
    def element(self) -> Type:
        return self.of or self

    @property
    def scalar(self) -> bool:
        return self.kind in (TypeKind.INTEGER, TypeKind.REAL)

    @property
    def packed(self) -> bool:
        return self.name.startswith("Packed") and self.kind is TypeKind.RECORD

    @property
    def overlaid(self) -> bool:
        """Whether it is a record that is written as a union."""
        return self.name.startswith("Union") and self.kind is TypeKind.RECORD

    @property
    def bit_precise(self) -> bool:
        """C23's _BitInt, which is never promoted."""
        odd = self.bits not in (1, *_STANDARD_WIDTHS) or self.name[1] == "b"
        return self.kind is TypeKind.INTEGER and odd

    @property
    def extended(self) -> bool:
        """Whether it is a scalar that some compiler or target lacks, or holds in other bytes."""
        return self.scalar and self not in _EVERYWHERE

    @property
    def size(self) -> int:
        return self.length * self.element.size if self.length else (self.bits + 7) // 8

    def wrap(self, value: int) -> int:
        return int(value != 0) if self is BOOL else (value - self.low) % (1 << self.bits) + self.low


@cache
def integer(bits: int, signed: bool, /) -> Type:
    low = -(1 << bits - 1) if signed else 0
    return Type(
        TypeKind.INTEGER, f"{'i' if signed else 'u'}{bits}", bits, low, low + (1 << bits) - 1
    )


@cache
def bit_int(bits: int, signed: bool, /) -> Type:
    """A _BitInt, even of a width that another type has."""
    like = integer(bits, signed)
    return like if like.bit_precise else replace(like, name=f"{like.name[0]}b{bits}")


BOOL = Type(TypeKind.INTEGER, "bool", 1, 0, 1)
I8, I16, I32, I64 = (integer(bits, True) for bits in (8, 16, 32, 64))
U8, U16, U32, U64 = (integer(bits, False) for bits in (8, 16, 32, 64))
F32, F64 = Type(TypeKind.REAL, "float", 32), Type(TypeKind.REAL, "double", 64)
INTEGERS = (I8, U8, I16, U16, I32, U32, I64, U64)
F16 = Type(TypeKind.REAL, "half", 16)
F80 = Type(TypeKind.REAL, "x87", 80)  # `long double` on x86
F128 = Type(TypeKind.REAL, "quad", 128)  # `long double` on the other targets, and __float128
REAL_TYPES = (F16, F32, F64, F80, F128)
_EVERYWHERE = frozenset((*INTEGERS, BOOL, F32, F64))


# Weak, or every record that a hunt ever made would stay in memory.
_DERIVED: WeakValueDictionary[tuple[Type, int, int], Type] = WeakValueDictionary()


def pointer(element: Type) -> Type:
    return _DERIVED.setdefault((element, 0, 0), Type(TypeKind.POINTER, f"{element}*", of=element))


def array(element: Type, length: int, columns: int) -> Type:
    made = Type(TypeKind.ARRAY, f"{element}[{length}]", of=element, length=length, columns=columns)
    return _DERIVED.setdefault((element, length, columns), made)


@cache
def callback(pointee: str, /) -> Type:
    """Its second parameter points to the integer type of this name."""
    return Type(TypeKind.CALLBACK, f"Callback_{pointee}")


def linked(name: str, fields: Callable[[Type], tuple[Field, ...]]) -> Type:
    """A record whose fields, made from the record itself, may point to it."""
    record = Type(TypeKind.RECORD, name)
    object.__setattr__(record, "fields", fields(record))
    return record


@cache
def union(size: int, /) -> Type:
    return Type(TypeKind.UNION, f"Bytes{size}", of=U8, length=size)


@cache
def vector(element: Type, length: int, /) -> Type:
    return Type(TypeKind.VECTOR, f"{element}x{length}", of=element, length=length)


@cache
def complex_of(part: Type, /) -> Type:
    return Type(TypeKind.COMPLEX, f"c{part}", 2 * part.bits, part=part)


def named(name: str) -> Type:
    """The scalar or complex type that has this name."""
    for type in (BOOL, *REAL_TYPES):
        if type.name == name:
            return type
    if name[0] == "c":
        return complex_of(named(name[1:]))
    return (bit_int if name[1] == "b" else integer)(int(name.lstrip("iub")), name[0] == "i")


def resized(type: Type, bits: int, signed: bool) -> Type:
    """An integer of another width or sign, which is a _BitInt if `type` is."""
    return bit_int(max(bits, 2), signed) if type.bit_precise else integer(max(bits, 8), signed)


def unsigned(type: Type) -> Type:
    return resized(type, type.bits, False)


def signed(type: Type) -> Type:
    return resized(type, type.bits, True)


def promoted(type: Type) -> Type:
    return I32 if type in (BOOL, I8, U8, I16, U16) else type


@cache
def common(left: Type, right: Type) -> Type:
    """The usual arithmetic conversions."""
    left, right = promoted(left), promoted(right)
    if (
        left.bits == right.bits
        and left.bit_precise != right.bit_precise
        and left.kind is right.kind
    ):
        return integer(left.bits, left.signed and right.signed)
    return max(left, right, key=lambda t: (t.kind is TypeKind.REAL, t.bits, not t.signed))
