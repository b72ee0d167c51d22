// A set of small integers that is cheap to copy and can be walked in ascending order.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <initializer_list>

namespace sequence {

template <int kSize>
class BitSet {
  static constexpr int kWords = (kSize + 63) / 64;
  using Words = std::array<uint64_t, kWords>;

 public:
  class Iterator {
   public:
    using value_type = int;
    using difference_type = int;

    constexpr Iterator() = default;
    constexpr explicit Iterator(const Words& words) : words_(words), bits_(words[0]), word_(0) { Settle(); }

    constexpr int operator*() const { return 64 * word_ + std::countr_zero(bits_); }
    constexpr Iterator& operator++() {
      bits_ &= bits_ - 1;
      Settle();
      return *this;
    }
    constexpr Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    constexpr bool operator==(const Iterator& other) const { return bits_ == other.bits_; }

   private:
    constexpr void Settle() {
      while (bits_ == 0 && word_ + 1 < kWords) bits_ = words_[++word_];
    }

    Words words_{};
    uint64_t bits_ = 0;  // what is left of the current word; 0 only at the end
    int word_ = kWords;
  };
  using value_type = int;
  using const_iterator = Iterator;

  constexpr BitSet() = default;
  constexpr BitSet(std::initializer_list<int> members) {
    for (const int member : members) Add(member);
  }

  constexpr bool Has(int member) const { return ((words_[WordOf(member)] >> BitOf(member)) & 1) != 0; }
  constexpr void Add(int member) { words_[WordOf(member)] |= uint64_t{1} << BitOf(member); }
  constexpr void Remove(int member) { words_[WordOf(member)] &= ~(uint64_t{1} << BitOf(member)); }
  constexpr bool Contains(const BitSet& other) const { return (other - *this).empty(); }
  constexpr bool Intersects(const BitSet& other) const { return !(other & *this).empty(); }
  // The lowest member.
  constexpr int First() const {
    assert(!empty());
    return *begin();
  }

  constexpr bool empty() const {
    uint64_t any = 0;
    for (const uint64_t word : words_) any |= word;
    return any == 0;
  }
  constexpr int size() const {
    int count = 0;
    for (const uint64_t word : words_) count += CountOf(word);
    return count;
  }
  constexpr Iterator begin() const { return Iterator(words_); }
  constexpr Iterator end() const { return Iterator(); }
  constexpr const Words& words() const { return words_; }

  constexpr BitSet& operator|=(const BitSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  constexpr BitSet& operator&=(const BitSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  constexpr BitSet& operator-=(const BitSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= ~other.words_[i];
    return *this;
  }
  friend constexpr BitSet operator|(BitSet a, const BitSet& b) { return a |= b; }
  friend constexpr BitSet operator&(BitSet a, const BitSet& b) { return a &= b; }
  friend constexpr BitSet operator-(BitSet a, const BitSet& b) { return a -= b; }
  // Every member lowered or raised by `steps`, from 0 to 63. Those that would fall below 0 drop out, and none
  // may rise to kSize.
  friend constexpr BitSet operator>>(BitSet set, int steps) {
    for (int i = 0; i < kWords; ++i)
      set.words_[i] = set.words_[i] >> steps | (i + 1 < kWords ? set.words_[i + 1] << 1 << (63 - steps) : 0);
    return set;
  }
  friend constexpr BitSet operator<<(BitSet set, int steps) {
    for (int i = kWords - 1; i >= 0; --i)
      set.words_[i] = set.words_[i] << steps | (i > 0 ? set.words_[i - 1] >> 1 >> (63 - steps) : 0);
    return set;
  }
  // Spelt out, as the default calls memcmp.
  friend constexpr bool operator==(const BitSet& a, const BitSet& b) { return ((a - b) | (b - a)).empty(); }

 private:
  static constexpr unsigned WordOf(int member) {
    assert(member >= 0 && member < kSize);
    return static_cast<unsigned>(member) / 64;
  }
  // Where the processor is not known to count bits, std::popcount is a call into a shared library.
  static constexpr int CountOf(uint64_t word) {
    word -= (word >> 1) & 0x5555555555555555;
    word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
    return static_cast<int>((((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56);
  }
  static constexpr unsigned BitOf(int member) { return static_cast<unsigned>(member) % 64; }

  Words words_{};
};

}  // namespace sequence
