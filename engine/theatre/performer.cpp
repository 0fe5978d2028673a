#include "engine/theatre/performer.h"

#include "engine/sim/cast/players.h"
#include "engine/sim/code/values.h"
#include "engine/sim/effects/emitting.h"
#include "engine/sim/effects/impact.h"
#include "engine/sim/input/input.h"
#include "engine/sim/machines/settling.h"
#include "engine/sim/scenes/scenes.h"
#include "engine/sim/slots/slots.h"
#include "engine/sim/sound/effects.h"
#include "engine/sim/sound/music.h"
#include "engine/theatre/company.h"
#include "engine/theatre/values.h"

namespace footlight::theatre {
namespace {

constexpr std::string_view gamePrefix = "game.";

[[noreturn]] void unknownVariable(std::string_view name) {
    throw Error(toText("unknown variable '%1'"_msg(name)));
}

} // namespace

Performer::Performer() : part_(std::make_unique<Part>()) {}

Performer::~Performer() = default;

Company& Performer::company() const {
    if (!part_->company)
        throw Error("this object is not in a theatre yet; do this in start(), not in its constructor");
    return *part_->company;
}

bool Performer::onStage() const {
    return part_->company && part_->company->isOnStage(*this);
}

void Performer::setInterval(int ticks) {
    part_->interval = part_->untilUpdate = std::max(1, ticks);
}

void Performer::onButton(bool down, std::string_view input, std::function<void()> handler) {
    part_->buttons.push_back({down ? Trigger::Press : Trigger::Release, std::string(input), std::move(handler)});
}

void Performer::listen(std::string_view message, std::function<void(const Received&)> handler) {
    part_->messages.push_back({std::string(message), std::move(handler)});
}

void Performer::listenToTyping(std::function<void(const std::string&)> handler) {
    part_->typing.push_back(std::move(handler));
}

TimerId Performer::startTimer(int ticks, bool repeats, std::function<void()> handler) {
    const TimerId id{part_->timersStarted++};
    ticks = std::max(1, ticks);
    part_->timers.push_back({id, ticks, ticks, onStage() ? world().tick() : -1, repeats, std::move(handler)});
    return id;
}

void Performer::cancel(TimerId timer) {
    if (const auto found = std::ranges::find(part_->timers, timer, &Part::Timer::id); found != part_->timers.end())
        found->id = {};
}

const World& Performer::world() const {
    return company().world();
}

bool Performer::held(std::string_view input) const {
    return isHeld(world().state(), company().button(input));
}

double Performer::axis(std::string_view negative, std::string_view positive) const {
    return axisBetween(world().state(), company().button(negative), company().button(positive));
}

Json Performer::variable(std::string_view name) const {
    const bool ofGame = name.starts_with(gamePrefix);
    const Owner owner = ofGame                          ? Owner::game()
                        : world().exists(part_->player) ? Owner::of(part_->player)
                                                        : Owner::director();
    Json value = world().variables(owner)[name.substr(ofGame ? gamePrefix.size() : 0)];
    if (!value)
        unknownVariable(name);
    return value;
}

void Performer::setVariable(std::string_view name, const Json& value) {
    Runtime& runtime = company().actAs(*this);
    WorldState& state = *runtime.world;
    const bool ofGame = name.starts_with(gamePrefix);
    const Actor& actor = runtime.actor;
    const Kind& kind = ofGame                 ? *state.code->game
                       : actor.slot != noSlot ? state.kindOf(actor.slot)
                                              : *state.code->scenes[actor.stage->scene.index()].director;
    const Variable* variable = kind.variable(state.code->symbols.find(name.substr(ofGame ? gamePrefix.size() : 0)));
    if (!variable)
        unknownVariable(name);
    Cells& cells = (ofGame ? state.mind : runtime.mindOf(actor)).variables;
    cells.set(variable->type, variable->cell, valueOf(*state.game, value, variable->type, name));
}

void Performer::send(std::string_view message, const Json& value) {
    send(PlayerId(), message, value);
}

void Performer::send(PlayerId to, std::string_view message, const Json& value) {
    footlight::send(company().actAs(*this), company().message(message),
                    valueOf(*world().game(), value, Type::Base::Any, message), to, {});
}

void Performer::play(std::string_view sound, double volume, double pitch, double pan) {
    playSound(*company().actAs(*this).world, {company().item(FileKind::Sound, sound)}, {volume, pitch, pan});
}

void Performer::stopSound(std::string_view sound) {
    footlight::stopSound(*company().actAs(*this).world, {sound.empty() ? -1 : company().item(FileKind::Sound, sound)});
}

void Performer::music(std::string_view sound, double volume, double fadeTicks) {
    setMusic(*company().actAs(*this).world, {sound.empty() ? -1 : company().item(FileKind::Sound, sound)},
             std::clamp(volume, 0.0, 1.0), fadeTicks);
}

PlayerId Performer::spawn(std::string_view role, Vec2 position) {
    return footlight::spawn(company().actAs(*this), {company().item(FileKind::Role, role)}, position);
}

void Performer::burst(std::string_view emitter, Vec2 position) {
    const Runtime& runtime = company().actAs(*this);
    addBurst(*runtime.world, *runtime.actor.stage, {company().item(FileKind::Emitter, emitter)}, position);
}

void Performer::shake(double pixels, int ticks) {
    footlight::shake(*company().actAs(*this).actor.stage, requireFinite(pixels), ticks);
}

void Performer::freeze(int ticks) {
    footlight::freeze(*company().actAs(*this).world, ticks);
}

void Performer::setDarkness(double darkness) {
    company().actAs(*this).world->stages[0].effects.darkness = std::clamp(requireFinite(darkness), 0.0, 1.0);
}

void Performer::setImpactStrength(double strength) {
    company().actAs(*this).world->screen.impactStrength = std::clamp(requireFinite(strength), 0.0, 1.0);
}

void Performer::go(std::string_view scene, const TransitionStyle& transition) {
    requestDeparture(*company().actAs(*this).world,
                     {.to = {company().item(FileKind::Scene, scene)}, .transition = transition});
}

void Performer::save(int slot, std::string label) {
    requestSave(*company().actAs(*this).world, slotNumber(slot), std::move(label));
}

void Performer::load(int slot) {
    requestLoad(*company().actAs(*this).world, slotNumber(slot));
}

void Performer::eraseSave(int slot) {
    eraseSlot(*company().actAs(*this).world, slotNumber(slot));
}

bool Performer::hasSave(int slot) const {
    return world().state().shelf.find(slot) != nullptr;
}

void Performer::quit() {
    requestDeparture(*company().actAs(*this).world, {});
}

} // namespace footlight::theatre
