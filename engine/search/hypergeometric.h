// The chances of a fairly dealt hand, by which minimax weighs a rival's replies.
#pragma once

#include <array>
#include <cstdint>

#include "engine/rules/card.h"

namespace sequence {

using Probability = int64_t;
inline constexpr Probability kCertain = 1 << 24;

// A hand of `hand_size` cards, dealt fairly from `unseen`.
class Hypergeometric {
 public:
  constexpr Hypergeometric(int unseen, int hand_size) {
    none_[0] = kCertain;
    for (int copies = 0; copies < unseen - hand_size; ++copies) {
      const auto left = static_cast<uint32_t>(unseen - copies);
      none_[copies + 1] = none_[copies] * (left - hand_size) / left;
    }
  }

  // The chance that it holds none of `copies` given cards.
  constexpr Probability ChanceOfNone(int copies) const { return none_[copies]; }

 private:
  std::array<uint32_t, kDeckSize + 1> none_{};
};

}  // namespace sequence
