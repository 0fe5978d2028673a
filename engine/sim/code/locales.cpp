#include "engine/sim/code/locales.h"

#include "engine/base/strings.h"

#include <algorithm>

namespace footlight {
namespace {

std::string normal(std::string_view locale) {
    std::string folded = foldCase(locale.substr(0, locale.find_first_of(".@")));
    std::ranges::replace(folded, '-', '_');
    return folded;
}

std::string languageOf(const std::string& locale) {
    return locale.substr(0, locale.find('_'));
}

} // namespace

int localeFit(std::string_view translation, std::string_view locale) {
    const std::string name = normal(translation);
    const std::string wanted = normal(locale);
    if (name == wanted)
        return 3;
    if (name == languageOf(wanted))
        return 2;
    return languageOf(name) == languageOf(wanted) ? 1 : 0;
}

int findLocale(const Game& game, std::string_view locale) {
    int best = -1;
    int bestFit = 0;
    for (const Item& translation : game.project.items(FileKind::Strings)) {
        if (const int fit = localeFit(translation.name, locale); fit > bestFit) {
            best = static_cast<int>(translation.index);
            bestFit = fit;
        }
    }
    return best;
}

} // namespace footlight
