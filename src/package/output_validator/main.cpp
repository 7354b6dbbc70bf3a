// Judges line by line, where the format's default compares only tokens. Spaces at the end of a line
// and blank lines at the end of the output are allowed.
//
//     validate INPUT ANSWER FEEDBACK_DIR < OUTPUT      exits with 42 if right, and 43 if wrong
#include <algorithm>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

std::vector<std::string> trimmed_lines(std::istream& text) {
  std::vector<std::string> lines;
  for (std::string line; std::getline(text, line);)
    lines.push_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

}  // namespace

int main(int count, char** words) {
  std::ios::sync_with_stdio(false);
  std::ifstream answer{count < 4 ? "" : words[2]};
  if (!answer) {
    std::cerr << "usage: validate INPUT ANSWER FEEDBACK_DIR < OUTPUT\n";
    return 1;
  }
  const std::vector<std::string> expected = trimmed_lines(answer);
  const std::vector<std::string> printed = trimmed_lines(std::cin);
  if (printed == expected) return 42;
  const auto differs =
      std::mismatch(expected.begin(), expected.end(), printed.begin(), printed.end()).first;
  std::ofstream{std::string(words[3]) + "/judgemessage.txt"}
      << "line " << differs - expected.begin() + 1 << " differs from the answer\n";
  return 43;
}
