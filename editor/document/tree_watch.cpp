#include "editor/document/tree_watch.h"

#ifdef _WIN32
#include <QWinEventNotifier>
#include <windows.h>
#endif

namespace footlight {

std::unique_ptr<QObject> watchTree([[maybe_unused]] const std::filesystem::path& folder,
                                   [[maybe_unused]] const std::function<void()>& heard) {
#ifdef _WIN32
    constexpr DWORD changes = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
                              FILE_NOTIFY_CHANGE_ATTRIBUTES | FILE_NOTIFY_CHANGE_SIZE | FILE_NOTIFY_CHANGE_LAST_WRITE;
    const HANDLE handle = FindFirstChangeNotificationW(folder.c_str(), TRUE, changes);
    if (handle == INVALID_HANDLE_VALUE)
        return nullptr;
    auto notifier = std::make_unique<QWinEventNotifier>(handle);
    QObject::connect(notifier.get(), &QObject::destroyed, [handle] { FindCloseChangeNotification(handle); });
    QObject::connect(notifier.get(), &QWinEventNotifier::activated, [handle, heard, self = notifier.get()] {
        if (!FindNextChangeNotification(handle))
            self->setEnabled(false);
        heard();
    });
    return notifier;
#else
    return nullptr;
#endif
}

} // namespace footlight
