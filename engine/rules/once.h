#pragma once

#include <atomic>

namespace sequence {

// The value that the lambda `make` returns in a unique_ptr, made at first use and kept for good.
//
// A static local would take a lock, on which a child that is forked meanwhile would wait for ever. Here
// threads that race each make the value, and all use the first.
template <typename Make>
const auto& Once(Make make) {
  static constinit std::atomic<const typename decltype(make())::element_type*> kept = nullptr;
  const auto* value = kept.load(std::memory_order_acquire);
  if (value != nullptr) [[likely]]
    return *value;
  auto made = make();
  return kept.compare_exchange_strong(value, made.get()) ? *made.release() : *value;
}

}  // namespace sequence
