"""The stored choice of cases: one line of JSON each, in chosen.jsonl and kept.jsonl."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from optstone.core.system.errors import UsageError
from optstone.core.system.files import read_text
from optstone.generator import Case, frozen
from optstone.generator.shapes import written

FILE = Path(__file__).with_name("chosen.jsonl")  # for the rules and patterns that they reach
KEPT = Path(__file__).with_name("kept.jsonl")  # for the faults that they notice


@dataclass(frozen=True)
class Chosen:
    topic: str  # of the generator, or a file in shapes/
    case: Case
    written: bool = False  # then its name is enough to make it again
    exposes: str = ""  # the bug for which it stays, whatever it reaches
    notices: tuple[int, ...] = ()  # the faults for which it was kept; see docs/faults.md
    further: bool = False  # only its kernel's further RUN lines build it


def load(only_frozen: bool = False, file: Path = FILE) -> list[Chosen]:
    """`only_frozen` is for choosing again: it gives the random cases that are still valid."""
    shapes = {shape.name: shape for shape in written.shapes()}
    found = []
    for number, line in enumerate(read_text(file).splitlines(), 1):
        try:
            entry = json.loads(line)
            name, tree = entry["name"], entry.get("case")
            if only_frozen and not tree:
                continue
            if not tree and name not in shapes:
                raise ValueError(f"no shape is named {name} any more; choose again")
            case = frozen.thaw(name, tree) if tree else shapes[name].case()
            if case.inputs:
                why = entry.get("exposes", ""), tuple(entry.get("notices", ())), "further" in entry
                found.append(Chosen(entry["topic"], case, not tree, *why))
            elif not only_frozen:
                raise ValueError(f"{name} is no longer well defined on any input; choose again")
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise UsageError(f"{file}:{number}: {error}") from None
    return found


def text_of(chosen: Iterable[Chosen]) -> str:
    lines = []
    for each in chosen:
        tree = None if each.written else frozen.freeze(each.case)
        entry: dict[str, object]
        entry = {"name": each.case.name, "topic": each.topic, "exposes": each.exposes}
        entry |= {"notices": each.notices, "further": each.further, "case": tree}
        lines.append(json.dumps({k: v for k, v in entry.items() if v}, separators=(",", ":")))
    return "".join(f"{line}\n" for line in lines)
