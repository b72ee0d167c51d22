#pragma once

#include <cstddef>
#include <iterator>
#include <utility>

namespace sequence {

// For the engine's short lists, ascending by `key`. Unlike std::sort it keeps the order of equals on every
// platform and is small in WebAssembly, and unlike std::stable_sort it takes no memory.
void SortBy(auto&& list, auto key) {
  for (size_t sorted = 1; sorted < std::size(list); ++sorted) {
    for (size_t at = sorted; at > 0 && key(list[at]) < key(list[at - 1]); --at)
      std::swap(list[at], list[at - 1]);
  }
}

}  // namespace sequence
