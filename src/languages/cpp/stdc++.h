// For a compiler that lacks GCC's header of this name. It holds only what solutions use, and less
// in a browser, as each header slows the build.
#pragma once
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#ifndef __wasm__
#include <cfenv>
#include <chrono>
#include <cinttypes>
#include <complex>
#include <forward_list>
#include <fstream>
#include <memory>
#include <optional>
#include <random>
#include <regex>
#include <string_view>
#include <valarray>
#include <variant>
#if __cplusplus > 201703L
#include <bit>
#include <numbers>
#include <ranges>
#include <span>
#endif
#endif

// Some releases of libc++ have a function of this name, which refuses signed numbers.
#define __gcd gyre_gcd
namespace std {
template <class Number>
Number gyre_gcd(Number a, Number b) {
  return b == 0 ? a : gyre_gcd(b, a % b);
}
}  // namespace std
