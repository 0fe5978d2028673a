#include "engine/sim/code/locales.h"

#include "engine/base/strings.h"

#include <algorithm>

namespace footlight {

int findLocale(const Game& game, std::string_view locale) {
    const auto normal = [](std::string_view name) {
        std::string folded = foldCase(name.substr(0, name.find_first_of(".@")));
        std::ranges::replace(folded, '-', '_');
        return folded;
    };
    const auto languageOf = [](const std::string& name) { return name.substr(0, name.find('_')); };
    const std::string wanted = normal(locale);
    int best = -1;
    int bestFit = 0;
    const std::span<const Item> items = game.project.items(FileKind::Strings);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::string name = normal(items[i].name);
        const int fit = name == wanted                           ? 3
                        : name == languageOf(wanted)             ? 2
                        : languageOf(name) == languageOf(wanted) ? 1
                                                                 : 0;
        if (fit > bestFit) {
            best = static_cast<int>(i);
            bestFit = fit;
        }
    }
    return best;
}

} // namespace footlight
