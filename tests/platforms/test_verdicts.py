"""A solution gets the verdict that the judge would give, whatever system it is checked on."""

import json

from command import ANSWER, IS_WINDOWS, CommandTest, example, ids

QUOTED = json.dumps(ANSWER)


def programs(py, js, java, cpp, before=("", "", "", "")):
    """A program in each language that prints the answer, and then runs a statement."""
    return {
        "풀이.py": f"{before[0]}\nprint(end={QUOTED})\n{py}\n",
        "풀이.js": f"{before[1]}\nprocess.stdout.write({QUOTED});\n{js}\n",
        "Main.java": f"public class Main {{ {before[2]}\npublic static void main(String[] a) {{\n"
                     f"System.out.print({QUOTED});\n{java} }} }}\n",
        "풀이.cpp": f"#include <cstdio>\n{before[3]}\nint main() {{ printf({QUOTED});\n{cpp} }}\n"}


class Verdicts(CommandTest):
    def expect(self, verdict, sources, *flags):
        for name, source in sources.items():
            with self.subTest(name):
                self.assert_verdict(self.check_once(name, source, *flags), verdict)

    def test_right_solutions_pass_the_whole_search_warm(self):
        for extension in ("py", "js", "java"):
            with self.subTest(extension):
                report = self.check(f"정답.{extension}", example(f"16927/accepted.{extension}"))
                self.assert_verdict(report, "accepted")
                self.assertEqual(ids(report["notes"]), set())
                self.assertGreater(report["cases"], 3000)

    def test_right_compiled_solutions_pass(self):
        self.expect("accepted", {"정답.c": example("16927/accepted.c"),
                                 "정답.cpp": example("16927/accepted.cpp")})

    def test_a_wrong_solution_gets_its_input_mistake_line_and_fix(self):
        source = example("16927/shared_modulus.py")
        report = self.check("오답.py", source, "--no-deadline", "--no-sandbox")
        self.assert_verdict(report, "wrong-answer")
        self.assertTrue(report["counterexample"]["input"].startswith("4 5 14\n"))
        self.assertNotIn("\r", report["counterexample"]["actual"])
        self.assertEqual(ids(report["mistakes"]), {"shared-modulus"})
        self.assertIn("%=", source.splitlines()[report["locations"][0]["line"] - 1])
        changed = [line for line in report["fix"]["patch"].splitlines()[2:] if line[0] in "+-"]
        self.assertEqual(changed, ["-r %= 2 * (n + m) - 4"])

    def test_a_compiled_wrong_solution_is_searched(self):
        report = self.check("오답.c", example("16927/overwritten_cell.c"), "--hint", "cause")
        self.assert_verdict(report, "wrong-answer")
        self.assertEqual(ids(report["mistakes"]), {"overwritten-cell"})

    def test_crashes(self):
        self.expect("runtime-error", programs(
            "[][0]", "null.x;", "a[0].length();", "int *volatile p = 0; return *p;"))

    def test_endless_loops(self):
        self.expect("time-limit", programs(
            "while True: pass", "for (;;);", "for (;;);", "for (volatile int i = 1; i;);"),
            "--time-limit", "1")

    def test_endless_sleep_output_and_memory(self):
        self.expect("time-limit", {"a.py": "import time\ntime.sleep(600)\n"}, "--time-limit", "0.5")
        self.expect("output-limit", {"a.py": "while True: print('1' * 99999)\n"})
        self.expect("memory-limit", {"a.py": "a = b'1' * (200 << 20)\nwhile True: pass\n"},
                    "--memory-limit", "100")

    def test_the_stack_is_as_deep_as_the_judges(self):
        self.expect("accepted", programs(
            "assert f(100000) == 100000", "f(200000);", "f(500000);", "return f(500000) != 0;",
            ("import sys, resource\nsys.setrecursionlimit(10**6)\n"
             "def f(n): return n and 1 + f(n - 1)",
             "const f = (n) => n && 1 + f(n - 1);",
             "static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }",
             "int f(int n) { volatile int a[20] = {}; return n ? f(n - 1) + a[9] : 0; }")))

    def test_what_is_true_at_the_judge_is_true_here(self):
        self.expect("accepted", programs(
            "assert open('/dev/stdin').read().split()[2] == '1'",
            "require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'in.txt');",
            "if (\"한\".length() != 1) System.exit(1);",
            "long wide = 1L << 40; return wide / 4096 != 1 << 28;",
            ("", "", "", "#include <bits/stdc++.h>")))

    def test_node_gets_its_input_however_it_asks(self):
        show = f"() => process.stdout.write(text.includes('3 4') ? {QUOTED} : '')"
        self.expect("accepted", {f"{name}.js": f"let text = '';\n{source}\n" for name, source in {
            "events": f"process.stdin.on('data', (more) => text += more).on('end', {show});",
            "readline": "require('readline').createInterface({ input: process.stdin })"
                        f".on('line', (line) => text += line).on('close', {show});",
            "descriptor": f"text = require('fs').readFileSync(0, 'utf8'); ({show})();"}.items()})

    def test_what_only_windows_has_is_never_accepted_in_silence(self):
        report = self.check_once("a.cpp", programs("", "", "", "", ("#include <windows.h>",) * 4)[
            "풀이.cpp"])
        self.assertIn("windows-only" if IS_WINDOWS else "missing-header", ids(report["notes"]))
