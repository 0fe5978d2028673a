#include "engine/theatre/company.h"

#include "engine/sim/cast/players.h"
#include "engine/sim/code/values.h"
#include "engine/sim/input/input.h"
#include "engine/sim/scenes/scenes.h"
#include "engine/sim/tick.h"

namespace footlight::theatre {

Performer& Company::adopt(std::unique_ptr<Performer> performer, const std::string& scene, const std::string& name,
                          PlayerId player) {
    Performer::Part& part = *performer->part_;
    part.company = this;
    part.scene = scene;
    part.name = name;
    part.player = player;
    if (world_)
        checkNames(part);
    Performer& adopted = *performers_.emplace_back(std::move(performer));
    if (runtime_)
        bringOn(adopted);
    return adopted;
}

void Company::checkNames(const Performer::Part& part) const {
    if (!part.scene.empty())
        item(FileKind::Scene, part.scene);
    if (!part.name.empty() && world().game()->code->declared(NameKind::Player, part.name).empty())
        throw Error("no scene has a player called '" + part.name + "'");
    for (const auto& handler : part.buttons)
        button(handler.input);
}

void Company::start(const SharedGame& game, const StartOptions& options) {
    dropSpawned([](PlayerId) { return true; });
    // Objects read the world while it begins, so it must be in place first.
    WorldState& state = world_.emplace(std::make_unique<WorldState>()).state();
    state.game = game;
    try {
        for (const auto& performer : performers_) {
            checkNames(*performer->part_);
            performer->part_->started = false;
        }
    } catch (const Error&) {
        world_.reset();
        throw;
    }
    play([&] { begin(state, game, options, this); });
}

void Company::step(std::span<const InputEvent> input) {
    world();
    play([&] { playTick(world_->state(), input, this); });
    dropSpawned([this](PlayerId player) { return !world_->exists(player); });
}

void Company::play(const std::function<void()>& tick) {
    if (runtime_)
        throw Error("a tick cannot begin inside another");
    try {
        tick();
        runtime_ = nullptr;
    } catch (...) {
        // The tick stopped half way, so the world cannot go on.
        runtime_ = nullptr;
        world_->state().status = World::Status::Faulted;
        world_->state().fault = Diagnostic{"a C++ object threw an exception (in tick %1)"_msg(world_->tick())};
        throw;
    }
}

const World& Company::world() const {
    if (!world_)
        throw Error("the theatre has not started");
    return *world_;
}

Runtime& Company::actAs(const Performer& performer) const {
    if (!runtime_)
        throw Error("the world can only be changed from start(), update() or a handler");
    WorldState& state = *runtime_->world;
    const PlayerId player = performer.part_->player;
    runtime_->machine = nullptr;
    runtime_->become(state.cast.holds(player) ? Actor{Owner::Kind::Player, &state.stageOf(player.slot), player.slot}
                                              : Actor{Owner::Kind::Director, state.stages.data()});
    return *runtime_;
}

bool Company::isOnStage(const Performer& performer) const {
    const Performer::Part& part = *performer.part_;
    if (!world_ || !part.started)
        return false;
    return part.scene.empty() ? world_->state().cast.exists(part.player)
                              : world_->scene() == world_->game()->findScene(part.scene);
}

bool Company::hearsTyping() const {
    return std::ranges::any_of(performers_, [this](const auto& performer) {
        return !performer->part_->typing.empty() && isOnStage(*performer);
    });
}

Button Company::button(std::string_view name) const {
    const std::optional<Button> found = findButton(*world().game(), name);
    if (!found)
        throw Error("unknown input or key '" + std::string(name) + "'");
    return *found;
}

Symbol Company::message(std::string_view name) {
    if (const Symbol known = world().game()->code->symbols.find(name))
        return known;
    return ownMessages_.emplace(name, Symbol{-2 - static_cast<int>(ownMessages_.size())}).first->second;
}

int Company::item(FileKind kind, std::string_view name) const {
    const Project& project = world().game()->project;
    const Item* found = project.find(kind, name);
    if (!found)
        throw Error("the game has no '" + std::string(name) + "' among its " + std::string(describe(kind).folder));
    return static_cast<int>(found->index);
}

void Company::bringOn(Performer& performer) {
    Performer::Part& part = *performer.part_;
    forget(performer);
    if (!part.name.empty())
        part.player = world_->find(part.name);
    part.started = true;
    part.started = isOnStage(performer);
    if (!part.started)
        return;
    byPlayer_.emplace(part.player, &performer);
    part.untilUpdate = part.interval;
    part.countedTick = world_->tick();
    performer.start();
}

void Company::forget(const Performer& performer) {
    const auto [first, end] = byPlayer_.equal_range(performer.part_->player);
    if (const auto found = std::find_if(first, end, [&](const auto& entry) { return entry.second == &performer; });
        found != end)
        byPlayer_.erase(found);
}

void Company::dropSpawned(const std::function<bool(PlayerId)>& isGone) {
    performers_.remove_if([&](const auto& performer) {
        const Performer::Part& part = *performer->part_;
        const bool drops = part.scene.empty() && part.name.empty() && isGone(part.player);
        if (drops)
            forget(*performer);
        return drops;
    });
}

void Company::slotLoaded(Runtime& runtime) {
    dropSpawned([](PlayerId) { return true; });
    for (const auto& performer : performers_) {
        performer->part_->started = false;
        performer->part_->timers.clear();
    }
    sceneStarted(runtime);
}

void Company::sceneStarted(Runtime& runtime) {
    runtime_ = &runtime;
    for (const auto& performer : performers_) {
        Performer::Part& part = *performer->part_;
        // Those of a scene that is open over this one play on.
        if (part.started && (!part.scene.empty() || !isOnStage(*performer))) {
            part.started = false;
            part.timers.clear();
        }
    }
    for (const auto& performer : performers_) {
        if (!performer->part_->started)
            bringOn(*performer);
    }
}

void Company::hear(Runtime& runtime, const Event& event, PlayerId addressee) {
    runtime_ = &runtime;
    if (addressee) {
        for (auto entry = byPlayer_.lower_bound(addressee); entry != byPlayer_.end() && entry->first == addressee;
             ++entry)
            tell(*entry->second, event);
    } else {
        for (const auto& performer : performers_)
            tell(*performer, event);
    }
}

void Company::tell(Performer& performer, const Event& event) {
    Performer::Part& part = *performer.part_;
    if ((part.messages.empty() && part.buttons.empty() && part.typing.empty()) || !isOnStage(performer))
        return;
    for (const auto& handler : part.messages) {
        if (event.trigger == Trigger::Message && message(handler.message) == event.name)
            handler.call({toJson(*runtime_->world, event.payload.arg), toPlayer(event.payload.other)});
    }
    for (const auto& handler : part.typing) {
        if (event.trigger == Trigger::Typed)
            handler(event.payload.arg.text());
    }
    for (auto& handler : part.buttons) {
        if (!handler.button)
            handler.button = button(handler.input);
        if (handler.trigger == event.trigger && changesButton(*runtime_->world, *handler.button, event))
            handler.call();
    }
}

void Company::takeTurn(Runtime& runtime) {
    runtime_ = &runtime;
    const Stage* const firstRunning = runningStages(*runtime.world).data();
    for (const auto& performer : performers_) {
        // It was attached between ticks, or its player has come with a scene that was opened.
        if (!performer->part_->started || (!performer->part_->name.empty() && !isOnStage(*performer)))
            bringOn(*performer);
        if (isOnStage(*performer) && actAs(*performer).actor.stage >= firstRunning)
            takeTurn(*performer);
    }
}

void Company::takeTurn(Performer& performer) {
    Performer::Part& part = *performer.part_;
    if (std::exchange(part.countedTick, world_->tick()) == world_->tick())
        return;
    for (auto& timer : part.timers)
        timer.remaining -= timer.startTick < world_->tick() ? 1 : 0;
    if (--part.untilUpdate <= 0) {
        part.untilUpdate = part.interval;
        performer.update();
    }
    for (auto& timer : part.timers) {
        if (timer.id && timer.remaining <= 0 && isOnStage(performer)) {
            timer.remaining = timer.ticks;
            timer.id = timer.repeats ? timer.id : TimerId();
            timer.call();
        }
    }
    part.timers.remove_if([](const auto& timer) { return !timer.id; });
}

} // namespace footlight::theatre
