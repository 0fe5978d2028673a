#pragma once

#include "engine/sim/runtime.h"
#include "engine/theatre/performer.h"

#include <list>

namespace footlight::theatre {

/// What the engine keeps for each object.
struct Performer::Part {
    struct ButtonHandler {
        Trigger trigger;
        std::string input;
        std::function<void()> call;
        std::optional<Button> button{};
    };
    struct MessageHandler {
        std::string message;
        std::function<void(const Received&)> call;
    };
    struct Timer {
        TimerId id; ///< None once it is spent or cancelled.
        int ticks;
        int remaining;
        int startTick;
        bool repeats;
        std::function<void()> call;
    };

    Company* company = nullptr;
    std::string scene; ///< A director's.
    std::string name;  ///< A placed player's.
    PlayerId player;
    bool started = false;

    int interval = 1;
    int untilUpdate = 1;
    int countedTick = -1; ///< The last in which it had its turn.
    // Lists, because a handler may add to them while it runs.
    std::list<ButtonHandler> buttons;
    std::list<MessageHandler> messages;
    std::list<std::function<void(const std::string&)>> typing;
    std::list<Timer> timers;
    int timersStarted = 0;
};

/// The objects of one Theatre, as the simulation's companion.
class Company final : public Companion {
public:
    Performer& adopt(std::unique_ptr<Performer> performer, const std::string& scene, const std::string& name,
                     PlayerId player);
    void start(const SharedGame& game, const StartOptions& options);
    void step(std::span<const InputEvent> input);

    const World& world() const;
    /// The tick that is being played, with a performer as its actor.
    Runtime& actAs(const Performer& performer) const;
    bool isOnStage(const Performer& performer) const;
    bool hearsTyping() const;

    Button button(std::string_view name) const;
    /// Messages that only objects know get symbols of their own, below "none".
    Symbol message(std::string_view name);
    int item(FileKind kind, std::string_view name) const;

private:
    void sceneStarted(Runtime& runtime) override;
    void slotLoaded(Runtime& runtime) override;
    void hear(Runtime& runtime, const Event& event, PlayerId addressee) override;
    void takeTurn(Runtime& runtime) override;

    void checkNames(const Performer::Part& part) const;
    void bringOn(Performer& performer);
    void takeTurn(Performer& performer);
    void tell(Performer& performer, const Event& event);
    void forget(const Performer& performer);
    /// Destroys the objects of spawned players.
    void dropSpawned(const std::function<bool(PlayerId)>& isGone);
    void play(const std::function<void()>& tick);

    std::list<std::unique_ptr<Performer>> performers_;
    std::multimap<PlayerId, Performer*> byPlayer_; ///< Those that have started.
    std::optional<World> world_;
    Runtime* runtime_ = nullptr;
    std::map<std::string, Symbol, std::less<>> ownMessages_;
};

} // namespace footlight::theatre
