#pragma once

#include "engine/sim/world.h"

#include <chrono>
#include <filesystem>
#include <future>

namespace footlight {

/// Keeps one game's saved variables and slots between runs.
class SavedFile {
public:
    /// Keeps nothing.
    SavedFile() = default;
    /// An empty path says that the system has no place for it.
    SavedFile(SharedGame game, std::filesystem::path path) : game_(std::move(game)), path_(std::move(path)) {}
    /// In `folder`, or else in the user's data folder. `playedFrom` tells apart games that have no `id`.
    static SavedFile of(const SharedGame& game, const std::filesystem::path& playedFrom,
                        std::filesystem::path folder = {}, bool hasOwnCode = false);

    /// For `StartOptions::saved`; call it first. A damaged file is set aside under another name.
    /// A file that cannot be read is left alone for the whole run.
    Json load();
    /// Call it after each tick. It writes soon after a change, without holding up the game.
    void follow(const World& world);
    /// Writes what has changed, and waits until it is on disk.
    void flush(const World& world);

    /// Why the file could not be used, until a write works.
    const std::optional<Diagnostic>& failure() const { return failure_; }
    /// What the person playing should be told, once.
    std::optional<Message> takeNews();

private:
    /// How one use of the file went.
    struct Visit {
        Result<Json> saved{}; ///< The variables that were read or written.
        bool foundDamage = false;
    };

    /// Reads the file and, given values for `now`, writes it.
    static Visit visit(const Game& game, const std::filesystem::path& path, const Json& before, Json now);
    void takeIn(Visit done);
    void startWriting(const World& world);
    void finishWriting();

    SharedGame game_;
    std::filesystem::path path_;
    Json lastStored_;
    bool changed_ = false;
    std::size_t damagedSlots_ = 0;
    std::optional<Diagnostic> failure_;
    std::optional<Message> news_;
    std::chrono::steady_clock::time_point nextWrite_{};
    std::future<Visit> writing_;
};

} // namespace footlight
