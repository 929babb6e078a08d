// A few threads that run tasks in the order in which they were given.
#pragma once

#include "cli/input/channel.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace lifesax::cli {

template <class Result>
class Workers {
 public:
  explicit Workers(std::size_t most_waiting) : tasks_{most_waiting} {}
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  ~Workers() {
    tasks_.close();
    for (std::thread& thread : threads_) thread.join();
  }

  // Starts a thread for each of the first few tasks.
  template <class Task>
  std::future<Result> start(Task task) {
    if (threads_.size() < most_threads_) {
      threads_.emplace_back([this] {
        while (auto next = tasks_.pop()) (*next)();
      });
    }
    std::packaged_task<Result()> packaged{std::move(task)};
    std::future<Result> result = packaged.get_future();
    tasks_.push(std::move(packaged));
    return result;
  }

 private:
  Channel<std::packaged_task<Result()>> tasks_;
  std::size_t most_threads_ = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
  std::vector<std::thread> threads_;
};

}  // namespace lifesax::cli
