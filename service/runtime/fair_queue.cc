#include "service/runtime/fair_queue.h"

#include <iterator>
#include <utility>

namespace sequence::service {
namespace {

void CountDown(std::unordered_map<size_t, int>& counts, size_t key) {
  if (const auto count = counts.find(key); --count->second == 0) counts.erase(count);
}

}  // namespace

void FairQueue::Push(Ticket ticket) {
  const uint64_t turn = turn_ + ++by_caller_[ticket.owner.caller] + by_connection_[ticket.owner.connection]++;
  bytes_ += ticket.bytes;
  by_turn_.emplace(turn, std::move(ticket));
}

Ticket FairQueue::PopFront() {
  turn_ = by_turn_.begin()->first;
  return Take(by_turn_.begin());
}

Ticket FairQueue::PopBack() { return Take(std::prev(by_turn_.end())); }

std::vector<Ticket> FairQueue::TakeIf(const std::function<bool(const Ticket&)>& wanted) {
  std::vector<Ticket> taken;
  for (auto next = by_turn_.begin(); next != by_turn_.end();) {
    if (const auto place = next++; wanted(place->second)) taken.push_back(Take(place));
  }
  return taken;
}

Ticket FairQueue::Take(Tickets::iterator place) {
  Ticket ticket = std::move(by_turn_.extract(place).mapped());
  bytes_ -= ticket.bytes;
  CountDown(by_caller_, ticket.owner.caller);
  CountDown(by_connection_, ticket.owner.connection);
  return ticket;
}

}  // namespace sequence::service
