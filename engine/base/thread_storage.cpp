#include "engine/base/thread_storage.h"

#include <vector>

#ifdef _WIN32
#include <windows.h>
#endif

namespace footlight {

void keepUntilThreadEnds(std::shared_ptr<void> value) {
    using Values = std::vector<std::shared_ptr<void>>;
#ifdef _WIN32
    static const DWORD slot = FlsAlloc([](void* values) { delete static_cast<Values*>(values); });
    if (!FlsGetValue(slot))
        FlsSetValue(slot, new Values);
    Values& values = *static_cast<Values*>(FlsGetValue(slot));
#else
    thread_local Values values;
#endif
    values.push_back(std::move(value));
}

} // namespace footlight
