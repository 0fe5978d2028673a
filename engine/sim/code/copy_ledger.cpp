#include "engine/sim/code/copy_ledger.h"

namespace footlight {

void CopyLedger::beginTick() {
    static std::atomic<std::uint64_t> lastStamp = 0;
    stamp_ = lastStamp.fetch_add(1, std::memory_order_relaxed) + 1;
    if (!originals_.empty())
        originals_.clear();
}

bool CopyLedger::wasCopiedBefore(const SharedHandle& changed) {
    return changed.isShared() && !originals_.try_emplace(changed.identity(), changed).second;
}

} // namespace footlight
