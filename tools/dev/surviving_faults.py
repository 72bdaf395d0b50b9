"""List the faults of parts 1 to 7 that no test or case is known to notice, with their conditions.

Each is `reached` by some case or `unreached`. `gcc` marks those that GCC's own tests notice.
"""

import argparse
import json
from fnmatch import fnmatch
from pathlib import Path

from fault_hunt import Journal
from fault_kills import corpus_kills
from faulty_gcc import TUNING_PARTS, FaultyGcc
from score_faults import saved_score, score_file

from optstone.core.system.errors import UsageError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path, metavar="DIR", help="from build_faulty_gcc.py")
    parser.add_argument("files", nargs="*", default=["*"], help="of gcc, such as 'tree-vect-*'")
    args = parser.parse_args()
    try:
        gcc = FaultyGcc(args.home.resolve())
    except UsageError as error:
        parser.error(str(error))
    journal, faults = Journal(gcc.home), json.loads((gcc.home / "faults.json").read_text())
    noticed, reached = journal.noticed().union(*corpus_kills(gcc.home).values()), journal.reached()
    theirs = saved_score(score_file(gcc.home, "gcc", "1-7")).noticed
    wanted = {
        number: faults[number]
        for number in gcc.faults(TUNING_PARTS)
        if any(fnmatch(faults[number]["file"], pattern) for pattern in args.files)
    }
    for number in sorted(wanted.keys() - noticed):
        fault, state = wanted[number], "reached" if number in reached else "unreached"
        state = "aside" if number in journal.set_aside() else state
        mark = " gcc" * (str(number) in theirs)
        print(f"{number} {fault['file']}:{fault['line']} {state}{mark}: {fault['text'][:110]}")
    print(f"{len(wanted.keys() & noticed)} of {len(wanted)} are noticed")


if __name__ == "__main__":
    main()
