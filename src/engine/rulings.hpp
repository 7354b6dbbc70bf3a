// Asking a problem's checker about an output, and its validator about an input.
#pragma once

#include "engine/helper.hpp"
#include "engine/memo.hpp"

namespace gyre::engine {

class checker : public helper {
 public:
  using helper::helper;

  /// Exit status 0 is right, and 1 or 2 wrong; or for ICPC, 42 and 43. Any other end is the
  /// checker's own failure.
  ruling on(std::string_view input, std::string_view output, std::string_view answer,
            bool afresh = false);
  /// Fails unless it takes `answer` for a right output.
  void require_accepting(std::string_view input, std::string_view answer);

 private:
  memo<ruling> rulings_;
};

class validator : public helper {
 public:
  using helper::helper;

  /// Exit status 0 or 42 is legal. Any other, or a failed assertion, is not.
  ruling on(const std::string& input);
  void forget() { rulings_.clear(); }

 private:
  memo<ruling> rulings_;
};

}  // namespace gyre::engine
