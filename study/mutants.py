"""Does gyre catch mechanical changes to right solutions, which nobody designed its cases for?"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import StrEnum
from itertools import islice
from random import Random

from .gyre import Gyre, Report
from .mutation import Mutant, mutants
from .oracle import DISKS, RINGS
from .program import compiles, failing_input
from .table import print_table, share
from .template import templates

_SHOWN_INPUT_LENGTH = 100


class Fate(StrEnum):
    CAUGHT = "caught"
    MISSED = "missed"
    EQUIVALENT = "equivalent"  # Apparently: the study's inputs find no fault either.
    NOT_JUDGED = "not judged"


def run(gyre: Gyre, seed: int, count: int, only: str) -> bool:
    """Returns whether gyre judged every mutant."""
    fates: defaultdict[str, Counter[Fate]] = defaultdict(Counter)
    survivors, named = [], []
    for origin, mutant in islice(_shuffled(seed, only), count):
        program = mutant.program
        # A short limit makes endless loops cheap.
        options = ["--time-limit", "1"] if program.extension == "py" else []
        report = gyre.check(program, *options)
        witness = failing_input(program, seed) if report.verdict == "accepted" else None
        fate = _fate(report, witness)
        fates[origin][fate] += 1
        line = f"{fate:10}  {program.name}  {mutant.diff}  ->  {report}"
        if witness:
            line += f"  (fails on {_abridged(witness)})"
        print(line, flush=True)
        if fate in (Fate.MISSED, Fate.EQUIVALENT):
            survivors.append(line)
        if report.mistakes:
            named.append(f"{' '.join(sorted(report.mistakes))}  {program.name}  {mutant.diff}")

    for title, lines in [("Survivors", survivors), ("Mutants with a named mistake", named)]:
        print(f"\n{title}: {len(lines)}", *sorted(lines), sep="\n  ")
    total = sum(fates.values(), Counter[Fate]())
    print_table([
        ["", "mutants", *Fate, "non-equivalent caught"],
        *(_row(origin, fates[origin]) for origin in sorted(fates)),
        _row("all", total),
    ])
    return not total[Fate.NOT_JUDGED]


def _shuffled(seed: int, only: str) -> Iterator[tuple[str, Mutant]]:
    pool = [(template.name, mutant) for template in templates()
            if template.extension != "java" and template.problem in (RINGS, DISKS)
            for mutant in mutants(template.program())]
    Random(seed).shuffle(pool)
    return ((origin, mutant) for origin, mutant in pool
            if only in mutant.program.name and compiles(mutant.program))


def _fate(report: Report, witness: str | None) -> Fate:
    if not report.judged:
        return Fate.NOT_JUDGED
    if report.verdict != "accepted":
        return Fate.CAUGHT
    return Fate.MISSED if witness else Fate.EQUIVALENT


def _abridged(text: str) -> str:
    line = text.strip().replace("\n", "/")
    return line if len(line) <= _SHOWN_INPUT_LENGTH else line[:_SHOWN_INPUT_LENGTH] + "..."


def _row(label: str, tally: Counter[Fate]) -> list[str]:
    caught = share(tally[Fate.CAUGHT], tally[Fate.CAUGHT] + tally[Fate.MISSED])
    return [label, str(tally.total()), *(str(tally[fate]) for fate in Fate), caught]
