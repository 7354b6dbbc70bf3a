// Where the reports of a check go: the terminal, JSON lines, and the files that were asked for.
#pragma once

#include <span>

#include "cli/check_targets.hpp"
#include "cli/outputs.hpp"
#include "engine/check_file.hpp"
#include "render/report_document.hpp"
#include "report/report.hpp"

namespace gyre::cli {

class check_output {
 public:
  /// Throws if a file that was asked for could not, or must not, be written.
  check_output(const check_arguments& arguments, const check_targets& targets, const console& user);

  /// Prints what the terminal can show of a lone solution's report before the rest is known.
  void add_early(const report& so_far);
  /// For each report in order, as soon as it is ready.
  void add(const report& checked, std::size_t index);
  void finish(std::span<const report> reports) const;

 private:
  void print(const report& checked, render::report_layout layout, std::size_t last_line);
  [[nodiscard]] std::filesystem::path save_folder(std::size_t index) const;
  [[nodiscard]] std::string rerun_command(const report& checked, const std::string& input) const;
  [[nodiscard]] render::report_layout layout_of(const report& checked, std::size_t index,
                                                bool for_page) const;
  [[nodiscard]] bool is_for_people() const {
    return !arguments_.json && arguments_.format == "text";
  }
  [[nodiscard]] render::document summary(std::span<const report> reports) const;
  /// One report as the terminal shows it, all at once.
  [[nodiscard]] render::document whole(const report& checked, std::size_t index) const;
  [[nodiscard]] std::string page(std::span<const report> reports) const;
  [[nodiscard]] std::string markdown(std::span<const report> reports) const;
  [[nodiscard]] std::string junit(std::span<const report> reports) const;

  const check_arguments& arguments_;
  const check_targets& targets_;
  const console& user_;
  outputs files_;
  std::size_t lines_printed_ = 0;
  std::size_t notes_printed_ = 0;
};

}  // namespace gyre::cli
