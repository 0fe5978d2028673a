#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace footlight {

/// Threads that share out numbered jobs. The calling thread is one of them.
class Workers {
public:
    using Job = std::function<void(std::size_t job, std::size_t worker)>;

    /// 0 is one for each core.
    explicit Workers(int count);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    std::size_t count() const { return threads_.size() + 1; }
    /// Returns when all are done. It throws what a job threw.
    void run(std::size_t jobs, const Job& job);

private:
    void work(std::size_t worker);
    /// Waits until every worker has called it. MinGW's std::barrier can miss the last one, and wait for ever.
    void meet();

    const Job* job_ = nullptr; ///< Null tells the threads to end.
    std::size_t jobs_ = 0;
    std::atomic<std::size_t> next_ = 0;
    std::vector<std::exception_ptr> thrown_; ///< By worker.
    std::mutex mutex_;
    std::condition_variable allCame_;
    std::size_t arrivals_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace footlight
