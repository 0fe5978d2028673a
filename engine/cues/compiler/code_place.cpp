#include "engine/cues/compiler/code_place.h"

#include "engine/project/views.h"

#include <algorithm>

namespace footlight {
namespace {

bool holdsActions(const Schema* schema) {
    return schema && schema->shape == Shape::List && codeKindOf(schema->item) == CodeKind::Statement;
}

const Schema* schemaWithin(const Schema* schema, const Json& value, const JsonStep& step) {
    schema = schema ? schema->resolve(value) : nullptr;
    if (!schema || schema->shape != Shape::Object)
        return schema ? schema->item : nullptr;
    const Field* field = schema->field(step.key);
    return field ? field->schema : nullptr;
}

/// What comes before the end of `path`, and then the marker.
Json actionsUpTo(const Json& list, const Schema& schema, std::span<const JsonStep> path, std::string_view marker) {
    const std::size_t count = list.items.size();
    const std::size_t index = path.empty() ? count : std::min(path[0].index.value_or(count), count);
    Json kept = Json::list();
    // A block's own names end with it.
    for (const Json& action : std::span(list.items).first(index)) {
        if (action.is(Json::Kind::Text))
            kept.items.push_back(Json::ofText(action.text));
    }
    const Json& block = list[index];
    if (path.size() > 2 && path[1].key == "together" && path[2].index) {
        const Json branch = actionsUpTo(block["together"][*path[2].index], schema, path.subspan(3), marker);
        kept.items.push_back(Json::object().set("together", Json::list({branch})));
        return kept;
    }
    if (path.size() > 3 && path[1].key == "options" && path[2].index && path[3].key == "do") {
        Json answer = Json::object().set("text", Json::ofText("''"));
        answer.set("do", actionsUpTo(block["options"][*path[2].index]["do"], schema, path.subspan(4), marker));
        kept.items.push_back(Json::object().set("choose", Json::ofText("''")).set("options", Json::list({answer})));
        return kept;
    }
    if (path.size() < 2 || !block || !holdsActions(schemaWithin(schema.item, block, path[1]))) {
        kept.items.push_back(Json::ofText(marker));
        return kept;
    }
    Json& copy = kept.items.emplace_back(Json::object());
    for (const Json& member : block.items) {
        if (member.is(Json::Kind::Text))
            copy.set(member.key, Json::ofText(member.text));
        else if (member.kind != Json::Kind::List)
            copy.set(member.key, Json::ofText(toJsonText(member)));
    }
    copy.set(path[1].key, actionsUpTo(block[path[1].key], schema, path.subspan(2), marker));
    return kept;
}

void findCode(CodePlace& place, const Json& root, const Schema* schema, std::span<const JsonStep> path,
              std::string_view marker) {
    for (const Json* value = &root; !path.empty(); path = path.subspan(1)) {
        if (schema == &objectSchema("cue") && path[0].key != "on")
            place.trigger = (*value)["on"].text;
        if (schema == &objectSchema("function")) {
            place.parameters = Json::list();
            for (const Json& parameter : FunctionView(*value).parameters().items)
                place.parameters.items.push_back(Json::ofText(parameter.text));
        }
        schema = schemaWithin(schema, *value, path[0]);
        value = &valueAt(*value, {path[0]});
        if (holdsActions(schema) && !place.actions) {
            place.actions = actionsUpTo(*value, *schema, path.subspan(1), marker);
            place.mayTakeTime = path[0].key == "steps" || place.parameters;
        }
    }
    place.kind = codeKindOf(schema);
}

/// A role's file has the machines of its parts too, so the file does not tell.
bool runs(const Kind& kind, const Json& machine) {
    return std::ranges::any_of(kind.charts, [&](const Chart* chart) { return (*chart)[0].json == &machine; });
}

/// The kinds that run a role's or a behaviour's machine, or that would if it had one.
std::vector<const Kind*> usersOf(const Code& code, const Item& item, bool inMachine) {
    const OwnerView owner(item.json());
    const std::span<const Json> variables = owner.variables().items;
    const auto isUser = [&](const Kind& kind) {
        if (inMachine && owner.machine())
            return runs(kind, owner.machine());
        if (item.kind == FileKind::Role)
            return kind.role == RoleId::at(item.index);
        for (const Json& function : owner.functions().items) {
            if (const FunctionId id = kind.function(code.symbols.find(function.key)); id && code[id].json == &function)
                return true;
        }
        return !variables.empty() && std::ranges::count(kind.variables, variables.data(), &Variable::declaration) > 0;
    };
    std::vector<const Kind*> users;
    std::ranges::copy_if(code.kindsById, std::back_inserter(users), [&](const Kind* kind) { return isUser(*kind); });
    return users;
}

/// All that code can tell about its owner.
std::vector<int> traitsOf(const Kind& kind) {
    std::vector<int> traits;
    for (const Variable& variable : kind.variables)
        traits.insert(traits.end(), {variable.name.value, static_cast<int>(variable.type.base), variable.type.depth,
                                     static_cast<int>(variable.type.record)});
    for (const auto& function : kind.functionBySymbol)
        traits.push_back(function.first);
    for (const Chart* chart : kind.charts) {
        for (const State& state : chart->states)
            traits.push_back(state.name.value);
    }
    return traits;
}

void findUsers(CodePlace& place, const Code& code, const Item& item, bool inMachine) {
    const std::vector<const Kind*> users = usersOf(code, item, inMachine);
    std::set<std::vector<int>> seen;
    for (const Kind* kind : users) {
        if (seen.insert(traitsOf(*kind)).second)
            place.scopes.push_back({item.source.get(), kind});
    }
    const std::set<const Kind*> kinds(users.begin(), users.end());
    const auto addSprites = [&](const std::vector<Casting>& castings) {
        for (const Casting& casting : castings) {
            const SpriteId sprite = casting.properties.sprite();
            if (sprite && kinds.contains(casting.kind) && std::ranges::count(place.sprites, sprite) == 0)
                place.sprites.push_back(sprite);
        }
    };
    addSprites(code.roles);
    for (const SceneCode& scene : code.scenes)
        addSprites(scene.players);
    std::ranges::for_each(code.parts, addSprites);
}

/// The part in which a path from a player lies, or else that player. Null if it was not compiled.
const Casting* findPart(const Code& code, const Casting& whole, const Json& player, std::span<const JsonStep> path) {
    const Casting* found = &whole;
    int owner = -1;
    for (const Json* json = &player; path.size() >= 2 && path[0].key == PlayerView::partsKey; path = path.subspan(2)) {
        json = &valueAt(*json, {path[0], path[1]});
        if (!whole.parts)
            return nullptr;
        const Symbol name = code.symbols.find(PlayerView(*json).name());
        const auto part = std::ranges::find_if(
            *whole.parts, [&](const Casting& other) { return other.owner == owner && other.name == name; });
        if (part == whole.parts->end())
            return nullptr;
        found = &*part;
        owner = static_cast<int>(part - whole.parts->begin());
    }
    return found;
}

void addScope(CodePlace& place, const Item& item, const Casting* casting, SceneId scene) {
    if (!casting)
        return;
    place.scopes.push_back({item.source.get(), casting->kind, scene});
    if (casting->properties.sprite())
        place.sprites.push_back(casting->properties.sprite());
}

void findPlaced(CodePlace& place, const Code& code, const Item& scene, const Json& player,
                std::span<const JsonStep> within) {
    const SceneCode& compiled = code.scenes[scene.index];
    const auto found = compiled.playerBySymbol.find(code.symbols.find(PlayerView(player).name()).value);
    if (found == compiled.playerBySymbol.end())
        return;
    addScope(place, scene, findPart(code, compiled.players[found->second], player, within), SceneId::at(scene.index));
}

} // namespace

CodePlace findCodePlace(const Game& game, const SourceFile& file, const JsonPath& path, std::string_view marker) {
    const Code& code = *game.code;
    const FileRole role = roleOfPath(file.path()).value_or(FileRole());
    const Item* item = role.kind == FileKind::Game ? game.project.settings() : game.project.find(role.kind, role.name);
    const std::optional<SceneObject> object = SceneObject::onPath(path);
    const bool isPlaced = role.kind == FileKind::Scene && object && object->kind == SceneObject::Kind::Player;
    const bool isShared = role.kind == FileKind::Role || role.kind == FileKind::Behaviour;

    CodePlace place;
    findCode(place, file.root(), schemaOf(role.kind), path, marker);
    if (item && isPlaced)
        findPlaced(place, code, *item, valueAt(file.root(), object->path()), std::span(path).subspan(2));
    else if (item && role.kind == FileKind::Role && path.size() >= 2 && path[0].key == PlayerView::partsKey)
        addScope(place, *item, findPart(code, code.roles[item->index], file.root(), path), {});
    else if (item && isShared)
        findUsers(place, code, *item, path.empty() || path[0].key == OwnerView::machineKey);
    else if (item && role.kind == FileKind::Scene)
        place.scopes.push_back({&file, code.scenes[item->index].director, SceneId::at(item->index)});
    else if (role.kind == FileKind::Game)
        place.scopes.push_back({&file, code.game});
    else if (role.kind == FileKind::Take)
        place.scopes.push_back({&file});

    // These two are not code, and name what another thing has.
    if (isShared && path == JsonPath{"animation"} && !place.sprites.empty())
        place.sprites.resize(1);
    if (!place.scopes.empty() && !path.empty() && path.back().key == "arrive")
        place.scopes[0].scene = game.findScene(valueAt(file.root(), parentOf(path))["to"].text);

    // Where the owner is not known, only what any owner has is sure to be there.
    static const Kind anyPlayer{Kind::Holder::Player};
    static const Kind anyOther{Kind::Holder::Game};
    if (place.scopes.empty())
        place.scopes.push_back({&file, isPlaced || isShared ? &anyPlayer : &anyOther});
    return place;
}

const Casting& castingOf(const Code& code, const Declaration& player) {
    const SceneCode& scene = code.scenes[player.scene.index()];
    return scene.players[scene.playerBySymbol.at(code.symbols.find(PlayerView(*player.json).name()).value)];
}

} // namespace footlight
