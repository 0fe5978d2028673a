#include "engine/cues/compiler/names.h"

#include "engine/cues/compiler/behaviour_lists.h"

#include <algorithm>

namespace footlight {
namespace {

Phrase complaintAbout(NameKind unknown) {
    switch (unknown) {
    case NameKind::Scene: return "unknown scene '%1'"_msg;
    case NameKind::Role: return "unknown role '%1'"_msg;
    case NameKind::Behaviour: return "unknown behaviour '%1'"_msg;
    case NameKind::Background: return "unknown background '%1'"_msg;
    case NameKind::Sprite: return "unknown sprite '%1'"_msg;
    case NameKind::Sound: return "unknown sound '%1'"_msg;
    case NameKind::Emitter: return "unknown emitter '%1'"_msg;
    case NameKind::Table: return "unknown table '%1'"_msg;
    case NameKind::Font: return "unknown font '%1'"_msg;
    default: return "there is no translation '%1'"_msg;
    }
}

void appendNames(std::vector<std::string_view>& names, const auto& things) {
    for (const auto& thing : things)
        names.emplace_back(thing.name);
}

/// Players, portals and zones are declared scene by scene.
std::span<const Declaration> inScene(std::span<const Declaration> all, SceneId scene) {
    if (!scene)
        return all;
    return std::ranges::equal_range(all, scene.value, {}, [](const Declaration& one) { return one.scene.value; });
}

} // namespace

int Names::item(NameKind kind, const Mention& mention) const {
    const FileKind files = *fileKindOf(kind);
    const Item* found = game_.project.find(files, mention.name);
    if (!found) {
        // The editor relinks a missing file through the uses of its name.
        findings_.refer(kind, findings_.missing(files, mention.name), mention);
        refuseUnknown(kind, mention, complaintAbout(kind));
    }
    findings_.uses[mention.site.file].insert(found);
    findings_.refer(kind, found, mention);
    return static_cast<int>(found->index);
}

int Names::itemOrNone(NameKind kind, const SourceFile& file, const Json& value) const {
    int index = -1;
    if (value.is(Json::Kind::Text))
        findings_.attempt([&] { index = item(kind, Mention::of(file, value)); });
    return index;
}

Button Names::button(const Mention& mention) const {
    const std::optional<Button> button = findButton(game_, mention.name);
    if (!button)
        refuseUnknown(NameKind::Input, mention, "unknown input or key '%1'"_msg);
    if (button->isInput())
        findings_.refer(NameKind::Input, &game_.inputs[button->input()], mention);
    findings_.buttons.insert(*button);
    return *button;
}

Key Names::key(const Mention& mention) const {
    if (const auto found = findKey(mention.name))
        return *found;
    refuseUnknown(NameKind::Key, mention, "unknown keyboard key or gamepad button '%1'"_msg);
}

Symbol Names::label(const Mention& mention) const {
    const Symbol symbol = code_.symbols.find(mention.name);
    const auto has = [&](NameKind kind) { return !code_.declared(kind, mention.name).empty(); };
    const Item* role = game_.project.find(FileKind::Role, mention.name);
    const bool isOther = has(NameKind::Player) || has(NameKind::Part) || has(NameKind::Zone) || symbol == code_.wall ||
                         symbol == code_.ladder;
    // A name may be several of these at once. It counts as a use of the one that covers most.
    if (has(NameKind::Tag)) {
        findings_.refer(NameKind::Tag, globalThing(symbol), mention);
    } else if (role && (role->name == mention.name || !isOther)) {
        findings_.refer(NameKind::Role, role, mention);
        return code_.symbols.find(role->name);
    } else if (has(NameKind::Player)) {
        findings_.refer(NameKind::Player, code_.declared(NameKind::Player, mention.name), mention);
    } else if (has(NameKind::Part)) {
        findings_.refer(NameKind::Variable, code_.declared(NameKind::Part, mention.name), mention);
    } else if (has(NameKind::Zone)) {
        findings_.refer(NameKind::Zone, globalThing(symbol), mention);
    } else if (!isOther && !isOptionalIn(mention.site.file, mention.name)) {
        findings_.undeclared.insert(mention.name);
        refuseUnknown(NameKind::Label, mention, "no player, role, tag or zone is called '%1'"_msg);
    }
    return symbol;
}

Symbol Names::terrain(const Mention& mention) const {
    declaredIn({}, NameKind::Terrain, mention, "unknown terrain '%1'"_msg);
    const Symbol symbol = code_.symbols.find(mention.name);
    findings_.refer(NameKind::Terrain, globalThing(symbol), mention);
    return symbol;
}

Symbol Names::portal(const Mention& mention, SceneId scene) const {
    findings_.refer(NameKind::Portal, declaredIn(scene, NameKind::Portal, mention, "unknown portal '%1'"_msg), mention);
    return code_.symbols.find(mention.name);
}

Symbol Names::placedPlayer(const Mention& mention, SceneId scene) const {
    findings_.refer(NameKind::Player, declaredIn(scene, NameKind::Player, mention, "unknown player '%1'"_msg), mention);
    return code_.symbols.find(mention.name);
}

Symbol Names::zone(const Mention& mention, SceneId scene) const {
    declaredIn(scene, NameKind::Zone, mention, "unknown zone '%1'"_msg);
    const Symbol symbol = code_.symbols.find(mention.name);
    findings_.refer(NameKind::Zone, globalThing(symbol), mention);
    return symbol;
}

Symbol Names::point(const Mention& mention) const {
    findings_.refer(NameKind::Point, declaredIn({}, NameKind::Point, mention, "no sprite has a point '%1'"_msg),
                    mention);
    return code_.symbols.find(mention.name);
}

void Names::animation(const Mention& mention, std::span<const SpriteId> sprites) const {
    const auto ofSprites = [&](std::string_view name) {
        std::vector<Declaration> animations;
        for (const SpriteId sprite : sprites) {
            if (const Json& json = game_.project.items(FileKind::Sprite)[sprite.index()].json()["animations"][name])
                animations.push_back({.json = &json});
        }
        return animations;
    };
    // Thousands of sprites may have an animation of this name, so those that are meant are asked first.
    std::vector<Declaration> found = ofSprites(mention.name);
    if (found.empty()) {
        found = declared(NameKind::Animation, mention, "unknown animation '%1'"_msg, [&](const Declaration& other) {
            return sprites.empty() ||
                   std::ranges::count(ofSprites(other.json->key), other.json, &Declaration::json) > 0;
        });
    }
    findings_.refer(NameKind::Animation, found, mention);
}

Symbol Names::variant(const Mention& mention) const {
    findings_.refer(NameKind::Variant,
                    declaredIn({}, NameKind::Variant, mention, "no sprite has a variant '%1'"_msg).first(1), mention);
    return code_.symbols.find(mention.name);
}

void Names::speaker(const Mention& mention) const {
    findings_.refer(NameKind::Speaker, declaredIn({}, NameKind::Speaker, mention, "unknown speaker '%1'"_msg), mention);
}

void Names::mood(const Mention& mention, std::string_view speaker) const {
    const std::span<const Declaration> owner = code_.declared(NameKind::Speaker, speaker);
    const auto fits = [&](const Declaration& mood) {
        return owner.empty() || (*owner[0].json)["moods"].member(mood.json->key) == mood.json;
    };
    findings_.refer(NameKind::Mood, declared(NameKind::Mood, mention, "the speaker has no mood '%1'"_msg, fits),
                    mention);
}

std::size_t Names::field(Type record, const Mention& mention) const {
    const std::span<const RecordField> fields = recordFields(record);
    if (const RecordField* field = findField(record, mention.name)) {
        findings_.refer(NameKind::Field, field, mention);
        return static_cast<std::size_t>(field - fields.data());
    }
    std::vector<std::string_view> known;
    appendNames(known, fields);
    refuse(findings_.suggest("unknown field '%1'"_msg(mention.name), mention.name, known), mention.site);
}

std::size_t Names::row(int table, const Mention& mention) const {
    const auto& rows = code_.tables[table].rowByName;
    if (const auto found = rows.find(mention.name); found != rows.end()) {
        findings_.refer(NameKind::Row, &*found, mention);
        return found->second;
    }
    std::vector<std::string_view> known;
    if (findings_.wantsSuggestion(mention.site)) {
        for (const auto& row : rows)
            known.emplace_back(row.first);
        std::ranges::sort(known);
    }
    const Message complaint =
        "the table '%1' has no row '%2'"_msg(game_.project.items(FileKind::Table)[table].name, mention.name);
    refuse(findings_.suggest(complaint, mention.name, known), mention.site);
}

std::vector<Declaration> Names::players(const Mention& mention, const Scope& scope) const {
    const std::span<const Declaration> all = code_.declared(NameKind::Player, mention.name);
    if (all.empty()) {
        findings_.undeclared.insert(mention.name);
        return {};
    }
    const auto [known, isNew] = findings_.travellers.try_emplace(code_.symbols.find(mention.name));
    std::vector<Declaration>& travellers = known->second;
    const auto travels = [this](const Declaration& player) { return player.kind->hasLabel(code_.traveller); };
    if (isNew)
        std::ranges::copy_if(all, std::back_inserter(travellers), travels);
    std::vector<Declaration> found = travellers;
    std::ranges::remove_copy_if(inScene(all, scope.scene), std::back_inserter(found), travels);
    if (found.empty() && scope.scene) {
        for (const SceneId opened : game_.scenesOpenedBy(scope.scene))
            std::ranges::copy(inScene(all, opened), std::back_inserter(found));
    }
    if (found.empty()) {
        found.assign(all.begin(), all.end());
        findings_.strangers.emplace_back(
            scope.scene, Diagnostic{"this scene has no player '%1'"_msg(mention.name), mention.site.place()});
    }
    // `joinTravellers` joins a traveller with all of its name.
    findings_.refer(NameKind::Player, std::span(found).first(travellers.empty() ? found.size() : 1), mention);
    return found;
}

std::vector<std::string_view> Names::known(NameKind kind) const {
    std::vector<std::string_view> names;
    if (const std::optional<FileKind> files = fileKindOf(kind)) {
        appendNames(names, game_.project.items(*files));
    } else if (kind == NameKind::Key) {
        appendNames(names, keys());
    } else if (kind == NameKind::Input) {
        appendNames(names, game_.inputs);
        appendNames(names, keys());
        names.emplace_back("any");
    } else if (kind == NameKind::Label) {
        // Rows of brick_2, brick_3 and so on come last, since most cues mean a role or a tag.
        for (const NameKind part : {NameKind::Role, NameKind::Tag, NameKind::Zone, NameKind::Part})
            std::ranges::copy(known(part), std::back_inserter(names));
        names.emplace_back(code_.symbols[code_.wall]);
        std::ranges::copy(known(NameKind::Player), std::back_inserter(names));
    } else {
        names = code_.namesOf(kind);
        std::ranges::sort(names);
    }
    return names;
}

void Names::refuseUnknown(NameKind kind, const Mention& mention, Phrase complaint) const {
    if (!findings_.wantsSuggestion(mention.site))
        refuse(complaint(mention.name), mention.site);
    refuse(findings_.suggest(complaint(mention.name), mention.name, known(kind)), mention.site);
}

std::span<const Declaration> Names::declaredIn(SceneId scene, NameKind kind, const Mention& mention,
                                               Phrase complaint) const {
    const std::span<const Declaration> found = inScene(code_.declared(kind, mention.name), scene);
    // This refuses.
    if (found.empty())
        declared(kind, mention, complaint, [&](const Declaration& other) { return !scene || other.scene == scene; });
    return found;
}

std::vector<Declaration> Names::declared(NameKind kind, const Mention& mention, Phrase complaint,
                                         const std::function<bool(const Declaration&)>& fits,
                                         std::vector<std::string_view> alsoKnown) const {
    std::vector<Declaration> found;
    std::ranges::copy_if(code_.declared(kind, mention.name), std::back_inserter(found), fits);
    if (!found.empty())
        return found;
    findings_.undeclared.insert(mention.name);
    if (findings_.wantsSuggestion(mention.site)) {
        for (const std::string_view name : code_.namesOf(kind)) {
            if (std::ranges::any_of(code_.declared(kind, name), fits))
                alsoKnown.push_back(name);
        }
    }
    refuse(findings_.suggest(complaint(mention.name), mention.name, alsoKnown), mention.site);
}

} // namespace footlight
