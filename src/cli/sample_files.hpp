// Samples as files: NAME.in beside NAME.ans or NAME.out, and those that oj and cph save.
#pragma once

#include <filesystem>
#include <set>

#include "cli/console.hpp"

namespace gyre::cli {

/// In UTF-8, with LF for CRLF.
std::string text_at(const std::filesystem::path& path);

/// The same, but empty unless it is a plain file of a source's size that can be read.
std::string small_text_at(const std::filesystem::path& path);

/// Empty if it cannot be read. A link in a downloaded folder could show a private file.
std::set<std::filesystem::path> entries_of(const std::filesystem::path& folder,
                                           bool with_links = false);

void add_sample(answered_sample sample, problem_file& declared);

/// A limit of 0 is not known, and leaves the problem's as it is.
void set_limits(double seconds, double megabytes, problem_file& declared);

/// Nothing unless the answer to the file `input` lies beside it.
std::optional<answered_sample> sample_at(const std::string& input, bool has_reference);

/// Adds those beside the problem file at `path`, and notes any that its limits do not allow.
void add_samples_beside(const std::string& path, problem_file& declared, const console& user);

/// The file in which cph keeps the problem of `solution`; or empty.
std::filesystem::path cph_file_of(const std::filesystem::path& solution);

/// For each solution cph's file, or else oj's folder `test` if that has a sample.
std::set<std::filesystem::path> saved_samples_of(const std::vector<std::string>& solutions);

/// Adds the samples, limits and judge in cph's file, or the samples in oj's folder.
void add_saved_samples(const std::filesystem::path& place, problem_file& declared);

}  // namespace gyre::cli
