#include "engine/cues/player_names.h"

#include "engine/base/strings.h"
#include "engine/cues/syntax.h"
#include "engine/project/properties.h"

#include <algorithm>
#include <array>
#include <utility>

namespace footlight {
namespace {

/// Its words, joined by underscores.
std::string asIdentifier(std::string_view wanted) {
    std::string name;
    bool parted = false;
    for (std::size_t offset = 0; offset < wanted.size();) {
        const std::size_t start = offset;
        const char32_t character = nextCharacter(wanted, offset);
        const bool fits = isLetter(character) || (character >= '0' && character <= '9');
        if (std::exchange(parted, !fits) && fits && !name.empty())
            name += '_';
        if (fits)
            name += wanted.substr(start, offset - start);
    }
    return isIdentifier(name) ? name : name.empty() ? "player" : '_' + name;
}

/// In a player's cues these mean something else, and would hide a player of that name.
bool isReserved(std::string_view name) {
    constexpr std::array words{"game", "scene", "self", "other", "camera", "pointer", "tick", "state_ticks", "arg"};
    return findProperty(name) || std::ranges::find(words, name) != words.end();
}

} // namespace

std::string asPlayerName(std::string_view wanted) {
    const std::string name = isIdentifier(wanted) ? std::string(wanted) : asIdentifier(wanted);
    return isReserved(name) ? name + "_1" : name;
}

} // namespace footlight
