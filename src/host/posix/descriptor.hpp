#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "host/os_error.hpp"

namespace gyre::host {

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

std::size_t size_of(const descriptor& file);

/// Takes charge of a new descriptor, which no other program is to inherit.
descriptor private_descriptor(int number);

struct pipe_ends {
  descriptor read;
  descriptor write;
};

pipe_ends make_pipe();

/// Return false, with errno set, if they could not move every byte.
bool write_all(int to, std::string_view bytes);
bool read_exactly(int from, void* buffer, std::size_t size);

/// Throws `interrupted` if that comes first.
void wait_until_readable(int descriptor);

}  // namespace gyre::host
