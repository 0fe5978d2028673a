#include "engine/cues/compiler/scenes.h"

#include "engine/base/limits.h"
#include "engine/cues/compiler/effects.h"
#include "engine/cues/compiler/settings.h"

#include <algorithm>

namespace footlight {
namespace {

Symbol declareName(const CompileContext& context, Code& code, NameKind kind, Declaration declaration, Written name) {
    if (!name)
        return {};
    const Symbol symbol = code.symbols.intern(name->text);
    std::vector<Declaration>& others = code.declarations[{kind, symbol}];
    const Mention mention = Mention::of(*name.file, *name.json);
    if (kind != NameKind::Zone && !others.empty() && others.back().scene == declaration.scene) {
        const Phrase twice = kind == NameKind::Player ? "this scene has two players called '%1'"_msg
                                                      : "this scene has two portals called '%1'"_msg;
        context.findings.error(twice(name->text), mention.site);
    }
    others.push_back(declaration);
    context.findings.define(kind, kind == NameKind::Zone ? context.names.globalThing(symbol) : declaration.json,
                            mention);
    return symbol;
}

Direction directionOf(const Json& through) {
    const auto& choices = objectSchema("portal").field("through")->schema->choices;
    return static_cast<Direction>(std::ranges::find(choices, through.textOr("right")) - choices.begin());
}

void readOpens(const CompileContext& context, Written list, SceneId id, SceneInfo& info) {
    if (list->items.size() > limits::openScenes) {
        context.findings.error("there are more than the limit of %1 open scenes"_msg(limits::openScenes),
                               startOf(*list.file, *list));
        return;
    }
    for (const Json& name : list->items) {
        const SceneId opened{context.names.itemOrNone(NameKind::Scene, *list.file, name)};
        if (opened == id) {
            context.findings.error("a scene cannot be open over itself"_msg, siteOf(*list.file, name));
        } else if (opened) {
            info.opens.push_back(opened);
            context.findings.opened.insert(opened);
        }
    }
}

void readLayout(const CompileContext& context, Written scene, SceneId id, SceneInfo& info, Code& code) {
    const SourceFile& file = *scene.file;
    const Json& json = *scene.json;
    info.background = {context.names.itemOrNone(NameKind::Background, file, json["background"])};
    info.color = parseColor(json["color"].text);
    const Size screen = context.game.size;
    const Size backdrop = info.background ? context.game.backgrounds[info.background.index()].sheet.imageSize : Size();
    info.size = json["size"] ? sizeOf(json["size"])
                             : Size{std::max(screen.width, backdrop.width), std::max(screen.height, backdrop.height)};
    info.sortByY = json["sort"].text == "y";
    if (json["music"])
        info.music = SoundId{context.names.itemOrNone(NameKind::Sound, file, json["music"])};
    info.musicFade = json["music_fade"].numberOr(0);
    readOpens(context, scene["opens"], id, info);
    // The room that the editor shows beneath it follows a rename, but is no use of that scene, and may be gone.
    const Json& beneath = json["editor"]["over"];
    if (const Item* room = context.game.project.find(FileKind::Scene, beneath.textOr()))
        context.findings.refer(NameKind::Scene, room, Mention::of(file, beneath));
    for (const Json& wall : json["walls"].items)
        info.walls.push_back(rectOf(wall));
    for (const Json& zone : json["zones"].items) {
        const Symbol name = declareName(context, code, NameKind::Zone, {id, nullptr, &zone}, {&file, &zone["name"]});
        info.zones.push_back({name, rectOf(zone["rect"])});
    }
    for (const Json& portal : json["portals"].items) {
        const Json& name = portal["name"];
        info.portals.push_back({name.text,
                                declareName(context, code, NameKind::Portal, {id, nullptr, &portal}, {&file, &name}),
                                rectOf(portal["rect"]),
                                directionOf(portal["through"]),
                                {context.names.itemOrNone(NameKind::Scene, file, portal["to"])}});
    }
}

CameraSettings readCamera(const CompileContext& context, const SourceFile& file, const Json& json, SceneId scene) {
    CameraSettings camera{.zoom = json["zoom"].integerOr(1),
                          .smoothing = json["smoothing"].numberOr(0),
                          .deadZone = {json["dead_zone_width"].numberOr(0), json["dead_zone_height"].numberOr(0)},
                          .lookAhead = {json["look_ahead_x"].numberOr(0), json["look_ahead_y"].numberOr(0)}};
    if (const Json& name = json["follow"]; name.is(Json::Kind::Text))
        context.findings.attempt([&] { camera.follow = context.names.placedPlayer(Mention::of(file, name), scene); });
    if (const Json& name = json["room"]; name.is(Json::Kind::Text))
        context.findings.attempt([&] { camera.room = context.names.zone(Mention::of(file, name), scene); });
    return camera;
}

} // namespace

void declareScene(const CompileContext& context, Kinds& kinds, PartCaster& parts, SceneId id, Game& game, Code& code) {
    const Written scene = Written::of(game.project.items(FileKind::Scene)[id.index()]);
    readLayout(context, scene, id, game.scenes[id.index()], code);
    readSceneEffects(*scene.json, game.scenes[id.index()]);
    kinds.declareDirector(scene, id);

    SceneCode& compiled = code.scenes[id.index()];
    const Json& players = *scene["players"].json;
    if (players.items.size() > limits::players) {
        context.findings.error("there are more than the limit of %1 players"_msg(limits::players),
                               startOf(*scene.file, players));
        return;
    }
    std::size_t count = players.items.size();
    compiled.players.reserve(count);
    for (const Json& json : players.items) {
        const Written placed{scene.file, &json};
        const RoleId role{context.names.itemOrNone(NameKind::Role, *scene.file, json["role"])};
        Casting& casting = compiled.players.emplace_back(kinds.cast(role, placed, id));
        casting.name = declareName(context, code, NameKind::Player, {id, casting.kind, &json}, placed["name"]);
        compiled.playerBySymbol.emplace(casting.name.value, compiled.players.size() - 1);
        parts.giveParts(casting, placed, id);
        count += casting.parts ? casting.parts->size() : 0;
    }
    game.scenes[id.index()].camera = readCamera(context, *scene.file, (*scene.json)["camera"], id);
    if (count > limits::players) {
        context.findings.error("there are more than the limit of %1 players"_msg(limits::players),
                               startOf(*scene.file, players));
        for (Casting& casting : compiled.players)
            casting.parts = nullptr;
    }
}

void linkScene(const CompileContext& context, SceneId id, Game& game, Code& code) {
    const Item& item = game.project.items(FileKind::Scene)[id.index()];
    const SourceFile& file = *item.source;
    SceneCode& compiled = code.scenes[id.index()];
    const Scope director{&file, compiled.director, id};
    std::vector<Portal>& portals = game.scenes[id.index()].portals;
    for (std::size_t i = 0; i < portals.size(); ++i) {
        const Json& json = item.json()["portals"][i];
        compiled.portalConditions.push_back(RoutineCompiler(context, director).scalar(json["if"], Type::Base::Boolean));
        const Json& arrive = json["arrive"];
        if (arrive && !json.member("to"))
            context.findings.error("'arrive' needs a 'to'"_msg, siteOf(file, arrive));
        else if (arrive && portals[i].to)
            context.findings.attempt(
                [&] { portals[i].arrive = context.names.portal(Mention::of(file, arrive), portals[i].to); });
    }
    for (std::size_t i = 0; i < compiled.players.size(); ++i) {
        const Json& json = item.json()["players"][i];
        Casting& casting = compiled.players[i];
        if (const Json& emerge = json["emerge"])
            context.findings.attempt([&] { casting.emerge = context.names.portal(Mention::of(file, emerge), id); });
    }
}

void joinTravellers(const CompileContext& context) {
    const auto travels = [&](const Declaration& player) { return player.kind->hasLabel(context.code.traveller); };
    for (const std::string_view name : context.code.namesOf(NameKind::Player)) {
        const std::span<const Declaration> namesakes = context.code.declared(NameKind::Player, name);
        if (std::ranges::none_of(namesakes, travels))
            continue;
        for (const Declaration& namesake : namesakes)
            context.findings.join(NameKind::Player, namesakes[0].json, namesake.json);
    }
}

} // namespace footlight
