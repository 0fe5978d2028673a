#pragma once

#include <filesystem>

namespace footlight {

/// Makes running games take turns with a folder of saves. It leaves no file, and a crash gives it up.
class FolderLock {
public:
    /// Waits a few seconds at most.
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// Whether another kept it all that time. Where the system has no locks, nobody does.
    bool timedOut() const { return timedOut_; }

private:
#ifdef _WIN32
    void* mutex_;
#else
    int descriptor_;
#endif
    bool timedOut_ = false;
};

} // namespace footlight
