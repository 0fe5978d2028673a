#include "engine/rehearsal/knowing/observer.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/scenes/camera.h"

#include <bit>

#include <ranges>

namespace footlight {
namespace {

/// A longer list or a larger map is known by its size and its beginning.
constexpr std::size_t mostItems = 1024;

Digest digestOfValue(const Value& value) {
    if (value.isText())
        return digestOfText(value.text());
    if (!value.heap())
        return std::bit_cast<Digest>(value.number());
    const std::span<const Value> items = value.items();
    Digest digest = items.size();
    for (const Value& item : items.first(std::min(items.size(), mostItems)))
        digest = digestOf(digest, digestOfValue(item));
    return digest;
}

/// Small whole numbers are told apart, and then four sizes for each doubling.
Digest coarsely(double number) {
    if (std::abs(number) <= 16)
        return digestOf(toPixel(number));
    return std::bit_cast<Digest>(number) >> 50;
}

Digest digestOfTiles(const TileMap& tiles) {
    const std::size_t count = std::min(tiles.cells.size(), 4 * mostItems);
    return digestOfText({reinterpret_cast<const char*>(tiles.cells.data()), count * sizeof(tiles.cells[0])});
}

Digest digestOfDialogue(const Dialogue* dialogue) {
    Digest digest = 0;
    if (dialogue && dialogue->isChoice()) {
        for (const std::string& text : dialogue->texts)
            digest = digestOf(digest, digestOfText(text));
    }
    return digest;
}

} // namespace

Observer::Observer(const Knowledge& knowledge) : knowledge_(knowledge), readings_(knowledge.traits.count()) {}

void Observer::add(TraitIndex trait, Digest value, bool isInStory) {
    Reading& reading = readings_[trait];
    if (reading.lastLook != looks_) {
        if (reading.lastLook < 0)
            inRun_.push_back(trait);
        inLook_.push_back(trait);
        reading.follows = reading.lastLook == looks_ - 1;
        reading.lastLook = looks_;
        reading.sum = 0;
        reading.isInStory = false;
    }
    // A sum, so that the order of the players does not count.
    reading.sum += value;
    reading.isInStory |= isInStory;
}

void Observer::readGains(const Mind& mind, const Variable& variable, TraitIndex trait, Digest coarse) {
    if (knowledge_.traits.temperOf(trait) == Traits::Temper::Restless)
        return;
    if (!variable.type.isList()) {
        gains_.push_back(digestOf(trait, coarse));
        return;
    }
    // A new thing in a bag is a gain, and a new order of the old ones is none.
    for (const Value& item : mind.variables.objects[variable.cell].items() | std::views::take(mostItems))
        gains_.push_back(digestOf(trait, digestOfValue(item)));
}

void Observer::readMind(const WorldState& world, const Mind& mind, const Kind& kind, Digest owner, bool isInStory) {
    const Traits& traits = knowledge_.traits;
    TraitIndex trait = traits.ofFirstVariable(kind.id);
    for (const Variable* variable : knowledge_.survey[kind.id].tested) {
        Digest exact = 0;
        Digest coarse = 0;
        if (variable->type.isScalar()) {
            const double number = mind.variables.numbers[variable->cell];
            // Which player a variable holds differs from run to run.
            exact = variable->type == Type::Base::Player ? number >= 0 : std::bit_cast<Digest>(number);
            coarse = variable->type == Type::Base::Number ? coarsely(number) : exact;
        } else {
            const Value& value = mind.variables.objects[variable->cell];
            exact = digestOfValue(value);
            coarse = variable->type.isList() ? coarsely(static_cast<double>(value.items().size())) : 0;
            if (traits.temperOf(trait) == Traits::Temper::Lasting)
                coarse = exact;
        }
        add(trait, digestOf(owner, exact), isInStory);
        if (isInStory)
            values_.push_back({trait, digestOf(trait, owner, coarse)});
        if (static_cast<Owner::Kind>(kind.holder) == Owner::Kind::Game)
            readGains(mind, *variable, trait, coarse);
        ++trait;
    }
    for (const Machine& machine : mind.machines) {
        const Chart& chart = world.chartOf(machine);
        for (const ActiveState& active : machine.active) {
            const StateIndex parent = chart[active.index].parent;
            if (parent >= 0 && chart[parent].kind == State::Kind::Compound)
                add(traits.ofChildren(machine.chart, parent), digestOf(owner, active.index), isInStory);
        }
    }
}

/// Says whether the player is part of the story.
bool Observer::readPlayer(const WorldState& world, Slot slot) {
    const Identity& identity = world.cast.identities[slot];
    const PropertyRow& row = world.cast.properties[slot];
    const Traits& traits = knowledge_.traits;
    const Digest owner = digestOfCasting(identity.casting);
    const bool isSolid = row.is(Property::Solid);
    const bool isInStory = isSolid || world.castingOf(slot).properties.is(Property::Solid) ||
                           knowledge_.survey[identity.kind].isAskedAbout || knowledge_.survey.isTested(identity.name);
    add(traits.ofPresence(identity.kind), digestOf(owner, isSolid), isInStory);
    if (std::ranges::find(steered_, slot) == steered_.end()) {
        const Point pixel = toPixel(row.position());
        add(traits.ofPositions(identity.kind), digestOf(owner, pixel.x, pixel.y), isSolid);
        if (isSolid && traits.temperOf(traits.ofPositions(identity.kind)) != Traits::Temper::Lasting)
            movingSolids_.push_back(slot);
    }
    if (const TileMap* tiles = tilesOf(world, slot))
        add(traits.ofTiles(identity.kind), tiles == world.castingOf(slot).tiles.get() ? 0 : digestOfTiles(*tiles),
            true);
    return isInStory;
}

void Observer::readPlace(const WorldState& world, Glimpse& look) {
    const int square = std::max(8, world.game->size.width / 20);
    Digest pose = look.story;
    for (const Slot slot : steered_) {
        const PropertyRow& row = world.cast.properties[slot];
        const Stage& stage = world.stageOf(slot);
        const Size scene = world.game->scenes[stage.scene.index()].size;
        // All that lies far outside is one place, or an endless fall would be endlessly new.
        const Box within = Box::of(Rect::at({}, scene))
                               .united(Box::of(Rect::at(viewCorner(stage, 1), viewSizeOf(world, stage))))
                               .grown(3.0 * square);
        const Vec2 at{std::clamp(row[Property::X], within.left, within.right),
                      std::clamp(row[Property::Y], within.top, within.bottom)};
        const Point coarse = toPixel(at * (1.0 / square));
        const Point fine = toPixel(at * 0.25);
        const Point exact = toPixel(row.position());
        const bool falls = row.is(Property::Gravity) && !row.is(Property::OnFloor);
        look.isInTheAir |= falls;
        look.place = digestOf(look.place, coarse.x, coarse.y, falls);
        // Where a lift is decides what can be done here, so waiting for one is progress.
        for (const Slot solid : movingSolids_) {
            const Vec2 offset = (world.cast.properties[solid].position() - at) * (0.5 / square);
            if (!falls && offset.length() < 4)
                look.place += digestOf(toPixel(offset).x, toPixel(offset).y);
        }
        look.detail = digestOf(look.detail, fine.x, fine.y);
        pose = digestOf(pose, exact.x, exact.y);
    }
    look.isCalm = std::exchange(lastPose_, pose) == pose;
}

Glimpse Observer::look(const WorldState& world, bool isIdle) {
    ++looks_;
    inLook_.clear();
    values_.clear();
    movingSolids_.clear();
    gains_.assign({digestOf(digestOfText("scene"), world.stages.front().scene.value),
                   digestOf(digestOfText("removed"), world.dismissed.size())});
    knowledge_.findSteered(world, steered_);
    forEachOwner(world, world.stages, [&](const Mind& mind, const Kind& kind, const Stage&, Slot slot) {
        readMind(world, mind, kind, digestOfOwner(world, slot), slot == noSlot || readPlayer(world, slot));
    });

    Glimpse look;
    for (const Stage& stage : world.stages)
        look.place = digestOf(look.place, stage.scene.value);
    look.story = look.detail = digestOf(look.place, digestOfDialogue(world.dialogue()), world.dismissed.size());
    for (const TraitIndex trait : inLook_) {
        Reading& reading = readings_[trait];
        TraitTally& tally = reading.tally;
        reading.hasChanged = !reading.follows || reading.sum != tally.value;
        tally.value = reading.sum;
        if (reading.follows) {
            ++tally.looks;
            tally.changes += reading.hasChanged;
            tally.idleLooks += isIdle;
            tally.idleChanges += isIdle && reading.hasChanged;
        }
        const Traits::Temper temper = knowledge_.traits.temperOf(trait);
        if (temper == Traits::Temper::Lasting && reading.isInStory)
            look.story += digestOf(trait, reading.sum);
        if (temper != Traits::Temper::Restless)
            look.detail += digestOf(trait, reading.sum);
    }
    newValues_.clear();
    for (const auto& [trait, value] : values_) {
        if (readings_[trait].hasChanged)
            newValues_.push_back(value);
    }
    readPlace(world, look);
    return look;
}

std::vector<TraitTally> Observer::takeTallies() {
    std::vector<TraitTally> tallies;
    for (const TraitIndex trait : inRun_) {
        tallies.push_back(std::exchange(readings_[trait], {}).tally);
        tallies.back().trait = trait;
    }
    inRun_.clear();
    lastPose_ = 0;
    return tallies;
}

} // namespace footlight
