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

#include "service/runtime/job.h"

namespace sequence::service {

struct Ticket {
  std::shared_ptr<Job> job;
  Owner owner;
  size_t bytes = 0;            // of its request
  std::optional<Needs> needs;  // once the job has been read
  Clock::time_point queued;
};

class FairQueue {
 public:
  size_t size() const { return by_turn_.size(); }
  size_t bytes() const { return bytes_; }

  void Push(Ticket ticket);
  // The queue must not be empty.
  Ticket PopFront();
  Ticket PopBack();
  std::vector<Ticket> TakeIf(const std::function<bool(const Ticket&)>& wanted);

 private:
  using Tickets = std::multimap<uint64_t, Ticket>;

  Ticket Take(Tickets::iterator place);

  Tickets by_turn_;
  uint64_t turn_ = 0;
  size_t bytes_ = 0;
  std::unordered_map<size_t, int> by_caller_;
  std::unordered_map<size_t, int> by_connection_;
};

}  // namespace sequence::service
