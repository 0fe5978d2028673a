#include "engine/cues/compiler/cast_index.h"

#include "engine/cues/compiler/code_place.h"

namespace footlight {

CastIndex::CastIndex(const Code& code) : code_(code) {
    const auto add = [&](const Casting& casting, bool visits) {
        all_.push_back(&casting);
        byKind_[casting.kind].push_back(&casting);
        if (visits)
            visitors_.push_back(&casting);
    };
    for (const Casting& role : code_.roles)
        add(role, true);
    for (const std::vector<Casting>& parts : code_.parts) {
        for (const Casting& part : parts)
            add(part, true);
    }
    for (const SceneCode& scene : code_.scenes) {
        for (const Casting& player : scene.players)
            add(player, player.kind->hasLabel(code_.traveller));
    }
}

const Castings& CastIndex::find(const PlayerQuery& query) {
    switch (query.source.kind) {
    case ValueSource::Kind::Self: return ofKind(query.owner, query.scene);
    case ValueSource::Kind::Named: {
        Castings found;
        for (const Declaration& player : query.placed)
            found.push_back(&castingOf(code_, player));
        return kept(std::move(found));
    }
    case ValueSource::Kind::Labelled: return labelled({query.source.id}, query.scene);
    case ValueSource::Kind::Spawned: return kept({&code_.roles[query.source.id]});
    default: return all_;
    }
}

const Castings& CastIndex::labelled(Symbol label, SceneId scene) {
    const auto [entry, isNew] = byLabel_.try_emplace({label, scene});
    Castings& found = entry->second;
    if (!isNew)
        return found;
    const auto consider = [&](const Casting& casting) {
        if (casting.name == label || casting.kind->hasLabel(label))
            found.push_back(&casting);
    };
    for (const Casting* casting : scene ? visitors_ : all_)
        consider(*casting);
    if (scene)
        std::ranges::for_each(code_.scenes[scene.index()].players, consider);
    return found;
}

const Castings& CastIndex::ofKind(const Kind* kind, SceneId scene) {
    if (!scene)
        return byKind_[kind];
    // The code is a placed player's own.
    Castings found;
    for (const Casting& placed : code_.scenes[scene.index()].players) {
        if (placed.kind == kind)
            found.push_back(&placed);
    }
    // Or else it is of one of their parts.
    return found.empty() ? byKind_[kind] : kept(std::move(found));
}

} // namespace footlight
