"""How often gyre points at the faulty line, and offers a fix that is right."""

import difflib
import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .gyre import Gyre
from .oracle import same_answer
from .table import print_table, share
from .template import SLIP, Template, mistake_of

_SECONDS = 20
_CASES = 20  # for each fix, each in a process of its own


@dataclass(frozen=True)
class Result:
    faults: int
    failed: bool
    distance: int | None  # from the first location to the nearest faulty line
    fixed: bool
    wrong_fix: bool
    named: bool | None  # None if it makes no listed mistake
    seconds: float
    accused_right: bool | None  # None if the program with no fault is not accepted


def _is_code(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith(("//", "# "))


def faulty_lines(template: Template) -> set[int]:
    """In the faulty program. Where code is missing, they are the code on either side."""
    right = template.program().source.splitlines()
    wrong = template.program(template.switches).source.splitlines()
    lines: set[int] = set()
    for tag, _, _, start, end in difflib.SequenceMatcher(None, right, wrong, False).get_opcodes():
        if tag == "delete":
            before = max((i for i in range(start) if _is_code(wrong[i])), default=0)
            after = min((i for i in range(start, len(wrong)) if _is_code(wrong[i])), default=before)
            lines.update(range(before + 1, after + 2))
        elif tag != "equal":
            lines.update(range(start + 1, end + 1))
    return lines


def _build(source: str, extension: str, folder: Path) -> list[str]:
    folder.mkdir()
    path = folder / f"Main.{extension}"
    path.write_text(source, "utf-8")
    program = str(folder / "main")
    build, command = {
        "py": (["true"], ["python3", str(path)]),
        "js": (["true"], ["node", "--stack-size=65536", str(path)]),
        "java": (["javac", "-encoding", "UTF-8", str(path)],
                 ["java", "-XX:+UseSerialGC", "-Xss512m", "-cp", str(folder), "Main"]),
        "c": (["gcc", "-O2", "-w", str(path), "-o", program, "-lm"], [program]),
        "cpp": (["g++", "-O2", "-w", "-std=gnu++17", str(path), "-o", program], [program]),
    }[extension]
    subprocess.run(build, check=True)
    return command


def _output(command: list[str], path: Path) -> str | None:
    with path.open("rb") as text:
        try:
            done = subprocess.run(command, stdin=text, capture_output=True, text=True,
                                  errors="replace", timeout=_SECONDS)
        except subprocess.TimeoutExpired:
            return None
    return done.stdout if done.returncode == 0 else None


def _is_right(gyre: Gyre, template: Template, path: Path, patch: str, seed: int) -> bool:
    """Whether the patch applies, and gives a program that answers as the right one does."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        patched = folder / "patched"
        applied = subprocess.run(["patch", "--silent", "--fuzz=0", "-o", patched, path],
                                 input=patch.encode())
        if applied.returncode != 0:
            return False
        mended = _build(patched.read_text("utf-8"), template.extension, folder / "mended")
        right = _build(template.program().source, template.extension, folder / "right")

        def agrees(index: int) -> bool:
            case = folder / f"{index}.in"
            command = [gyre.executable, "gen", template.problem, "--seed", str(seed + 1000 + index)]
            case.write_bytes(subprocess.run(command, check=True, capture_output=True).stdout)
            expected = _output(right, case)
            return expected is None or same_answer(_output(mended, case) or "", expected)

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return all(pool.map(agrees, range(_CASES)))


def _check(gyre: Gyre, template: Template, path: Path, seed: int) -> Any:
    command = [gyre.executable, "check", template.problem, str(path), "--json", "--seed", str(seed),
               "--no-deadline"]  # so that the count does not depend on the machine
    line = subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout
    path.with_suffix(".json").write_text(line, "utf-8")
    return json.loads(line)


def _accuses_right_program(gyre: Gyre, template: Template, seed: int) -> bool | None:
    """None if gyre does not accept the program that has no switch on."""
    path = gyre.folder / f"{template.name}_right.{template.extension}"
    path.write_text(template.program().source, "utf-8")
    report = _check(gyre, template, path, seed)
    if report["verdict"] != "accepted":
        print(f"{path.name}: {report['verdict']} with no fault planted", flush=True)
        return None
    return bool(report["locations"] or report["fix"])


def _measure(gyre: Gyre, template: Template, seed: int, also_right: bool) -> Result:
    faulty = template.program(template.switches)
    path = gyre.folder / f"{template.name}.{template.extension}"
    path.write_text(faulty.source, "utf-8")
    start = time.monotonic()
    report = _check(gyre, template, path, seed)
    seconds = time.monotonic() - start

    first = report["locations"][0] if report["locations"] else None
    made = {mistake_of(switch) for switch in template.switches} - {SLIP}
    names = {mistake["id"] for mistake in report["mistakes"]}
    result = Result(
        faults=len(template.switches),
        failed=report["counterexample"] is not None,
        distance=min(abs(first["line"] - n) for n in faulty_lines(template)) if first else None,
        fixed=report["fix"] is not None,
        wrong_fix=report["fix"] is not None
        and not _is_right(gyre, template, path, report["fix"]["patch"], seed),
        named=bool(names & made) if made else None,
        seconds=seconds,
        accused_right=_accuses_right_program(gyre, template, seed) if also_right else None)
    place = f"{first['kind']} {result.distance} from a fault" if first else "no location"
    fix = "WRONG FIX" if result.wrong_fix else "fixed" if result.fixed else "no fix"
    print(f"{path.name}: {result.faults} planted, {report['verdict']}, {place}, {fix}, "
          f"named {sorted(names)} of {sorted(made)}, {seconds:.0f} s", flush=True)
    return result


def _summarise(groups: dict[str, Sequence[Result]]) -> None:
    def row(label: str, holds: Callable[[Result], bool | None]) -> list[str]:
        counted = ([holds(one) for one in group if holds(one) is not None]
                   for group in groups.values())
        return [label, *(share(sum(map(bool, marks)), len(marks)) for marks in counted)]

    def times(label: str, pick: Callable[[list[float]], float]) -> list[str]:
        return [label, *(f"{pick([one.seconds for one in group]):.0f} s" if group else "-"
                         for group in groups.values())]

    print_table([
        ["", *groups],
        ["programs that fail", *(str(len(group)) for group in groups.values())],
        row("first location on a faulty line", lambda one: one.distance == 0),
        row("within two lines of one", lambda one: one.distance in (0, 1, 2)),
        row("a fix", lambda one: one.fixed),
        row("a wrong fix", lambda one: one.wrong_fix),
        row("a true name, of those with a listed mistake", lambda one: one.named),
        row("accepted without its faults, yet given a location", lambda one: one.accused_right),
        times("the whole check, median", statistics.median),
        times("the whole check, longest", max),
    ])


def templates_in(folder: Path, only: str) -> Iterator[Template]:
    """Each `PROBLEM_style.EXT.txt` whose name matches."""
    for path in sorted(folder.glob("*_*.*.txt")):
        if re.search(only, path.name):
            name, extension, _ = path.name.rsplit(".", 2)
            yield Template(f"{name}_{extension}", name.partition("_")[0], extension,
                           path.read_text("utf-8"))


def run(gyre: Gyre, folder: Path, seed: int, only: str, also_right: bool,
        least_fixed: int | None) -> bool:
    """The faulty program of a template has every switch on."""
    results = [_measure(gyre, one, seed, also_right) for one in templates_in(folder, only)]
    failing = [one for one in results if one.failed]
    _summarise({"one-line slip": [one for one in failing if one.faults == 1],
                "several faults": [one for one in failing if one.faults > 1]})
    if least_fixed is not None and (sum(one.fixed for one in results) < least_fixed
                                    or any(one.wrong_fix for one in results)):
        print(f"Fewer than {least_fixed} programs were mended, or a fix was wrong.")
        return False
    return bool(results) and len(failing) == len(results)
