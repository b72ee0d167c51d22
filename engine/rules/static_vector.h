// A list with a fixed capacity, held in place, so that a search takes no memory from the heap. It is the part
// of C++26's std::inplace_vector that the engine uses.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <type_traits>
#include <utility>

namespace sequence {

template <typename T, size_t kCapacity>
class StaticVector {
 public:
  using value_type = T;
  using const_iterator = const T*;

  // Not defaulted, so that even `{}` leaves the unused entries alone.
  StaticVector() {}
  StaticVector(const StaticVector& other) { *this = other; }
  StaticVector& operator=(const StaticVector& other) {
    if (this != &other) std::uninitialized_copy(other.begin(), other.end(), begin());
    size_ = other.size_;
    return *this;
  }

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() { return reinterpret_cast<T*>(bytes_.data()); }
  const T* data() const { return reinterpret_cast<const T*>(bytes_.data()); }
  T* begin() { return data(); }
  const T* begin() const { return data(); }
  T* end() { return data() + size_; }
  const T* end() const { return data() + size_; }
  T& operator[](size_t index) {
    assert(index < size_);
    return data()[index];
  }
  const T& operator[](size_t index) const {
    assert(index < size_);
    return data()[index];
  }
  T& front() { return (*this)[0]; }
  const T& front() const { return (*this)[0]; }
  T& back() { return (*this)[size_ - 1]; }
  const T& back() const { return (*this)[size_ - 1]; }

  template <typename... Arguments>
  T& emplace_back(Arguments&&... arguments) {
    static_assert(std::is_trivially_destructible_v<T>, "entries are dropped without being destroyed");
    // Each capacity follows from the rules, so this is a bug, and going on would overwrite the stack.
    if (size_ == kCapacity) std::abort();
    return *std::construct_at(data() + size_++, std::forward<Arguments>(arguments)...);
  }
  void push_back(const T& entry) { emplace_back(entry); }
  void insert(T* place, const T& entry) {
    push_back(entry);
    std::rotate(place, end() - 1, end());
  }
  void pop_back() {
    assert(!empty());
    --size_;
  }
  void clear() { size_ = 0; }
  // Keeps the first `count` entries at most.
  void Truncate(size_t count) { size_ = std::min(count, size_); }

  friend bool operator==(const StaticVector& a, const StaticVector& b) { return std::ranges::equal(a, b); }

 private:
  alignas(T) std::array<std::byte, kCapacity * sizeof(T)> bytes_;
  size_t size_ = 0;
};

}  // namespace sequence
