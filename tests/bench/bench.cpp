#include "tests/bench/bench.h"

#include <QApplication>
#include <QTemporaryDir>

std::filesystem::path footlight::bench::sourceFolder() {
    return SOURCE_FOLDER;
}

int main(int argc, char** argv) {
    // Benchmarks need no display or sound, and must not touch the user's own settings and saved games.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");

    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
