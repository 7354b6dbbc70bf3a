"""Right solutions with mistakes that can be switched on.

A file in templates/ is named FAMILY_STYLE.EXTENSION.txt and has two kinds of markup:

    «right¦switch:wrong¦other:wrong»     within a line
    @if switch / @else / @end            on lines of their own; these nest

A switch is a mistake's id, `id.variant` where there are several ways to make it, or `slip.name`
for a slip that gyre does not list.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from .oracle import DISKS, FLIPS, GEARS, RINGS, SQUARES
from .program import Program

SLIP = "slip"

_PROBLEMS = {"rings": RINGS, "disks": DISKS, "gears": GEARS, "flips": FLIPS, "squares": SQUARES}
_CHOICE = re.compile("«(.*?)»")
_SWITCH = re.compile(r"(?:^@if |¦)([\w.-]+)", re.MULTILINE)


def mistake_of(switch: str) -> str:
    return switch.partition(".")[0]


@dataclass(frozen=True)
class Template:
    name: str
    problem: str
    extension: str
    text: str

    @property
    def switches(self) -> list[str]:
        return sorted(set(_SWITCH.findall(self.text)))

    def program(self, switches: Collection[str] = ()) -> Program:
        name = "+".join([self.name, *sorted(switches)])
        return Program(name, self.problem, self.extension, self._render(switches))

    def composes(self, switches: Collection[str]) -> bool:
        """False where two switches are one mistake, or one removes the code another changes."""
        if len({mistake_of(switch) for switch in switches}) < len(switches):
            return False
        source = self._render(switches)
        return all(self._render(set(switches) - {switch}) != source for switch in switches)

    def _render(self, switches: Collection[str]) -> str:
        def choose(match: re.Match[str]) -> str:
            right, *others = match[1].split("¦")
            choices = (other.split(":", 1) for other in others)
            return next((wrong for switch, wrong in choices if switch in switches), right)

        lines = []
        branches: list[bool] = []
        for line in self.text.splitlines():
            if line.startswith("@if "):
                branches.append(line.removeprefix("@if ") in switches)
            elif line == "@else":
                branches[-1] = not branches[-1]
            elif line == "@end":
                branches.pop()
            elif all(branches):
                lines.append(_CHOICE.sub(choose, line) + "\n")
        return "".join(lines)


def templates() -> list[Template]:
    found = []
    for path in sorted((Path(__file__).parent / "templates").glob("*.txt")):
        style, extension, _ = path.name.split(".")
        problem = _PROBLEMS[style.partition("_")[0]]
        found.append(Template(f"{style}_{extension}", problem, extension, path.read_text("utf-8")))
    return found
