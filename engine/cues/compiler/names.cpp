#include "engine/cues/compiler/names.h"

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
    case NameKind::Font: return "unknown font '%1'"_msg;
    default: return "there is no translation '%1'"_msg;
    }
}

void appendNames(std::vector<std::string_view>& names, const auto& things) {
    for (const auto& thing : things)
        names.emplace_back(thing.name);
}

} // namespace

int Names::item(NameKind kind, const Mention& mention) const {
    const FileKind files = *fileKindOf(kind);
    const Item* found = game_.project.find(files, mention.name);
    if (!found) {
        // The editor relinks a missing file through the uses of its name.
        findings_.refer(kind, &findings_.missing(mention.name), mention);
        refuse(findings_.suggest(complaintAbout(kind)(mention.name), mention.name, known(kind)), mention.site);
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
    const auto noted = [this](Button button) { return *findings_.buttons.insert(button).first; };
    const auto input = std::ranges::find(game_.inputs, mention.name, &InputBinding::name);
    if (input != game_.inputs.end()) {
        findings_.refer(NameKind::Input, &*input, mention);
        return noted(Button::ofInput(input - game_.inputs.begin()));
    }
    if (mention.name == "any")
        return noted({});
    if (const auto found = findKey(mention.name))
        return noted(Button::of(*found));
    refuse(findings_.suggest("unknown input or key '%1'"_msg(mention.name), mention.name, known(NameKind::Input)),
           mention.site);
}

Key Names::key(const Mention& mention) const {
    if (const auto found = findKey(mention.name))
        return *found;
    refuse(findings_.suggest("unknown keyboard key or gamepad button '%1'"_msg(mention.name), mention.name,
                             known(NameKind::Key)),
           mention.site);
}

Symbol Names::label(const Mention& mention) const {
    const Symbol symbol = code_.symbols.find(mention.name);
    const auto has = [&](NameKind kind) { return !code_.declared(kind, mention.name).empty(); };
    const Item* role = game_.project.find(FileKind::Role, mention.name);
    const bool isOther = has(NameKind::Player) || has(NameKind::Zone) || symbol == code_.wall;
    // A name may be several of these at once. It counts as a use of the one that covers most.
    if (has(NameKind::Tag)) {
        findings_.refer(NameKind::Tag, globalThing(symbol), mention);
    } else if (role && (role->name == mention.name || !isOther)) {
        findings_.refer(NameKind::Role, role, mention);
        return code_.symbols.find(role->name);
    } else if (has(NameKind::Player)) {
        findings_.refer(NameKind::Player, code_.declared(NameKind::Player, mention.name), mention);
    } else if (has(NameKind::Zone)) {
        findings_.refer(NameKind::Zone, globalThing(symbol), mention);
    } else if (!isOther) {
        refuse(findings_.suggest("no player, role, tag or zone is called '%1'"_msg(mention.name), mention.name,
                                 known(NameKind::Label)),
               mention.site);
    }
    return symbol;
}

Symbol Names::portal(const Mention& mention, SceneId scene) const {
    const auto inScene = [&](const Declaration& portal) { return !scene || portal.scene == scene; };
    findings_.refer(NameKind::Portal, declared(NameKind::Portal, mention, "unknown portal '%1'"_msg, inScene), mention);
    return code_.symbols.find(mention.name);
}

Symbol Names::zone(const Mention& mention, SceneId scene) const {
    declared(NameKind::Zone, mention, "unknown zone '%1'"_msg,
             [&](const Declaration& zone) { return !scene || zone.scene == scene; });
    const Symbol symbol = code_.symbols.find(mention.name);
    findings_.refer(NameKind::Zone, globalThing(symbol), mention);
    return symbol;
}

void Names::animation(const Mention& mention, std::span<const SpriteId> sprites) const {
    const auto ofSprites = [&](const Declaration& animation) {
        return sprites.empty() || std::ranges::any_of(sprites, [&](SpriteId sprite) {
                   const Item& item = game_.project.items(FileKind::Sprite)[sprite.index()];
                   return item.json()["animations"].member(animation.json->key) == animation.json;
               });
    };
    const auto found = declared(NameKind::Animation, mention, "unknown animation '%1'"_msg, ofSprites);
    findings_.refer(NameKind::Animation, found, mention);
}

std::vector<Declaration> Names::players(const Mention& mention, const Scope& scope) const {
    const std::span<const Declaration> all = code_.declared(NameKind::Player, mention.name);
    std::vector<Declaration> found;
    std::ranges::copy_if(all, std::back_inserter(found), [&](const Declaration& player) {
        return !scope.scene || player.scene == scope.scene || player.kind->hasLabel(code_.traveller);
    });
    if (found.empty() && !all.empty()) {
        found.assign(all.begin(), all.end());
        findings_.strangers.emplace_back(
            scope.scene, Diagnostic{"this scene has no player '%1'"_msg(mention.name), mention.site.place()});
    }
    findings_.refer(NameKind::Player, found, mention);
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
        for (const NameKind part : {NameKind::Role, NameKind::Tag, NameKind::Zone})
            std::ranges::copy(known(part), std::back_inserter(names));
        names.emplace_back(code_.symbols[code_.wall]);
        std::ranges::copy(known(NameKind::Player), std::back_inserter(names));
    } else {
        names = code_.namesOf(kind);
        std::ranges::sort(names);
    }
    return names;
}

std::vector<Declaration> Names::declared(NameKind kind, const Mention& mention, Phrase complaint,
                                         const std::function<bool(const Declaration&)>& fits,
                                         std::vector<std::string_view> alsoKnown) const {
    std::vector<Declaration> found;
    std::ranges::copy_if(code_.declared(kind, mention.name), std::back_inserter(found), fits);
    if (!found.empty())
        return found;
    for (const std::string_view name : code_.namesOf(kind)) {
        if (std::ranges::any_of(code_.declared(kind, name), fits))
            alsoKnown.push_back(name);
    }
    refuse(findings_.suggest(complaint(mention.name), mention.name, alsoKnown), mention.site);
}

} // namespace footlight
