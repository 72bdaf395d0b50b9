"""What the evaluator and the printer know of one library function or builtin."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..ctype import Type


@dataclass(frozen=True)
class Routine:
    spelling: str  # a format for the arguments
    result: Type
    parameters: tuple[Type | None, ...]  # None takes an argument as it is
    apply: Callable[..., Any]
    requires: str = ""  # a preprocessor condition, beyond what its types need
    writes: bool = False  # to memory, so that a call must stand alone
