#include "cli/own_reports.hpp"

#include <algorithm>
#include <array>

namespace gyre::cli {
namespace {

// '*' stands for a number or a language. When a report comes to begin in a new way, add that way
// and keep the old one: people still have those files.
constexpr std::array<std::string_view, 6> beginnings{
    "<!-- A report by gyre -->\n",
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"gyre\" tests=",
    R"(<!doctype html>
<html lang="*">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>)",
    R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 * *" width="*" height="*" )"
    R"(font-family="sans-serif" font-size="15" text-anchor="middle" fill="#1a1a1a" role="img">)"
    "\n<title>",
    "\xEF\xBB\xBF"
    R"csv("File","Problem","Language","Verdict","Mistakes","Notes","Cases","Time (s)","Memory (MB)")csv",
    "\xEF\xBB\xBF"
    R"csv("파일","문제","언어","결과","실수","참고","케이스 수","시간 (s)","메모리 (MB)")csv",
};

bool begins_as(std::string_view text, std::string_view pattern) {
  for (const char expected : pattern) {
    if (expected != '*' && !text.starts_with(expected)) return false;
    text.remove_prefix(expected == '*' ? std::min(text.find_first_of("\" "), text.size()) : 1);
  }
  return true;
}

}  // namespace

bool is_own_report(std::string_view start) {
  return std::any_of(beginnings.begin(), beginnings.end(),
                     [&](std::string_view pattern) { return begins_as(start, pattern); });
}

}  // namespace gyre::cli
