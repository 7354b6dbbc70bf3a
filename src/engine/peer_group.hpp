// Several people's solutions of a problem that has no reference, each held to the others.
#pragma once

#include <map>

#include "engine/own_programs.hpp"

namespace gyre::engine {

/// Several threads may check at once. It must outlive its reports.
class peer_group {
 public:
  peer_group(const problem& shared, const std::vector<std::string>& paths,
             const settings_source& settings);

  /// As check_file, for one of `paths`. It `differs` on an input unless more programs give its
  /// answer than give any other. Only those that build and pass the samples have a say.
  report check(const std::string& path, check_options options);
  /// As oracle::release.
  void release();

 private:
  const problem& shared_;
  /// By path, the problem with that program for its reference.
  std::map<std::string, std::shared_ptr<const problem>> as_reference_;
  /// By path, the problem that the program is checked on.
  std::map<std::string, std::unique_ptr<problem>> as_solution_;
};

}  // namespace gyre::engine
