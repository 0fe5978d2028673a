#include "editor/paint/picture/wearers.h"

#include "engine/base/strings.h"

namespace footlight::paint {

Shows showsSprite(const Wearers& wearers) {
    if (std::ranges::none_of(wearers, &Wearer::mayShowSprite))
        return Shows::Never;
    return std::ranges::any_of(wearers, &Wearer::mayShowOther) ? Shows::Sometimes : Shows::Always;
}

Wardrobe::Wardrobe(const Project& project, std::string_view sprite) : sprite_(foldCase(sprite)) {
    const Json none;
    for (const Item& role : project.items(FileKind::Role))
        add({.name = role.name, .role = foldCase(role.name)}, role.json(), none);
    for (const Item& scene : project.items(FileKind::Scene))
        for (const Json& player : scene.json()["players"].items) {
            const Item* role = project.find(FileKind::Role, player["role"].textOr());
            add({scene.path, std::string(player["name"].textOr()), foldCase(player["role"].textOr())}, player,
                role ? role->json() : none);
        }
}

void Wardrobe::add(Wearer wearer, const Json& own, const Json& role) {
    for (const Json* owner : {&own, &role}) {
        for (const Json& tag : (*owner)["tags"].items)
            wearer.tags.emplace_back(tag.textOr());
        for (const Json& behaviour : (*owner)["behaviours"].items)
            wearer.behaviours.push_back(foldCase(behaviour.textOr()));
    }
    if (const std::string_view sprite = (own["sprite"] ? own : role)["sprite"].textOr(); !sprite.empty())
        dress({&wearer}, sprite);
    all_.push_back(std::move(wearer));
}

void Wardrobe::dress(const Wearers& wearers, std::optional<std::string_view> sprite) const {
    const bool same = sprite && foldCase(*sprite) == sprite_;
    for (Wearer* wearer : wearers) {
        wearer->mayShowSprite |= same || !sprite;
        wearer->mayShowOther |= !same;
    }
}

template <typename Predicate>
Wearers Wardrobe::where(std::string_view scene, const Predicate& holds) {
    Wearers found;
    for (Wearer& wearer : all_)
        if ((scene.empty() || wearer.scene.empty() || wearer.scene == scene) && holds(wearer))
            found.push_back(&wearer);
    return found;
}

Wearers Wardrobe::anyone(std::string_view scene) {
    return where(scene, [](const Wearer&) { return true; });
}

Wearers Wardrobe::named(std::string_view name, std::string_view scene) {
    return where(scene, [&](const Wearer& wearer) { return !wearer.scene.empty() && wearer.name == name; });
}

Wearers Wardrobe::labelled(std::string_view label, std::string_view scene) {
    return where(scene, [&, role = foldCase(label)](const Wearer& wearer) {
        return wearer.name == label || wearer.role == role || std::ranges::count(wearer.tags, label) > 0;
    });
}

Wearers Wardrobe::ofRole(std::string_view role) {
    return where({}, [folded = foldCase(role)](const Wearer& wearer) { return wearer.role == folded; });
}

Wearers Wardrobe::withBehaviour(std::string_view behaviour) {
    return where({}, [folded = foldCase(behaviour)](const Wearer& wearer) {
        return std::ranges::count(wearer.behaviours, folded) > 0;
    });
}

} // namespace footlight::paint
