#include "editor/preview/run/subject.h"

namespace footlight {

Subject Subject::of(const World& world, PlayerId player) {
    if (!world.exists(player))
        return {};
    const std::string& name = world.name(player);
    return {name, !world.wasSpawned(player) && !name.empty() && world.find(name) == player ? PlayerId() : player};
}

PlayerId Subject::in(const World& world) const {
    if (id)
        return world.exists(id) && world.name(id) == name ? id : PlayerId();
    return name.empty() ? PlayerId() : world.find(name);
}

} // namespace footlight
