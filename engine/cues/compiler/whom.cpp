#include "engine/cues/compiler/whom.h"

#include "engine/cues/compiler/code_place.h"

namespace footlight {

CastIndex::CastIndex(const Game& game) : game_(game), code_(*game.code) {
    const auto add = [&](const Casting& casting, bool visits) {
        all_.push_back(&casting);
        byKind_[casting.kind].push_back(&casting);
        if (visits)
            visitors_.push_back(&casting);
    };
    for (const Casting& role : code_.roles)
        add(role, true);
    for (const SceneCode& scene : code_.scenes) {
        for (const Casting& player : scene.players)
            add(player, player.kind->hasLabel(code_.traveller));
    }
    for (const Chart& chart : code_.charts) {
        for (const State& state : chart.states) {
            for (const Cue& cue : state.cues) {
                if (cue.trigger == Trigger::Hit || cue.trigger == Trigger::Part)
                    contactsByEnd_[{chart.file, cue.json->span.end}] = &cue;
            }
        }
    }
}

const Castings& CastIndex::find(const Whom& whom) {
    const Item* role = game_.project.find(FileKind::Role, whom.name);
    switch (whom.by) {
    case Whom::By::Declarations: return declared(whom);
    case Whom::By::Label: {
        const Symbol exact = code_.symbols.find(whom.name);
        return labelled(exact || !role ? exact : code_.roles[role->index].name, whom.scene);
    }
    case Whom::By::Role: return *others_.insert(role ? Castings{&code_.roles[role->index]} : Castings()).first;
    case Whom::By::Trigger: {
        const auto cue = contactsByEnd_.lower_bound({whom.site.file, whom.site.whole.end});
        const bool isInside = cue != contactsByEnd_.end() && cue->first.first == whom.site.file &&
                              cue->second->json->span.begin <= whom.site.whole.begin;
        return isInside ? labelled(cue->second->name, whom.scene) : all_;
    }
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

const Castings& CastIndex::declared(const Whom& whom) {
    Castings found;
    for (const Declaration& player : whom.declarations) {
        if (player.json) {
            found.push_back(&castingOf(code_, player));
        } else if (whom.scene) {
            // The code is a placed player's own.
            for (const Casting& placed : code_.scenes[whom.scene.index()].players) {
                if (placed.kind == player.kind)
                    found.push_back(&placed);
            }
        } else if (whom.declarations.size() == 1) {
            return byKind_[player.kind];
        } else {
            std::ranges::copy(byKind_[player.kind], std::back_inserter(found));
        }
    }
    return *others_.insert(std::move(found)).first;
}

} // namespace footlight
