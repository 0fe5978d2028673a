#include "engine/sim/slots/slot_coding.h"

#include "engine/base/limits.h"
#include "engine/sim/slots/packing.h"

#include <algorithm>

namespace footlight {
namespace {

constexpr std::string_view negativeZero = "-0";

/// As the list `renamed` calls it.
std::string_view renameKindOf(FileKind kind) {
    const std::string_view folder = describe(kind).folder;
    return folder.substr(0, folder.size() - 1);
}

} // namespace

void tooLargeToSave() {
    fault("the game is too large to save: a slot holds at most %1 values and %2 MiB"_msg(limits::slotValues,
                                                                                         limits::slotBytes >> 20));
}

void addMember(Json& object, std::string_view key, Json value) {
    if (value)
        object.items.emplace_back(std::move(value)).key = key;
}

Json unlessEmpty(Json json) {
    return json.items.empty() ? Json() : std::move(json);
}

Json exactNumber(double number) {
    if (number == 0 && std::signbit(number))
        return Json::ofText(negativeZero);
    return std::isfinite(number) ? Json::ofNumber(number) : Json::null();
}

double numberIn(const Json& json, double fallback) {
    return json.text == negativeZero ? -0.0 : json.numberOr(fallback);
}

int wholeIn(const Json& json, int fallback) {
    constexpr double largest = (1 << 30) - 1;
    return json.is(Json::Kind::Number) ? static_cast<int>(std::clamp(json.number, -largest, largest)) : fallback;
}

Json playerJson(PlayerId player) {
    return Json::ofNumber(toScalar(player));
}

PlayerId playerIn(const Json& json) {
    const double scalar = json.numberOr(nullScalar);
    return scalar >= 0x1p20 && scalar < 0x1p52 ? toPlayer(scalar) : PlayerId();
}

void SlotWriter::spend(std::size_t values) {
    spent_ += values;
    if (spent_ > limits::slotValues)
        tooLargeToSave();
}

Json SlotWriter::file(FileKind kind, int index) const {
    const std::span items = world.game->project.items(kind);
    return index >= 0 && index < std::ssize(items) ? Json::ofText(items[index].name) : Json::null();
}

Json SlotWriter::name(Symbol symbol) const {
    return symbol ? Json::ofText(code.symbols[symbol]) : Json();
}

Json SlotWriter::casting(CastingId id) const {
    const Casting& whole = code[CastingId{id.scene, id.index}];
    Json json = Json::object();
    if (id.scene) {
        addMember(json, "scene", file(FileKind::Scene, id.scene.value));
        addMember(json, "player", name(whole.name));
    }
    if (whole.kind->role)
        addMember(json, "role", file(FileKind::Role, whole.kind->role.value));
    Json parts = Json::list();
    for (int part = id.part; part >= 0; part = (*whole.parts)[part].owner)
        parts.items.insert(parts.items.begin(), name((*whole.parts)[part].name));
    addMember(json, "part", unlessEmpty(std::move(parts)));
    return json;
}

Json SlotWriter::kind(KindId id) {
    const auto noteAll = [this](SceneId scene, const std::vector<Casting>& castings) {
        for (int index = 0; index < std::ssize(castings); ++index) {
            const std::vector<Casting>* parts = castings[index].parts;
            for (int part = -1; part < (parts ? std::ssize(*parts) : 0); ++part)
                castingOfKind_.emplace(code[CastingId{scene, index, part}].kind->id, CastingId{scene, index, part});
        }
    };
    if (castingOfKind_.empty()) {
        for (const Identity& player : world.cast.identities) {
            if (player.kind)
                castingOfKind_.emplace(player.kind, player.casting);
        }
    }
    if (!castingOfKind_.contains(id)) {
        noteAll({}, code.roles);
        for (std::size_t scene = 0; scene < code.scenes.size(); ++scene)
            noteAll(SceneId::at(scene), code.scenes[scene].players);
    }
    return casting(castingOfKind_.at(id));
}

SlotReader::SlotReader(WorldState& loaded, const Json& renamed) : world(loaded), code(*loaded.code) {
    const NameAgreement agreed =
        agreeOnNames(readRenames(renamed), readRenames(loaded.game->project.settings()->json()["renamed"]));
    renames_ = agreed.forData;
    // An older game takes back what a newer one has renamed.
    for (const Rename& later : std::views::reverse(agreed.forGame))
        renames_.push_back({later.kind, later.to, later.from});
}

std::optional<std::string> SlotReader::follow(const std::string& saved, const NameTest& isKnown) const {
    if (isKnown(saved))
        return saved;
    // Owners may have given one name different successors.
    std::vector<std::string> names{saved};
    for (const Rename& rename : renames_) {
        if ((rename.kind == Rename::nameKind || rename.kind == Rename::fieldKind) &&
            std::ranges::count(names, rename.from) > 0)
            names.push_back(rename.to);
    }
    const auto found = std::ranges::find_if(names | std::views::reverse, isKnown);
    return found == names.rend() ? std::nullopt : std::optional(*found);
}

std::optional<std::string> SlotReader::followKey(const Json& object, const Json& member,
                                                 const NameTest& isKnown) const {
    return follow(member.key,
                  [&](const std::string& key) { return isKnown(key) && (key == member.key || !object[key]); });
}

int SlotReader::file(FileKind kind, const Json& name) const {
    const Item* item = world.game->project.find(kind, laterAssetName(renames_, renameKindOf(kind), name.text));
    return item ? static_cast<int>(item->index) : -1;
}

Symbol SlotReader::name(const Json& name, const std::function<bool(Symbol)>& isKnown) const {
    const auto fits = [&](const std::string& word) {
        const Symbol symbol = code.symbols.find(word);
        return symbol && (!isKnown || isKnown(symbol));
    };
    const std::optional<std::string> found = name.is(Json::Kind::Text) ? follow(name.text, fits) : std::nullopt;
    return found ? code.symbols.find(*found) : Symbol();
}

std::optional<CastingId> SlotReader::casting(const Json& json) const {
    CastingId id{{file(FileKind::Scene, json["scene"])}, json["scene"] ? -1 : file(FileKind::Role, json["role"])};
    if (id.scene) {
        const auto& placed = code.scenes[id.scene.index()].playerBySymbol;
        const Symbol player = name(json["player"], [&](Symbol symbol) { return placed.contains(symbol.value); });
        id.index = player ? static_cast<int>(placed.at(player.value)) : -1;
    }
    if (id.index < 0)
        return std::nullopt;
    const std::vector<Casting>* parts = code[id].parts;
    for (const Json& step : json["part"].items) {
        const int owner = id.part;
        const auto isPart = [&](Symbol symbol) {
            for (id.part = 0; id.part < std::ssize(*parts); ++id.part) {
                if ((*parts)[id.part].owner == owner && (*parts)[id.part].name == symbol)
                    return true;
            }
            return false;
        };
        if (!parts || !name(step, isPart))
            return std::nullopt;
    }
    return id;
}

} // namespace footlight
