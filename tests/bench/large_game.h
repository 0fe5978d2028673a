#pragma once

#include <QTemporaryDir>
#include <filesystem>

namespace footlight::bench {

/// A game on disk whose scenes lead to each other. Each has twenty players, a machine, and four sprites of its own.
class LargeGame {
public:
    explicit LargeGame(std::int64_t scenes);

    std::filesystem::path path() const;

private:
    QTemporaryDir folder_;
};

} // namespace footlight::bench
