#pragma once

#include "engine/draw/draw.h"
#include "engine/sim/replay.h"
#include "engine/sim/slots/slots.h"
#include "tests/support/test.h"

namespace footlight::test {

inline constexpr int spareSlot = 99;

/// A new run of the game that has loaded the spare slot. From `old` it has only what stays outside slots.
inline World reloaded(const World& old) {
    const WorldState& from = old.state();
    World world(old.game(), {.seed = 77, .saved = old.saved()});
    WorldState& state = world.state();
    for (const Variable& variable : state.code->game->variables) {
        if (variable.saved)
            state.mind.variables.set(variable.type, variable.cell,
                                     from.mind.variables.get(variable.type, variable.cell));
    }
    const auto outside = [](auto& s) {
        return std::tie(s.tick, s.status, s.locale, s.held, s.suspended, s.consumed, s.pointer, s.pointerDown,
                        s.controls, s.lastSaved, s.screen.impactStrength, s.screen.fullScreen, s.soundtrack.volume,
                        s.soundtrack.allMusicVolume, s.soundtrack.allEffectsVolume, s.shelf.clock);
    };
    outside(state) = outside(from);
    state.shelf.filled = from.shelf.filled;
    loadAtOnce(state, spareSlot);
    if (!state.shelf.find(spareSlot))
        throw std::runtime_error("the slot was refused in tick " + std::to_string(state.tick));
    eraseSlot(state, spareSlot);
    state.report = from.report;
    return world;
}

/// Plays a tick that ends with a save, and goes on in a new run that has loaded it.
inline void stepThroughSlot(World& world, std::span<const TimedInput> input) {
    requestSave(world.state(), spareSlot, {});
    stepWith(world, input);
    if (world.status() != World::Status::Playing)
        return;
    // A load of the game's own comes after the tick's saves.
    if (world.report().sceneChanged) {
        requestSave(world.state(), spareSlot, {});
        saveRequested(world.state());
    }
    world = reloaded(world);
}

/// The frame, without the particles and transitions that slots leave out.
inline std::string lookOf(World world) {
    for (Stage& stage : world.state().stages) {
        stage.effects.bursts.clear();
        stage.effects.streams.clear();
    }
    world.state().formerWorld.reset();
    Frame frame;
    draw(world, frame);
    return frame.hash();
}

/// Everyone's variables, states and places, in drawing order.
inline std::string storyOf(const World& world) {
    std::vector owners{Owner::game(), Owner::director()};
    std::string story;
    for (const PlayerId player : world.players()) {
        owners.push_back(Owner::of(player));
        story += world.name(player);
        for (const Property property :
             {Property::X, Property::Y, Property::Vx, Property::Vy, Property::Frame, Property::Text})
            story += ' ' + toJsonText(world.property(player, property));
    }
    for (const Owner owner : owners) {
        story += '\n' + toJsonText(world.variables(owner));
        for (const StateRef& state : world.activeStates(owner))
            story.append(state.name).append(state.waitsIn) += ' ';
    }
    return story;
}

} // namespace footlight::test
