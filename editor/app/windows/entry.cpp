#include "editor/app/windows/entry.h"

#ifdef _WIN32

#include "editor/app/command_line.h"

#include <QSettings>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace {

/// In UTF-8, which those of `main` are not on older systems.
std::vector<std::string> arguments() {
    int count = 0;
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> all;
    for (int i = 0; i < count; ++i)
        all.push_back(QString::fromWCharArray(wide[i]).toStdString());
    LocalFree(wide);
    return all;
}

} // namespace

__declspec(dllexport) int runFootlight() {
    std::vector<std::string> words = arguments();
    std::vector<char*> argv;
    for (std::string& word : words)
        argv.push_back(word.data());
    argv.push_back(nullptr);

    // A file can be copied and deleted, and keeps every kind of value as it does on other systems.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    for (std::FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    }
    const UINT consoleCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int status = footlight::runCommandLine(static_cast<int>(words.size()), argv.data());
    std::fflush(nullptr);
    SetConsoleOutputCP(consoleCodePage);
    return status;
}

#endif
