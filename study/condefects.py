"""Reads a folder laid out as ConDefects' `Code` is: PROBLEM/LANGUAGE/ID/faultyVersion.EXT."""

import difflib
import random
from dataclasses import dataclass
from pathlib import Path

LANGUAGES = {".py": "python", ".java": "java", ".js": "node", ".c": "c", ".cpp": "cpp"}


@dataclass(frozen=True)
class Fault:
    faulty: Path

    @property
    def accepted(self) -> Path:
        """The author's own next version, which gyre must never be shown."""
        return self.faulty.with_stem("correctVersion")

    @property
    def problem(self) -> str:
        return self.faulty.parts[-4]

    @property
    def name(self) -> str:
        return f"{self.problem}-{self.faulty.parent.name}{self.faulty.suffix}"

    def references(self, seed: int) -> list[Path]:
        """Other people's accepted versions. One that is much like this may be the same author's."""
        own = text_of(self.accepted).split()
        others = [path for path in sorted(self.faulty.parents[2].glob("*/*/correctVersion.*"))
                  if difflib.SequenceMatcher(None, own, text_of(path).split()).quick_ratio() < 0.8]
        random.Random(f"{seed} {self.name}").shuffle(others)
        return others


def text_of(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def faults_in(folder: Path) -> list[Fault]:
    return [Fault(path) for path in sorted(folder.glob("*/*/*/faultyVersion.*"))]
