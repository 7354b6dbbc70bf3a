#include "languages/language.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

namespace gyre::languages {
namespace {

constexpr std::string_view jvm_flags =
    "-Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1";

constexpr std::array<language, 7> languages{{
    {"cpp", runtime::native, ".cpp .cc .cxx .c++", "g++", "sudo apt install g++",
     "-O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ"},
    {"c", runtime::native, ".c", "gcc", "sudo apt install gcc",
     "-O2 -Wall -lm -static -std=gnu11 -DONLINE_JUDGE -DBOJ"},
    {"java", runtime::java, ".java", "javac", "sudo apt install default-jdk-headless", jvm_flags, 2,
     1, 2, 16},
    {"kotlin", runtime::kotlin, ".kt", "kotlinc", "sudo apt install kotlin", jvm_flags, 2, 1, 2,
     16},
    {"python", runtime::python, ".py", "python3", "sudo apt install python3", "-W ignore", 3, 2, 2,
     32},
    {"pypy", runtime::python, ".py", "pypy3", "sudo apt install pypy3", "", 3, 2, 2, 128},
    {"node", runtime::node, ".js .cjs .mjs", "node", "sudo apt install nodejs",
     "--stack-size=65536", 3, 2, 2, 0},
}};

std::string lower_case(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

bool has_extension(const language& candidate, const std::string& extension) {
  return (std::string(candidate.extensions) + " ").find(extension + " ") != std::string::npos;
}

}  // namespace

std::span<const language> all_languages() { return languages; }

const language& custom_language() {
  static constexpr language custom{"custom", runtime::custom, "", "sh", "", ""};
  return custom;
}

const language* find_language(std::string_view name) {
  std::string wanted = lower_case(std::string(name));
  if (wanted == "javascript") wanted = "node";
  for (const language& candidate : languages) {
    if (wanted == candidate.id || wanted == candidate.tool ||
        has_extension(candidate, "." + wanted)) {
      return &candidate;
    }
  }
  return nullptr;
}

const language* language_by_extension(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension());
  const auto* const found =
      std::find_if(languages.begin(), languages.end(), [&](const language& candidate) {
        return extension.size() > 1 && has_extension(candidate, extension);
      });
  return found == languages.end() ? nullptr : found;
}

const language* language_by_content(std::string_view source) {
  if (source.find('\0') != std::string_view::npos) return nullptr;
  const auto has = [&](std::initializer_list<std::string_view> words) {
    return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
      return source.find(word) != std::string_view::npos;
    });
  };
  if (has({"#include"})) {
    const bool is_c =
        has({"stdio.h"}) && !has({"std::", "namespace", "bool ", "iostream", "stdc++"});
    return find_language(is_c ? "c" : "cpp");
  }
  if (has({"fun main"})) return find_language("kotlin");
  if (has({"void main"}) && has({"class "})) return find_language("java");
  if (has({"require(", "console.log", "process.stdout"})) return find_language("node");
  if (has({"input(", "sys.stdin", "open(0", "from sys import"})) return find_language("python");
  return nullptr;
}

}  // namespace gyre::languages
