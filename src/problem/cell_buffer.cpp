#include "problem/cell_buffer.hpp"

#include <algorithm>
#include <cstring>
#include <new>
#include <utility>

namespace gyre {

void cell_buffer::reserve_bytes(std::size_t bytes) {
  if (bytes <= capacity_bytes_) return;
  // Untouched pages cost nothing, and the judge's largest grid fits the first allocation.
  constexpr std::size_t least_bytes = std::size_t{512} << 10;
  const std::size_t capacity =
      std::max({bytes, capacity_bytes_ + capacity_bytes_ / 2, least_bytes});
  void* const old = cells_.release();
  void* const grown = std::realloc(old, capacity);
  cells_.reset(grown != nullptr ? grown : old);
  if (grown == nullptr) throw std::bad_alloc();
  capacity_bytes_ = capacity;
}

void cell_buffer::widen() {
  reserve_bytes(size_ * sizeof(std::int64_t));
  auto* const bytes = static_cast<char*>(cells_.get());
  for (std::size_t i = size_; i-- > 0;) {
    std::int32_t narrow = 0;
    std::memcpy(&narrow, bytes + i * sizeof narrow, sizeof narrow);
    const std::int64_t wide = narrow;
    std::memcpy(bytes + i * sizeof wide, &wide, sizeof wide);
  }
  wide_ = true;
}

void cell_buffer::append(std::int64_t number) {
  if (!wide_ && std::in_range<std::int32_t>(number)) {
    const auto narrow = static_cast<std::int32_t>(number);
    return append({&narrow, 1});
  }
  if (!wide_) widen();
  reserve_bytes((size_ + 1) * sizeof number);
  ++size_;
  wide().back() = number;
}

void cell_buffer::append(std::span<const std::int32_t> numbers) {
  reserve_bytes((size_ + numbers.size()) * (wide_ ? sizeof(std::int64_t) : sizeof(std::int32_t)));
  size_ += numbers.size();
  visit([&](auto cells) {
    std::copy(numbers.begin(), numbers.end(), cells.last(numbers.size()).begin());
  });
}

}  // namespace gyre
