"""Fits the weights of the edits to real faults. It only lists edits, and runs no solution.

An edit's chance of being the fix is taken to be its share of the weight of all that are listed.
Each pattern's weight is drawn towards its record's, and each record's towards a common one.
"""

import difflib
import re
import statistics
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .condefects import LANGUAGES, faults_in, text_of
from .lines import templates_in
from .table import print_table, share

_ROOT = Path(__file__).parent.parent
_NEAR = 12  # lines on either side of a fault; they stand for the code that runs
_USUAL_PATTERN, _USUAL_CODE = 400, 100  # Code gives its edits weights of about 4 of its own.
_SMOOTHING = 1.0  # in faults
_WEIGHTED = re.compile(r"(  |code )(\d+) (.*)")

Rule = tuple[str, str]  # a record's name, and a line of it without the weight
Weights = dict[Rule, float]


@dataclass(frozen=True)
class Listing:
    group: str
    is_held_out: bool  # in the trial fit
    edits: list[tuple[Rule, float]]  # each with its weight over that of its rule
    fix: int | None

    def rank(self, weights: Weights) -> int:
        assert self.fix is not None
        values = [weights.get(rule, 1) * factor for rule, factor in self.edits]
        return sum(value >= values[self.fix] for value in values)


def _listing(lister: str, kept: Path, group: str, is_held_out: bool, faulty: Path, mended: Path,
             more: Sequence[str]) -> Listing:
    if not kept.exists():
        before, after = (text_of(path).splitlines() for path in (faulty, mended))
        changes = difflib.SequenceMatcher(None, before, after, False)
        lines = [n for tag, *span in changes.get_opcodes() if tag != "equal" for n in span[:2]]
        first = min(lines, default=0) + 1
        command = [lister, LANGUAGES[faulty.suffix], str(faulty), str(mended),
                   str(max(first - _NEAR, 0)), str(first + _NEAR), *more]
        kept.write_bytes(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    rows = [line.split("\t") for line in text_of(kept).splitlines()]
    edits = []
    for _, weight, name, line in rows:
        own, _, rest = line.partition(" ")
        edits.append(((name, rest), float(weight) / int(own or 1)))
    return Listing(group, is_held_out, edits,
                   next((i for i, row in enumerate(rows) if row[0] == "1"), None))


def _listings(lister: str, folder: Path, scratch: Path, seed: int, only: str,
              with_reference: bool) -> Iterator[Listing]:
    for fault in faults_in(folder):
        if re.search(only, fault.name):
            other = fault.references(seed)[:1] if with_reference else []
            yield _listing(lister, scratch / f"{fault.name}.tsv", LANGUAGES[fault.faulty.suffix],
                           "5_" in fault.problem, fault.faulty, fault.accepted,
                           [word for path in other for word in (LANGUAGES[path.suffix], str(path))])
    for part in ("seen", "unseen"):
        for template in templates_in(_ROOT / "study" / part, only):
            for switch in template.switches:
                faulty, mended = (scratch / f"{name}.{template.extension}" for name in "ab")
                faulty.write_text(template.program([switch]).source, "utf-8")
                mended.write_text(template.program().source, "utf-8")
                yield _listing(lister, scratch / f"{part}-{template.name}-{switch}.tsv", "rotation",
                               part == "unseen", faulty, mended, ["rotation"])


def _edit_files() -> list[Path]:
    return sorted((_ROOT / "src").rglob("*.edits"))


def _lines(path: Path) -> Iterator[tuple[str, Rule | None]]:
    """Each line of the file, and the rule that it is, if any."""
    name = section = ""
    for line in text_of(path).splitlines():
        if not line.startswith(" "):
            section = line.partition(" ")[0]
            name = line.removeprefix("edit ") if section == "edit" else name
        found = _WEIGHTED.fullmatch(line) if section in ("for", "code") else None
        yield line, (name, found[3]) if found else None


def _fit(listings: Sequence[Listing], rules: Sequence[Rule]) -> tuple[Weights, Weights]:
    """The weights, and how many fixes each rule would make if its weight were the usual one."""
    totals: list[dict[Rule, float]] = []
    hits: Counter[Rule] = Counter()
    for listing in listings:
        if listing.fix is not None:
            hits[listing.edits[listing.fix][0]] += 1
            totals.append(defaultdict(float))
            for rule, factor in listing.edits:
                totals[-1][rule] += factor
    usual = {rule: _USUAL_CODE if rule[1].endswith(".cpp") else _USUAL_PATTERN for rule in rules}
    weights: Weights = dict(usual)
    expected: Weights = {}
    for _ in range(60):
        expected = defaultdict(float)
        for total in totals:
            whole = sum(weights.get(rule, 0) * factor for rule, factor in total.items())
            for rule, factor in total.items():
                expected[rule] += usual.get(rule, 0) * factor / whole
        made: dict[str, float] = defaultdict(lambda: _SMOOTHING)
        due = made.copy()
        for rule in usual:
            made[rule[0]] += hits[rule]
            due[rule[0]] += expected[rule]
        for rule in usual:
            prior = made[rule[0]] / due[rule[0]]
            weights[rule] = (usual[rule] * (hits[rule] + _SMOOTHING)
                             / (expected[rule] + _SMOOTHING / prior))
    return weights, expected


def _report(listings: Sequence[Listing], trial: Weights) -> None:
    groups = {name: [one for one in listings if one.group == name]
              for name in sorted({one.group for one in listings})}
    ranks = [[one.rank(trial) for one in group if one.is_held_out and one.fix is not None]
             for group in groups.values()]
    print_table([
        ["", *groups],
        ["faults", *(str(len(group)) for group in groups.values())],
        ["the author's very fix is listed",
         *(share(sum(one.fix is not None for one in group), len(group))
           for group in groups.values())],
        ["edits listed, median", *(f"{statistics.median(len(one.edits) for one in group):.0f}"
                                   for group in groups.values())],
        ["held out: median rank of the fix",
         *(f"{statistics.median(some):.0f}" if some else "-" for some in ranks)],
        ["held out: among the first 200",
         *(share(sum(rank <= 200 for rank in some), len(some)) for some in ranks)],
    ])


def run(lister: str, folder: Path, scratch: Path, seed: int, only: str, with_reference: bool,
        writes: bool) -> None:
    listings = list(_listings(lister, folder, scratch, seed, only, with_reference))
    rules = [rule for path in _edit_files() for _, rule in _lines(path) if rule]
    _report(listings, _fit([one for one in listings if not one.is_held_out], rules)[0])
    weights, expected = _fit(listings, rules)
    fixing = {one.edits[one.fix][0] for one in listings if one.fix is not None}
    print("\nThese made no fix, where at the usual weight they would have made this many:")
    for rule in sorted(set(rules) - fixing, key=lambda rule: -expected[rule]):
        if expected[rule] >= 2:
            print(f"{expected[rule]:6.1f}  {rule[0]}: {rule[1]}")
    for path in _edit_files() if writes else []:
        path.write_text("".join(
            (re.sub(r"\d+", str(min(max(round(weights[rule]), 1), 9999)), line, count=1)
             if rule else line) + "\n" for line, rule in _lines(path)), "utf-8")
