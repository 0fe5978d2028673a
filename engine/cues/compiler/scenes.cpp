#include "engine/cues/compiler/scenes.h"

#include "engine/base/limits.h"
#include "engine/cues/compiler/settings.h"

#include <algorithm>

namespace footlight {
namespace {

Symbol declareName(const Workshop& shop, Code& code, NameKind kind, Declaration declaration, Written name) {
    if (!name)
        return {};
    const Symbol symbol = code.symbols.intern(name->text);
    std::vector<Declaration>& others = code.declarations[{kind, symbol}];
    const Mention mention = Mention::of(*name.file, *name.json);
    if (kind != NameKind::Zone && !others.empty() && others.back().scene == declaration.scene) {
        const Phrase twice = kind == NameKind::Player ? "this scene has two players called '%1'"_msg
                                                      : "this scene has two portals called '%1'"_msg;
        shop.findings.error(twice(name->text), mention.site);
    }
    others.push_back(declaration);
    shop.findings.define(kind, kind == NameKind::Zone ? shop.names.globalThing(symbol) : declaration.json, mention);
    return symbol;
}

Direction directionOf(const Json& through) {
    const auto& choices = objectSchema("portal").field("through")->schema->choices;
    return static_cast<Direction>(std::ranges::find(choices, through.textOr("right")) - choices.begin());
}

void readLayout(const Workshop& shop, Written scene, SceneId id, SceneInfo& info, Code& code) {
    const SourceFile& file = *scene.file;
    const Json& json = *scene.json;
    info.background = {shop.names.itemOrNone(NameKind::Background, file, json["background"])};
    info.color = parseColor(json["color"].text);
    const Size screen = shop.game.size;
    const Size backdrop = info.background ? shop.game.backgrounds[info.background.index()].sheet.imageSize : Size();
    info.size = json["size"] ? sizeOf(json["size"])
                             : Size{std::max(screen.width, backdrop.width), std::max(screen.height, backdrop.height)};
    info.sortByY = json["sort"].text == "y";
    if (json["music"])
        info.music = SoundId{shop.names.itemOrNone(NameKind::Sound, file, json["music"])};
    for (const Json& wall : json["walls"].items)
        info.walls.push_back(rectOf(wall));
    for (const Json& zone : json["zones"].items) {
        const Symbol name = declareName(shop, code, NameKind::Zone, {id, nullptr, &zone}, {&file, &zone["name"]});
        info.zones.push_back({name, rectOf(zone["rect"])});
    }
    for (const Json& portal : json["portals"].items) {
        const Json& name = portal["name"];
        info.portals.push_back({name.text,
                                declareName(shop, code, NameKind::Portal, {id, nullptr, &portal}, {&file, &name}),
                                rectOf(portal["rect"]),
                                directionOf(portal["through"]),
                                {shop.names.itemOrNone(NameKind::Scene, file, portal["to"])}});
    }
}

} // namespace

void declareScene(const Workshop& shop, Kinds& kinds, SceneId id, Game& game, Code& code) {
    const Written scene = Written::of(game.project.items(FileKind::Scene)[id.index()]);
    readLayout(shop, scene, id, game.scenes[id.index()], code);
    kinds.declareDirector(scene, id);

    SceneCode& compiled = code.scenes[id.index()];
    const Json& players = *scene["players"].json;
    if (players.items.size() > limits::players) {
        shop.findings.error("there are more than the limit of %1 players"_msg(limits::players),
                            startOf(*scene.file, players));
        return;
    }
    compiled.players.reserve(players.items.size());
    for (const Json& json : players.items) {
        const Written placed{scene.file, &json};
        const RoleId role{shop.names.itemOrNone(NameKind::Role, *scene.file, json["role"])};
        Casting& casting = compiled.players.emplace_back(kinds.cast(role, placed, id));
        casting.name = declareName(shop, code, NameKind::Player, {id, casting.kind, &json}, placed["name"]);
        compiled.playerBySymbol.emplace(casting.name.value, compiled.players.size() - 1);
    }
}

void linkScene(const Workshop& shop, SceneId id, Game& game, Code& code) {
    const Item& item = game.project.items(FileKind::Scene)[id.index()];
    const SourceFile& file = *item.source;
    SceneCode& compiled = code.scenes[id.index()];
    const Scope director{&file, compiled.director, id};
    std::vector<Portal>& portals = game.scenes[id.index()].portals;
    for (std::size_t i = 0; i < portals.size(); ++i) {
        const Json& json = item.json()["portals"][i];
        compiled.portalConditions.push_back(RoutineCompiler(shop, director).scalar(json["if"], Type::Base::Boolean));
        const Json& arrive = json["arrive"];
        if (arrive && !json.member("to"))
            shop.findings.error("'arrive' needs a 'to'"_msg, siteOf(file, arrive));
        else if (arrive && portals[i].to)
            shop.findings.attempt(
                [&] { portals[i].arrive = shop.names.portal(Mention::of(file, arrive), portals[i].to); });
    }
    for (std::size_t i = 0; i < compiled.players.size(); ++i) {
        const Json& json = item.json()["players"][i];
        Casting& casting = compiled.players[i];
        if (const Json& emerge = json["emerge"])
            shop.findings.attempt([&] { casting.emerge = shop.names.portal(Mention::of(file, emerge), id); });
        // A traveller replaces the player of its name, so they must keep the same one.
        if (casting.kind->hasLabel(code.traveller)) {
            for (const Declaration& namesake : code.declared(NameKind::Player, json["name"].text))
                shop.findings.join(NameKind::Player, &json, namesake.json);
        }
    }
}

} // namespace footlight
