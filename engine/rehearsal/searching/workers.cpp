#include "engine/rehearsal/searching/workers.h"

#include <algorithm>
#include <utility>

namespace footlight {
namespace {

/// A round has no more jobs than this.
constexpr int mostWorkers = 16;

int workersFor(int count) {
    return std::clamp(count > 0 ? count : static_cast<int>(std::thread::hardware_concurrency()), 1, mostWorkers);
}

} // namespace

Workers::Workers(int count) : thrown_(workersFor(count)) {
    for (std::size_t worker = 1; worker < thrown_.size(); ++worker) {
        threads_.emplace_back([this, worker] {
            for (meet(); job_; meet())
                work(worker);
        });
    }
}

Workers::~Workers() {
    job_ = nullptr;
    meet();
}

void Workers::meet() {
    std::unique_lock lock(mutex_);
    const std::size_t all = (arrivals_ / thrown_.size() + 1) * thrown_.size();
    if (++arrivals_ == all)
        allCame_.notify_all();
    allCame_.wait(lock, [&] { return arrivals_ >= all; });
}

void Workers::work(std::size_t worker) {
    try {
        for (std::size_t job = next_++; job < jobs_; job = next_++)
            (*job_)(job, worker);
    } catch (...) {
        thrown_[worker] = std::current_exception();
    }
    meet();
}

void Workers::run(std::size_t jobs, const Job& job) {
    job_ = &job;
    jobs_ = jobs;
    next_ = 0;
    meet();
    work(0);
    for (std::exception_ptr& thrown : thrown_) {
        if (thrown)
            std::rethrow_exception(std::exchange(thrown, {}));
    }
}

} // namespace footlight
