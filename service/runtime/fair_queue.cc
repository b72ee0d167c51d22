#include "service/runtime/fair_queue.h"

#include <cassert>
#include <iterator>
#include <utility>

namespace sequence::service {
namespace {

void CountDown(std::unordered_map<size_t, int>& counts, size_t key) {
  assert(counts.contains(key));
  if (const auto count = counts.find(key); --count->second == 0) counts.erase(count);
}

}  // namespace

void FairQueue::Push(Ticket ticket) {
  const uint64_t turn = turn_ + ++by_caller_[ticket.is_long][ticket.owner.caller] +
                        by_connection_[ticket.is_long][ticket.owner.connection]++;
  long_tickets_ += ticket.is_long ? 1 : 0;
  by_turn_.emplace(turn, std::move(ticket));
}

Ticket FairQueue::PopFront() {
  assert(size() > 0 && by_turn_.begin()->first >= turn_);
  turn_ = by_turn_.begin()->first;
  return Take(by_turn_.begin());
}

Ticket FairQueue::PopBack() {
  assert(size() > 0);
  return Take(std::prev(by_turn_.end()));
}

Ticket FairQueue::PopLastLong() {
  assert(long_tickets_ > 0);
  auto last = std::prev(by_turn_.end());
  while (!last->second.is_long) --last;
  return Take(last);
}

std::vector<Ticket> FairQueue::TakeIf(const std::function<bool(const Ticket&)>& wanted) {
  std::vector<Ticket> taken;
  for (auto next = by_turn_.begin(); next != by_turn_.end();) {
    if (const auto place = next++; wanted(place->second)) taken.push_back(Take(place));
  }
  return taken;
}

Ticket FairQueue::Take(Tickets::iterator place) {
  Ticket ticket = std::move(by_turn_.extract(place).mapped());
  long_tickets_ -= ticket.is_long ? 1 : 0;
  CountDown(by_caller_[ticket.is_long], ticket.owner.caller);
  CountDown(by_connection_[ticket.is_long], ticket.owner.connection);
  return ticket;
}

}  // namespace sequence::service
