"""Count the faults of one part that a suite notices, as docs/faults.md describes.

The score is saved in DIR as it grows. A second run tries only the tests that are new or changed.
"""

import argparse
import json
import re
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from zlib import crc32

from faulty_gcc import SAMPLES, FaultyGcc, limited, needed_fault, spelt

from optstone.core.program import kernel, tiers
from optstone.core.system import parallel
from optstone.core.system.errors import UsageError
from optstone.core.system.files import scratch, write_atomically
from optstone.generator import Case, sweep
from optstone.workflows.generate.cases import choice

_RUN_LINE = re.compile(r"^// RUN: %cc (.*) %s -o %t -lm && %run %t$", re.M)
_TURN = {"-O3": 1, "-Os": 2, "-O1": 3, "-O0": 4}  # after -O2 and the lines with other flags
_SAVE_SECONDS = 10
_Runs = dict[int, tuple[str, str]]  # by the hash of an assembly, how it failed and what it printed
_TORTURE = (
    "-O2",
    "-O3 -fomit-frame-pointer -funroll-loops -fpeel-loops -ftracer -finline-functions",
    "-O1",
    "-Os",
)
_GCC_FOLDERS = {
    "gcc.c-torture/execute": _TORTURE,
    "gcc.c-torture/execute/ieee": _TORTURE,
    "gcc.dg/torture": _TORTURE,
    "gcc.dg/tree-ssa": ("",),
    "gcc.dg/ipa": ("",),
    "gcc.dg": ("",),
    "gcc.dg/vect": (
        "-O2 -ftree-vectorize -fno-vect-cost-model -fno-tree-loop-distribute-patterns -fno-common",
    ),
}


@dataclass(frozen=True)
class Build:
    source: Path
    flags: Sequence[str]
    right: int  # the exit code
    name: str = ""  # GCC's tests are counted and never named, so that nobody writes from them

    @property
    def key(self) -> int:
        return crc32(
            repr(self.flags).encode() + self.source.name.encode() + self.source.read_bytes()
        )


@dataclass
class Score:
    noticed: dict[str, dict[str, str]] = field(default_factory=dict)  # by the fault's number
    aside: list[int] = field(default_factory=list)
    reached: list[int] = field(default_factory=list)
    done: dict[str, str] = field(default_factory=dict)  # each build's name, by its key
    complete: bool = False


def score_file(home: Path, suite: str, part: str) -> Path:
    return home / f"score-{suite}-{part}.json"


def saved_score(path: Path) -> Score:
    return Score(**json.loads(path.read_text())) if path.exists() else Score()


def name_of_test(file: str, flags: str) -> str:
    return f"{file}:{kernel.flags_label(flags.split())}"


def _corpus_builds() -> Iterator[Build]:
    """Level by level, and the smallest first, since a fault costs least to single out there."""
    paths = sorted(kernel.discover(), key=lambda path: path.stat().st_size)
    lines = [(path, line) for path in paths for line in _RUN_LINE.findall(kernel.read_source(path))]
    for path, flags in sorted(lines, key=lambda line: _TURN.get(line[1], 0)):
        if "%" not in "".join(spelt(flags)):
            yield Build(path, spelt(flags), 100, name_of_test(kernel.name_of(path), flags))


def _gcc_builds(home: Path) -> Iterator[Build]:
    for folder, ways in _GCC_FOLDERS.items():
        for path in sorted((home / "gcc-12.2.0/gcc/testsuite" / folder).glob("*.c")):
            text = path.read_text(errors="replace")
            runs_by_default = "execute" in folder or "vect" in folder
            if "dg-do run" in text or (runs_by_default and "dg-do" not in text):
                given = " ".join(re.findall(r'dg-(?:additional-)?options "([^"]*)" *\}', text))
                own = [word for word in given.split() if not word.startswith("-fdump")]
                yield from (Build(path, [*way.split(), *own], 0) for way in ways)


@dataclass(frozen=True)
class _Attempt:
    how: str  # it failed: "crash" of the compiler, or "wrong"; empty if it passed
    reached: list[int]
    seconds: float
    said: str


@cache
def _generated_cases() -> dict[str, Case]:
    return {e.case.name: e.case for f in (choice.FILE, choice.KEPT) for e in choice.load(file=f)}


class _Scorer:
    def __init__(self, gcc: FaultyGcc, part: str, path: Path) -> None:
        self._gcc, self._path, self.score = gcc, path, saved_score(path)
        self._alive = gcc.faults(SAMPLES[part]) - {*map(int, self.score.noticed), *self.score.aside}
        self._harmless, self._lock = Counter[int](), threading.Lock()
        self._saved, self._abetted = time.monotonic(), Counter[int]()
        self._patience = min(len(SAMPLES[part]), 2)  # many faults together clash more often

    def _attempt(
        self, build: Build, folder: Path, runs: _Runs, seconds: int, faults: Sequence[int]
    ) -> _Attempt:
        """Most faults leave the assembly as it was, and then it is not run again."""
        words = [*build.flags, "-S", build.source, "-o", "a.s"]
        built, reached = self._gcc.compile(words, faults, seconds, folder)
        if not built.ok:
            return _Attempt("crash", reached, built.seconds, built.stderr)
        key, spent = hash((folder / "a.s").read_bytes()), built.seconds
        if key not in runs or "-flto" in build.flags:
            words = [*build.flags, "-fuse-ld=gold", "a.s", "-lm", "-o", "a.out"]
            linked, later = self._gcc.compile(words, faults, seconds, folder)
            ran = limited(1, ["./a.out"], folder) if linked.ok else linked
            runs[key] = "wrong" * (ran.code != build.right) if linked.ok else "crash", ran.stdout
            reached, spent = [*dict.fromkeys(later + reached)], spent + ran.seconds
        return _Attempt(runs[key][0], reached, spent, runs[key][1])

    def _guesses(self, build: Build, folder: Path, said: str, on: list[int]) -> Iterator[int]:
        """For each case that a generated kernel names, the fault that it needs when built alone."""
        known = _generated_cases() if "corpus/generated/" in build.name else {}
        for name in dict.fromkeys(re.findall(r"[a-z_]+_\d+", said)):
            if name in known:
                (folder / "case.c").write_text(sweep([known[name]]))
                alone = partial(
                    self._attempt, replace(build, source=folder / "case.c"), folder, {}, 2
                )
                if (
                    tried := alone([fault for fault in on if fault in self._alive])
                ).how and tried.reached:
                    yield needed_fault(
                        tried.reached, self._harmless, lambda s, f=alone: bool(f(s).how)
                    )

    def _notice(self, fault: int, build: Build, how: str) -> bool:
        with self._lock:
            if how and fault in self._alive:
                self.score.noticed[str(fault)] = {"by": build.name, "how": how}
                self._alive.remove(fault)
        return bool(how)

    def _examine(self, build: Build, folder: Path) -> None:
        attempt = partial(self._attempt, build, folder, {})
        seconds, passes_plainly = 2 + build.source.stat().st_size // 20000, False
        off: set[int] = set()  # this test passes with each of them alone
        while True:
            with self._lock:
                alive = sorted(self._alive - off)
            tried = attempt(seconds, alive)
            with self._lock:
                self.score.reached = sorted({*self.score.reached, *tried.reached})
                self._harmless.update([] if tried.how else tried.reached)
            if not tried.how or not tried.reached:
                return
            if not passes_plainly:  # this build also shows how long is too long
                if (plain := attempt(30, [])).how:
                    return
                seconds, passes_plainly = int(2 + 3 * plain.seconds), True
                if tried.how == "crash" and seconds > 2:
                    continue
            limit = partial(attempt, seconds)
            guesses = self._guesses(build, folder, tried.said, alive)
            if sum(self._notice(each, build, limit([each]).how) for each in guesses):
                continue
            fault = needed_fault(tried.reached, self._harmless, lambda s, f=limit: bool(f(s).how))
            off.add(fault)
            self._notice(fault, build, limit([fault]).how)
            with self._lock:
                self._abetted[fault] += 1
                if fault in self._alive and self._abetted[fault] == self._patience:
                    self.score.aside.append(fault)
                    self._alive.remove(fault)

    def add(self, build: Build) -> None:
        with scratch() as folder:
            self._examine(build, folder)
        with self._lock:
            self.score.done[str(build.key)] = build.name
            if time.monotonic() > self._saved + _SAVE_SECONDS:
                self.save()

    def save(self) -> None:
        self._saved = time.monotonic()
        write_atomically(self._path, json.dumps(vars(self.score)))


def _score(gcc: FaultyGcc, suite: str, part: str, jobs: int | None) -> Score:
    builds = list(_gcc_builds(gcc.home) if suite == "gcc" else _corpus_builds())
    builds.sort(key=lambda each: each.name not in tiers.quick())  # so that one score serves both
    keyed = {str(each.key): each for each in builds}
    path = score_file(gcc.home, suite, part)
    score = saved_score(path)
    gone = {score.done.pop(key) for key in score.done.keys() - keyed.keys()}
    if lost := [fault for fault, each in score.noticed.items() if each["by"] in gone]:
        raise UsageError(f"tests that noticed {len(lost)} faults have changed; delete {path}")
    scorer = _Scorer(gcc, part, path)
    scorer.score.done, scorer.score.complete = score.done, False
    waiting = [each for key, each in keyed.items() if key not in score.done]
    parallel.run_all(scorer.add, waiting, "building", jobs)
    scorer.score.complete = True
    scorer.save()
    return scorer.score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path, metavar="DIR", help="from build_faulty_gcc.py")
    parser.add_argument("suites", nargs="+", choices=("corpus", "gcc"))
    parser.add_argument("--part", required=True, choices=SAMPLES)
    parser.add_argument("-j", "--jobs", type=int)
    args = parser.parse_args()
    try:
        gcc = FaultyGcc(args.home.resolve())
        scores = {suite: _score(gcc, suite, args.part, args.jobs) for suite in args.suites}
    except UsageError as error:
        parser.error(str(error))
    aside = {str(fault) for score in scores.values() for fault in score.aside}
    noticed = {suite: score.noticed.keys() - aside for suite, score in scores.items()}
    print(f"part {args.part}: {len(gcc.faults(SAMPLES[args.part]))} faults, {len(aside)} set aside")
    for suite, score in scores.items():
        print(f"{suite}: {len(noticed[suite])} noticed, {len(score.reached)} reached")
        kills = [score.noticed[fault] for fault in noticed[suite]]
        print(f"  {sum(each['how'] == 'wrong' for each in kills)} of them by a wrong result")
        if suite == "corpus":
            print(
                f"  {sum(each['by'] in tiers.quick() for each in kills)} of them in the quick tier"
            )
    if len(noticed) > 1:
        print(f"noticed by all: {len(set.intersection(*noticed.values()))}")


if __name__ == "__main__":
    main()
