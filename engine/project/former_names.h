#pragma once

#include "engine/project/json.h"

#include <span>

/// A game lists its renames in game.json, oldest first. Stored data lists those that it has been through, so each is
/// applied to it once, and a name may be swapped or used again.
namespace footlight {

struct Rename {
    /// For a saved variable. The kind of an asset is the key of its type, such as "scene".
    static constexpr std::string_view savedKind = "saved";
    /// For any other name that a save slot may hold, such as that of a variable, a player or a state.
    static constexpr std::string_view nameKind = "name";
    static constexpr std::string_view fieldKind = "field";
    /// For an input, whose keys the person playing may have chosen.
    static constexpr std::string_view inputKind = "input";

    std::string kind{};
    std::string from{};
    std::string to{};

    friend bool operator==(const Rename&, const Rename&) = default;
};

using Renames = std::vector<Rename>;

Renames readRenames(const Json& list);
Json toJson(const Rename& rename);

/// How a game and stored data come to use the same names. Data never goes back to older ones, so that versions of a
/// game can take turns with it.
struct NameAgreement {
    Renames forData{}; ///< To be applied to the data.
    Renames forGame{}; ///< What an older game's own names have become in the data.
    Renames history{}; ///< What the data has then been through.
};

NameAgreement agreeOnNames(const Renames& ofData, const Renames& ofGame);

/// What an asset is called after some renames. Letter case does not tell assets apart.
std::string laterAssetName(std::span<const Rename> renames, std::string_view kind, std::string name);

} // namespace footlight
