#include "editor/stage/advice/sharing_advice.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/stage/edits/scene_edits.h"
#include "editor/ui/conversions.h"

#include <QCoreApplication>

namespace footlight {
namespace {

constexpr const char* flag = "plain";

using Uses = std::multimap<std::string_view, const Reference*>;
/// By file, and from its end to its start, so that each leaves the spans of the next as they are.
using Rewordings = std::map<std::string, std::map<Span, std::string, std::greater<>>>;

std::string_view nameOf(const SceneLayout& layout, std::size_t player) {
    return layout.name({ObjectKind::Player, player});
}

/// "coin" of "coin2".
std::string_view stemOf(std::string_view name) {
    return name.substr(0, name.find_last_not_of("0123456789_") + 1);
}

bool hasContent(const Json& json) {
    return json.is(Json::Kind::Text) || std::ranges::any_of(json.items, [](const Json& item) {
               return item.key != "editor" && item.key != "name" && hasContent(item);
           });
}

bool hasRules(const Inheritance& player) {
    return hasContent(*player.value(OwnerView::machineKey)) || !player.behaviours().empty();
}

bool hearsKeys(const Json& json) {
    return (json.key == "on" && json.textOr().starts_with("press ")) || std::ranges::any_of(json.items, hearsKeys);
}

/// Copies of a hero are its lives or its statue, and one on a path of its own is no pattern for others.
bool isOneOfAKind(const Inheritance& player) {
    return hearsKeys(*player.value(OwnerView::machineKey)) || movedPath(*player.own(), {}) ||
           std::ranges::any_of(player.behaviours(), [](const Item* behaviour) {
               return static_cast<bool>(behaviour->json()["editor"]["inputs"]);
           });
}

/// Where this scene, a role or a behaviour names a player.
Uses usesOfPlayers(const SceneLayout& layout, const Compilation& compilation) {
    Uses uses;
    for (const Reference& reference : compilation.references) {
        if (reference.defines || (reference.kind != NameKind::Player && reference.kind != NameKind::Label))
            continue;
        const std::optional<FileRole> role = roleOfPath(reference.file);
        if (reference.file == layout.file() || (role && role->kind != FileKind::Scene && role->kind != FileKind::Take))
            uses.emplace(reference.name, &reference);
    }
    return uses;
}

auto usesOf(const Uses& uses, std::string_view name) {
    const auto [first, last] = uses.equal_range(name);
    return std::ranges::subrange(first, last) | std::views::values;
}

/// The cue whose trigger is to hit what is named here; null for any other use.
const Json* cueThatHits(const Project& project, const Reference& use) {
    const SharedSource source = project.source(use.file);
    const JsonPath path = source ? pathAt(source->root(), use.span.begin) : JsonPath();
    const bool hits =
        !path.empty() && path.back().key == "on" && valueAt(source->root(), path).textOr().starts_with("hit ");
    return hits ? &valueAt(source->root(), parentOf(path)) : nullptr;
}

/// Only a role of its name would make such a cue meet its copies too.
bool isHitByName(const SceneLayout& layout, const Uses& uses, std::size_t player) {
    const std::string_view name = nameOf(layout, player);
    return !layout.values(player).role() && !layout.project().find(FileKind::Role, name) &&
           std::ranges::any_of(usesOf(uses, name),
                               [&](const Reference* use) { return cueThatHits(layout.project(), *use) != nullptr; });
}

bool isPlain(const SceneLayout& layout, const Uses& uses, std::size_t player) {
    const Inheritance values = layout.values(player);
    return layout.sprite(player) && !values.role() && !hasRules(values) && values.value("tags")->items.empty() &&
           !layout.isTileLayer(player) && !layout.isText(player) && !uses.contains(nameOf(layout, player)) &&
           !isMeantSo(layout, player, flag);
}

bool isCopyOf(const SceneLayout& layout, std::size_t copy, std::size_t model) {
    const std::string_view stem = stemOf(nameOf(layout, copy));
    const auto areAlikeIn = [&](const char* key) {
        return sameValue(layout.value(copy, key), layout.value(model, key));
    };
    return layout.sprite(copy) == layout.sprite(model) &&
           (stem == stemOf(nameOf(layout, model)) || stem == stemOf(layout.sprite(model)->name)) &&
           std::ranges::all_of(std::array{"frame", "parallax", "scale", "variant"}, areAlikeIn) &&
           (layout.value(copy, "animation").textOr().empty() || areAlikeIn("animation"));
}

/// Once others share them, cues must say `self` or `other` where they named the one.
Rewordings rewordingsFor(const SceneLayout& layout, const Uses& uses, std::size_t model) {
    const auto named = usesOf(uses, nameOf(layout, model));
    Rewordings rewordings;
    const auto reword = [&](const std::string& file, Span within, const char* word) {
        for (const Reference* use : named) {
            if (use->context == Reference::Context::Identifier && use->file == file && within.contains(use->span.begin))
                rewordings[file][use->span] = word;
        }
    };
    for (const Reference* use : named) {
        if (const Json* cue = cueThatHits(layout.project(), *use))
            reword(use->file, cue->span, "other");
    }
    reword(layout.file(), layout.json({ObjectKind::Player, model}).span, "self");
    return rewordings;
}

/// Gives the project with these changes.
Project reword(Edit& edit, const Rewordings& rewordings) {
    GameFiles changed;
    for (const auto& [file, words] : rewordings) {
        for (const auto& [span, word] : words)
            edit.splice(file, span, word);
        changed[file] = fileInMemory(share(std::string(edit.text(file))));
    }
    return edit.document().project().with(changed);
}

/// It keeps its own way of standing, and leaves to the role what the two have in common.
void giveRole(Edit& edit, const PlayerOrRole& copy, const std::string& role, const Json& ofRole) {
    for (const Json& member : ofRole.items) {
        const PropertyInfo* property = findProperty(member.key);
        const Json& own = copy.json()[member.key];
        if (own && sameValue(own, member))
            edit.remove(copy.file, copy.path / member.key);
        else if (!own && property && property->group == PropertyGroup::Picture &&
                 property->property != Property::Animation && !sameValue(member, defaultValue(member.key)))
            edit.set(copy.file, copy.path / member.key, defaultValue(member.key));
    }
    edit.set(copy.file, copy.path / "role", Json::ofText(role));
}

class SharingAdvice {
    Q_DECLARE_TR_FUNCTIONS(SharingAdvice)

public:
    static Advice of(const SceneLayout& layout, const Uses& uses, std::size_t model, const Selection& copies) {
        const QString text = copies.size() == 1
                                 ? tr("'%1' looks like '%2', but the rules for '%2' do not hold for it.")
                                 : tr("'%1' and others look like '%2', but the rules for '%2' do not hold for them.");
        const auto mend = [model, copies, rewordings = rewordingsFor(layout, uses, model)](Edit& edit,
                                                                                           const SceneLayout& scene) {
            const Json& json = scene.json({ObjectKind::Player, model});
            std::string role(PlayerView(json).role());
            if (role.empty() || PlayerView(json).machine() || json[PlayerView::behavioursKey]) {
                const Project reworded = reword(edit, rewordings);
                role = makeRole(edit, {reworded, scene.file(), scene.pathOf({ObjectKind::Player, model})});
            }
            const Item* known = scene.project().find(FileKind::Role, role);
            const Json ofRole = known ? known->json() : edit.json(pathOf(FileKind::Role, role));
            for (const SceneObject copy : copies)
                giveRole(edit, placedPlayer(scene, copy.index), role, ofRole);
            return copies;
        };
        return {text.arg(toQt(layout.name(copies.front())), toQt(nameOf(layout, model))), tr("Share the Rules"), mend,
                copies, flag};
    }
};

} // namespace

std::optional<Advice> adviseOnSharing(const SceneLayout& layout, const Compilation& compilation) {
    const Uses uses = usesOfPlayers(layout, compilation);
    std::map<const Item*, std::vector<std::size_t>> plainBySprite;
    for (std::size_t player = 0; player < layout.count(ObjectKind::Player); ++player) {
        if (isPlain(layout, uses, player))
            plainBySprite[layout.sprite(player)].push_back(player);
    }
    for (std::size_t model = 0; model < layout.count(ObjectKind::Player); ++model) {
        const auto plain = plainBySprite.find(layout.sprite(model));
        if (plain == plainBySprite.end() || layout.isTileLayer(model))
            continue;
        const Inheritance values = layout.values(model);
        if ((!hasRules(values) && !isHitByName(layout, uses, model)) || isOneOfAKind(values))
            continue;
        Selection copies;
        for (const std::size_t player : plain->second) {
            if (isCopyOf(layout, player, model))
                copies.push_back({ObjectKind::Player, player});
        }
        if (!copies.empty())
            return SharingAdvice::of(layout, uses, model, copies);
    }
    return std::nullopt;
}

} // namespace footlight
