#pragma once

#include <grpcpp/alarm.h>
#include <grpcpp/completion_queue.h>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace sequence::service {

// Lets any thread hand work to the thread of a completion queue. Tasks that come close together wake it once.
class TaskQueue {
 public:
  explicit TaskQueue(grpc::CompletionQueue& queue) : queue_(queue) {}

  void Post(std::function<void()> task) {
    std::unique_lock lock(mutex_);
    const bool first = tasks_.empty();
    tasks_.push_back(std::move(task));
    lock.unlock();
    if (first) alarm_.Set(&queue_, gpr_inf_past(GPR_CLOCK_MONOTONIC), this);
  }

  // Makes another thread wait while the queue's own is behind with its tasks.
  void AwaitRoom() {
    std::unique_lock lock(mutex_);
    if (std::this_thread::get_id() != runner_) taken_.wait(lock, [this] { return tasks_.size() < kRoom; });
  }

  // To be called first, by the completion queue's thread.
  void Attach() {
    const std::lock_guard lock(mutex_);
    runner_ = std::this_thread::get_id();
  }

  // For each time that this object comes out of the completion queue as a tag.
  void RunAll() {
    std::unique_lock lock(mutex_);
    const std::vector<std::function<void()>> tasks = std::exchange(tasks_, {});
    lock.unlock();
    taken_.notify_all();
    for (const auto& task : tasks) task();
  }

 private:
  // With fewer, the threads switch so often that throughput falls. With more, new calls wait unread.
  static constexpr size_t kRoom = 12;

  grpc::CompletionQueue& queue_;
  grpc::Alarm alarm_;
  std::mutex mutex_;
  std::condition_variable taken_;
  std::thread::id runner_;
  std::vector<std::function<void()>> tasks_;
};

}  // namespace sequence::service
