"""Which compilers and targets can build what a case does with numbers."""

from collections.abc import Iterable, Iterator, Sequence

from .. import tree as t
from ..ctype import U64, Type, TypeKind, named
from .floating import Maths
from .notation import condition

# 16 says that _Float16, too, is computed as itself.
_NO_EXCESS = "defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0"
# Older releases heed -frounding-math only in part, so they are not held to it.
_DIRECTED = (
    "defined ROUNDING_MATH && (__GNUC__ >= 12 || defined __clang__"
    " && (__clang_major__ >= 18 || __clang_major__ >= 12 && defined __x86_64__))"
)
_WIDE_OVERFLOW = "(!defined __clang__ || __clang_major__ >= 16)"


def scalar_types(types: Iterable[Type]) -> set[Type]:
    """The types, and all that they are made of."""
    found: set[Type] = set()
    waiting = [*types]  # a record may point to itself
    for type in waiting:
        parts = (type.of, type.part, *(field.type for field in type.fields))
        found.add(type)
        waiting += [part for part in parts if part and part not in found]
    return found


def _of_overflow(node: t.Call) -> Iterator[str]:
    op, _, rest = node.name.partition("_")
    if rest.startswith(("overflows_", "wrapped_")):
        types = [named(rest.partition("_")[2]), *(each.type for each in node.arguments)]
        mixed = U64 in types and any(each.signed for each in types)  # which takes 65 bits
        if op == "mul" and any(each.signed and each.bits > 128 for each in types):
            yield "!defined __clang__"  # which says that it does not support this
        elif any(each.bit_precise or (op == "mul" and (mixed or each.extended)) for each in types):
            yield _WIDE_OVERFLOW  # before, it may call a routine that libgcc lacks


def conditions(nodes: Sequence[t.Node], types: Iterable[Type], maths: Maths) -> list[str]:
    """Preprocessor conditions, all of which must hold."""
    used = sorted(scalar_types(types), key=lambda type: (type.bits, type.name))
    if precise := [type for type in used if type.bit_precise]:  # the widest speaks for all integers
        used = [precise[-1], *(type for type in used if type.kind is not TypeKind.INTEGER)]
    found = [condition(type) for type in used]
    found += [text for node in nodes if isinstance(node, t.Call) for text in _of_overflow(node)]
    if any("_Atomic" in node.storage for node in nodes if isinstance(node, t.Global)):
        found.append("defined __x86_64__")  # other targets need libatomic for some widths
        if any(type.kind is TypeKind.REAL for type in used):
            found.append("defined __clang__")  # gcc raises the exceptions through libatomic
    found += [_NO_EXCESS] * (maths not in (Maths.EXACT, Maths.FAST)) + [_DIRECTED] * maths.directed
    if maths.directed and precise and precise[-1].bits > 128:
        found.append("!defined __clang__")  # 16 to 23 crash on converting it, in every such batch
    return [*filter(None, found)]
