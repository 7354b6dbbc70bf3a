#include <array>
#include <cstdlib>

#include "core/simd/kernels.hpp"

namespace gyre::simd {
namespace {

/// Best first, with null for a target that this processor lacks.
std::array<const kernels*, 3> candidates() {
#if defined(__x86_64__)
  __builtin_cpu_init();  // The caller may be a static initializer.
  const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                        __builtin_cpu_supports("bmi2");
  return {has_avx2 ? &avx2_kernels : nullptr, &sse2_kernels, &portable_kernels};
#else
  return {&portable_kernels};
#endif
}

// Allocates nothing: the first call may come in the middle of an operation that must not fail.
const kernels* choose() {
  const char* const wanted = std::getenv("GYRE_SIMD");
  const kernels* best = nullptr;
  for (const kernels* candidate : candidates()) {
    if (candidate == nullptr) continue;
    if (wanted != nullptr && candidate->name == wanted) return candidate;
    if (best == nullptr) best = candidate;
  }
  return best;
}

}  // namespace

std::vector<const kernels*> supported_kernels() {
  std::vector<const kernels*> supported;
  for (const kernels* candidate : candidates()) {
    if (candidate != nullptr) supported.push_back(candidate);
  }
  return supported;
}

const kernels& active_kernels() {
  static const kernels* const chosen = choose();
  return *chosen;
}

}  // namespace gyre::simd
