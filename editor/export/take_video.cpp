#include "editor/export/take_video.h"

#include "editor/ui/conversions.h"
#include "engine/audio/wav.h"
#include "engine/base/files.h"
#include "engine/base/strings.h"
#include "engine/draw/draw.h"
#include "engine/sim/replay.h"
#include "player/headless/sound_recorder.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;

/// Calls `see` for the world as it is and after each tick, for as long as that returns true.
Result<> playThrough(World world, const Take& take, const Progress& progress,
                     const std::function<bool(const World&)>& see) {
    for (; !world.fault(); stepWith(world, take.input)) {
        if (progress.cancelled())
            return fail("the export was cancelled"_msg);
        if (!see(world) || world.status() == World::Status::Quit || world.tick() >= take.ticks)
            return {};
    }
    return fail(*world.fault());
}

Result<> writeSound(const World& world, const Take& take, const Progress& progress, const QString& path) {
    SoundRecorder recorder;
    const auto record = [&](const World& now) {
        recorder.follow(now);
        return true;
    };
    return SoundRecorder::checkLength(*world.game(), take.ticks - world.tick())
        .and_then([&] { return playThrough(world, take, progress, record); })
        .and_then([&] { return writeFile(toPath(path), wav::encode(recorder.sound())); });
}

/// The files are in its working folder, so that no name of the user's can be taken for an option.
QStringList argumentsFor(const Game& game, int scale, const QString& output) {
    // Most players need even sides, and colours as HD television has them.
    const QString filters = u"scale=iw*%1:ih*%1:flags=neighbor:out_color_matrix=bt709,format=yuv444p,"
                            u"pad=ceil(iw/2)*2:ceil(ih/2)*2,format=yuv420p"_s.arg(scale);
    return u"-loglevel error -f rawvideo -pixel_format rgb24 -video_size %1x%2 -framerate %3 -i pipe:0 -i sound.wav "
           u"-vf %4 -colorspace bt709 -crf 18 -b:a 192k %5"_s.arg(game.size.width)
               .arg(game.size.height)
               .arg(toQt(formatNumber(game.tickRate)), filters, output)
               .split(u' ');
}

QByteArray pixelsOf(const Frame& frame) {
    QByteArray bytes(3 * std::ssize(frame.pixels()), Qt::Uninitialized);
    for (char* next = bytes.data(); const Color pixel : frame.pixels()) {
        for (const std::uint8_t part : {pixel.r, pixel.g, pixel.b})
            *next++ = static_cast<char>(part);
    }
    return bytes;
}

} // namespace

int usualVideoScale(Size screen) {
    constexpr int usualHeight = 1080;
    return std::clamp(usualHeight / std::max({1, screen.height, screen.width * 9 / 16}), 1, 8);
}

Result<Bytes> videoOfTake(const World& world, const Take& take, int scale, const std::string& extension,
                          Progress& progress) {
    if (!std::set<std::string>{".mp4", ".webm", ".mkv", ".mov"}.contains(extension))
        return fail("a video's name must end in .mp4, .webm, .mkv or .mov"_msg);
    const QString program = QStandardPaths::findExecutable(u"ffmpeg"_s);
    if (program.isEmpty())
        return fail("making a video needs the program ffmpeg, which is not on the PATH"_msg);
    const QTemporaryDir folder;
    if (!folder.isValid())
        return fail(Message(folder.errorString().toStdString()));
    if (const Result<> written = writeSound(world, take, progress, folder.filePath(u"sound.wav"_s)); !written)
        return fail(written.error());

    const QString output = u"video"_s + toQt(extension);
    QProcess ffmpeg;
    ffmpeg.setWorkingDirectory(folder.path());
    ffmpeg.start(program, argumentsFor(*world.game(), scale, output));
    const auto isAtWork = [&] { return ffmpeg.state() != QProcess::NotRunning && !progress.cancelled(); };
    constexpr int patienceMs = 100;
    Frame frame;
    const Result<> played = playThrough(world, take, progress, [&](const World& now) {
        draw(now, frame);
        ffmpeg.write(pixelsOf(frame));
        while (ffmpeg.bytesToWrite() > 0 && isAtWork())
            ffmpeg.waitForBytesWritten(patienceMs);
        progress.setFraction(1.0 * (now.tick() - world.tick()) / std::max(take.ticks - world.tick(), 1));
        return ffmpeg.state() != QProcess::NotRunning;
    });
    ffmpeg.closeWriteChannel();
    while (played && isAtWork())
        ffmpeg.waitForFinished(patienceMs);
    if (ffmpeg.state() != QProcess::NotRunning) {
        ffmpeg.kill();
        ffmpeg.waitForFinished();
        return fail("the export was cancelled"_msg);
    }
    if (ffmpeg.error() == QProcess::FailedToStart || ffmpeg.exitStatus() != QProcess::NormalExit ||
        ffmpeg.exitCode() != 0) {
        const QString said = QString::fromLocal8Bit(ffmpeg.readAllStandardError()).trimmed().section(u'\n', 0, 0);
        return fail(
            "ffmpeg could not make the video: %1"_msg((said.isEmpty() ? ffmpeg.errorString() : said).toStdString()));
    }
    return played.and_then([&] { return readFile(toPath(folder.filePath(output))); });
}

} // namespace footlight
