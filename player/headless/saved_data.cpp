#include "player/headless/saved_data.h"

#include "engine/cues/chosen_keys.h"
#include "engine/cues/code.h"

#include <algorithm>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace footlight {

std::string savedDataName(const Game& game, std::string_view place, bool hasOwnCode) {
    const Item* settings = game.project.settings();
    // Keys that were chosen hold in every version of a game, whether or not it lets them be chosen.
    if (!settings ||
        (settings->json()["saved"].items.empty() && game.inputs.empty() && !hasOwnCode && !game.code->usesSlots))
        return {};
    constexpr std::size_t longestId = 64;
    const std::string_view id = game.id;
    const auto plain = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '_'; };
    // The prefixes keep the three kinds apart, and clear of the names that Windows reserves, such as "con".
    if (!id.empty() && id.size() <= longestId && std::ranges::all_of(id, plain))
        return "game-" + std::string(id);
    const std::string_view key = id.empty() ? place : id;
    return (id.empty() ? "place-" : "id-") + std::to_string(XXH64(key.data(), key.size(), 0));
}

bool storesAnything(const Game& game) {
    return std::ranges::any_of(game.code->game->variables, &Variable::saved) || rebindsKeys(game) ||
           game.code->usesSlots;
}

std::optional<Json> parseSavedData(std::string_view text) {
    Result<Json> values = parseJson(text);
    if (!values || !values->is(Json::Kind::Object))
        return std::nullopt;
    return std::move(*values);
}

} // namespace footlight
