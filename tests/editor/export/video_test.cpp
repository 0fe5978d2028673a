#include "editor/export/take_video.h"
#include "editor/ui/conversions.h"
#include "tests/engine/audio/listening.h"
#include "tests/support/playing.h"

#include <QProcess>
#include <QStandardPaths>

using namespace footlight;
using namespace footlight::test;

namespace {

/// After half a second it turns from black to red, and a tone begins.
World flashing() {
    return {
        sceneGame(R"json({"machine": {"steps": ["wait(10)", "play('tone')", "go('red')"]}})json",
                  {{"game.json", R"({"format": 1, "start": "main", "size": [15, 9], "tick_rate": 20})"},
                   {"scenes/red.json", R"({"color": "#ff0000"})"},
                   {"sounds/tone.json", R"({"effect": {"wave": "sine", "hertz": 1000, "volume": 1, "seconds": 2}})"}})};
}

QByteArray decoded(const std::filesystem::path& video, const QString& options) {
    QProcess ffmpeg;
    ffmpeg.start("ffmpeg", QStringList{"-i", toQt(video)} + options.split(' ') << "pipe:1");
    ffmpeg.waitForFinished(-1);
    return ffmpeg.readAllStandardOutput();
}

} // namespace

class VideoTest : public QObject {
    Q_OBJECT

private slots:
    void pictureAndSoundKeepTime() {
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty())
            QSKIP("ffmpeg is not installed");
        const GameOnDisk folder(Texts{{"x", ""}});
        for (const std::string extension : {".mp4", ".webm"}) {
            Progress progress;
            const std::filesystem::path video = folder.beside("film" + extension);
            valueOf(writeFile(video, valueOf(videoOfTake(flashing(), {.ticks = 19}, 3, extension, progress))));
            const QByteArray pixels = decoded(video, "-vsync passthrough -f rawvideo -pix_fmt rgb24");
            constexpr int frameBytes = 46 * 28 * 3;
            QCOMPARE(pixels.size(), 20 * frameBytes);
            const auto redIn = [&](int frame) {
                return static_cast<std::uint8_t>(pixels[frame * frameBytes + 3 * (46 * 10 + 10)]);
            };
            QVERIFY(redIn(9) < 10 && redIn(10) > 240);
            const QByteArray bytes = decoded(video, "-f f32le -ar 48000");
            const std::vector<float> left =
                leftOf({reinterpret_cast<const float*>(bytes.data()), bytes.size() / sizeof(float)});
            QVERIFY(peakOf(std::span(left).first(23'000)) < 0.02 &&
                    strengthAt(std::span(left).subspan(24'500, 2400), 1000) > 0.45);
        }
    }

    void itSaysWhatItNeeds() {
        Progress progress;
        VERIFY_CONTAINS(errorOf(videoOfTake(flashing(), {}, 1, ".txt", progress)), ".mp4");
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", "/nowhere");
        VERIFY_CONTAINS(errorOf(videoOfTake(flashing(), {}, 1, ".mp4", progress)), "ffmpeg, which is not on the PATH");
    }
};

FOOTLIGHT_TEST(VideoTest)
#include "video_test.moc"
