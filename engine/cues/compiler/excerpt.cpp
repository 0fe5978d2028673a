#include "engine/cues/compiler/excerpt.h"

#include <algorithm>

namespace footlight {
namespace {

/// `quoted` is a name as JSON. A file that spells characters by their codes may hold any name.
bool mayHold(std::string_view text, const std::string& quoted) {
    const auto holds = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
    // Quotes are too common to search by.
    const std::string_view afterQuote = std::string_view(quoted).substr(1);
    return (holds(afterQuote) && holds(quoted)) || holds("\\u") || holds("\\/");
}

} // namespace

Excerpt::Excerpt(const Project& project) : project_(project) {
    if (const Item* settings = project.settings())
        add(project.find(FileKind::Sprite, settings->json()["dialogue"]["frame"].textOr()));
}

Excerpt Excerpt::whole(const Project& project) {
    Excerpt excerpt(project);
    excerpt.isWhole_ = true;
    return excerpt;
}

std::vector<const Item*> Excerpt::items(FileKind kind) const {
    if (!isWhole_) {
        const std::set<const Item*>& chosen = items_[static_cast<std::size_t>(kind)];
        return {chosen.begin(), chosen.end()};
    }
    std::vector<const Item*> all;
    for (const Item& item : project_.items(kind))
        all.push_back(&item);
    return all;
}

bool Excerpt::add(const Item* item) {
    if (!item || !items_[static_cast<std::size_t>(item->kind)].insert(item).second)
        return false;
    if (item->kind == FileKind::Role || item->kind == FileKind::Emitter)
        addShownBy(item->json());
    if (item->kind == FileKind::Scene) {
        add(project_.find(FileKind::Background, item->json()["background"].textOr()));
        for (const Json& player : item->json()["players"].items)
            addShownBy(player);
    }
    return true;
}

void Excerpt::addShownBy(const Json& player) {
    // Not by recursion, since roles may be parts of each other in a chain of any length.
    for (std::vector pending{&player}; !pending.empty();) {
        const Json& shown = *pending.back();
        pending.pop_back();
        const Item* role = project_.find(FileKind::Role, shown["role"].textOr());
        if (role && items_[static_cast<std::size_t>(FileKind::Role)].insert(role).second)
            pending.push_back(&role->json());
        add(project_.find(FileKind::Sprite, shown["sprite"].textOr()));
        add(project_.find(FileKind::Emitter, shown["emitter"].textOr()));
        for (const Json& part : shown["parts"].items)
            pending.push_back(&part);
    }
}

bool Excerpt::addDeclaring(const std::set<std::string>& names) {
    bool addedAny = false;
    for (const std::string& name : names) {
        const std::string quoted = toJsonText(Json::ofText(name));
        std::size_t added = 0;
        for (const FileKind kind : {FileKind::Behaviour, FileKind::Role, FileKind::Scene, FileKind::Sprite}) {
            for (const Item& item : project_.items(kind)) {
                if (added < nextHelping_ && item.source && mayHold(item.source->text(), quoted) && add(&item))
                    ++added;
            }
        }
        addedAny = addedAny || added > 0;
    }
    nextHelping_ *= 2;
    return addedAny;
}

} // namespace footlight
