#include "engine/sim/cast/player_properties.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/captions.h"
#include "engine/sim/cast/following.h"
#include "engine/sim/cast/player_notes.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/code/values.h"
#include "engine/sim/scenes/scene_assets.h"
#include "engine/sim/space/motion.h"

namespace footlight {
namespace {

using enum Type::Base;

int frameCountOf(const WorldState& world, const PropertyRow& row) {
    return row.sprite() ? world.game->sprites[row.sprite().index()].sheet.frameCount() : INT_MAX;
}

int checkedFrame(const WorldState& world, const PropertyRow& row, double frame, int lowest) {
    const int whole = toPixel(frame);
    if (row.sprite() && (whole < lowest || whole >= frameCountOf(world, row)))
        fault(noSuchFrame(*world.game, row.sprite(), frame));
    return whole;
}

void play(WorldState& world, Slot slot, const std::string& name) {
    PropertyRow& row = world.cast.properties[slot];
    if (const Animation* current = animationOf(world, row); current && current->name == name)
        return;
    row[Property::Animation] = nullScalar;
    if (name.empty())
        return;
    const int found = findAnimation(world, slot, name);
    if (found < 0)
        fault("the sprite of '%1' has no animation '%2'"_msg(nameOf(world, slot), name));
    row[Property::Animation] = found;
    row[Property::Frame] = animationOf(world, row)->frames[0];
    world.cast.playheads[slot] = {.startTick = world.tick};
}

Value tileRows(const TileMap* tiles) {
    std::vector<Value> rows;
    for (int y = 0; tiles && y < tiles->size.height; ++y)
        rows.push_back(tileRow(*tiles, y));
    return {Type(Number, 2), std::move(rows)};
}

/// Code sees only frames, so a cell that is given the frame that it has stays flipped as it is.
int keepingOrientation(int old, int frame) {
    return TileCell::of(old).frame == frame ? old : frame;
}

Shared<TileMap> tileMapOf(const WorldState& world, Slot slot, std::span<const Value> rows) {
    const TileMap* old = tilesOf(world, slot);
    Size size{0, static_cast<int>(rows.size())};
    for (const Value& line : rows)
        size.width = std::max(size.width, static_cast<int>(line.items().size()));
    limitTiles(size);
    if (size.empty())
        return {};
    TileMap tiles{size, {}};
    for (Point cell; const Value& line : rows) {
        for (const Value& frame : line.items()) {
            const int checked = checkedFrame(world, world.cast.properties[slot], frame.number(), -1);
            tiles.cells.push_back(old ? keepingOrientation(old->at(cell), checked) : checked);
            ++cell.x;
        }
        cell = {0, cell.y + 1};
        tiles.cells.insert(tiles.cells.end(), size.width - line.items().size(), -1);
    }
    return Shared(std::move(tiles));
}

/// For the properties that are stored as a number but written as a word or a colour.
double storedFrom(const PropertyInfo& info, const Value& value) {
    if (value.isText() && value.text().empty() && isOptionalText(info))
        return nullScalar;
    Json json = value.isText() ? Json::ofText(value.text()) : Json::ofBoolean(value.number() != 0);
    const Diagnostics faults = validate(json, *info.field.schema);
    if (!faults.empty())
        fault(faults[0].message);
    if (!value.isText() && value.type() != Boolean)
        fault("expected %1, but this is %2"_msg(describe(Boolean), describe(value.type())));
    return storedValue(info.property, json);
}

/// The reverse of `storedFrom`.
Value valueOfStored(const PropertyInfo& info, double stored) {
    if (info.type != Text)
        return {info.type, stored};
    if (stored == nullScalar)
        return Value("");
    const std::vector<std::string_view>& choices = info.field.schema->choices;
    return Value(choices.empty() ? toHex(Color::fromRgb(static_cast<std::uint32_t>(stored)))
                                 : std::string(choices[static_cast<std::size_t>(stored)]));
}

double variantNamed(const WorldState& world, const std::string& name) {
    if (!name.empty() && world.code->declared(NameKind::Variant, name).empty())
        fault("no sprite has a variant '%1'"_msg(name));
    return name.empty() ? nullScalar : world.code->symbols.find(name).value;
}

[[gnu::noinline]] void advanceAnimation(Runtime& runtime, Slot slot) {
    WorldState& world = *runtime.world;
    PropertyRow& row = world.cast.properties[slot];
    Playhead& head = world.cast.playheads[slot];
    const Animation* animation = animationOf(world, row);
    if (!animation || head.ended || head.startTick == world.tick)
        return;
    if (++head.shownFor >= animation->ticks[head.position]) {
        const bool isLast = head.position + 1 == std::ssize(animation->frames);
        if (isLast && !animation->loop) {
            head.ended = true;
            runtime.playerEvents.push_back({slot, {Trigger::AnimationEnd}});
            return;
        }
        head.position = isLast ? 0 : head.position + 1;
        head.shownFor = 0;
        row[Property::Frame] = animation->frames[head.position];
    }
    if (world.quickCode)
        world.notes[slot].stepTicks = static_cast<std::uint8_t>(std::min(animation->ticks[head.position], UINT8_MAX));
}

} // namespace

int findAnimation(const WorldState& world, Slot slot, std::string_view name) {
    const SpriteId sprite = world.cast.properties[slot].sprite();
    if (!sprite)
        return -1;
    const std::vector<Animation>& animations = world.game->sprites[sprite.index()].animations;
    const auto found = std::ranges::find(animations, name, &Animation::name);
    return found == animations.end() ? -1 : static_cast<int>(found - animations.begin());
}

void limitTiles(Size size) {
    if (size.area() > limits::tiles)
        fault("there are more than the limit of %1 tiles"_msg(limits::tiles));
}

Value tileRow(const TileMap& tiles, int row) {
    std::vector<Value> frames;
    frames.reserve(tiles.size.width);
    for (int x = 0; x < tiles.size.width; ++x)
        frames.emplace_back(Number, TileCell::of(tiles.at({x, row})).frame);
    return {Type(Number, 1), std::move(frames)};
}

Value getProperty(const WorldState& world, Slot slot, Property property) {
    const PropertyRow& row = world.cast.properties[slot];
    switch (property) {
    case Property::Solid: return row.solidity() == Solidity::Top ? Value("top") : Value(Boolean, row[property]);
    case Property::Animation: return Value(animationOf(world, row) ? animationOf(world, row)->name : "");
    case Property::Variant: return Value(world.code->symbols[Symbol{toPixel(lookOf(world, slot)[property])}]);
    case Property::Name: return Value(nameOf(world, slot));
    case Property::Role: return {Role, static_cast<double>(world.kindOf(slot).role.value)};
    case Property::Parent: return {Player, toScalar(parentOf(world.cast, slot))};
    case Property::OffsetX: return {Number, offsetOf(world, slot).x};
    case Property::OffsetY: return {Number, offsetOf(world, slot).y};
    case Property::Left:
    case Property::Right:
    case Property::Top:
    case Property::Bottom: return {Number, edgeOf(boxOf(world, slot), property)};
    case Property::Text: return Value(captionOf(world, slot) ? captionOf(world, slot)->markup : "");
    case Property::Tiles: return tileRows(tilesOf(world, slot));
    default: return valueOfStored(describe(property), storedNumber(world, slot, property));
    }
}

void setProperty(WorldState& world, Slot slot, Property property, const Value& value) {
    const PropertyInfo& info = describe(property);
    PropertyRow& row = world.cast.properties[slot];
    Stage& stage = world.stageOf(slot);
    requireFinite(value.number());
    notePlaceChange(world, slot);
    switch (property) {
    case Property::Sprite:
        row[property] = value.number();
        row[Property::Animation] = nullScalar;
        if (row[Property::Frame] < 0 || row[Property::Frame] >= frameCountOf(world, row))
            row[Property::Frame] = 0;
        break;
    case Property::Frame:
        row[property] = checkedFrame(world, row, value.number(), 0);
        row[Property::Animation] = nullScalar;
        break;
    case Property::OffsetX: setOffset(world, slot, {value.number(), offsetOf(world, slot).y}); break;
    case Property::OffsetY: setOffset(world, slot, {offsetOf(world, slot).x, value.number()}); break;
    case Property::Animation: play(world, slot, value.text()); break;
    case Property::Layer:
        stage.orderChanged |= row[property] != value.number();
        row[property] = value.number();
        break;
    case Property::Solid: row[property] = storedFrom(info, value); break;
    case Property::Text: setCaption(world, stage, slot, value.text()); return;
    case Property::Tiles: world.cast.needExtras(slot).tiles = tileMapOf(world, slot, value.items()); break;
    case Property::Variant: storeNumber(world, slot, property, variantNamed(world, value.text())); break;
    default: storeNumber(world, slot, property, info.type == Text ? storedFrom(info, value) : value.number());
    }
    if (info.group == PropertyGroup::Text)
        layOutCaption(world, slot);
    noteProperties(world, stage, slot);
}

void motionIsTooLarge(const WorldState& world, Slot slot) {
    fault("'%1' has a position or a speed that is too large to hold"_msg(nameOf(world, slot)),
          world.castingOf(slot).site);
}

void noteProperties(WorldState& world, Stage& stage, Slot slot) {
    const PropertyRow& row = world.cast.properties[slot];
    std::vector<Identity>& identities = world.cast.identities;
    if (Identity& identity = identities[slot]; !identity.isMover && (world.kindOf(slot).drives || row.moves())) {
        identity.isMover = true;
        const auto serialOf = [&](Slot mover) { return identities[mover].serial; };
        std::vector<Slot>& movers = stage.movers;
        const bool isNewest = identity.serial == world.cast.created;
        movers.insert(isNewest ? movers.end() : std::ranges::upper_bound(movers, identity.serial, {}, serialOf), slot);
    }
    noteTraits(world, slot);
    stage.hasLayers |= row.is(Property::Layer);
    stage.hasSprites |= static_cast<bool>(row.sprite());
    if (const LookRow* look = findLook(world, slot)) {
        stage.hasSprites |= look->is(Property::Shape);
        stage.effects.hasEmitters |= (*look)[Property::Emitter] >= 0;
    }
    stage.hasAnimations |= row[Property::Animation] >= 0;
    if (row.is(Property::Solid) && !stage.hasSolids) {
        // Until now, nothing in a scene without portals has needed to know where anyone was.
        stage.hasSolids = true;
        if (world.game->scenes[stage.scene.index()].portals.empty())
            rememberPositions(world, stage);
    }
    if (row.sprite())
        needSprite(world, row.sprite());
}

void setTile(Runtime& runtime, Slot slot, Point cell, double frame, std::optional<Orientation> orientation) {
    WorldState& world = *runtime.world;
    const TileMap* current = tilesOf(world, slot);
    if (!current || !Rect::at({}, current->size).contains(cell))
        fault("'%1' has no tile in column %2 of row %3"_msg(nameOf(world, slot), cell.x, cell.y));
    const int checked = checkedFrame(world, world.cast.properties[slot], frame, -1);
    auto& tiles = runtime.change<TileMap>(world.cast.needExtras(slot).tiles, current->cells.size());
    int& number = tiles.cells[cell.y * tiles.size.width + cell.x];
    number = orientation ? TileCell{checked, *orientation}.number() : keepingOrientation(number, checked);
}

void advanceAnimations(Runtime& runtime, Stage& stage) {
    WorldState& world = *runtime.world;
    Playhead* const heads = world.cast.playheads.data();
    const PlayerNote* const notes = world.notes.data();
    for (const Slot slot : runtime.troupes.of(world, stage, Trait::Animated)) {
        if (heads[slot].shownFor + 1 < notes[slot].stepTicks) [[likely]]
            ++heads[slot].shownFor;
        else
            advanceAnimation(runtime, slot);
    }
}

} // namespace footlight
