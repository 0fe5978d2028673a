#include "player/desktop/saved_file.h"

#include "engine/base/files.h"
#include "engine/base/log.h"
#include "engine/base/system_paths.h"
#include "engine/sim/slots/slot_news.h"
#include "engine/sim/storage/stored_variables.h"
#include "player/desktop/folder_lock.h"
#include "player/headless/saved_data.h"

#include <SDL.h>
#include <utility>

namespace footlight {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

void warn(const Diagnostic& diagnostic) {
    log::write(log::Category::Project, log::Level::Warning, toText(diagnostic));
}

Result<> setAside(const fs::path& path) {
    std::error_code error;
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, error); ++number)
        aside = fs::path(path).replace_extension(".damaged-" + std::to_string(number) + ".json");
    error = moveFile(path, aside);
    if (error)
        return fail(Diagnostic{"is damaged and cannot be set aside: %1"_msg(error.message()), {toText(path)}});
    warn({"is damaged, and has been set aside as '%1'"_msg(toText(aside.filename())), {toText(path)}});
    return {};
}

/// A file that cannot be read just now is not damaged, and must stay where it is.
Result<Json> readOrSetAside(const fs::path& path, bool& foundDamage) {
    if (std::error_code error; !fs::exists(path, error) && !error)
        return Json::object();
    return readFile(path).and_then([&](const Bytes& bytes) -> Result<Json> {
        if (std::optional<Json> stored = parseSavedData(asText(bytes)))
            return std::move(*stored);
        foundDamage = true;
        return setAside(path).map([] { return Json::object(); });
    });
}

} // namespace

SavedFile SavedFile::of(const SharedGame& game, const fs::path& playedFrom, fs::path folder, bool hasOwnCode) {
    std::error_code ignored;
    const std::string name = savedDataName(*game, toText(fs::weakly_canonical(playedFrom, ignored)), hasOwnCode);
    if (name.empty())
        return {};
    if (folder.empty()) {
        const std::unique_ptr<char, decltype(&SDL_free)> usual(SDL_GetPrefPath("footlight", "saved"), SDL_free);
        if (!usual)
            return {game, {}};
        folder = toPath(usual.get());
    }
    return {game, folder / (name + ".json")};
}

Json SavedFile::load() {
    if (!game_)
        return Json::object();
    lastStored_ = readStored(*game_, {});
    if (Visit done = visit(*game_, path_, {}, {}); done.saved || storesAnything(*game_))
        takeIn(std::move(done));
    // This run knows nothing of what is stored, so its first score must not replace the best one.
    if (failure_)
        game_.reset();
    return lastStored_;
}

void SavedFile::follow(const World& world) {
    changed_ = changed_ || world.report().savedChanged;
    if (std::exchange(damagedSlots_, damagedSlotCount(world)) < damagedSlotCount(world)) {
        news_ = "A saved game was damaged, and has been set aside."_msg;
        warn({*news_, {toText(path_)}});
    }
    if (writing_.valid() && writing_.wait_for(0s) == std::future_status::ready)
        finishWriting();
    if (changed_ && !writing_.valid() && std::chrono::steady_clock::now() >= nextWrite_)
        startWriting(world);
}

void SavedFile::flush(const World& world) {
    finishWriting();
    if (changed_)
        startWriting(world);
    finishWriting();
}

std::optional<Message> SavedFile::takeNews() {
    return std::exchange(news_, {});
}

SavedFile::Visit SavedFile::visit(const Game& game, const fs::path& path, const Json& before, Json now) {
    if (path.empty())
        return {fail("the system gives no folder for saved data"_msg)};
    // Writing says what is wrong if there is still no folder.
    if (std::error_code ignored; now)
        fs::create_directories(path.parent_path(), ignored);
    const FolderLock lock(path.parent_path());
    if (lock.timedOut())
        return {fail(Diagnostic{"is in use by another game"_msg, {toText(path)}})};
    Visit done;
    done.saved = readOrSetAside(path, done.foundDamage).and_then([&](const Json& stored) -> Result<Json> {
        if (!now)
            return readStored(game, stored);
        const std::string text = toJsonText(updateStored(game, stored, before, now)) + '\n';
        return writeFile(path, asBytes(text)).map([&] { return std::move(now); });
    });
    return done;
}

void SavedFile::takeIn(Visit done) {
    if (!done.saved) {
        if (!failure_) {
            warn(done.saved.error());
            news_ = "Your progress cannot be saved.\n%1"_msg(toText(done.saved.error()));
        }
        failure_ = done.saved.error();
        return;
    }
    lastStored_ = std::move(*done.saved);
    if (done.foundDamage)
        news_ = "Your saved progress was damaged, and has been set aside."_msg;
    else if (failure_)
        news_ = "Your progress is saved again."_msg;
    failure_.reset();
}

void SavedFile::startWriting(const World& world) {
    changed_ = false;
    if (!game_)
        return;
    nextWrite_ = std::chrono::steady_clock::now() + 500ms;
    writing_ = std::async(std::launch::async,
                          [game = game_, path = path_, before = lastStored_, now = world.saved()]() mutable {
                              return visit(*game, path, before, std::move(now));
                          });
}

void SavedFile::finishWriting() {
    if (!writing_.valid())
        return;
    takeIn(writing_.get());
    if (failure_) {
        changed_ = true;
        nextWrite_ += 5s;
    }
}

} // namespace footlight
