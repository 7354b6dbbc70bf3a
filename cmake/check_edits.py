"""Holds the *.edits files that it is given to the format in docs/lines.md. The build runs it."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"


def found_in(files: str, pattern: str) -> set[str]:
    return {name for path in SOURCE.glob(files)
            for name in re.findall(pattern, path.read_text("utf-8"), re.MULTILINE)}


def read_profile(path: Path) -> dict[str, str]:
    entries: dict[str, str] = {}
    for line in path.read_text("utf-8").splitlines():
        key, _, value = line.partition(" ")
        if key == "extends":
            entries |= read_profile(PROFILE_FILES[value])
        elif value.startswith("="):
            entries[key] = value[1:].strip()
    return entries | {f"is {path.stem}": "", "is all": ""}


PROFILE_FILES = {path.stem: path for path in SOURCE.rglob("*.profile")}
PROFILES = {name: read_profile(path) for name, path in PROFILE_FILES.items()}
LANGUAGES = {name: entries for name, entries in PROFILES.items() if "grammar" in entries}
# These come from the code that gives them their meaning, so that there is no second list.
PLACES = found_in("repair/places.cpp", r'where == "(\w+)"') | {"swap"}
TERMS = found_in("repair/*.cpp", r'\(kind == "(\w+)"')
WEIGHT = r"[1-9][0-9]{0,3}"
LETTERS = found_in("repair/rewrites.cpp", r"case '([A-Z])':") | set("ABCDST")
REASONS = (found_in("repair/messages.en.txt", r"^why\.(\S+) =")
           & found_in("repair/messages.ko.txt", r"^why\.(\S+) ="))


@dataclass
class Entry:
    """A line that starts at the margin, and the indented lines under it."""

    line: int
    key: str
    value: str
    body: list[tuple[int, str]] = field(default_factory=list)


Faults = Iterator[tuple[int, str]]


def languages_of(names: str) -> list[str]:
    return [language for language, entries in LANGUAGES.items()
            if any(f"is {name}" in entries for name in names.split())]


def spelled(text: str, language: str) -> str:
    """Fills in each @key{A}{B}, as repair/edit_records.cpp does, or raises ValueError."""
    while use := re.search(r"@([A-Za-z]*)((?:\{[^}@]*\})*)(?=[^@]*$)", text):
        spelling = LANGUAGES[language].get(use[1])
        if spelling is None:
            raise ValueError(f"{language}.profile has no spelling for @{use[1]}")
        arguments: dict[str, str] = dict(zip("ABCD", re.findall(r"\{([^}]*)\}", use[2])))
        if set(re.findall(r"\$(\w+)", spelling)) != set(arguments) or text[use.end():][:1] == "{":
            raise ValueError(f"the arguments of @{use[1]} do not fit `{spelling}`")
        filled = re.sub(r"\$(\w+)", lambda name: arguments[name[1]], spelling)
        text = f"{text[:use.start()]}{filled}{text[use.end():]}"
    return text


def check_pattern(text: str, language: str) -> None:
    """Raises ValueError for the first fault."""
    if len(text.split()) < 3:
        raise ValueError("expected WEIGHT PLACE PATTERN ==> REPLACEMENT")
    weight, place, rest = text.split(maxsplit=2)
    if not re.fullmatch(WEIGHT, weight):
        raise ValueError(f"the weight `{weight}` is not a whole number from 1 to 9999")
    if place not in PLACES:
        raise ValueError(f"unknown place `{place}`")
    sides = [spelled(side, language) for side in rest.split(" ==> ")]
    if place == "swap":
        if "==>" in rest or "$" in sides[0] or len(sides[0].split()) < 2:
            raise ValueError("a swap is two or more tokens, with no placeholder and no ==>")
        return
    if len(sides) != 2:
        raise ValueError("expected one ` ==> ` between the pattern and its replacement")
    for token in rest.split(" ==> ")[0].split():
        is_spelling = re.search(r"@|\S\}|\}\{", token)
        if not is_spelling and not re.fullmatch(r"\$\w*|\w+|[^\w$]+|'[^']*'|\"[^\"]*\"", token):
            raise ValueError(f"`{token}` needs spaces between its tokens")
    bound, written = (set(re.findall(r"\$([A-Za-z]*)", side)) for side in sides)
    if unknown := (bound - LETTERS) or (written - bound - TERMS):
        raise ValueError(f"unknown placeholder ${min(unknown)}")


def pattern_faults(entry: Entry) -> Faults:
    for line, text in entry.body:
        try:
            for language in languages_of(entry.value):
                check_pattern(text, language)
        except ValueError as fault:
            yield line, str(fault)


def example_faults(entry: Entry, covered: list[str]) -> Faults:
    for language in entry.value.split():
        if language not in covered:
            yield entry.line, f"`{language}` is not a language that this edit is for"
    for line, text in entry.body:
        if text[:2] not in ("- ", "+ ", "| ", "  "):
            yield line, "an example's line has `- `, `+ `, `| ` or two more spaces before its code"
    before, after = ([text[2:] for _, text in entry.body if text[0] != sign] for sign in "+-")
    if before == after:
        yield entry.line, "the example changes nothing"


def reason_faults(head: Entry, entries: list[Entry]) -> Faults:
    reasons = [entry for entry in entries if entry.key.startswith("reason")]
    if sorted(entry.key for entry in reasons) not in (["reason"], ["reason.en", "reason.ko"]):
        yield head.line, "expected one `reason`, or else one `reason.en` and one `reason.ko`"
    is_coded = any(entry.key == "code" for entry in entries)
    for entry in reasons:
        if entry.key != "reason":
            if set(re.findall(r"\{[^}]*\}?", entry.value)) - {"{old}", "{new}"}:
                yield entry.line, "a reason may hold only {old} and {new}"
        elif entry.value not in REASONS and not (is_coded and entry.value == "inherited"):
            yield entry.line, f"unknown reason `{entry.value}`"


def record_faults(head: Entry, entries: list[Entry]) -> Faults:
    keys = {entry.key for entry in entries}
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", head.value):
        yield head.line, "a name is lower-case words with hyphens between them"
    if ("for" in keys) == ("code" in keys):
        yield head.line, "expected either patterns under `for`, or `code`"
    if "example" not in keys:
        yield head.line, f"{head.value} has no example"
    yield from reason_faults(head, entries)
    covered = languages_of("all" if "code" in keys else
                           " ".join(entry.value for entry in entries if entry.key == "for"))
    for entry in entries:
        if entry.key == "for":
            for name in sorted(set(entry.value.split()) - set(PROFILES) - {"all"}):
                yield entry.line, f"unknown language `{name}`"
            yield from pattern_faults(entry)
        elif entry.key == "example":
            yield from example_faults(entry, covered)
        elif entry.key == "code":
            weight, _, file = entry.value.partition(" ")
            if not re.fullmatch(WEIGHT, weight) or not file:
                yield entry.line, "expected `code WEIGHT FILE`"
            elif head.value not in found_in(f"repair/{file}", r'"([a-z0-9-]+)"'):
                yield entry.line, f"src/repair/{file} makes no edit of this name"
        elif entry.key not in ("reason", "reason.en", "reason.ko"):
            yield entry.line, f"unknown key `{entry.key}`"


def file_faults(path: Path, names: dict[str, str]) -> Faults:
    """`names` says where each record so far was defined."""
    records: list[list[Entry]] = []
    for line, text in enumerate(path.read_bytes().decode("utf-8").split("\n"), 1):
        key, _, value = text.partition(" ")
        if text != text.rstrip() or "\t" in text:
            yield line, "a line may hold no tab, and may not end in a space or a carriage return"
        elif not text or text.startswith("#"):
            continue
        elif key and not value:
            yield line, f"`{key}` needs a value"
        elif key == "edit":
            records.append([Entry(line, key, value.strip())])
        elif key and records:
            records[-1].append(Entry(line, key, value.strip()))
        elif text.startswith("  ") and records and records[-1][-1].key in ("for", "example"):
            records[-1][-1].body.append((line, text[2:]))
        else:
            yield line, "expected `edit NAME`, or two spaces under a `for` or an `example`"
    for head, *entries in records:
        if head.value in names:
            yield head.line, f"{head.value} is already defined at {names[head.value]}"
        names.setdefault(head.value, f"{path}:{head.line}")
        for entry in entries:
            if entry.key == "for" and not entry.body:
                yield entry.line, "`for` has no pattern under it"
        yield from record_faults(head, entries)


def profile_faults(path: Path) -> Faults:
    for line, text in enumerate(path.read_text("utf-8").splitlines(), 1):
        if not re.fullmatch(r"|#.*|extends \S+|\S+ =( .*)?", text):
            yield line, "expected `extends NAME` or `KEY = VALUE`; edits belong in src/repair/edits"
        elif text.startswith(("unsafe =", "large =", "lone =")):
            known = REASONS | found_in("**/*.edits", r"^edit (\S+)")
            for reason in set(text.split()[2:]) - known:
                yield line, f"unknown reason `{reason}`"


def main() -> int:
    names: dict[str, str] = {}
    checks = [(path, profile_faults(path)) for path in PROFILE_FILES.values()]
    checks += [(path, file_faults(path, names)) for path in map(Path, sys.argv[1:])]
    errors = [f"{path}:{line}: error: {fault}\n"
              for path, faults in checks for line, fault in sorted(faults)]
    sys.stderr.writelines(errors)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
