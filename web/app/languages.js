/**
 * By the command's ids. `runtime` is the download that runs or compiles it, if a page can.
 * @type {Record<string, {name: string, file: string, runtime?: string}>}
 */
export const LANGUAGES = {
  python: { name: "Python", file: "main.py", runtime: "python" },
  node: { name: "JavaScript", file: "main.js", runtime: "node" },
  cpp: { name: "C++", file: "main.cpp", runtime: "clang" },
  c: { name: "C", file: "main.c", runtime: "clang" },
  java: { name: "Java", file: "Main.java" },
  kotlin: { name: "Kotlin", file: "Main.kt" },
};
