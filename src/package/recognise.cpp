#include "package/recognise.hpp"

#include <fmt/format.h>
#include <minizip/unzip.h>

#include <algorithm>
#include <array>
#include <memory>

#include "host/files.hpp"
#include "problems/registry.hpp"

namespace gyre::package {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view signature = "<!-- Checksums, by which gyre export knows its own files:";
constexpr const char* signed_file = "problem.html";
constexpr std::string_view secret_folder = "data/secret/";
/// More than any file of a package holds.
constexpr std::size_t largest_file = std::size_t{64} << 20;

/// Release 1.0.0 signed nothing. These are all its files but the secret tests, which vary by seed.
constexpr std::string_view first_release_checksums =
    "078f0e44 09154b21 0b989698 134e986d 14d34cd0 1ca6ca48 201a985f 21fad5a5 25c4f467 3106bd50 "
    "35a064cd 39a9b876 4a136f24 4f4bcffe 548c878b 5d562c87 62244fca 6376ec75 645c087b 64ab6dc5 "
    "6b6ce482 74c53351 75ce84fd 76ec29fe 82c3f10b 8684bbf2 8f49c22a 9af5ee6d a2c56eb0 a7dfff36 "
    "acb4844f af844f15 b17356fe b243f7e0 c464cd22 d43a6e92 d4805aa6 d97907a6 de497f8f e367d861 "
    "e51f196a e82174c1 e906fa93 eb45cc5a efb2d024 f0c2d9ad f3d3f0e5 f3efeef9 f939251f ff9cbc2a ";

std::string checksum(std::string_view name, std::string_view contents) {
  const std::string text = fmt::format("{}\n{}", name, contents);
  return fmt::format("{:08x}",
                     crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

/// Whether a package has a place for `name`, which ends in a slash if it is a folder. Asking first
/// saves reading through a folder that is plainly someone's own.
bool has_place(std::string_view name) {
  constexpr std::array<std::string_view, 12> folders{"",
                                                     "data/",
                                                     "data/sample/",
                                                     secret_folder,
                                                     "input_validators/",
                                                     "output_validators/",
                                                     "problem_statement/",
                                                     "submissions/",
                                                     "submissions/accepted/",
                                                     "submissions/run_time_error/",
                                                     "submissions/time_limit_exceeded/",
                                                     "submissions/wrong_answer/"};
  const std::string_view folder = name.substr(0, name.rfind('/') + 1);
  if (folder.empty()) return name.starts_with("problem.") || name == "domjudge-problem.ini";
  return std::find(folders.begin(), folders.end(), folder) != folders.end();
}

/// Like read_zip, fills `files` and stops at an entry that no package could hold.
std::optional<std::string> read_folder(const fs::path& folder, file_set& files) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder}) {
    const std::string name = entry.path().lexically_relative(folder).generic_string();
    if (entry.is_symlink() || !has_place(entry.is_directory() ? name + "/" : name)) return name;
    if (entry.is_directory()) continue;
    if (!entry.is_regular_file() || entry.file_size() > largest_file) return name;
    files[name] = host::read_file(entry.path(), largest_file);
  }
  return std::nullopt;
}

std::optional<std::string> read_zip(const fs::path& path, file_set& files) {
  const std::unique_ptr<void, int (*)(unzFile)> archive{unzOpen(path.string().c_str()), unzClose};
  unzFile zip = archive.get();
  int status = unzGoToFirstFile(zip);
  for (; status == UNZ_OK; status = unzGoToNextFile(zip)) {
    unz_file_info details{};
    std::array<char, 256> letters{};
    status = unzGetCurrentFileInfo(zip, &details, letters.data(), letters.size() - 1, nullptr, 0,
                                   nullptr, 0);
    if (status != UNZ_OK) break;
    const std::string name = letters.data();
    if (!has_place(name) || details.uncompressed_size > largest_file) return name;
    if (name.ends_with('/')) continue;
    std::string contents(details.uncompressed_size, '\0');
    const bool is_read =
        unzOpenCurrentFile(zip) == UNZ_OK &&
        unzReadCurrentFile(zip, contents.data(), static_cast<unsigned>(contents.size())) ==
            static_cast<int>(contents.size()) &&
        unzCloseCurrentFile(zip) == UNZ_OK;
    if (!is_read || !files.emplace(name, std::move(contents)).second) return name;
  }
  if (status != UNZ_END_OF_LIST_OF_FILE) return "";
  return std::nullopt;
}

/// Takes the signature's line out of `files`, and gives it; "" if there is none.
std::string take_signature(file_set& files) {
  const auto page = files.find(signed_file);
  const std::size_t start = page == files.end() ? std::string::npos : page->second.find(signature);
  if (start == std::string::npos) return "";
  std::string line = page->second.substr(start, page->second.find('\n', start) - start);
  page->second.erase(start, line.size() + 1);
  return line;
}

bool is_family_or_mistake(std::string_view name) {
  for (const problem* known : all_problems()) {
    for (const family& source : known->families()) {
      if (source.name == name) return true;
    }
    for (const mistake& made : known->mistakes()) {
      if (made.id == name) return true;
    }
  }
  return false;
}

/// Release 1.0.0 named a secret test "07-laps", gave each number once, and ended on five "largest".
std::optional<std::string> foreign_secret_test(const file_set& tests) {
  std::string last_number = "00";
  int largest_seen = 0;
  for (const auto& [name, contents] : tests) {
    const fs::path path{name};
    const auto input = tests.find(fs::path{path}.replace_extension(".in").generic_string());
    const auto answer = tests.find(fs::path{path}.replace_extension(".ans").generic_string());
    if (input == tests.end() || answer == tests.end()) return name;
    if (name == answer->first) continue;
    const std::string stem = path.stem().string();
    if (name != input->first || stem.find_first_not_of("0123456789") != 2 || stem[2] != '-')
      return name;
    const std::string number = stem.substr(0, 2);
    const std::string kind = stem.substr(3);
    const bool is_in_order =
        number > last_number && (kind == "largest" ? ++largest_seen <= 5 : largest_seen == 0);
    if (!is_in_order || !is_family_or_mistake(kind) || !is_own_test(contents, answer->second))
      return name;
    last_number = number;
  }
  return std::nullopt;
}

}  // namespace

void sign(file_set& files) {
  std::string line{signature};
  for (const auto& [name, contents] : files) line += " " + checksum(name, contents);
  files.at(signed_file) += line + " -->\n";
}

bool is_own_test(std::string_view input, std::string_view answer, const problem* given) {
  const auto answers = [&](const problem* known) {
    try {
      const instance_ptr parsed = parse_text(*known, input);
      return parsed->text() == input && parsed->answer() == answer;
    } catch (const failure&) {
      return false;
    }
  };
  return std::any_of(all_problems().begin(), all_problems().end(), answers) ||
         (given != nullptr && answers(given));
}

std::optional<std::string> foreign_entry(const fs::path& package) {
  file_set files;
  if (auto entry = (fs::is_directory(package) ? read_folder : read_zip)(package, files))
    return entry;
  const std::string signed_checksums = take_signature(files);
  const bool is_signed = !signed_checksums.empty();
  const std::string_view checksums = is_signed ? signed_checksums : first_release_checksums;
  file_set unsigned_tests;
  for (auto& [name, contents] : files) {
    if (!is_signed && name.starts_with(secret_folder)) {
      unsigned_tests[name] = std::move(contents);
    } else if (checksums.find(checksum(name, contents)) == std::string_view::npos) {
      return name;
    }
  }
  // Tests with nothing of a package around them are someone's own.
  if (!files.empty() && unsigned_tests.size() == files.size()) return files.begin()->first;
  return foreign_secret_test(unsigned_tests);
}

}  // namespace gyre::package
