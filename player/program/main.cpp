#include "player/program/play.h"

#include <SDL_main.h> // On Windows, SDL supplies WinMain, and gives main its arguments in UTF-8.
#include <cstdio>
#include <new>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace {

/// A Windows program that opens no console has no output unless it is given a pipe, or asks for its parent's console.
void connectOutput() {
#ifdef _WIN32
    for (std::FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
        else if (AttachConsole(ATTACH_PARENT_PROCESS) || GetLastError() == ERROR_ACCESS_DENIED)
            std::freopen("CONOUT$", "w", stream);
    }
#endif
}

} // namespace

int main(int argc, char** argv) {
    using namespace footlight;
    connectOutput();
    try {
        const auto flags = readFlags(argc, argv);
        return static_cast<int>(flags ? play(*flags) : flags.error());
    } catch (const std::bad_alloc&) {
        std::fputs("there is not enough memory to play this game\n", stderr);
        return static_cast<int>(ExitStatus::InputAtFault);
    }
}
