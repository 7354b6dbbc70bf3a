"""Files, text and processes, as each system has them."""

import json
import os
import shutil
import sys
import time
import unittest

from command import ANSWER, INPUT, IS_WINDOWS, CommandTest, example, ids

PRINTS_ANSWER = f"print(end={ANSWER!r})\n"


class System(CommandTest):
    def test_solves_files_as_they_are_saved(self):
        for encoding in ("utf-8-sig", "utf-16", "cp949"):
            name = self.save("예제 1.txt", "# 예제\n" + INPUT, encoding)
            self.assertEqual(self.gyre("solve", "16927", name)[:2], (0, ANSWER))
        self.assertEqual(self.gyre("solve", "16927", given=INPUT.encode())[:2], (0, ANSWER))

    def test_errors_name_korean_files_in_korean(self):
        status, _, errors = self.gyre("solve", "16927", "없는 파일.txt", "--lang", "ko")
        self.assertEqual(status, 2)
        self.assertRegex(errors, "없는 파일.txt.*없습니다")

    def test_reads_a_cp949_source_and_a_file_in_place_of_standard_input(self):
        self.save("a.py", "# 배열 돌리기\nopen('C:/문제/input.txt').read()\n" + PRINTS_ANSWER, "cp949")
        report = json.loads(
            self.gyre("check", "16927", "a.py", "--only", "--input", "입력.txt", "--json")[1])
        self.assert_verdict(report, "accepted")
        self.assertEqual(ids(report["notes"]), {"reads-file"})

    def test_writes_its_own_files_and_replaces_no_other(self):
        page = ("explain", "16927", "입력.txt", "--html")
        for _ in range(2):
            self.assertEqual(self.gyre(*page, "그림.html")[0], 0)
        self.assertIn("<html", (self.folder / "그림.html").read_text("utf-8"))
        self.assertEqual(self.gyre(*page, self.save("메모.html", "mine"))[0], 2)
        self.assertEqual((self.folder / "메모.html").read_text(), "mine")
        self.assertEqual(self.gyre("export", "14891", "-o", "문제.zip")[0], 0)
        shutil.unpack_archive(self.folder / "문제.zip", self.folder / "문제")
        self.assertTrue(list((self.folder / "문제").rglob("problem.yaml")))

    def test_no_child_outlives_its_run(self):
        mark = self.folder / "mark"
        path = f"bytes({list(str(mark).encode())}).decode()"  # gyre redirects a plain C:\ path.
        child = f"import time\nwhile True: open({path}, 'a').write('x'); time.sleep(0.01)"
        report = self.check_once("a.py", f"""import os, subprocess, sys, time
subprocess.Popen([sys.executable, '-c', {child!r}])
while not os.path.exists({path}): time.sleep(0.01)
{PRINTS_ANSWER}""", "--no-sandbox")
        self.assert_verdict(report, "accepted")
        size = mark.stat().st_size
        time.sleep(0.3)
        self.assertEqual(mark.stat().st_size, size)

    def test_runs_any_command_on_a_file_whose_name_is_code(self):
        report = self.check_once("a&b %OS% $x.txt", PRINTS_ANSWER, "--no-sandbox",
                                 "--run", f'"{sys.executable}" {{}}')
        self.assert_verdict(report, "accepted")

    def test_without_a_sandbox_it_says_so_and_a_folder_needs_consent(self):
        if sys.platform == "linux":
            self.environment["PATH"] = str(self.folder)  # where there is no bubblewrap
        flags = ("--only", "--input", "입력.txt", "--toolchain", sys.executable)
        self.save("a.py", PRINTS_ANSWER)
        status, output, errors = self.gyre("check", "16927", "a.py", *flags)
        self.assertEqual(status, 0)
        self.assertIn("sandbox", output + errors)
        self.assertEqual(self.gyre("check", "16927", ".", *flags)[0], 2)
        self.assertEqual(self.gyre("check", "16927", ".", "--no-sandbox", *flags)[0], 0)

    def test_doctor_says_how_this_system_gets_what_is_missing(self):
        self.environment["PATH"] = str(self.folder)
        installer = {"win32": "winget", "darwin": "brew"}.get(sys.platform, "apt")
        self.assertIn(installer + " install", self.gyre("doctor")[1])

    @unittest.skipUnless(IS_WINDOWS, "only Windows has them")
    def test_passes_over_the_stores_stub_for_the_launcher(self):
        for stub in ("python.cmd", "python3.cmd"):
            self.save(stub, "@echo Python was not found; install it from the Store\n@exit 9009\n")
        self.environment["PATH"] = str(self.folder)
        self.assertIn("missing-toolchain", ids(self.check_once("a.py", PRINTS_ANSWER)["notes"]))
        self.save("py.cmd", f'@"{sys.executable}" %*\n')
        self.assert_verdict(self.check_once("a.py", PRINTS_ANSWER), "accepted")

    def test_a_dropped_file_is_checked_and_its_report_opened(self):
        for opener in ("xdg-open", "open"):
            (self.folder / opener).write_text('#!/bin/sh\ncp "$1" "$0.html"\n')
            (self.folder / opener).chmod(0o755)
        self.environment["PATH"] = str(self.folder) + os.pathsep + os.environ["PATH"]
        dropped = self.folder / self.save("16927 오답.py", example("16927/extra_output.py"))
        self.assertEqual(self.gyre(str(dropped))[0], 1)
        self.assertIn("16927 오답.py", (self.cache / "gyre/last-report.html").read_text("utf-8"))
        for _ in range(0 if IS_WINDOWS else 100):
            if not list(self.folder.glob("*open.html")):
                time.sleep(0.05)
        self.assertTrue(IS_WINDOWS or list(self.folder.glob("*open.html")))
