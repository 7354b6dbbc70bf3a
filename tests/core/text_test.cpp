#include <gtest/gtest.h>

#include <random>
#include <string>

#include "core/simd/kernels.hpp"

namespace {

using gyre::simd::kernels;

class TextKernels : public testing::TestWithParam<const kernels*> {
 protected:
  /// What the kernel takes from `text`. The margins hold digits, which must not be read as input.
  static std::vector<std::int32_t> scan(const std::string& text, std::size_t most = SIZE_MAX) {
    const std::string margin(gyre::simd::text_margin, '7');
    const std::string padded = margin + ";" + text + margin;
    const char* const end = &padded[margin.size() + 1 + text.size()];
    std::vector<std::int32_t> numbers(text.size() + 3);
    std::size_t count = 0;
    gyre::simd::scan_result last{end - text.size(), 0};
    do {
      last = GetParam()->scan_numbers(last.next, end, &numbers[count], most - count);
      count += last.count;
    } while (last.count > 0);
    numbers.resize(count);
    return numbers;
  }
};

INSTANTIATE_TEST_SUITE_P(EveryTarget, TextKernels,
                         testing::ValuesIn(gyre::simd::supported_kernels()),
                         [](const auto& target) { return std::string(target.param->name); });

TEST_P(TextKernels, PrintAndScanAgreeWithTheStandardLibrary) {
  std::mt19937 random{3};
  std::vector<std::int32_t> numbers;
  for (std::int32_t small = 0; small <= 20'000; ++small)
    numbers.insert(numbers.end(), {small, small * 10'000 + 9'999});
  for (int i = 0; i < 50'000; ++i)
    numbers.push_back(static_cast<std::int32_t>(random() % 1'000'000'000 >> random() % 30));
  std::string expected;
  for (const std::int32_t number : numbers) expected += std::to_string(number) + " ";
  EXPECT_EQ(scan(expected), numbers);

  for (const std::int32_t unusual : {-1, INT32_MIN, 5, INT32_MAX, -100'000'000}) {
    numbers.push_back(unusual);
    expected += std::to_string(unusual) + " ";
  }
  std::string printed(expected.size() + gyre::simd::text_margin, '\0');
  printed.resize(static_cast<std::size_t>(
      GetParam()->print_numbers(numbers.data(), numbers.size(), printed.data()) - printed.data()));
  EXPECT_TRUE(printed == expected);
}

TEST_P(TextKernels, ScanStopsBeforeAnythingUnusual) {
  using list = std::vector<std::int32_t>;
  for (std::size_t offset = 0; offset < 140; ++offset) {
    const std::string lead = std::string(offset, ' ') + "12  3 ";
    EXPECT_EQ(scan(lead + "45\n6 "), (list{12, 3, 45}));
    EXPECT_EQ(scan(lead + "45\r\n"), (list{12, 3, 45}));
    EXPECT_EQ(scan(lead + "45 6 ", 2), (list{12, 3}));
    for (const char* const rest :
         {"45", "4.5 ", "4x ", "-4 ", "1234567890 ", "4\t5 ", "\xC2\xA0"}) {
      EXPECT_EQ(scan(lead + rest), (list{12, 3})) << rest;
    }
  }
}

}  // namespace
