#include "editor/import/maps/solidness.h"

#include "engine/base/strings.h"

#include <algorithm>

namespace footlight::importing {
namespace {

/// "One-way tiles 2" is "oneway".
std::string gistOf(std::string_view name) {
    std::string gist = foldCase(name);
    std::erase_if(gist, [](char letter) { return letter < 'a' || letter > 'z'; });
    for (const std::string_view ending : {"s", "layer", "tile", "object", "platform", "s"}) {
        if (gist.ends_with(ending))
            gist.resize(gist.size() - ending.size());
    }
    return gist;
}

Solidness solidnessOfName(std::string_view name) {
    const std::string gist = gistOf(name);
    const auto endsIn = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return gist.ends_with(word); });
    };
    if (endsIn({"oneway"}))
        return Solidness::OneWay;
    if (endsIn({"ladder", "water", "lava", "spike", "nocollision", "nonsolid"}))
        return Solidness::Passable;
    return endsIn({"wall", "solid", "collision", "collider", "collide", "obstacle"}) ? Solidness::Solid
                                                                                     : Solidness::Unsaid;
}

} // namespace

bool tellsSolidness(const Json& property) {
    const std::string gist = gistOf(property.key);
    return property.is(Json::Kind::Boolean) &&
           (gist == "solid" || gist == "collide" || gist == "collision" || gist == "oneway");
}

Solidness solidnessOf(const Json& properties, std::initializer_list<std::string_view> names) {
    Solidness said = Solidness::Unsaid;
    for (const Json& property : properties.items) {
        if (!tellsSolidness(property))
            continue;
        const Solidness meant = solidnessOfName(property.key);
        if (property.booleanOr(false))
            said = std::max(said, meant);
        else if (meant == Solidness::Solid)
            said = std::max(said, Solidness::Passable);
    }
    for (const std::string_view name : names)
        said = said == Solidness::Unsaid ? solidnessOfName(name) : said;
    return said;
}

Json solidJson(Solidness solidness) {
    return solidness == Solidness::OneWay ? Json::ofText("top") : Json::ofBoolean(solidness == Solidness::Solid);
}

} // namespace footlight::importing
