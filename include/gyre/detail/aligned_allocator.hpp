// Nothing in gyre::detail is part of the public interface.
#pragma once

#include <cstddef>
#include <new>

namespace gyre::detail {

inline constexpr std::size_t cache_line_bytes = 64;

/// Starts a container's elements at a cache line.
template <class T>
struct aligned_allocator {
  using value_type = T;

  aligned_allocator() = default;
  template <class Other>
  aligned_allocator(aligned_allocator<Other>) noexcept {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(::operator new (count * sizeof(T), std::align_val_t{cache_line_bytes}));
  }

  void deallocate(T* first, std::size_t) noexcept {
    ::operator delete (first, std::align_val_t{cache_line_bytes});
  }

  friend bool operator==(aligned_allocator, aligned_allocator) = default;
};

}  // namespace gyre::detail
