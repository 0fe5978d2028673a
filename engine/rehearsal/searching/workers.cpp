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

Workers::Workers(int count) : thrown_(workersFor(count)), gate_(std::ssize(thrown_)) {
    for (std::size_t worker = 1; worker < thrown_.size(); ++worker) {
        threads_.emplace_back([this, worker] {
            for (gate_.arrive_and_wait(); job_; gate_.arrive_and_wait())
                work(worker);
        });
    }
}

Workers::~Workers() {
    job_ = nullptr;
    gate_.arrive_and_wait();
}

void Workers::work(std::size_t worker) {
    try {
        for (std::size_t job = next_++; job < jobs_; job = next_++)
            (*job_)(job, worker);
    } catch (...) {
        thrown_[worker] = std::current_exception();
    }
    gate_.arrive_and_wait();
}

void Workers::run(std::size_t jobs, const Job& job) {
    job_ = &job;
    jobs_ = jobs;
    next_ = 0;
    gate_.arrive_and_wait();
    work(0);
    for (std::exception_ptr& thrown : thrown_) {
        if (thrown)
            std::rethrow_exception(std::exchange(thrown, {}));
    }
}

} // namespace footlight
