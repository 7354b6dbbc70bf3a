"""Asks `gyre check --json` about one program."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .program import Program


@dataclass(frozen=True)
class Report:
    verdict: str
    mistakes: frozenset[str] = frozenset()

    @property
    def judged(self) -> bool:
        """Every program sent compiles, so these verdicts say nothing about its behaviour."""
        return self.verdict not in ("no-report", "not-checked", "compile-error")

    def __str__(self) -> str:
        return " ".join([self.verdict, *sorted(self.mistakes)])


@dataclass(frozen=True)
class Gyre:
    executable: str
    folder: Path

    def check(self, program: Program, *options: str) -> Report:
        """Leaves the program and gyre's JSON line side by side in the folder."""
        path = self.folder / f"{program.name}.{program.extension}"
        path.write_text(program.source, "utf-8")
        command = [self.executable, "check", program.problem, str(path), "--json",
                   "--hint", "cause", *options]
        # stderr stays ours, so that gyre's reason is seen when it gives no report.
        done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
        path.with_suffix(".json").write_bytes(done.stdout)
        try:
            line = json.loads(done.stdout)
            return Report(line["verdict"], frozenset(entry["id"] for entry in line["mistakes"]))
        except (ValueError, KeyError):
            return Report("no-report")
