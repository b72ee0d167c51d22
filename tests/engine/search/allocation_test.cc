// A program of its own, because it replaces the global allocator to count its calls.

#include <cstdlib>
#include <new>

#include "engine/player/choice.h"
#include "gtest/gtest.h"
#include "tests/engine/support.h"

namespace {
int allocations = 0;
}  // namespace

// Not inlined, or GCC sees free() on what new returned, and warns.
[[gnu::noinline]] void* operator new(size_t size) {
  ++allocations;
  return std::malloc(size);
}
[[gnu::noinline]] void* operator new(size_t size, const std::nothrow_t& /*unused*/) noexcept {
  return operator new(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }

namespace sequence {
namespace {

TEST(Search, AllocatesNothingOnceItsTablesAreBuilt) {
  for (const Level level : kEveryLevel) {
    ForRandomPositions(level == Level::kExpert ? 1 : 10, 12, [&](const Table& table) {
      if (table.turns() == 0) ChooseMove(table.rules(), table.MoverView(), {.level = level});
      const int before = allocations;
      ChooseMove(table.rules(), table.MoverView(), {.level = level});
      EXPECT_EQ(allocations, before) << InfoOf(level).label;
    });
  }
  EXPECT_GT(allocations, 0);
}

}  // namespace
}  // namespace sequence
