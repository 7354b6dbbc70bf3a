"""The command line: `python3 -m study naming|siblings|mutants|lines|real|weights`."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from . import lines, mutants, naming, real, siblings, weights
from .gyre import Gyre


def _executable(text: str) -> str:
    found = shutil.which(text)
    if found is None:
        raise argparse.ArgumentTypeError(f"{text} is not an executable")
    return found


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text} is not a whole number")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python3 -m study",
        epilog="Exits with 1 if gyre could not judge some program, and 0 whatever the scores, "
               "unless --least-fixed is given.")
    commands = parser.add_subparsers(required=True, metavar="STUDY")
    for name, module, count, counted in [
        ("naming", naming, 60, "pairs and triples in all; every single mistake is added, "
                               "and a third as many beside an unlisted slip"),
        ("siblings", siblings, 30, "as for naming"),
        ("mutants", mutants, 200, "mutants to check"),
        ("lines", lines, 0, ""),
        ("real", real, 50, "faults to check"),
        ("weights", weights, 0, ""),
    ]:
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        command.set_defaults(run=module.run)
        command.add_argument("--lister" if module is weights else "--gyre", dest="program",
                             required=True, type=_executable, metavar="PATH")
        if module in (real, weights):
            command.add_argument("folder", type=Path, help="of faults, laid out as ConDefects' are")
        if module is real:
            command.add_argument("problems", type=Path, help="a folder of statements PROBLEM/en.md")
            command.add_argument("--options", default="--no-deadline",
                                 help="for `gyre check` (default --no-deadline)")
        command.add_argument("--seed", type=int, default=1,
                             help="for the sample and the study's own inputs (default 1)")
        if module is lines:
            command.add_argument("--folder", type=Path, default=Path(__file__).parent / "unseen",
                                 metavar="DIR", help="of programs (default study/unseen)")
            command.add_argument("--right", action="store_true",
                                 help="also check each program without its faults")
            command.add_argument("--least-fixed", type=_count, metavar="N",
                                 help="fail if fewer are mended, or if any fix is wrong")
        elif module is weights:
            command.add_argument("--no-reference", action="store_true",
                                 help="list the edits without a reference's source")
            command.add_argument("--write", action="store_true",
                                 help="put the fitted weights into the *.edits files")
        else:
            command.add_argument("--count", type=_count, default=count,
                                 help=f"{counted} (default {count})")
        command.add_argument("--only", default="", metavar="SUBSTRING",
                             help="check only the programs whose name contains this; "
                                  "for the last three studies it is a regular expression")
        command.add_argument("--keep", type=Path, metavar="DIR",
                             help="keep each program and gyre's JSON line here")
    return parser


def main() -> int:
    options = _parser().parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        if options.run is weights.run:
            weights.run(options.program, options.folder, folder, options.seed, options.only,
                        not options.no_reference, options.write)
            return 0
        gyre = Gyre(options.program, folder.resolve())
        if options.run is real.run:
            return 0 if real.run(gyre, options.folder, options.problems, options.seed,
                                 options.only, options.count, options.options) else 1
        if options.run is lines.run:
            judged = lines.run(gyre, options.folder, options.seed, options.only, options.right,
                               options.least_fixed)
            return 0 if judged else 1
        return 0 if options.run(gyre, options.seed, options.count, options.only) else 1


if __name__ == "__main__":
    sys.exit(main())
