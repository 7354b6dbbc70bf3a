"""Does gyre name the mistakes that were planted, and no others?"""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations, product
from random import Random

from .gyre import Gyre, Report
from .oracle import DISKS, RINGS
from .program import Program, behave_alike
from .table import print_table, share
from .template import SLIP, Template, mistake_of, templates


class Grade(StrEnum):
    EXACT = "exact"
    HIDDEN = "hidden"  # Those left unnamed make no difference to the program's behaviour.
    ALIKE = "alike"  # The names are of another program, which behaves just as this one does.
    INCOMPLETE = "incomplete"
    WRONG_NAME = "wrong name"
    ACCEPTED = "accepted"
    NOT_JUDGED = "not judged"


@dataclass(frozen=True)
class Subject:
    template: Template
    switches: tuple[str, ...]

    @property
    def program(self) -> Program:
        return self.template.program(self.switches)

    @property
    def truth(self) -> set[str]:
        return {mistake_of(switch) for switch in self.switches} - {SLIP}


def run(gyre: Gyre, seed: int, count: int, only: str, apart: bool = False) -> bool:
    """Returns whether gyre judged every program."""
    grades: dict[str, Counter[Grade]] = {}
    chosen = [template for template in templates() if (template.problem in (RINGS, DISKS)) != apart]
    for group, subjects in _groups(chosen, seed, count).items():
        grades[group] = Counter()
        for subject in subjects:
            program = subject.program
            if only not in f"{group} {program.name}":
                continue
            report = gyre.check(program)
            grade = _grade(subject, report, seed)
            grades[group][grade] += 1
            print(f"{grade:10}  {group:15}  {program.name}  ->  {report}", flush=True)
    print_table([
        ["", "programs", *Grade],
        *([group, str(tally.total()), *(share(tally[grade], tally.total()) for grade in Grade)]
          for group, tally in grades.items()),
    ])
    return not any(tally[Grade.NOT_JUDGED] for tally in grades.values())


def _groups(chosen: list[Template], seed: int, count: int) -> dict[str, list[Subject]]:
    rng = Random(seed)

    def sample(mistakes: int, slips: int, size: int) -> list[Subject]:
        # Templates take turns; otherwise those with the most switches would crowd out the rest.
        pools = [_subjects(template, mistakes, slips) for template in chosen]
        rng.shuffle(pools)
        for pool in pools:
            rng.shuffle(pool)
        return [pool[turn] for turn in range(size) for pool in pools if turn < len(pool)][:size]

    return {
        "singles": [subject for template in chosen for subject in _subjects(template, 1, 0)],
        "pairs": sample(2, 0, count - count // 2),
        "triples": sample(3, 0, count // 2),
        "beside-unlisted": sample(1, 1, count // 3),
        "unlisted": [subject for template in chosen for subject in _subjects(template, 0, 1)],
    }


def _subjects(template: Template, mistakes: int, slips: int) -> list[Subject]:
    listed = [switch for switch in template.switches if mistake_of(switch) != SLIP]
    unlisted = [switch for switch in template.switches if mistake_of(switch) == SLIP]
    choices = product(combinations(listed, mistakes), combinations(unlisted, slips))
    return [Subject(template, a + b) for a, b in choices if template.composes(a + b)]


def _grade(subject: Subject, report: Report, seed: int) -> Grade:
    if not report.judged:
        return Grade.NOT_JUDGED
    if report.mistakes == subject.truth:
        return Grade.ACCEPTED if report.verdict == "accepted" else Grade.EXACT
    if report.mistakes - subject.truth:
        twins = (other for other in _subjects(subject.template, len(report.mistakes), 0)
                 if other.truth == report.mistakes)
        alike = any(behave_alike(subject.program, twin.program, seed) for twin in twins)
        return Grade.ALIKE if alike else Grade.WRONG_NAME
    named = [switch for switch in subject.switches
             if mistake_of(switch) in report.mistakes | {SLIP}]
    if behave_alike(subject.program, subject.template.program(named), seed):
        return Grade.HIDDEN
    return Grade.ACCEPTED if report.verdict == "accepted" else Grade.INCOMPLETE
