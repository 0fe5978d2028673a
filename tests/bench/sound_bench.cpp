#include "editor/document/stock_library.h"
#include "engine/audio/mixer.h"
#include "tests/editor/sound/sound_desk.h"

#include <QThread>
#include <benchmark/benchmark.h>

using namespace footlight;
using namespace footlight::test;

namespace {

/// From a slider's move until samples that have the change have left SDL, through its disk driver at a device's pace.
/// The effect goes from silence to full volume. A real device then takes its own buffer, of 11 ms, to play them.
void hearAChangeToAnEffect(benchmark::State& state) {
    const GameOnDisk folder(Texts{{"heard", ""}});
    qputenv("SDL_AUDIODRIVER", "disk");
    qputenv("SDL_DISKAUDIOFILE", toText(folder.path() / "heard").c_str());
    const auto restore = qScopeGuard([] { qputenv("SDL_AUDIODRIVER", "dummy"); });
    const SoundDesk desk(Texts{{"sounds/a.json", R"({"effect": {"volume": 0, "seconds": 10}})"}});
    auto* slider = find<QSlider>(&desk.bench, "Volume");
    QFile heard(toQt(folder.path() / "heard"));
    heard.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    double slowest = 0;
    for (int round = 0; [[maybe_unused]] auto _ : state) {
        slider->setValue(0);
        QTest::qWait(60 + ++round % 11);
        heard.readAll();
        QElapsedTimer time;
        time.start();
        slider->setValue(slider->maximum());
        for (QByteArray samples; samples.count('\0') == samples.size() && !time.hasExpired(1000);
             samples = heard.readAll())
            QThread::usleep(200);
        const double seconds = static_cast<double>(time.nsecsElapsed()) / 1e9;
        state.SetIterationTime(seconds);
        slowest = std::max(slowest, seconds);
    }
    state.counters["slowest_ms"] = 1000 * slowest;
}
BENCHMARK(hearAChangeToAnEffect)->UseManualTime()->Iterations(50)->Unit(benchmark::kMillisecond);

/// What the library's longest tune adds to a game's start: reading it, and mixing its first buffer.
void startATune(benchmark::State& state) {
    const GameFiles files{
        {"sounds/a.json", fileInMemory(valueOf(stockLibrary().find(FileKind::Sound, "meadow")->content->read()))}};
    std::vector<float> buffer(1024);
    for ([[maybe_unused]] auto _ : state) {
        const Project project(files);
        Mixer mixer;
        mixer.play(valueOf(AssetCache().sound(project, project.items(FileKind::Sound)[0])));
        mixer.mix(buffer);
    }
}
BENCHMARK(startATune)->Unit(benchmark::kMillisecond);

} // namespace
