#include "engine/cues/compiler/parts.h"

#include "engine/base/limits.h"
#include "engine/project/views.h"

#include <algorithm>

namespace footlight {
namespace {

Message tooDeep() {
    return "parts lie within each other deeper than the limit of %1"_msg(limits::partDepth);
}

int depthOf(const std::vector<Casting>& parts, int index) {
    int depth = 0;
    for (; index >= 0; index = parts[index].owner)
        ++depth;
    return depth;
}

} // namespace

void PartCaster::giveParts(Casting& owner, Written own, SceneId scene) {
    const RoleId role = owner.kind->role;
    const Written roleFile = role ? Written::of(context_.game.project.items(FileKind::Role)[role.index()]) : Written();
    const Sourced list = Inheritance(context_.game.project, roleFile, own).value(PlayerView::partsKey);
    if (list->items.empty())
        return;
    if (const auto known = lists_.find(list.json); known != lists_.end() && !known->second) {
        context_.findings.error("the role '%1' would be a part of itself, without end"_msg(PlayerView(*own).role()),
                                siteOf(*own.file, *own["role"]));
    } else if (depth_ >= limits::partDepth) {
        context_.findings.error(tooDeep(), startOf(*own.file, *own));
    } else {
        owner.parts = castList(list, list.origin == Origin::Own ? scene : SceneId());
        checkPoints(owner, list);
    }
}

const std::vector<Casting>* PartCaster::castList(Written list, SceneId scene) {
    const auto [known, isNew] = lists_.try_emplace(list.json);
    if (!isNew)
        return known->second;
    std::vector<Casting>& parts = code_.parts.emplace_back();
    ++depth_;
    for (const Json& part : list->items) {
        const std::size_t before = parts.size();
        if (part["name"])
            addPart(parts, {list.file, &part}, scene);
        if (parts.size() > limits::parts) {
            context_.findings.error("there are more than the limit of %1 parts, with theirs"_msg(limits::parts),
                                    startOf(*list.file, part));
            parts.resize(before);
            break;
        }
    }
    --depth_;
    return known->second = &parts;
}

void PartCaster::addPart(std::vector<Casting>& parts, Written part, SceneId scene) {
    const RoleId role{context_.names.itemOrNone(NameKind::Role, *part.file, *part["role"])};
    Casting casting = kinds_.cast(role, part, scene);
    casting.name = code_.symbols.intern(part["name"]->text);
    if (const Written point = part["point"]; point->is(Json::Kind::Text))
        context_.findings.attempt([&] { casting.point = context_.names.point(Mention::of(*part.file, *point)); });
    giveParts(casting, part, scene);

    const auto index = static_cast<int>(parts.size());
    const std::vector<Casting>* inner = std::exchange(casting.parts, nullptr);
    parts.push_back(std::move(casting));
    if (!inner)
        return;
    for (const Casting& innerPart : *inner) {
        parts.emplace_back(innerPart).owner = index + 1 + innerPart.owner;
        if (depthOf(parts, static_cast<int>(parts.size()) - 1) > limits::partDepth) {
            context_.findings.error(tooDeep(), startOf(*part.file, *part));
            parts.resize(static_cast<std::size_t>(index) + 1);
            return;
        }
    }
}

void PartCaster::checkPoints(const Casting& owner, Written list) {
    const SpriteId sprite = owner.properties.sprite();
    for (const Json& part : list->items) {
        const Json& point = part["point"];
        if (!sprite || code_.declared(NameKind::Point, point.textOr()).empty() ||
            context_.game.sprites[sprite.index()].point(code_.symbols.find(point.text)))
            continue;
        const Item& item = context_.game.project.items(FileKind::Sprite)[sprite.index()];
        context_.findings.error("the sprite '%1' has no point '%2'"_msg(item.name, point.text),
                                siteOf(*list.file, point));
    }
}

} // namespace footlight
