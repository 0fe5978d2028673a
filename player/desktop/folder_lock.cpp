#include "player/desktop/folder_lock.h"

#include <chrono>

#ifdef _WIN32
#include <windows.h>
#else
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <thread>
#include <unistd.h>
#endif

namespace footlight {
namespace {

constexpr std::chrono::milliseconds patience{5000};

} // namespace

#ifdef _WIN32

// A folder has many spellings, and a turn is short, so all folders share one mutex.
FolderLock::FolderLock(const std::filesystem::path&) : mutex_(CreateMutexW(nullptr, FALSE, L"Footlight saves")) {
    timedOut_ = mutex_ && WaitForSingleObject(mutex_, static_cast<DWORD>(patience.count())) == WAIT_TIMEOUT;
}

FolderLock::~FolderLock() {
    if (!mutex_)
        return;
    if (!timedOut_)
        ReleaseMutex(mutex_);
    CloseHandle(mutex_);
}

#else

FolderLock::FolderLock(const std::filesystem::path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!timedOut_ && flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        timedOut_ = std::chrono::steady_clock::now() > deadline;
    }
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0)
        close(descriptor_);
}

#endif

} // namespace footlight
