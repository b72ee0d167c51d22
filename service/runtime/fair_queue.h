// A queue in which owners take turns, by start-time fair queueing: a ticket's turn is the present one, plus
// the number of tickets that its caller and its connection already have waiting. So an owner with little
// waiting goes near the front, and the ticket at the back belongs to the greediest.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "service/runtime/clock.h"

namespace sequence::service {

class Job;

// Whose job it is, as hashes. A queue is shared between callers, and a caller's share between its
// connections.
struct Owner {
  size_t caller = 0;
  size_t connection = 0;
};

struct Ticket {
  std::shared_ptr<Job> job;
  Owner owner;
  // The job takes many turns. Its owner's other jobs are counted apart, so they do not queue behind it.
  bool is_long = false;
  // When it must stop waiting for its turn.
  Clock::time_point due = Clock::time_point::max();
  // Until its first turn.
  std::optional<Clock::time_point> waiting_since = Clock::now();
};

class FairQueue {
 public:
  int size() const { return static_cast<int>(by_turn_.size()); }
  int long_tickets() const { return long_tickets_; }

  void Push(Ticket ticket);
  Ticket PopFront();
  Ticket PopBack();
  Ticket PopLastLong();
  // In their order.
  std::vector<Ticket> TakeIf(const std::function<bool(const Ticket&)>& wanted);

 private:
  using Tickets = std::multimap<uint64_t, Ticket>;

  Ticket Take(Tickets::iterator place);

  Tickets by_turn_;
  uint64_t turn_ = 0;
  int long_tickets_ = 0;
  // How many each owner has waiting, by whether they are long.
  std::unordered_map<size_t, int> by_caller_[2];
  std::unordered_map<size_t, int> by_connection_[2];
};

}  // namespace sequence::service
