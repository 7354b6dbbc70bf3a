#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace gyre::host {

/// A failed call to the operating system, with the file or program that it was about.
class os_error : public std::system_error {
 public:
  enum class action { read, write, start };

  os_error(action attempted, std::string subject, int error_number)
      : std::system_error(error_number, std::generic_category(), subject),
        attempted_(attempted),
        subject_(std::move(subject)) {}

  [[nodiscard]] action attempted() const { return attempted_; }
  [[nodiscard]] const std::string& subject() const { return subject_; }

 private:
  action attempted_;
  std::string subject_;
};

/// Owns a file descriptor.
class descriptor {
 public:
  descriptor() = default;
  explicit descriptor(int number) : number_(number) {}
  descriptor(descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  descriptor& operator=(descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~descriptor() { close(); }

  [[nodiscard]] int get() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  /// Returns false if the last writes failed.
  bool close();

 private:
  int number_ = -1;
};

struct pipe_ends {
  descriptor read;
  descriptor write;
};

pipe_ends make_pipe();

/// Return false, with errno set, if they could not move every byte.
bool write_all(int to, std::string_view bytes);
bool read_exactly(int from, void* buffer, std::size_t size);

}  // namespace gyre::host
