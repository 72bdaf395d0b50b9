"""Trying cases on the faulty gcc with thousands of faults on, and the journal of what came of it.

The journal is one line of JSON for each event. Workers only append to it, and each reads what the
others wrote, so a hunt can be stopped at any time and goes on from there.
"""

import json
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from faulty_gcc import TUNING_PARTS, FaultyGcc, limited, needed_fault, spelt

from optstone import generator
from optstone.generator import Case, frozen, sweep, tolerates
from optstone.generator.ctype import F80
from optstone.workflows.authoring.contract import has_only_standard_headers
from optstone.workflows.generate.cases.choice import Chosen

_LARGEST_BATCH = 96
_LARGEST = 400  # nodes; a larger case costs the default run too much
_PATIENCE = 6
_SHORT_WATCH = "{0, 50000}"  # a case takes microseconds, and many faults make one hang
_LINK = "gcc -no-pie -fuse-ld=gold -fno-use-linker-plugin batch.s fixed.o -lm".split()


def fits_a_kernel(case: Case) -> bool:
    """Kernels are measured under valgrind, which computes x87's long double as a double."""
    if len(case.nodes) > _LARGEST or any(getattr(n, "type", None) is F80 for n in case.nodes):
        return False
    return has_only_standard_headers(sweep([case]))


def suits(chosen: Chosen, flags: str) -> bool:
    case = chosen.case
    return tolerates(case, flags.split()) and case.maths.directed == ("ROUNDING_MATH" in flags)


class Journal:
    def __init__(self, home: Path) -> None:
        self._path, self._read = home / "hunt.jsonl", 0
        self._path.touch()
        self._events = defaultdict[str, list[dict[str, Any]]](list)

    def add(self, **event: Any) -> None:
        with self._path.open("ab", buffering=0) as file:
            file.write(json.dumps(event).encode() + b"\n")

    def events(self, key: str) -> list[dict[str, Any]]:
        """Those that have this key."""
        with self._path.open("rb") as file:
            file.seek(self._read)
            whole = file.read().rpartition(b"\n")[0]
        self._read += len(whole) + bool(whole)
        for event in map(json.loads, whole.splitlines()):
            for each in event:
                self._events[each].append(event)
        return self._events[key]

    def noticed(self) -> set[int]:
        return {event["fault"] for event in self.events("crash")}

    def reached(self) -> set[int]:
        return {fault for event in self.events("reached") for fault in event["reached"]}

    def masking(self) -> set[int]:
        """The faults that keep a pass from running at all, and so hide the faults in that pass."""
        return {fault for event in self.events("masking") for fault in event["masking"]}

    def set_aside(self) -> set[int]:
        """The faults that have too often made a case fail only together with another."""
        clashes = Counter(event["fault"] for event in self.events("aside"))
        return {fault for fault, count in clashes.items() if count >= _PATIENCE}


@dataclass(frozen=True)
class Trial:
    passed: bool
    crashed: bool  # the compiler did
    reached: Sequence[int]
    said: str


class FaultHunter:
    def __init__(self, gcc: FaultyGcc, folder: Path, known: Set[int] = frozenset()) -> None:
        """The `known` faults stay off, since the corpus notices them."""
        self.journal, self.spent = Journal(gcc.home), 0.0
        self._gcc, self._folder, self._size = gcc, folder, 8
        self._wanted = gcc.faults(TUNING_PARTS) - known
        self._harmless = Counter[int]()
        self._on = self._wanted
        self._runs: dict[int, tuple[bool, str]] = {}  # by the hash of the assembly
        watch = f"{{{generator.WATCH_SECONDS}, 0}}"
        (folder / "fixed.c").write_text(generator.fixed_unit().replace(watch, _SHORT_WATCH))
        built, _ = gcc.compile(["-O2", "-c", "fixed.c"], [], 30, folder)
        empty = self.trial(generator.batch([], apart=True), "-O2", [])
        assert empty.passed, f"the harness fails with no fault on: {built.stderr}{empty.said}"

    def seconds(self) -> float:
        return self.spent + time.process_time()

    def alive(self) -> list[int]:
        return sorted(self._on - self.journal.noticed() - self.journal.set_aside())

    def of_parts(self, parts: Iterable[int]) -> set[int]:
        return self._gcc.faults(parts) - self.journal.masking()

    def _note_reached(self, faults: Sequence[int]) -> None:
        self._harmless.update(faults)
        if new := {*faults} - self.journal.reached():
            self.journal.add(reached=sorted(new))

    def trial(self, source: str, flags: str, faults: Sequence[int]) -> Trial:
        (self._folder / "batch.c").write_text(source)
        words, seconds = [*spelt(flags), "-S", "batch.c"], 1 + len(source) // 20000
        built, reached = self._gcc.compile(words, faults, seconds, self._folder)
        self.spent += built.seconds
        if not built.ok:
            return Trial(False, True, reached, built.stderr)
        key = hash((flags, (self._folder / "batch.s").read_bytes()))
        if key not in self._runs:
            loose = ["-ffast-math"] * ("-ffast-math" in flags)
            ran = limited(10, [*_LINK, *loose], self._folder)
            self.spent += ran.seconds
            if ran.ok:
                ran = limited(1, ["./a.out"], self._folder)
                self.spent += ran.seconds
            self._runs[key] = ran.code == 100 and generator.names_controls(ran.output), ran.stdout
        passed, said = self._runs[key]
        return Trial(passed, False, reached, said)

    def search(
        self, cases: Sequence[Chosen], flags: str, kernel: str = "", only: Set[int] = frozenset()
    ) -> None:
        """Journal each fault that these notice. `kernel` has them already, with these flags.

        Without `only`, one part is on at a time, since many faults hide each other.
        """
        for faults in [only] if only else (self.of_parts([part]) for part in TUNING_PARTS):
            self._on = self._wanted & faults
            self._search(cases, flags, kernel)
        self._on = self._wanted

    def _search(self, cases: Sequence[Chosen], flags: str, kernel: str) -> None:
        waiting = list(cases)
        while waiting:
            batch, waiting = waiting[: self._size], waiting[self._size :]
            if len(batch) == 1:
                self._size += not self._exhaust(batch[0], flags, kernel)
                continue
            source = generator.batch([each.case for each in batch], apart=True)
            tried = self.trial(source, flags, self.alive())
            if tried.passed:
                self._note_reached(tried.reached)
                self._size = min(self._size + 8, _LARGEST_BATCH)
                continue
            named = [each for each in batch if re.search(rf"{each.case.name}(?!\d)", tried.said)]
            for each in named:
                self._exhaust(each, flags, kernel)
            if tried.crashed or not named:
                waiting[:0] = (each for each in batch if each not in named)
                self._size = len(batch) * 3 // 4 if named else len(batch) // 2

    def _exhaust(self, chosen: Chosen, flags: str, kernel: str) -> bool:
        """Take away faults until the case passes. Says whether it failed at all."""
        source, failed = generator.batch([chosen.case], apart=True), False

        def fails(faults: Sequence[int]) -> bool:
            return not self.trial(source, flags, faults).passed

        about = {"name": chosen.case.name, "topic": chosen.topic, "flags": flags, "kernel": kernel}
        off: set[int] = set()
        while not (tried := self.trial(source, flags, sorted({*self.alive()} - off))).passed:
            if not failed and not (plain := self.trial(source, flags, [])).passed:
                tree = frozen.freeze(chosen.case)
                self.journal.add(fails_anyway=plain.said[:300], tree=tree, **about)
                return True
            failed = True
            if not tried.reached:
                return True
            fault = needed_fault(tried.reached, self._harmless, fails)
            alone = self.trial(source, flags, [fault])
            off.add(fault)
            if alone.passed:
                self.journal.add(fault=fault, aside=True)
            else:
                tree = None if kernel else frozen.freeze(chosen.case)
                self.journal.add(fault=fault, crash=alone.crashed, case=tree, **about)
        self._note_reached(tried.reached)
        return failed

    def notices(self, case: Case, flags: str, fault: int) -> bool:
        source = generator.batch([case], apart=True)
        return (
            not self.trial(source, flags, [fault]).passed and self.trial(source, flags, []).passed
        )
