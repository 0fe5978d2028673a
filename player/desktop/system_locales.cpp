#include "player/desktop/system_locales.h"

#include <SDL.h>
#include <cstdlib>
#include <memory>

namespace footlight {

#if defined(_WIN32) || defined(__APPLE__)

std::vector<std::string> systemLocales() {
    std::vector<std::string> locales;
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> preferred(SDL_GetPreferredLocales(), SDL_free);
    for (const SDL_Locale* locale = preferred.get(); locale && locale->language; ++locale)
        locales.push_back(locale->country ? std::string(locale->language) + '_' + locale->country : locale->language);
    return locales;
}

#else

// In gettext's order. SDL puts LANG first, and knows nothing of LC_ALL.
std::vector<std::string> systemLocales() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string(value ? value : "");
    };
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty())
            locale = variable(name);
    }
    if (locale == "C" || locale == "POSIX")
        return {};
    std::vector<std::string> locales;
    const std::string all = variable("LANGUAGE") + ':' + locale + ':';
    for (std::size_t begin = 0, end = 0; begin < all.size(); begin = end + 1) {
        end = all.find(':', begin);
        if (end > begin)
            locales.push_back(all.substr(begin, end - begin));
    }
    return locales;
}

#endif

} // namespace footlight
