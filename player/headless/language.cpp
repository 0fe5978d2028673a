#include "player/headless/language.h"

#include "engine/sim/code/locales.h"

namespace footlight {
namespace {

int bestTranslationFit(const Game& game, std::string_view locale) {
    const int found = findLocale(game, locale);
    return found < 0 ? 0 : localeFit(game.project.items(FileKind::Strings)[found].name, locale);
}

} // namespace

std::string chooseLocale(const Game& game, std::span<const std::string> preferred) {
    const std::string_view own = game.project.settings()->json()["language"].textOr();
    // A game with an English translation is in some other language, which any of the user's might be.
    if (own.empty() && bestTranslationFit(game, "en") > 0)
        return preferred.empty() ? std::string() : preferred.front();
    for (const std::string& locale : preferred) {
        const int fit = bestTranslationFit(game, locale);
        const int ownFit = localeFit(own.empty() ? "en" : own, locale);
        if (fit > 0 || ownFit > 0)
            return fit >= ownFit ? locale : std::string();
    }
    return {};
}

} // namespace footlight
