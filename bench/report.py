"""Runs every benchmark and prints Markdown tables of ratios. Started by scripts/bench."""

import json
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Sequence

import numpy as np

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "examples/solutions"
ORDINARY = ROOT / "examples/benchmark"
STEPS = 999_999_937


def output_of(*command: object) -> bytes:
    done = subprocess.run([str(word) for word in command], capture_output=True)
    if done.returncode > 1:
        sys.exit(done.stderr.decode())
    return done.stdout


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(row) + " |")
    print(flush=True)


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms"


def kernels(build: Path, _: Path) -> None:
    subprocess.run([build / "kernel_benchmarks"], check=True)
    print(flush=True)


def solve(build: Path, work: Path) -> None:
    rows = []
    for side, runs in ((300, 40), (3000, 2)):
        path = work / "input"
        cells = np.random.default_rng(1).integers(1, 10**8 + 1, (side, side))
        np.savetxt(path, cells, fmt="%d", header=f"{side} {side} {STEPS}", comments="")
        commands = ([str(build / "gyre"), "solve", "16927", str(path)],
                    [str(build / "plain_solve"), str(path)])
        if output_of(*commands[0]) != output_of(*commands[1]):
            sys.exit("the two programs disagree")
        # Short rounds in turn, so that a busy spell on the machine slows both alike.
        rounds = []
        for _ in range(15):
            output_of("hyperfine", "-N", "--warmup=1", f"--runs={runs}", "--style=none",
                      "--export-json", work / "times", *map(shlex.join, commands))
            rounds.append([one["median"]
                           for one in json.loads((work / "times").read_text())["results"]])
        ours, plain = (float(statistics.median(times)) for times in zip(*rounds))
        output_of("/usr/bin/time", "-f%M", "-o", work / "peak", *commands[0])
        allowed = path.stat().st_size + 8 * side * side + 16e6
        rows.append([f"{side}x{side}", milliseconds(ours), f"{plain / ours:.1f}x",
                     f"{int((work / 'peak').read_text()) * 1024 / 1e6:.0f} MB",
                     f"{allowed / 1e6:.0f} MB"])
    table(["`gyre solve 16927`", "gyre", "Plain program / gyre", "Peak memory",
           "Input + 8 bytes a cell + 16 MB"], rows)


def timed_check(gyre: Path, cache: Path, *arguments: object) -> tuple[float, list[Any]]:
    start = time.perf_counter()
    output = output_of("env", f"XDG_CACHE_HOME={cache}", gyre, "check", "--json", *arguments)
    return time.perf_counter() - start, [json.loads(line) for line in output.splitlines()]


def edited(source: Path) -> str:
    """Its text with a comment that no cache has seen."""
    return source.read_text() + f"{'#' if source.suffix == '.py' else '//'} {time.time_ns()}\n"


def check(build: Path, work: Path) -> None:
    with_bits = work / "16927" / "bits.cpp"
    with_bits.parent.mkdir()
    with_bits.write_text(re.sub("(#include .*\n)+", "#include <bits/stdc++.h>\n",
                                (EXAMPLES / "16927/accepted.cpp").read_text()))
    sources = [EXAMPLES / problem / f"accepted.{extension}"
               for extension in ("cpp", "py", "java") for problem in ("16927", "17822")]

    def measure(source: Path) -> tuple[float, int]:
        copy = work / source.name
        copy.write_text(edited(source))
        seconds, [report] = timed_check(build / "gyre", work / "cache", source.parent.name, copy)
        if report["verdict"] != "accepted":
            sys.exit(f"not accepted: {report}")
        return seconds, report["cases"]

    rows = []
    for source in (with_bits, *sources):
        shutil.rmtree(work / "cache", ignore_errors=True)
        # The first two rounds fill the cache, and are shown apart.
        rounds = [measure(source) for _ in range(5)]
        seconds, cases = sorted(rounds[2:])[1]
        rows.append([f"{source.parent.name}/{source.name}", f"{seconds:.1f} s", str(cases),
                     ", ".join(f"{first:.1f} s" for first, _ in rounds[:2])])
    table(["`gyre check`", "Time", "Cases", "The first two checks"], rows)


def ordinary(build: Path, work: Path) -> None:
    """A list of up to 100,000 numbers, with a reference in Python."""
    def median(source: Path, text: str, verdict: str, *options: object) -> tuple[float, int]:
        rounds = []
        for _ in range(5):  # The first two fill the cache.
            (work / source.name).write_text(text)
            (work / source.name).write_text(edited(work / source.name))
            seconds, [report] = timed_check(build / "gyre", work / "cache", *options,
                                            work / source.name, "--answers", "unique")
            if report["verdict"] != verdict or (verdict == "wrong-answer" and not report["fix"]):
                sys.exit(f"not {verdict}, or no fix: {report}")
            rounds.append((seconds, report["cases"]))
        return sorted(rounds[2:])[1]

    problem, mine = ORDINARY / "problem.toml", ORDINARY / "Main.py"
    rows = []
    for source in (mine, mine.with_suffix(".cpp"), mine.with_suffix(".java")):
        slip = source.read_text().replace("total + profit", "total - profit")
        seconds, cases = median(source, source.read_text(), "accepted", problem)
        rows.append([source.name, f"{seconds:.1f} s", str(cases),
                     f"{median(source, slip, 'wrong-answer', problem)[0]:.1f} s"])
    table(["`gyre check`", "A right solution", "Cases", "A slip, to its tested fix"], rows)

    start, loops = time.perf_counter(), 100
    output_of("bash", "-c", f'for i in $(seq {loops}); do "$0" "$1/generator.py" $i > "$2/in"; '
              '"$0" "$1/Main.py" < "$2/in" > "$2/a"; "$0" "$1/right.py" < "$2/in" > "$2/b"; '
              'cmp "$2/a" "$2/b"; done', sys.executable, ORDINARY, work)
    loop = loops / (time.perf_counter() - start)
    generated = ("--generator", ORDINARY / "generator.py", "--reference", ORDINARY / "right.py")
    rows = [["The shell loop", f"{loop:.0f}", ""]]
    for name, verdict, options in (("With a problem file", "accepted", (problem,)),
                                   ("With a generator", "unconfirmed", generated)):
        seconds, cases = median(mine, mine.read_text(), verdict, *options)
        rows.append([name, f"{cases / seconds:.0f}", f"{cases / seconds / loop:.0f}x"])
    table(["In Python", "Cases a second", "Over the shell loop"], rows)


def folder(build: Path, work: Path) -> None:
    right = [source for source in sorted(EXAMPLES.glob("*/accepted.*"))
             if source.suffix in (".cpp", ".py", ".java")
             and source.parent.name in ("16926", "16927", "17822")]
    (work / "group").mkdir()
    for number in range(50):
        source = right[number % len(right)]
        (work / f"group/{number}-{source.parent.name}{source.suffix}").write_text(edited(source))
    seconds, reports = timed_check(build / "gyre", work / "empty-cache", work / "group")
    if [report["verdict"] for report in reports] != ["accepted"] * 50:
        sys.exit(f"not all accepted: {reports}")
    print(f"A folder of 50 right solutions, with an empty cache: {seconds:.0f} s.\n")


def main() -> None:
    parts = {part.__name__: part for part in (kernels, solve, check, ordinary, folder)}
    with tempfile.TemporaryDirectory() as work:
        for name in sys.argv[2:] or parts:
            parts[name](Path(sys.argv[1]), Path(work))


if __name__ == "__main__":
    main()
