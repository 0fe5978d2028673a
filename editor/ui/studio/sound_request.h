#pragma once

#include "editor/ui/studio/actions.h"

namespace footlight {

/// Asks for a sound to be added to the game.
struct SoundRequest {
    enum class Origin { NewEffect, NewTune, Library, Import };
    static constexpr std::array origins{Origin::NewEffect, Origin::NewTune, Origin::Library, Origin::Import};

    Origin origin = Origin::NewEffect;
    std::string name{}; ///< To propose.
    /// Told the sound's name, unless the user cancels or `asker` is gone.
    std::function<void(const std::string&)> added{};
    QPointer<QObject> asker{};
};

/// How menus and pickers offer it.
ActionSpec specOf(SoundRequest::Origin origin);

} // namespace footlight
