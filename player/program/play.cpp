#include "player/program/play.h"

#include "engine/audio/wav.h"
#include "engine/base/files.h"
#include "engine/draw/draw.h"
#include "engine/project/package.h"
#include "engine/sim/replay.h"
#include "player/desktop/run_file.h"
#include "player/desktop/screen.h"
#include "player/desktop/window.h"
#include "player/headless/loading.h"
#include "player/headless/run.h"
#include "player/headless/sound_recorder.h"
#include "player/headless/trace.h"

#include <cstdio>

namespace footlight {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int benchTicks = 600;

void print(std::string_view text, std::FILE* stream = stdout) {
    std::fwrite(text.data(), 1, text.size(), stream);
}

/// An exported game is usually started by a double-click, where nobody sees what it prints.
bool isWatchedWithoutTerminal(const PlayerFlags& flags) {
    return flags.exported && !flags.headless && flags.take.empty() && !flags.ticks;
}

/// One run of a loaded game.
class Performance {
public:
    Performance(const PlayerFlags& flags, const SharedGame& game, Take take)
        : flags_(flags), take_(std::move(take)),
          saved_(live() || !flags.saves.empty() ? SavedFile::of(game, flags.game, flags.saves) : SavedFile()),
          start_(live() ? startForUser(*game, saved_) : startOfReplay(*game)), world_(game, start_),
          record_(*game, start_) {}

    Result<> run(Clock::time_point launch) {
        if (!flags_.record.empty()) {
            if (Result<> allowed = SoundRecorder::checkLength(*world_.game(), take_.ticks); !allowed)
                return allowed;
            recorder_.emplace();
        }
        if (flags_.bench) {
            const std::chrono::duration<double, std::milli> loading = Clock::now() - launch;
            const TickCosts costs = timeTake(world_, take_, frame_, [this] {
                followHeadless();
                if (flags_.trace)
                    printTick();
            });
            if (!world_.fault())
                print(benchLine(loading.count(), costs));
        } else if (flags_.headless) {
            playTake(world_, take_, [this] {
                followHeadless();
                printTick();
            });
        } else if (const Result<> shown = runInWindow(); !shown) {
            return shown;
        }
        if (flags_.headless)
            saved_.flush(world_);
        if (world_.fault() && isWatchedWithoutTerminal(flags_))
            tellOfFault(record_, world_);
        if (world_.fault())
            return fail(*world_.fault());
        // A window has told the person playing already.
        if (saved_.failure() && flags_.headless)
            return fail("the game's progress has not been saved"_msg);
        if (Result<> written = recorder_ ? writeFile(flags_.record, wav::encode(recorder_->sound())) : Result<>();
            !written)
            return written;
        return flags_.screenshot.empty() ? Result<>() : writeScreenshot();
    }

    bool hasFaulted() const { return world_.fault().has_value(); }

private:
    /// Whether a person plays. Any other run must come out the same on every machine.
    bool live() const { return !flags_.headless && flags_.take.empty(); }

    StartOptions startOfReplay(const Game& game) {
        StartOptions options = startOf(game, take_);
        options.saved = saved_.load();
        for (const Json& value : take_.saved.items)
            options.saved.set(value.key, value);
        return options;
    }

    Result<> runInWindow() {
        printTick();
        if (world_.fault())
            return {};
        const auto step = [this](std::span<const InputEvent> input) {
            live() ? record_.step(world_, input) : stepWith(world_, take_.input);
            printTick();
            std::fflush(stdout);
        };
        const int lastTick = live() && !flags_.ticks ? INT_MAX : take_.ticks;
        WindowOptions options{flags_.fullScreen, flags_.scale, lastTick, &saved_};
        options.fillScreen = flags_.fill;
        if (live())
            options.saveRun = [this] { return saveRunFile(record_, world_); };
        return playInWindow(world_, step, options);
    }

    void followHeadless() {
        saved_.follow(world_);
        if (recorder_)
            recorder_->follow(world_);
    }

    void printTick() {
        if (world_.fault())
            return;
        if (flags_.trace) {
            draw(world_, frame_);
            print(traceLine(world_, frame_));
        } else {
            for (const std::string& value : world_.report().log)
                print(value + '\n');
        }
    }

    Result<> writeScreenshot() {
        draw(world_, frame_);
        return encodeImage(frame_.toImage(), ImageFormat::Png).and_then([this](const Bytes& png) {
            return writeFile(flags_.screenshot, png);
        });
    }

    const PlayerFlags& flags_;
    Take take_;
    SavedFile saved_;
    StartOptions start_;
    World world_;
    RunRecord record_;
    Frame frame_;
    std::optional<SoundRecorder> recorder_;
};

Result<Take> takeFor(const PlayerFlags& flags, const Game& game) {
    Result<Take> take = flags.take.empty() ? Take{.ticks = flags.bench ? benchTicks : 0}
                                           : loadTake(game, toText(flags.take), fileOnDisk(flags.take));
    if (take && flags.ticks)
        take->ticks = *flags.ticks;
    return take;
}

struct Ending {
    Diagnostics faults{};
    bool hasBeenTold = false; ///< To someone who has no terminal.
};

Ending loadAndPlay(const PlayerFlags& flags) {
    const Clock::time_point launch = Clock::now();
    // Windows runs a program that is double-clicked inside a zip file, but unpacks nothing beside it.
    if (std::error_code ignored; flags.exported && !std::filesystem::exists(flags.game, ignored)) {
        return {
            {{"This game needs the file '%1' beside its program.\nUnpack the whole folder, and start the game from there."_msg(
                toText(flags.game.filename()))}}};
    }
    const auto game = loadPlayable(openGameFiles(flags.game));
    if (!game)
        return {game.error()};
    Result<Take> take = takeFor(flags, **game);
    if (!take)
        return {{take.error()}};
    Performance performance(flags, *game, std::move(*take));
    const Result<> played = performance.run(launch);
    return played ? Ending() : Ending{{played.error()}, performance.hasFaulted()};
}

} // namespace

ExitStatus play(const PlayerFlags& flags) {
    const auto [faults, hasBeenTold] = loadAndPlay(flags);
    if (faults.empty())
        return ExitStatus::Done;
    std::fflush(stdout);
    print(toLines(faults), stderr);
    if (isWatchedWithoutTerminal(flags) && !hasBeenTold)
        showErrorBox(toText(flags.game.stem()), toText(faults.front()));
    return ExitStatus::InputAtFault;
}

} // namespace footlight
