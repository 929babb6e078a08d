// The meter behind the fuzz targets' bounds on memory. What it misses, they cannot check.
#include "support/usage.hpp"

#include <gtest/gtest.h>

#include <array>
#include <memory>
#include <new>

namespace lifesax::test {
namespace {

template <class Block>
void expect_each_form_of_new_is_counted() {
  const fuzz::Usage before = fuzz::usage();
  fuzz::Usage during;
  {
    // NOLINTBEGIN(*-avoid-c-arrays): the forms for arrays are under test
    const auto one = std::make_unique<Block>();
    const auto two = std::make_unique<Block[]>(2);
    const std::unique_ptr<Block> one_or_none{new (std::nothrow) Block};
    const std::unique_ptr<Block[]> two_or_none{new (std::nothrow) Block[2]};
    // NOLINTEND(*-avoid-c-arrays)
    during = fuzz::usage();
  }
  EXPECT_EQ(fuzz::usage().held, before.held);
  EXPECT_EQ(during.allocations - before.allocations, 4U);
  EXPECT_EQ(during.allocated - before.allocated, 6 * sizeof(Block));
  EXPECT_GE(during.held - before.held, std::int64_t{6 * sizeof(Block)});
}

TEST(Usage, CountsOrdinaryMemory) { expect_each_form_of_new_is_counted<std::array<char, 100>>(); }

#ifndef _WIN32
TEST(Usage, CountsAlignedMemory) {
  struct alignas(128) Aligned {};
  expect_each_form_of_new_is_counted<Aligned>();
}
#endif

}  // namespace
}  // namespace lifesax::test
