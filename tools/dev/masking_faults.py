"""Find the faults that keep gcc from optimising the loops of a C file, and keep them off in hunts.

Such a fault does no harm itself, but while it is on, no fault in the pass that it stops is noticed.
"""

import argparse
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from fault_hunt import FaultHunter
from fault_kills import corpus_kills
from faulty_gcc import FaultyGcc, needed_fault, spelt

from optstone.core.system.errors import UsageError
from optstone.core.system.files import scratch

_REMARK = re.compile(r":(\d+):\d+: optimized: +(\w+ \w+)")


def _record(gcc: FaultyGcc, words: Sequence[str], folder: Path) -> None:
    hunter = FaultHunter(gcc, folder, set().union(*corpus_kills(gcc.home).values()))
    plain, _ = gcc.compile(words, [], 5, folder)
    if not (wanted := {*_REMARK.findall(plain.stderr)}):
        raise UsageError(f"gcc reports no optimisation of this file\n{plain.stderr}")

    def loses(faults: Sequence[int]) -> bool:
        built, _ = gcc.compile(words, faults, 5, folder)
        return not wanted <= {*_REMARK.findall(built.stderr)}

    harmless, crashing = Counter[int](), set[int]()
    while loses(on := [fault for fault in hunter.alive() if fault not in crashing]):
        _, reached = gcc.compile(words, on, 5, folder)
        fault = needed_fault(reached, harmless, loses)
        if gcc.compile(words, [fault], 5, folder)[0].ok:
            hunter.journal.add(masking=[fault])
        else:
            crashing.add(fault)
        print(fault, "stops the compiler" if fault in crashing else "masks", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path, metavar="DIR", help="from build_faulty_gcc.py")
    parser.add_argument("file", type=Path, metavar="FILE", help="a few loops that gcc optimises")
    parser.add_argument("--flags", default="-O3 %{vector}", help="as on a RUN line")
    args = parser.parse_args()
    words = [*spelt(args.flags), "-fopt-info-optimized", "-S", str(args.file.resolve())]
    try:
        with scratch() as folder:
            _record(FaultyGcc(args.home.resolve()), words, folder)
    except UsageError as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
