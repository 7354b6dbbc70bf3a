"""Runs every benchmark and prints Markdown tables of ratios. Started by scripts/bench."""

import json
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Callable, Sequence

import numpy as np

EXAMPLES = Path(__file__).resolve().parent.parent / "examples/solutions"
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


def median_seconds(action: Callable[[], Any]) -> float:
    def once() -> float:
        start = time.perf_counter()
        action()
        return time.perf_counter() - start
    return statistics.median(once() for _ in range(9))


def numpy_roll(_: Path, __: Path) -> None:
    side = 3000
    grid = np.ones((side, side), dtype=np.int32)
    copy = grid.copy()

    def roll_rings() -> None:
        for near in range(side // 2):
            far = side - 1 - near
            edges = (grid[near, near:far], grid[near:far, far],
                     grid[far, far:near:-1], grid[far:near:-1, near])
            rolled = np.roll(np.concatenate(edges), -STEPS).reshape(4, -1)
            for edge, numbers in zip(edges, rolled):
                edge[:] = numbers

    ratio = median_seconds(roll_rings) / median_seconds(lambda: np.copyto(copy, grid))
    print(f"NumPy's roll for each ring, int32 {side}x{side}: {ratio:.0f}x memcpy\n")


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


def check(build: Path, _: Path) -> None:
    def timed(*arguments: object) -> tuple[int, float]:
        start = time.perf_counter()
        report = json.loads(output_of(build / "gyre", "check", "--json", *arguments))
        if report["verdict"] != "accepted":
            sys.exit(f"not accepted: {report}")
        return report["cases"], time.perf_counter() - start

    rows = []
    for problem, compares in (("16927", True), ("17822", False)):
        for path in sorted((EXAMPLES / problem).glob("accepted.*")):
            if path.suffix in (".c", ".kt"):
                continue
            timed(path)  # Fills the build cache, for both of the runs that count.
            cases, seconds = timed(path)
            gain = ""
            if compares and path.suffix != ".cpp":
                fresh_cases, fresh_seconds = timed(path, "--no-warm", "--cases", cases)
                gain = f"{cases / seconds / (fresh_cases / fresh_seconds):.1f}x"
            rows.append([f"{problem}/{path.name}", str(cases), f"{seconds:.1f} s", gain])
    table(["`gyre check`", "Cases", "Whole command", "Cases a second, warm / fresh"], rows)


def folder(build: Path, work: Path) -> None:
    sources = sorted(EXAMPLES.glob("*/*.*"))
    sources += [source for source in sources if source.stem == "accepted"]
    for number, source in enumerate(sources[:50]):
        copy = work / "group" / f"{number}-{source.parent.name}{source.suffix}"
        copy.parent.mkdir(exist_ok=True)
        shutil.copy(source, copy)
    start = time.perf_counter()
    lines = output_of("env", f"XDG_CACHE_HOME={work}", build / "gyre", "check", "--json",
                      work / "group").splitlines()
    accepted = sum(json.loads(line)["verdict"] == "accepted" for line in lines)
    print(f"A folder of {len(lines)} solutions, {accepted} of them right, with an empty cache: "
          f"{time.perf_counter() - start:.0f} s\n")


def main() -> None:
    parts = {part.__name__: part for part in (kernels, numpy_roll, solve, check, folder)}
    with tempfile.TemporaryDirectory() as work:
        for name in sys.argv[2:] or parts:
            parts[name](Path(sys.argv[1]), Path(work))


if __name__ == "__main__":
    main()
