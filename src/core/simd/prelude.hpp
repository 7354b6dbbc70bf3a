// Every header that the kernels use. A target includes this before it widens the instruction set,
// so that no shared inline function is compiled with instructions that the processor may lack.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>
#include <utility>

#include "core/simd/kernels.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#endif
