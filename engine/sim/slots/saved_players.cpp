#include "engine/sim/slots/saved_players.h"

#include "engine/base/limits.h"
#include "engine/image/tile_cell.h"
#include "engine/sim/cast/attaching.h"
#include "engine/sim/cast/following.h"
#include "engine/sim/cast/looks.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/slots/minds.h"
#include "engine/sim/slots/saved_fields.h"
#include "engine/sim/space/portals.h"

#include <algorithm>
#include <bit>

namespace footlight {
namespace {

bool isStored(Property property) {
    return static_cast<std::size_t>(property) < storedPropertyCount || isLook(property);
}

/// A flag is saved as its number, whose sign says whether a parent has hidden the player.
Type savedTypeOf(const PropertyInfo& info) {
    return info.type == Type::Base::Boolean ? Type::Base::Number : info.type;
}

Json writeProperties(SlotWriter& out, Slot slot) {
    using enum Property;
    const Casting& casting = out.world.castingOf(slot);
    const auto differs = [&](Property property) {
        const double first =
            isLook(property) ? (casting.look ? *casting.look : defaultLook())[property] : casting.properties[property];
        return std::bit_cast<std::uint64_t>(first) !=
               std::bit_cast<std::uint64_t>(storedNumber(out.world, slot, property));
    };
    // A place is kept whole, and so is what a change of sprite or frame would undo.
    const bool hasMoved = differs(X) || differs(Y);
    const bool showsAnother = differs(Sprite) || differs(Frame) || differs(Animation);
    Json json = Json::object();
    for (const PropertyInfo& info : properties()) {
        const Property property = info.property;
        if (!isStored(property) || !(property == X || property == Y               ? hasMoved
                                     : property == Frame || property == Animation ? showsAnother
                                                                                  : differs(property)))
            continue;
        addMember(json, info.field.key,
                  savedTypeOf(info) == Type::Base::Number
                      ? exactNumber(storedNumber(out.world, slot, property))
                      : out.value(getProperty(out.world, slot, property), info.type));
    }
    return unlessEmpty(std::move(json));
}

void readProperties(const SlotReader& in, const Json& json, Slot slot) {
    for (const Json& member : json.items) {
        const PropertyInfo* info = findProperty(member.key);
        std::optional<Value> value =
            info && isStored(info->property) ? in.value(member, savedTypeOf(*info)) : std::nullopt;
        if (!value)
            continue;
        if (info->type == Type::Base::Boolean && value->number() != 0)
            value = Value(Type::Base::Boolean, 1);
        if (info->property == Property::Animation || info->property == Property::Variant) {
            const auto isKnown = [&](const std::string& name) {
                return info->property == Property::Animation ? findAnimation(in.world, slot, name) >= 0
                                                             : !in.code.declared(NameKind::Variant, name).empty();
            };
            value = Value(in.follow(value->text(), isKnown).value_or(""));
        }
        try {
            setProperty(in.world, slot, info->property, *value);
        } catch (const Fault& stop) {
            // Such as a frame that the sprite no longer has. A damaged file is another matter.
            if (!stop.causes.empty())
                throw;
        }
    }
}

/// Its size, and then the index and the frame of each cell that has changed.
Json writeTiles(SlotWriter& out, const TileMap* tiles, const TileMap* first) {
    if (tiles == first)
        return {};
    const Size size = tiles ? tiles->size : Size();
    const bool isEdited = tiles && first && first->size == size;
    std::vector<int> changes;
    for (int cell = 0; cell < size.area(); ++cell) {
        if (tiles->cells[cell] != (isEdited ? first->cells[cell] : -1))
            changes.insert(changes.end(), {cell, tiles->cells[cell]});
    }
    out.spend(changes.size());
    Json json = writeObject(out, size);
    addMember(json, "edited", Json::ofBoolean(isEdited));
    addMember(json, "cells", changes.empty() ? Json() : Json::ofIntegers(changes));
    return json;
}

Shared<TileMap> readTiles(const SlotReader& in, const Json& json, const Shared<TileMap>& first) {
    Size size;
    readField(in, json, size);
    requireWhole(size.width >= 0 && size.height >= 0 && size.area() <= limits::tiles);
    if (size.empty() || (json["edited"].booleanOr(false) && !first))
        return {};
    TileMap tiles = json["edited"].booleanOr(false) ? *first : TileMap{size, std::vector<int>(size.area(), -1)};
    std::vector<int> changes;
    appendIntegers(changes, json["cells"], json["cells"].items.size() / 2 * 2, -1);
    for (std::size_t i = 0; i < changes.size(); i += 2) {
        const Point cell{changes[i] % size.width, changes[i] / size.width};
        if (Rect::at({}, tiles.size).contains(cell))
            tiles.cells[cell.y * tiles.size.width + cell.x] =
                std::clamp(changes[i + 1], TileCell::empty, TileCell::highest);
    }
    return Shared(std::move(tiles));
}

Json writeExtras(SlotWriter& out, Slot slot, const Extras& extras) {
    const Casting& casting = out.world.castingOf(slot);
    Json json = writeObject(out, extras);
    addMember(json, "tiles", writeTiles(out, extras.tiles.get(), casting.tiles.get()));
    if (const Portal* portal = portalOf(out.world, out.world.stageOf(slot), slot))
        addMember(json, "portal", out.name(portal->symbol));
    if (casting.text || !extras.caption.markup.empty())
        addMember(json, "live", Json::ofBoolean(static_cast<bool>(extras.caption.live)));
    return unlessEmpty(std::move(json));
}

void readExtras(const SlotReader& in, const Json& json, Slot slot) {
    Stage& stage = in.world.stageOf(slot);
    Extras& extras = in.world.cast.needExtras(slot);
    readField(in, json, extras);
    if (json["tiles"])
        extras.tiles = readTiles(in, json["tiles"], in.world.castingOf(slot).tiles);
    extras.portal = findPortal(in, stage.scene, json["portal"]);
    if (!json["live"].booleanOr(true))
        extras.caption.live = {};
    else if (!extras.caption.live)
        extras.caption.markup.clear();
    stage.hasCaptions |= !extras.caption.markup.empty();
    std::erase_if(extras.contacts, [](const Contact& contact) { return !contact.name; });
    // Names are numbered anew in each version of a game.
    std::ranges::sort(extras.contacts);
}

void fitPlayhead(WorldState& world, Slot slot) {
    PropertyRow& row = world.cast.properties[slot];
    if (row[Property::Animation] < 0)
        return;
    const std::vector<int>& frames =
        world.game->sprites[row.sprite().index()].animations[toPixel(row[Property::Animation])].frames;
    int& position = world.cast.playheads[slot].position;
    position = std::clamp(position, 0, static_cast<int>(frames.size()) - 1);
    row[Property::Frame] = frames[position];
}

} // namespace

Json writePlayer(SlotWriter& out, Slot slot) {
    out.spend(20);
    const Cast& cast = out.world.cast;
    const Identity& identity = cast.identities[slot];
    Json json = writeObject(out, identity);
    addMember(json, "id", playerJson(cast.idOf(slot)));
    addMember(json, "casting", out.casting(identity.casting));
    addMember(json, "placed", writeField(out, identity.placedIndex >= 0));
    addMember(json, "properties", writeProperties(out, slot));
    addMember(json, "mind", writeMind(out, cast.minds[slot], out.world.kindOf(slot), out.world.stageOf(slot).clock));
    addMember(json, "playhead", writeField(out, cast.playheads[slot]));
    addMember(json, "previous", writeField(out, cast.previous[slot], cast.properties[slot].position()));
    addMember(json, "nudge", writeField(out, cast.nudges[slot]));
    if (slot < cast.footings.size() && cast.footings[slot].tick >= 0) {
        Json footing = writeObject(out, cast.footings[slot]);
        addMember(footing, "age", Json::ofNumber(out.world.tick - cast.footings[slot].tick));
        addMember(json, "footing", std::move(footing));
    }
    if (slot < cast.attachments.size())
        addMember(json, "attachment", writeField(out, cast.attachments[slot]));
    if (const Extras* extras = cast.extrasOf(slot))
        addMember(json, "extras", writeExtras(out, slot, *extras));
    return json;
}

void readPlayer(const SlotReader& in, const Json& json, Slot slot) {
    WorldState& world = in.world;
    Cast& cast = world.cast;
    readProperties(in, json["properties"], slot);
    readField(in, json, cast.identities[slot]);
    readField(in, json["playhead"], cast.playheads[slot]);
    fitPlayhead(world, slot);
    readField(in, json["nudge"], cast.nudges[slot]);
    if (const Json& footing = json["footing"]) {
        cast.footings.resize(cast.identities.size());
        readField(in, footing, cast.footings[slot]);
        cast.footings[slot].tick = std::clamp(world.tick - std::max(0, wholeIn(footing["age"])), 0, world.tick);
    }
    if (json["attachment"]) {
        cast.attachments.resize(cast.identities.size());
        readField(in, json["attachment"], cast.attachments[slot]);
    }
    if (json["extras"])
        readExtras(in, json["extras"], slot);
}

void checkAttachments(WorldState& world) {
    Cast& cast = world.cast;
    std::vector<char> isListed(cast.attachments.size());
    for (Slot slot = 0; slot < cast.attachments.size(); ++slot) {
        std::erase_if(cast.attachments[slot].children, [&](PlayerId child) {
            return !cast.exists(child) || parentOf(cast, child.slot) != cast.idOf(slot) ||
                   std::exchange(isListed[child.slot], 1) != 0;
        });
        requireWhole(cast.attachments[slot].children.size() <= limits::children);
    }
    for (Slot slot = 0; slot < cast.attachments.size(); ++slot) {
        const PlayerId parent = parentOf(cast, slot);
        if (!parent)
            continue;
        if (!cast.exists(parent)) {
            cast.attachments[slot].parent = {};
            continue;
        }
        requireWhole(isListed[slot] != 0 && cast.identities[slot].stage == cast.identities[parent.slot].stage);
        world.stageOf(slot).hasAttachments = true;
        int depth = 0;
        for (PlayerId above = parent; above; above = parentOf(cast, above.slot))
            requireWhole(++depth <= limits::attachmentDepth);
    }
}

int findPortal(const SlotReader& in, SceneId scene, const Json& name) {
    const std::vector<Portal>& portals = in.world.game->scenes[scene.index()].portals;
    const auto named = [&](Symbol symbol) { return std::ranges::find(portals, symbol, &Portal::symbol); };
    const Symbol symbol = in.name(name, [&](Symbol each) { return named(each) != portals.end(); });
    return symbol ? static_cast<int>(named(symbol) - portals.begin()) : -1;
}

} // namespace footlight
