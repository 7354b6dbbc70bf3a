"""How often gyre mends programs that people really wrote, with another's as the reference."""

import json
import random
import re
import shlex
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .condefects import LANGUAGES, Fault, faults_in, text_of
from .gyre import Gyre
from .table import print_table, share

_INTERPRETED = (".py", ".js")  # The study builds nobody else's code.


@dataclass(frozen=True)
class Result:
    language: str
    failed: bool
    fix: bool | None  # whether it is right; None if there is none
    line: bool | None  # whether the first is faulty, or that of a right fix


def _references(fault: Fault, seed: int) -> list[Path]:
    return [path for path in fault.references(seed) if path.suffix in _INTERPRETED]


def _check(gyre: Gyre, problem: Path, path: Path, reference: Path, *options: str) -> Any:
    command = [gyre.executable, "check", str(problem), str(path), "--reference", str(reference),
               "--json", *options]
    line = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE).stdout
    path.with_suffix(".json").write_bytes(line)
    return json.loads(line or '{"verdict": "no-report"}')


def _measure(gyre: Gyre, fault: Fault, problem: Path, seed: int, options: list[str]) -> Result:
    folder = gyre.folder / fault.name
    folder.mkdir(exist_ok=True)
    path, patched = (folder / f"{name}{fault.faulty.suffix}" for name in ("Main", "patched"))
    path.write_bytes(fault.faulty.read_bytes())
    report = _check(gyre, problem, path, _references(fault, seed)[0], "--seed", str(seed), *options)
    right = None
    if report.get("fix"):
        subprocess.run(["patch", "--silent", "--binary", "--fuzz=0", "-o", patched, path],
                       input=report["fix"]["patch"].encode(), check=True)
        verdict = _check(gyre, problem, patched, fault.accepted, "--seed", str(seed + 1000),
                         "--hint", "cause", *options)["verdict"]
        right = verdict in ("accepted", "unconfirmed")
    faulty = [int(n) for n in text_of(fault.faulty.with_name("faultLocation.txt")).split()]
    first = (report.get("locations") or [None])[0]
    result = Result(LANGUAGES[path.suffix], bool(report.get("counterexample")), right,
                    first and (bool(right) or first["line"] in faulty))
    fix = {None: "no fix", True: "fixed", False: "WRONG FIX"}[right]
    print(f"{fault.name}: {report['verdict']}, {fix}, line {first and first['line']} of {faulty}",
          flush=True)
    return result


def run(gyre: Gyre, folder: Path, problems: Path, seed: int, only: str, count: int,
        options: str) -> bool:
    """Takes `count` of the faults that have a reference, and a statement `PROBLEM/en.md`."""
    faults = [fault for fault in faults_in(folder) if re.search(only, fault.name)
              and fault.faulty.suffix in _INTERPRETED and _references(fault, seed)
              and (problems / fault.problem / "en.md").exists()]
    random.Random(seed).shuffle(faults)
    results = [_measure(gyre, fault, problems / fault.problem / "en.md", seed, shlex.split(options))
               for fault in faults[:count]]
    groups = {name: [one for one in results if name in ("all", one.language)]
              for name in ["all", *sorted({one.language for one in results})]}

    def row(label: str, holds: Callable[[Result], bool | None]) -> list[str]:
        marks = ([holds(one) for one in group if holds(one) is not None]
                 for group in groups.values())
        return [label, *(share(sum(map(bool, some)), len(some)) for some in marks)]

    print_table([
        ["", *groups],
        ["faults", *(str(len(group)) for group in groups.values())],
        row("a failing input is found", lambda one: one.failed),
        row("the first line is faulty, or that of a right fix", lambda one: bool(one.line)),
        row("a right fix", lambda one: bool(one.fix)),
        row("wrong, of the fixes offered", lambda one: None if one.fix is None else not one.fix),
        row("right, of the lines shown with no fix",
            lambda one: one.line if one.fix is None else None),
    ])
    return bool(results)
