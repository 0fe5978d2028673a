#pragma once

#include "engine/sim/world.h"

#include <chrono>
#include <filesystem>
#include <future>

namespace footlight {

/// Keeps one game's saved variables between runs.
class SavedFile {
public:
    /// With an empty path it keeps nothing.
    explicit SavedFile(std::filesystem::path path = {}) : path_(std::move(path)) {}
    /// In the user's data folder. `playedFrom` tells apart games that have no `id`.
    static SavedFile of(const Game& game, const std::filesystem::path& playedFrom);

    /// For `StartOptions::saved`. A damaged file is set aside under another name.
    Json load();
    /// Call it after each tick. It writes soon after a change, without holding up the game.
    void follow(const World& world);
    /// Writes what has changed, and waits until it is on disk.
    void flush(const World& world);

private:
    void startWriting(const World& world);
    void finishWriting();
    void setAside();

    std::filesystem::path path_;
    bool changed_ = false;
    std::chrono::steady_clock::time_point nextWrite_{};
    std::future<Result<>> writing_;
};

} // namespace footlight
