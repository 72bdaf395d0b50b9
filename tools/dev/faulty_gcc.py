"""The compiler that build_faulty_gcc.py makes: using it, and finding which fault made a test fail.

docs/faults.md says what a fault is, and when it counts as reached, noticed or set aside.
"""

import json
import os
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from optstone.core.system import process
from optstone.core.system.errors import UsageError
from optstone.core.system.process import Limits, Outcome

PARTS = 8
TUNING_PARTS = range(1, PARTS)  # the last part is never used to choose anything
SAMPLES = {
    **{str(part): range(part, part + 1) for part in range(1, PARTS + 1)},
    "1-7": TUNING_PARTS,
}
_SPELT = {
    "%{simd}": "-mavx2",
    "%{fma}": "-mfma",
    "%{bits}": "-mbmi -mbmi2 -mlzcnt -mpopcnt",
    "%{vector}": "-mavx2 -fvect-cost-model=unlimited",
}
_FILE_BYTES, _MEMORY_BYTES = 200 << 20, 4 << 30


def spelt(flags: str) -> list[str]:
    """A RUN line's flags as gcc takes them on x86-64. Other substitutions stay as they are."""
    return [part for word in flags.split() for part in _SPELT.get(word, word).split()]


def limited(seconds: int, command: Sequence[str | Path], folder: Path, **more: str) -> Outcome:
    """The limit is on processor time, so that a busy machine makes no hang."""
    caps = (f"--cpu={seconds}", f"--as={_MEMORY_BYTES}", f"--fsize={_FILE_BYTES}", "--core=0")
    limits, env = Limits(60 * seconds, _FILE_BYTES), {**os.environ, "LC_ALL": "C", **more}
    return process.run(["prlimit", *caps, *command], limits, cwd=folder, env=env)


@dataclass(frozen=True)
class FaultyGcc:
    home: Path

    def __post_init__(self) -> None:
        if not (self.home / "obj/gcc/xgcc").exists():
            raise UsageError(f"{self.home} holds no compiler; build_faulty_gcc.py makes one")

    def faults(self, parts: Iterable[int]) -> set[int]:
        return {number for part in parts for number in self._shuffled[part - 1 :: PARTS]}

    @cached_property
    def _shuffled(self) -> list[int]:
        numbers = list(range(len(json.loads((self.home / "faults.json").read_text()))))
        random.Random(0).shuffle(numbers)
        return numbers

    def compile(
        self, words: Sequence[str | Path], faults: Iterable[int], seconds: int, folder: Path
    ) -> tuple[Outcome, list[int]]:
        """Also gives the faults that were reached, the latest first."""
        driver, log = self.home / "obj/gcc", folder / "reached"
        log.write_text("")
        command = [driver / "xgcc", f"-B{driver}", "-w", *words]
        on = ",".join(map(str, faults))
        outcome = limited(seconds, command, folder, GCC_FAULTS=on, GCC_FAULT_LOG=str(log))
        return outcome, list(dict.fromkeys(map(int, reversed(log.read_text().split()))))


def needed_fault(
    suspects: Sequence[int], harmless: Counter[int], fails: Callable[[Sequence[int]], bool]
) -> int:
    """A fault without which the failure goes away, given that all fail together and none passes.

    It ends the shortest failing prefix. The suspects that have least often been reached without
    harm come first, and short prefixes are tried first, so most searches take two or three builds.
    """
    ordered = sorted(suspects, key=harmless.__getitem__)
    good, bad = 0, len(ordered)
    while bad - good > 1:
        middle = min(4 * good or 1, (good + bad) // 2)
        good, bad = (good, middle) if fails(ordered[:middle]) else (middle, bad)
    return ordered[bad - 1]
