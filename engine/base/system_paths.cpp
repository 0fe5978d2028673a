#include "engine/base/system_paths.h"

#ifdef _WIN32
#include <windows.h>
#endif

namespace footlight {

namespace fs = std::filesystem;

#ifdef _WIN32

namespace {

/// `ask` fills a buffer and gives the text's length, or else the room that it needs.
template <typename Ask>
std::wstring textFrom(Ask ask) {
    std::wstring text(ask(nullptr, 0) + 1, L'\0');
    const DWORD length = ask(text.data(), text.size());
    text.resize(length < text.size() ? length : 0);
    return text;
}

/// Empty if there is no such file, or its drive cannot tell.
fs::path finalPathOf(const fs::path& path) {
    const HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return {};
    const std::wstring text =
        textFrom([&](wchar_t* buffer, DWORD room) { return GetFinalPathNameByHandleW(file, buffer, room, 0); });
    CloseHandle(file);
    constexpr std::wstring_view onDrive = LR"(\\?\)";
    constexpr std::wstring_view onServer = LR"(\\?\UNC\)";
    if (text.starts_with(onServer))
        return LR"(\\)" + text.substr(onServer.size());
    return text.starts_with(onDrive) ? text.substr(onDrive.size()) : text;
}

} // namespace

fs::path absolutePath(const fs::path& path) {
    return textFrom([&](wchar_t* buffer, DWORD room) { return GetFullPathNameW(path.c_str(), room, buffer, nullptr); });
}

fs::path realPath(const fs::path& path) {
    const fs::path whole = absolutePath(path);
    if (fs::path found = finalPathOf(whole); !found.empty())
        return found;
    // The top of a drive or a share has no parent that could be asked.
    constexpr int partsOfShare = 3;
    if (std::distance(whole.begin(), whole.end()) <= partsOfShare)
        return whole;
    return realPath(whole.parent_path()) / whole.filename();
}

std::error_code moveFile(const fs::path& from, const fs::path& to) {
    constexpr DWORD longestPauseMs = 512;
    for (DWORD pauseMs = 1; !MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING); pauseMs *= 2) {
        const DWORD error = GetLastError();
        if (pauseMs > longestPauseMs || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED))
            return {static_cast<int>(error), std::system_category()};
        Sleep(pauseMs);
    }
    return {};
}

#else

fs::path absolutePath(const fs::path& path) {
    std::error_code ignored;
    return fs::absolute(path, ignored);
}

fs::path realPath(const fs::path& path) {
    std::error_code ignored;
    return fs::weakly_canonical(absolutePath(path), ignored);
}

std::error_code moveFile(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

#endif

} // namespace footlight
