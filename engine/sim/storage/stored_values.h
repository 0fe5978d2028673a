#pragma once

#include "engine/cues/game.h"
#include "engine/project/former_names.h"
#include "engine/project/type.h"

#include <map>

namespace footlight {

/// Turns stored values into those of one version of a game, and back. Both are JSON, in which an asset is its name.
class StoredValues {
public:
    /// `later` says what the game's names have become in the data. Both must outlive this.
    StoredValues(const Game& game, std::span<const Rename> later) : game_(game), later_(later) {}

    /// Without the items that the game cannot use. Nothing if it has another type, or names what the game lacks.
    /// A field that a record lacks, or that cannot be used, is as in `first`, or else blank.
    std::optional<Json> toGame(const Json& stored, Type type, const Json& first = {});
    /// The key under which a stored record has a field, which may have been renamed before or since.
    std::string keyOfField(const Json& stored, Type record, const std::string& field) const;
    Json toStored(Json value, Type type) const;
    /// A variable's first value, as a running game would give it.
    Json ofLiteral(const Json& literal, Type type) const;

private:
    const Item* findAsset(const std::string& storedName, Type type);

    const Game& game_;
    std::span<const Rename> later_;
    /// The game's assets by their stored names, with the case folded.
    std::map<Type, std::map<std::string, const Item*>> assets_;
};

/// Renames the assets that a value of this type names.
void renameAssets(Json& value, Type type, std::span<const Rename> renames);

} // namespace footlight
