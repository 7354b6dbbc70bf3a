#pragma once

#include <filesystem>
#include <string>
#include <system_error>

namespace gyre::host {

/// A failed call to the operating system, with the file or program that it was about.
class os_error : public std::system_error {
 public:
  enum class action { read, write, start };

  os_error(action attempted, const std::filesystem::path& subject, int error_number)
      : std::system_error(error_number, std::generic_category(), subject.string()),
        attempted_(attempted),
        subject_(subject.string()) {}

  [[nodiscard]] action attempted() const { return attempted_; }
  [[nodiscard]] const std::string& subject() const { return subject_; }

 private:
  action attempted_;
  std::string subject_;
};

}  // namespace gyre::host
