// Gives a layout the limits that a statement states, as far as its samples bear them out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/statement/limit_names.hpp"
#include "import/statement/stated_limits.hpp"
#include "problem/problem_file.hpp"

namespace gyre::importing {

class limit_fitter {
 public:
  /// `function` is empty unless a solution is one. With `is_cautious`,
  /// a least value that is guessed is no lower than the samples'.
  limit_fitter(layout shape, const std::vector<std::string>& samples, std::string function,
               bool is_cautious)
      : shape_(std::move(shape)),
        samples_(samples),
        function_(std::move(function)),
        is_cautious_(is_cautious) {}

  /// Returns false if the samples do not follow the layout. `names` are the statement's, in order.
  bool fit(const std::vector<stated_sentence>& stated, const std::vector<std::string>& names);

  [[nodiscard]] const layout& shape() const { return shape_; }
  std::vector<std::string> limits, guessed, unread;

 private:
  /// With what is missing left as wide as can be, in more limits after those. Nothing if a sample
  /// is illegal.
  [[nodiscard]] std::optional<problem_file> declared(std::vector<std::string> all) const;
  bool add(const std::string& stated, std::vector<std::string>& list);
  bool add_unnamed(const std::vector<std::string>& stated, bool is_of_count);
  void take_names(const std::vector<std::string>& stated, const std::vector<std::string>& names);
  void take_equal_sizes(const std::string& stated);
  void guess_equal_sizes(bool is_from_samples);
  void guess_rules(bool has_unread_difference);
  void guess_the_rest();
  void drop_what_cannot_be_drawn();
  [[nodiscard]] std::vector<std::string> all_limits() const;
  [[nodiscard]] bool is_bounded(const std::string& name) const;
  [[nodiscard]] bool is_superseded(const std::string& stated) const;

  named_layout shape_;
  const std::vector<std::string>& samples_;
  std::string function_;
  bool is_cautious_;
};

}  // namespace gyre::importing
