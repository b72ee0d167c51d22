#pragma once

#include <array>
#include <atomic>
#include <cstddef>

namespace sequence {

// Apart, so that the compiler keeps what runs once small and out of the way.
template <typename Value>
[[gnu::cold, gnu::noinline]] const Value& MakeAndKeep(std::atomic<const Value*>& kept, auto make) {
  auto made = make();
  const Value* first = nullptr;
  return kept.compare_exchange_strong(first, made.get()) ? *made.release() : *first;
}

// The value that the lambda `make` returns in a unique_ptr, made at first use of `key` and kept for good.
//
// A static local would take a lock, on which a child that is forked meanwhile would wait for ever. Here
// threads that race each make the value, and all use the first.
template <size_t kKeys, typename Make>
const auto& OnceEach(size_t key, Make make) {
  static constinit std::array<std::atomic<const typename decltype(make())::element_type*>, kKeys> kept{};
  const auto* value = kept[key].load(std::memory_order_acquire);
  return value != nullptr ? *value : MakeAndKeep(kept[key], make);
}

template <typename Make>
const auto& Once(Make make) {
  return OnceEach<1>(0, make);
}

}  // namespace sequence
