#pragma once

#include "engine/cues/chosen_keys.h"
#include "engine/project/former_names.h"

namespace footlight {

/// The keys that the person playing has chosen, as they are stored, opened for one version of a game.
class StoredKeys {
public:
    /// The game must outlive this.
    StoredKeys(const Game& game, Json stored, const NameAgreement& names);

    /// Those that the game can use, by its own names.
    Json read() const;
    /// Makes the game's changes from `before` to `now`, and keeps all else.
    void update(const Json& before, const Json& now);
    const Json& toStored() const { return stored_; }

private:
    const Game& game_;
    Json stored_;
    std::vector<std::string> storedNames_; ///< What each of the game's inputs is called in the data.
};

} // namespace footlight
