// Random numbers that are the same on every machine and in every run, which neither Abseil's generators nor
// the standard distributions promise.
#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <utility>

namespace sequence {

// Hashes `value` into `state`, with SplitMix64's finaliser.
constexpr uint64_t Mix(uint64_t state, uint64_t value) {
  uint64_t x = (state ^ value * 0xD6E8FEB86659FD93) + 0x9E3779B97F4A7C15;
  x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
  x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
  return x ^ (x >> 31);
}

class Random {
 public:
  constexpr explicit Random(uint64_t seed) : seed_(Mix(seed, 0)) {}

  constexpr uint64_t Next() { return Mix(seed_, ++drawn_); }
  // From 0 to `bound` - 1.
  constexpr int Below(int bound) {
    assert(bound > 0);
    return static_cast<int>(((Next() >> 32) * static_cast<uint64_t>(bound)) >> 32);
  }
  constexpr bool Chance(int percent) { return Below(100) < percent; }

  template <typename T>
  constexpr void Shuffle(std::span<T> items) {
    for (int left = static_cast<int>(items.size()); left > 1; --left)
      std::swap(items[left - 1], items[Below(left)]);
  }

 private:
  uint64_t seed_;
  uint64_t drawn_ = 0;
};

}  // namespace sequence
