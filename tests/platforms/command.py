"""Drives the program that $GYRE names, from a Korean folder of its own, on any system."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

EXAMPLES = pathlib.Path(__file__).resolve().parents[2] / "examples" / "solutions"
GYRE = os.path.abspath(os.environ["GYRE"])
IS_WINDOWS = os.name == "nt"
INPUT, ANSWER = "2 2 1\n1 2\n3 4\n", "2 4\n1 3\n"


def example(name):
    return (EXAMPLES / name).read_text("utf-8")


def ids(entries):
    return {entry["id"] for entry in entries} - {"no-sandbox", "no-sanitizer"}


class CommandTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cache = tempfile.TemporaryDirectory()
        cls.addClassCleanup(cache.cleanup)
        cls.cache = pathlib.Path(cache.name)

    def setUp(self):
        root = tempfile.TemporaryDirectory()
        self.addCleanup(root.cleanup)
        self.folder = pathlib.Path(root.name) / "풀이 모음 🌀"
        self.scratch = pathlib.Path(root.name) / "임시 폴더"
        self.folder.mkdir()
        self.scratch.mkdir()
        self.environment = {
            **os.environ, "LC_ALL": "C.UTF-8",
            **dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(self.scratch)),
            **dict.fromkeys(("XDG_CACHE_HOME", "LOCALAPPDATA"), str(self.cache))}
        self.save("입력.txt", INPUT)

    def tearDown(self):
        self.assertEqual(list(self.scratch.rglob("*")), [])

    def save(self, name, text, encoding="utf-8"):
        """As Windows' editors do."""
        (self.folder / name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
        return name

    def gyre(self, *words, given=b""):
        done = subprocess.run([GYRE, *words], cwd=self.folder, env=self.environment, input=given,
                              capture_output=True, timeout=300)
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    def check(self, name, source, *more):
        may_skip = not name.endswith(".py")
        _, output, errors = self.gyre("check", "16927", self.save(name, source), "--json", *more)
        self.assertTrue(output, errors)
        report = json.loads(output)
        if may_skip and "CI" not in os.environ and "missing-toolchain" in ids(report["notes"]):
            self.skipTest(f"nothing here runs {name}")
        return report

    def check_once(self, name, source, *more):
        return self.check(name, source, "--only", "--input", "입력.txt", "--hint", "cause", *more)

    def assert_verdict(self, report, verdict):
        self.assertEqual(report["verdict"], verdict, report)
