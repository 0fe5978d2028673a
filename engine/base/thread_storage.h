#pragma once

#include <memory>

namespace footlight {

void keepUntilThreadEnds(std::shared_ptr<void> value);

/// For `thread_local T& name = keptForThread<T>()`. MinGW frees a thread's own variables before it destroys them, which
/// damages the heap, so they may only be references.
template <typename T>
T& keptForThread() {
    const auto value = std::make_shared<T>();
    keepUntilThreadEnds(value);
    return *value;
}

} // namespace footlight
