// From an input that a program fails to the smallest.
#pragma once

#include "check/search.hpp"

namespace gyre::check {

/// Replaces `failure` with ever smaller inputs that fail the same way, trying `untried` as well.
/// Returns false if it was cut short. If its problem has no declaration, `shape` may lend one.
bool shrink(failed_case& failure, runner& program, const std::vector<lazy_instance>& untried,
            const problem* shape = nullptr);

}  // namespace gyre::check
