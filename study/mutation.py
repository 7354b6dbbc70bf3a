"""One-token changes to a Python or C++ program."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from .program import Program

# A string is one token, so that nothing inside it changes.
_TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|\w+|\+\+|--|//|&&|\|\||[-+*/%<>=!]=|\S')
_UNTOUCHED_LINES = ("#include", "import ", "from ")

_SWAPS = {
    "+": ["-"], "-": ["+"], "*": ["+"], "/": ["*"], "%": ["*"],
    "+=": ["-=", "="], "-=": ["+=", "="],
    "<": ["<=", ">"], "<=": ["<", "=="], ">": [">=", "<"], ">=": [">", "=="],
    "==": ["!=", "<=", ">="], "!=": ["==", ">"],
    "n": ["m"], "m": ["n"], "i": ["j"], "j": ["i"], "x": ["y"], "y": ["x"],
    "top": ["bottom"], "bottom": ["right"], "right": ["bottom"],
    "min": ["max"], "break": ["continue"], "continue": ["break"],
}
_SWAPS_BY_EXTENSION = {
    "py": _SWAPS | {
        "/": ["//", "*"], "//": ["*", "%"], "%": ["//"], "and": ["or"], "or": ["and"], "not": [""],
        "True": ["False"], "False": ["True"], "elif": ["if"],
        "popleft": ["pop"], "append": ["appendleft"],
    },
    "cpp": _SWAPS | {
        "%": ["/"], "++": ["--"], "--": ["++"], "&&": ["||"], "||": ["&&"], "!": [""],
        "true": ["false"], "false": ["true"], "else": [""], "double": ["int"],
    },
}


@dataclass(frozen=True)
class Mutant:
    program: Program
    diff: str


def mutants(original: Program) -> Iterator[Mutant]:
    """Some of these do not compile."""
    swaps = _SWAPS_BY_EXTENSION[original.extension]
    lines = original.source.splitlines(keepends=True)
    for row, line in enumerate(lines):
        if line.startswith(_UNTOUCHED_LINES):
            continue
        for token in _TOKEN.finditer(line):
            old, before, after = token[0], line[:token.start()], line[token.end():]
            changes = _nearby(int(old)) if old.isdigit() else swaps.get(old, [])
            for index, new in enumerate(changes, 1):
                name = f"{original.name}+line{row + 1}_col{token.start() + 1}_{index}"
                source = "".join([*lines[:row], before, new, after, *lines[row + 1:]])
                diff = f"{before}«{old} → {new}»{after}".strip()
                yield Mutant(replace(original, name=name, source=source), diff)


def _nearby(number: int) -> list[str]:
    """A large constant is a capacity, which an off-by-one leaves ample, so it is cut instead."""
    if number < 10:
        return [str(number + 1), str(number - 1)]
    return [str(number - 6), str(number // 5)]
