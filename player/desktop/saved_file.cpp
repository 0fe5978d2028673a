#include "player/desktop/saved_file.h"

#include "engine/base/files.h"
#include "engine/base/log.h"
#include "player/headless/saved_data.h"

#include <SDL.h>

namespace footlight {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

void warn(const Diagnostic& diagnostic) {
    log::write(log::Category::Project, log::Level::Warning, toText(diagnostic));
}

} // namespace

SavedFile SavedFile::of(const Game& game, const fs::path& playedFrom) {
    std::error_code ignored;
    const std::string name = savedDataName(game, toText(fs::weakly_canonical(playedFrom, ignored)));
    if (name.empty())
        return SavedFile();
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath("footlight", "saved"), SDL_free);
    if (!folder) {
        warn({"variables cannot be saved: %1"_msg(SDL_GetError())});
        return SavedFile();
    }
    return SavedFile(toPath(folder.get()) / (name + ".json"));
}

Json SavedFile::load() {
    std::error_code ignored;
    if (path_.empty() || !fs::exists(path_, ignored))
        return {};
    if (const Result<Bytes> bytes = readFile(path_)) {
        if (std::optional<Json> values = parseSavedData(asText(*bytes)))
            return std::move(*values);
    }
    setAside();
    return {};
}

void SavedFile::follow(const World& world) {
    changed_ = changed_ || world.report().savedChanged;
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

void SavedFile::startWriting(const World& world) {
    changed_ = false;
    if (path_.empty())
        return;
    nextWrite_ = std::chrono::steady_clock::now() + 500ms;
    writing_ = std::async(std::launch::async, [path = path_, text = toJsonText(world.saved()) + '\n'] {
        return writeFile(path, asBytes(text));
    });
}

void SavedFile::finishWriting() {
    if (!writing_.valid())
        return;
    if (const Result<> written = writing_.get(); !written) {
        warn(written.error());
        changed_ = true;
        nextWrite_ += 10s;
    }
}

void SavedFile::setAside() {
    std::error_code error;
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, error); ++number)
        aside = fs::path(path_).replace_extension(".damaged-" + std::to_string(number) + ".json");
    fs::rename(path_, aside, error);
    if (error) {
        warn(
            {"is damaged and cannot be set aside, so nothing will be saved: %1"_msg(error.message()), {toText(path_)}});
        path_.clear();
    } else {
        warn({"is damaged, and has been set aside as '%1'"_msg(toText(aside.filename())), {toText(path_)}});
    }
}

} // namespace footlight
