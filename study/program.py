"""Runs a generated program without gyre, for a second opinion on how it behaves."""

import io
import signal
import subprocess
import sys
import tempfile
import traceback
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import CodeType, FrameType
from typing import Literal

from .inputs import inputs
from .oracle import same_answer, solve

_SECONDS = 3
_JAVA_CASES = 150  # Each case starts a JVM.
_PYTHON_RECURSION_LIMIT = 1000


@dataclass(frozen=True)
class Program:
    name: str
    problem: str
    extension: str
    source: str


@dataclass(frozen=True)
class Outcome:
    """A run that did not finish has no output: how far it got is not behaviour to compare."""

    status: Literal["finished", "crashed", "timed out"]
    output: str = ""


Runner = Callable[[str], Outcome]


def compiles(program: Program) -> bool:
    """For Python and C++, the languages that are mutated."""
    if program.extension == "cpp":
        command = ["g++", "-std=gnu++17", "-fsyntax-only", "-xc++", "-"]
        done = subprocess.run(command, input=program.source, text=True, capture_output=True)
        return done.returncode == 0
    try:
        _compile_python(program)
    except SyntaxError:
        return False
    return True


def failing_input(program: Program, seed: int) -> str | None:
    with runner(program) as run:
        for text in _inputs_for(program, seed):
            outcome = run(text)
            expected = solve(program.problem, text)
            if outcome.status != "finished" or not same_answer(outcome.output, expected):
                return text
    return None


def behave_alike(first: Program, second: Program, seed: int) -> bool:
    with runner(first) as run_first, runner(second) as run_second:
        return all(run_first(text) == run_second(text) for text in _inputs_for(first, seed))


@contextmanager
def runner(program: Program) -> Iterator[Runner]:
    if program.extension == "py":
        yield partial(_run_python, _compile_python(program))
        return
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, f"Main.{program.extension}")
        source.write_text(program.source, "utf-8")
        if program.extension == "java":
            build = ["javac", str(source)]
            command = ["java", "-XX:+UseSerialGC", "-cp", folder, "Main"]
        else:
            command = [f"{folder}/main"]
            build = ["g++", "-std=gnu++17", "-O2", "-w", str(source), "-o", *command]
        subprocess.run(build, check=True)
        yield partial(_run_process, command)


def _inputs_for(program: Program, seed: int) -> Sequence[str]:
    cases = inputs(program.problem, seed)
    return cases[:_JAVA_CASES] if program.extension == "java" else cases


def _run_process(command: list[str], text: str) -> Outcome:
    try:
        done = subprocess.run(command, input=text, text=True, errors="replace",
                              capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        return Outcome("timed out")
    return Outcome("finished", done.stdout) if done.returncode == 0 else Outcome("crashed")


def _compile_python(program: Program) -> CodeType:
    with warnings.catch_warnings(action="ignore"):
        code: CodeType = compile(program.source, program.name, "exec")
    return code


def _interrupt(number: int, frame: FrameType | None) -> None:
    raise TimeoutError


def _run_python(code: CodeType, text: str) -> Outcome:
    """Runs in this process, as starting an interpreter costs far more than a tiny case."""
    stdin, recursion_limit = sys.stdin, sys.getrecursionlimit()
    sys.stdin = io.StringIO(text)
    sys.setrecursionlimit(_PYTHON_RECURSION_LIMIT + sum(1 for _ in traceback.walk_stack(None)))
    signal.signal(signal.SIGALRM, _interrupt)
    signal.alarm(_SECONDS)
    try:
        with redirect_stdout(io.StringIO()) as output:
            exec(code, {"__name__": "__main__"})
        return Outcome("finished", output.getvalue())
    except TimeoutError:
        return Outcome("timed out")
    except Exception:
        return Outcome("crashed")
    finally:
        signal.alarm(0)
        sys.stdin = stdin
        sys.setrecursionlimit(recursion_limit)
