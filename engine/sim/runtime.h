#pragma once

#include "engine/sim/cast/troupes.h"
#include "engine/sim/code/copy_ledger.h"
#include "engine/sim/code/quick_code.h"
#include "engine/sim/space/motion_memory.h"
#include "engine/sim/space/place_index.h"
#include "engine/sim/state.h"

namespace footlight {

/// Stops the game. The interpreter fills in the site of a fault that has none.
struct Fault {
    Message message;
    Site site{};
    Diagnostics causes{};
    bool inCode = false; ///< The runtime's actor and machine are the ones at fault.
    bool readsRemovedPlayer = false;
    std::vector<CallFrame> calls{}; ///< Those that were under way, from the outermost.
    Slot functionOwner = noSlot;    ///< The player that the last of those ran as, unless that is the actor.
};

[[noreturn]] void fault(Message message, const Site& site = {});

/// A player as a scalar cell holds it.
inline double toScalar(PlayerId player) {
    return player ? player.slot + 0x1p20 * player.generation : nullScalar;
}

inline PlayerId toPlayer(double scalar) {
    const auto bits = static_cast<std::int64_t>(std::max(scalar, 0.0));
    return {static_cast<std::uint32_t>(bits & 0xFFFFF), static_cast<std::uint32_t>(bits >> 20)};
}

/// Which cues may hear a key. Each lets through all that the one before it does.
enum class KeyReach : std::uint8_t { KeyCues, InputCues, AnyKeyCues };

/// Something that a machine may hear.
struct Event {
    Trigger trigger = Trigger::Always;
    Symbol name{}; ///< Of a message or a portal, or of what was met.
    KindId met{};  ///< Of the player that was met.
    Key key = Key::None;
    KeyReach reach = KeyReach::AnyKeyCues;
    bool onPicture = false; ///< For a click.
    StateIndex state = 0;   ///< For `done`, with the entrance.
    std::uint32_t entrance = 0;
    Payload payload{};
};

/// Whose code is running.
struct Actor {
    Owner::Kind kind = Owner::Kind::Game;
    Stage* stage = nullptr;
    Slot slot = noSlot;

    friend bool operator==(const Actor&, const Actor&) = default;
};

/// Where some running code has its locals, and whom it runs as.
struct Locals {
    Cells* cells = nullptr;
    FrameSize base{};
    CallOwner owner{};
};

/// The calls that some running code has made.
struct CallStack {
    std::vector<CallFrame>* calls = nullptr;
    Cells* cells = nullptr; ///< Of those calls.
    Locals outside{};       ///< While there are none.

    Locals top() const { return calls->empty() ? outside : Locals{cells, calls->back().base, calls->back().owner}; }
};

struct SentMessage {
    Event event;
    PlayerId to; ///< None for everyone.
    Site site;
    CallOwner onlyTo{}; ///< The game or a director, if one of its functions has raised it for another's machine.
};

struct OverlayChange {
    SceneId scene;
    bool opens = false;
    bool pauses = false;
    Site site;
};

struct PlayerEvent {
    Slot slot = 0;
    Event event;
    double moment = 1; ///< When it happened, as a share of the tick's motion.
};

struct Transition {
    const Cue* cue = nullptr;
    StateIndex domain = -1; ///< It leaves the states within this one; none if it has no target.
};

/// The players that have some label or hear some message, oldest first, kept while they are asked for.
struct Roster {
    Symbol name;
    bool ofListeners = false;
    std::vector<PlayerId> members{}; ///< Some may have gone.
    std::size_t present = 0;         ///< Budgets are charged for these alone, since a copy of the world has no others.
    bool isStale = true;
};

/// What the players that a scene has had since this was made have `hit` or `part` cues for.
struct WatchList {
    int stage = 0;
    std::vector<Symbol> labels{}; ///< Sorted.

    void add(const Kind& kind);
};

struct DrawKey {
    double layer = 0;
    double bottom = 0;
    std::uint32_t rank = 0;
    Slot slot = 0;
};

/// C++ code that takes part in a tick, after the machines.
class Companion {
public:
    virtual ~Companion() = default;

    virtual void sceneStarted(Runtime& runtime) = 0;
    /// Every player is another now.
    virtual void slotLoaded(Runtime& runtime) = 0;
    virtual void hear(Runtime& runtime, const Event& event, PlayerId addressee) = 0;
    virtual void takeTurn(Runtime& runtime) = 0;
};

/// Where a scene's list has the player of a name.
struct KnownName {
    SceneId scene;
    Symbol name;
    int index = -1;
};

class CrowdTurns;

/// The working memory of a tick. Nothing in it outlasts one except as a cache.
struct Runtime {
    Runtime();
    ~Runtime();

    /// Readies a world's runtime for use.
    static Runtime& of(WorldState& world);
    /// Readies this one for use.
    void serve(WorldState& state);
    /// Drops all that it knows of its world, which has been replaced, but keeps its memory.
    void forget();

    WorldState* world = nullptr;
    Companion* companion = nullptr;
    Random* random = nullptr; ///< The world's, or a copy while an expression is only looked at.

    // The interpreter.
    const Program* program = nullptr;
    const QuickInstruction* quickCode = nullptr; ///< Null unless the code outside all calls is the game's own.
    std::array<double*, bankCount> numbers{};
    std::array<Value*, bankCount> objects{};
    Cells frame;
    std::vector<CallFrame> calls; ///< Outside `steps`, which have their own.
    CallStack stack;
    Actor machineOwner;                    ///< While a function runs as someone else.
    const Program* outerProgram = nullptr; ///< That of the code outside all calls.
    bool reportsCalls = false;
    std::set<std::pair<const Function*, PlayerId>> reportedCalls; ///< In this tick.
    Value character;                                              ///< The one of a text that was last reached.
    std::string buffer;
    Actor actor;
    Machine* machine = nullptr;
    int clock = 0;                        ///< The one that the machine goes by.
    const Chart* const* charts = nullptr; ///< The code's, by id.
    StateIndex state = 0;                 ///< The one that holds the running code.
    const Payload* payload = &noPayload;
    Steps* steps = nullptr;
    long long passes = 0;
    long long copiedBytes = 0;
    long long searches = 0;
    CopyLedger copies;
    /// Code may have changed more than its own player's row, variables and machines, and the game's variables.
    bool hasReachedOut = false;

    // Machines.
    std::vector<Event> raised;
    std::vector<Transition> transitions;
    std::vector<StateIndex> entering;
    std::vector<Cells> spareFrames; ///< Empty ones, of steps that have ended.

    std::vector<std::pair<StateIndex, int>> turnsOfLeft; ///< For `state_ticks` in the cue that has left a state.

    // What waits for the end of a phase, or of the tick.
    std::vector<Slot> removed;
    std::vector<Slot> spawned;
    std::vector<SentMessage> messages;
    std::vector<OverlayChange> overlays;
    std::vector<PlayerEvent> playerEvents;
    PlayerId unplacedTraveller; ///< While a scene starts that has no place for it.

    Troupes troupes;
    std::deque<Roster> rosters;
    std::vector<WatchList> watchLists;
    std::shared_ptr<const Code> knownCode; ///< That which the next two are of.
    std::array<KnownName, 64> knownNames;
    std::unique_ptr<CrowdTurns> crowdTurns;
    PlaceIndex places;
    BroadPhase broadPhase;
    MotionMemory motion;
    std::vector<Slot> slots;
    std::vector<Contact> contacts;
    std::vector<std::pair<Contact, double>> meetings; ///< When a fast player's contacts began.
    std::vector<std::pair<Contact, Passage>> targets;
    std::vector<std::pair<Symbol, Box>> watchedAreas; ///< Round the targets that have a label.
    std::vector<DrawKey> drawKeys;
    std::vector<DrawKey> listedKeys;
    std::vector<std::uint32_t> ranks; ///< By slot.

    static const Payload noPayload;

    /// The running machine's.
    const Chart& chart() const { return *charts[machine->chart.index()]; }

    int turn() const { return machine->turnAt(clock); }
    int book(int wait) const { return machine->book(clock, wait); }
    int clockOf(const Actor& who) const { return who.kind == Owner::Kind::Game ? world->clock : who.stage->clock; }

    Mind& mindOf(const Actor& who) const {
        return who.kind == Owner::Kind::Player     ? world->cast.minds[who.slot]
               : who.kind == Owner::Kind::Director ? who.stage->director
                                                   : world->mind;
    }

    /// Makes the running code this actor's. Spawning may move its properties, so a spawn does it again.
    void become(const Actor& who) {
        hasReachedOut = true;
        if (who.slot != noSlot)
            becomePlayer(*who.stage, who.slot);
        else
            useMind(who, mindOf(who));
    }

    [[gnu::always_inline]] Mind& becomePlayer(Stage& stage, Slot slot) {
        numbers[static_cast<std::size_t>(Bank::Property)] = world->cast.properties[slot].cells.data();
        return useMind({Owner::Kind::Player, &stage, slot}, world->cast.minds[slot]);
    }

    [[gnu::always_inline]] Mind& useMind(const Actor& who, Mind& mind) {
        places.noteChange(actor.slot);
        actor = who;
        numbers[static_cast<std::size_t>(Bank::Own)] = mind.variables.numbers.data();
        objects[static_cast<std::size_t>(Bank::Own)] = mind.variables.objects.data();
        return mind;
    }

    /// For running its machines. The span stays good when a spawn moves the minds, which keep theirs where they are.
    std::span<Machine> turnTo(const Actor& who) {
        become(who);
        clock = clockOf(who);
        return mindOf(who).machines;
    }

    /// Its machines are in other states, or wait for something else.
    void unsettleActor() const {
        if (actor.slot != noSlot)
            world->notes[actor.slot].set(Trait::Unsettled);
    }

    void useLocals(const Locals& locals) {
        numbers[static_cast<std::size_t>(Bank::Local)] = locals.cells->numbers.data() + locals.base.numbers;
        objects[static_cast<std::size_t>(Bank::Local)] = locals.cells->objects.data() + locals.base.objects;
    }

    /// For code that does not wait.
    void useOwnStack() {
        stack = {&calls, &frame, {&frame}};
        useLocals(stack.outside);
    }

    void use(const Program& code);
    /// Only its instructions and constants.
    void switchTo(const Program& code);

    double& number(Operand operand) const { return numbers[operand.bank()][operand.index()]; }
    Value& object(Operand operand) const { return objects[operand.bank()][operand.index()]; }
    Value valueAt(Operand operand, Type type) const {
        return type.isScalar() ? Value(type, number(operand)) : object(operand);
    }

    /// The compiler changes only what it has reached in order to change.
    void reach(const Value& object) { objects[static_cast<std::size_t>(Bank::Reached)] = const_cast<Value*>(&object); }

    PlayerId self() const { return actor.slot == noSlot ? PlayerId() : world->cast.idOf(actor.slot); }
    Owner owner() const { return {actor.kind, self()}; }
    /// A player hears nothing from the moment that it is removed.
    bool actorIsGone() const {
        return !removed.empty() && actor.slot != noSlot && !world->cast.identities[actor.slot].present();
    }

    /// Counts work against the tick's limits, so that a game that never ends its tick is stopped.
    void spendPasses(long long count, const Site& site);
    void spendPasses(long long count);
    void spendBytes(std::size_t count);
    void spendSearches(std::size_t count);

    /// Readies what a handle holds to be changed. `bytes` is what a copy of it counts as.
    template <typename T>
    T& change(SharedHandle& handle, std::size_t bytes) {
        if (copies.countsAsCopy(handle))
            spendBytes(bytes);
        return handle.change<T>(copies.stamp());
    }
};

} // namespace footlight
