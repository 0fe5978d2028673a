#pragma once

#include "editor/document/recovery.h"

#include <QCoreApplication>
#include <functional>

namespace footlight {

class AlertBar;
class Preferences;

/// Whether a game's folder is gone or holds no game, as when its drive is unplugged.
bool isAway(const std::filesystem::path& game);

/// Asks, in the window's bar, what is to become of work that a crash left behind. The alert keeps a copy of it.
class RecoveryOffers {
    Q_DECLARE_TR_FUNCTIONS(footlight::RecoveryOffers)

public:
    /// Into the game in this folder. False if the work is still only in its copy.
    using Recover = std::function<bool(const UnsavedWork&, const std::filesystem::path& game)>;

    RecoveryOffers(AlertBar& alerts, Preferences& preferences, Recover recover)
        : alerts_(alerts), preferences_(preferences), recover_(std::move(recover)) {}

    /// One after the other, from the first.
    void offer(std::vector<UnsavedWork> works) const;

private:
    AlertBar& alerts_;
    Preferences& preferences_;
    Recover recover_;
};

} // namespace footlight
