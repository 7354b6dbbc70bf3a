// gcc and g++, as clang for WebAssembly.
import allHeaders from "../../../src/languages/cpp/stdc++.h";
import rangeChecks from "./range-checks.h";
import { serve } from "./serve.js";

/** What gcc 12 only warns of, or allows. */
const LENIENCE = [
  "-Wno-error=implicit-function-declaration",
  "-Wno-error=implicit-int",
  "-Wno-error=int-conversion",
  "-Wno-error=incompatible-pointer-types",
  "-Wno-error=return-mismatch",
  "-Wno-c++11-narrowing",
  "-Wno-vla-extension",
  "-Wno-register",
  "-Wno-unknown-warning-option",
  "-Wno-unknown-pragmas",
];
const TARGET = ["-fno-exceptions", "-isystem", "gyre", "-ferror-limit=100", "-D_GNU_SOURCE"];
const CHECKS = ["-fsanitize=array-bounds,local-bounds", "-fno-sanitize-trap=all", "-fno-sanitize-recover=all", "-include", "gyre/range-checks.h"];
/** With the stack first, a program that overruns it traps. */
const LINKING = ["-Wl,-z,stack-size=67108864,--stack-first,--max-memory=1342177280", "-Wl,--wrap=__ubsan_handle_local_out_of_bounds_abort"];

/** So that a trap can be traced to its line. */
const LINES = "-gline-tables-only";

/**
 * @param {string[]} flags gcc's
 * @param {boolean} isChecked
 */
function forClang(flags, isChecked) {
  const dropped = ["-static", "-MD", "-MF", "-fpermissive"];
  const kept = flags.filter((flag, at) => !dropped.includes(flag) && flags[at - 1] !== "-MF");
  const checks = isChecked ? [...CHECKS, LINES] : [];
  return [...kept, ...LENIENCE, ...TARGET, ...checks, ...(flags.includes("-fsyntax-only") ? [] : LINKING)];
}

serve(async () => {
  // It keeps the fetch that it finds, so it is loaded after that has been replaced.
  const { commands, Exit } = await import("@yowasp/clang");
  const quiet = { fetchProgress() {}, stdout() {}, stderr() {} };
  await commands.clang(["--version"], {}, quiet);
  return async (run) => {
    const [tool, ...flags] = run.job.command;
    if (flags.some((flag) => /^-fsanitize|--wrap/.test(flag))) return run.end({ code: 1 });
    const stderr = (/** @type {Uint8Array | null} */ bytes) => bytes && run.write(2, bytes);
    const files = { ...run.files, gyre: { bits: { "stdc++.h": allHeaders }, "range-checks.h": rangeChecks } };
    // src/browser/own_problem.cpp marks a problem's own programs.
    const isChecked = !Object.entries(run.files).some(([name, file]) => /^main\.c/.test(name) && new TextDecoder().decode(/** @type {Uint8Array} */ (file)).includes("\n// UNCHECKED\n"));
    try {
      if (tool.endsWith("addr2line")) {
        const stdout = (/** @type {Uint8Array | null} */ bytes) => bytes && run.write(1, bytes);
        return void (await commands.addr2line(flags, { main: run.files.main }, { ...quiet, stdout, decodeASCII: false, synchronously: true }));
      }
      const compile = commands[tool.endsWith("++") ? "clang++" : "clang"];
      const made = await compile(forClang(flags, isChecked), files, { ...quiet, stderr, decodeASCII: false, synchronously: true });
      run.end({ code: 0, made: /** @type {Files} */ (made?.main ? { main: made.main } : {}) });
    } catch (error) {
      run.end(error instanceof Exit ? { code: 1 } : { ending: "memory", spent: true });
    }
  };
});
