#pragma once

#include "engine/base/maths.h"
#include "engine/cues/code.h"
#include "engine/image/placement.h"
#include "engine/sim/cast/attachment.h"
#include "engine/sim/cast/player_note.h"
#include "engine/sim/effects/effects.h"
#include "engine/sim/input/controls.h"
#include "engine/sim/machines/machine.h"
#include "engine/sim/scenes/camera_state.h"
#include "engine/sim/slots/shelf.h"
#include "engine/sim/sound/sound_state.h"
#include "engine/sim/world.h"
#include "engine/text/layout.h"

#include <bitset>

namespace footlight {

/// An index into each of the Cast's arrays.
using Slot = std::uint32_t;
inline constexpr Slot noSlot = UINT32_MAX;

/// Which way a contact's normal points: away from what stopped the player. None for an overlap.
enum class Side : std::uint8_t { None, Left, Right, Up, Down };

struct Contact {
    PlayerId other{}; ///< None for a wall or a zone.
    Symbol name{};    ///< Of the player or zone, or "wall".
    Side side = Side::None;
    KindId kind{}; ///< Of the player, which may be gone when they part.

    bool matches(const Code& code, Symbol label) const { return name == label || (kind && code[kind].hasLabel(label)); }
    friend bool operator==(const Contact& a, const Contact& b) { return a.key() == b.key(); }
    friend auto operator<=>(const Contact& a, const Contact& b) { return a.key() <=> b.key(); }

    std::uint64_t order = 0; ///< The player's place in turn order.
    std::tuple<std::uint64_t, Symbol, Side> key() const { return {order, name, side}; }
};

/// Who a player is.
struct Identity {
    enum class Life : std::uint8_t { Vacant, Spawned, Playing, Removed };

    CastingId casting{};
    KindId kind{}; ///< The casting's, as is the name.
    Symbol name{};
    std::uint32_t generation = 0;
    Life life = Life::Vacant;
    bool isMover = false;
    int stage = 0; ///< The `Stage::id` of its scene.
    int placedIndex = -1;
    std::uint64_t serial = 0; ///< Counts up as players are created.
    Slot behind = noSlot;     ///< Its neighbours in its scene's list, from back to front.
    Slot ahead = noSlot;
    PlayerId spawner{}; ///< The player whose code spawned it.

    bool present() const { return life == Life::Spawned || life == Life::Playing; }
    bool matches(const Code& code, Symbol label) const { return name == label || code[kind].hasLabel(label); }
};

/// Variables and machines.
struct Mind {
    Cells variables;
    std::vector<Machine> machines;
};

struct Playhead {
    int startTick = 0;
    int position = 0; ///< In the animation's list of frames.
    int shownFor = 0;
    bool ended = false;
};

/// A player's text. After a change to its markup, call `layOutCaption` or add it to `grownCaptions`.
struct Caption {
    std::string markup;
    Routine live; ///< Gives the markup anew in each tick.
    int startTick = 0;
    int age = 0; ///< For the typewriter.
    bool ended = false;
};

/// What only some players have.
struct Extras {
    Shared<TileMap> tiles;  ///< Shared with snapshots until it is changed.
    Caption caption;        ///< Shown in place of the sprite unless its markup is empty.
    Rect clip = everywhere; ///< In scene coordinates.
    int portal = -1;        ///< The index of the portal that it is in.
    bool beyondPortal = false;
    std::vector<Contact> contacts; ///< Those that its cues watch, sorted.
    Rect parentClip = everywhere;  ///< What is left for its parent to be drawn in.
    Shared<LookRow> look;          ///< Shared with its casting until it is changed.
    bool hasStream = false;        ///< Its particles are flowing.
};

/// How the last motion left a blocked or solid player.
struct Footing {
    int tick = -1; ///< Of that motion; -1 if there was none.
    Vec2 position{};
    Box shape{}; ///< From its origin. While it is squeezed, this is the part of its box that there is room for.
    bool squeezed = false;
    PlayerId floor{};   ///< The solid that it stood on.
    double ejected = 0; ///< How far it was moved to get out of an obstacle.
    int dropTicks = 0;  ///< For so many more motions, one-way floors do not hold it.
};

/// Every player, as component arrays.
struct Cast {
    std::vector<Identity> identities;
    std::vector<PropertyRow> properties;
    std::vector<Mind> minds;
    std::vector<Playhead> playheads;
    std::vector<Vec2> previous;    ///< Its position when the tick began, in scenes with pictures, portals or solids.
    std::vector<Point> nudges;     ///< How far it is drawn from the pixel that holds its position.
    std::vector<Footing> footings; ///< Only as many as scenes with blocked players have needed.
    std::vector<int> extrasIndex;  ///< Into `extras`, or -1.
    std::vector<Extras> extras;
    std::vector<Slot> vacant;
    std::vector<int> vacantExtras;
    std::uint64_t created = 0;
    std::vector<Attachment> attachments; ///< Only as many as scenes with attached players have needed.

    PlayerId idOf(Slot slot) const { return {slot, identities[slot].generation}; }
    /// Whether it can still be used. A removed player can, until it has left.
    bool holds(PlayerId id) const {
        return id.slot < identities.size() && identities[id.slot].generation == id.generation &&
               identities[id.slot].life != Identity::Life::Vacant;
    }
    bool exists(PlayerId id) const { return holds(id) && identities[id.slot].present(); }
    const Extras* extrasOf(Slot slot) const { return extrasIndex[slot] < 0 ? nullptr : &extras[extrasIndex[slot]]; }
    /// Gives it some if it has none, which may move those of others.
    Extras& needExtras(Slot slot);
};

/// The traveller that last came into a scene by a portal.
struct Arrival {
    PlayerId traveller;
    Symbol portal;
    bool walkingIn = false;
};

/// One running scene.
struct Stage {
    int id = 0;
    SceneId scene;
    bool pausesThoseBeneath = false;
    bool accompanies = false; ///< It is open because of another scene's `opens`, and closes when none has it.
    int clock = 0;            ///< The turns that its players and its director have had.
    Mind director;
    Vec2 camera;
    PlayerId followed;
    CameraState cameraState;
    SceneEffects effects;

    std::vector<Slot> turnOrder;
    std::vector<Slot> movers;     ///< Those that the motion phase may have to move, in turn order.
    std::vector<Slot> drawOrder;  ///< Back to front, unseen players included. Right at the end of every tick.
    std::vector<PlayerId> placed; ///< By index in the scene's list, then travellers that had no place.
    Slot back = noSlot;
    Slot front = noSlot;
    std::vector<Key> missedReleases; ///< While it stood still.
    std::vector<bool> lockedPortals;
    Arrival arrival;
    /// Who stopped whom in the last motion, from both sides, sorted.
    std::vector<std::pair<PlayerId, Contact>> stops;

    // These let a phase skip a scene that has nothing for it.
    bool orderChanged = true;
    bool isReordered = false; ///< Its list may no longer be in turn order.
    bool hasLayers = false;
    bool hasSolids = false;
    bool hasSprites = false;
    bool hasNudges = false;
    bool hasAttachments = false;
    bool hasAnimations = false;
    bool hasCaptions = false;
    TriggerSet triggers;
};

/// What an `ask` has besides its question.
struct Typing {
    std::string text{};
    std::string letters{}; ///< Those on the screen.
    int longest = 0;       ///< In characters.
};

/// Who says a line in the box, and the question that stays above a choice. Each may be empty.
struct Speech {
    std::string speaker{};
    std::string mood{};
    std::string shownName{}; ///< In the language in use.
    std::string question{};
};

/// What is left of the lines that have ended.
struct Conversation {
    std::vector<std::string> backlog; ///< Markup, oldest first. Only a game that can show it keeps it.
    Speech justSpoken;                ///< For the rest of the tick, a speaker's line is the question of any choice.
};

/// A `say`, a `choose`, an `ask` or a `rebind`.
struct Dialogue {
    enum class Kind : std::uint8_t { Say, Choose, Ask, Rebind };
    static constexpr int noCell = -1;

    int id = 0;
    int stage = 0; ///< The `Stage::id` of the scene that asks; 0 for the game's own machine, which is never paused.
    Kind kind = Kind::Say;
    std::vector<std::string> texts{}; ///< What is said, or each option, the hidden ones included.
    PlayerId speaker{};               ///< For a speech bubble.
    int ticks = 0;                    ///< If it ends by itself, the age at which it does. It then takes no input.
    int age = 0;                      ///< For the typewriter.
    int page = 0;                     ///< Of a `say` that waits.
    int firstLine = 0;                ///< How far a choice has scrolled.
    int selected = 0;                 ///< Into `texts`, or the cells of an `ask`. For a `rebind`, 1 if it took a key.
    bool answered = false;
    std::optional<Point> corner{}; ///< Of a bubble, on the screen.
    std::optional<Point> tailAt{}; ///< On the bubble's top or bottom edge, whichever faces its speaker.
    Typing typing{};
    std::string input{}; ///< The one that a `rebind` is for.
    Speech speech{};
    double textSpeed = 1; ///< As it was when this began.
    int lookBack = 0;     ///< While the backlog is shown: its lowest line on the screen, from 1 for the last.

    bool isChoice() const { return kind == Kind::Choose; }
    bool waits() const { return ticks == 0; }
};

struct Fade {
    double from = 0;
    double to = 0;
    int elapsed = 0;
    int ticks = 0;

    /// From 0, clear, to 1, black.
    double darkness() const { return elapsed >= ticks ? to : from + (to - from) * elapsed / ticks; }
};

/// A `go`, a `quit` or a traveller's journey, which waits for the end of a tick.
struct Departure {
    SceneId to{}; ///< None quits.
    PlayerId traveller{};
    Symbol arrive{};
    TransitionStyle transition{};
};

/// As much as it takes to draw a scene as it was when it ended.
struct FormerScene {
    Cast cast;
    Stage stage;
    int tick = 0;
};

struct ScreenEffects {
    double impactStrength = 1;
    bool fullScreen = false;
    int frozenTicks = 0;        ///< Those that are still to come.
    Shared<FormerScene> former; ///< While a transition lasts.
    TransitionStyle transition;
    int transitionAge = 0;
};

/// All that decides how a game goes on. It names the game's parts by id, and holds no pointer into it.
/// Each field of it and of its parts is listed in snapshot/fields.h. A copy is the compiler's own, and reuses memory.
struct PlainState {
    int tick = 0;
    World::Status status = World::Status::Playing;
    bool staged = false;
    Random random;
    int locale = -1; ///< Into the code's translations.

    int clock = 0; ///< The turns that the game's own machine has had.
    Mind mind;     ///< The game's.
    Cast cast;
    std::vector<Stage> stages; ///< The scene, then those that are open over it.
    int nextId = 1;            ///< For stages and dialogues.

    std::optional<Departure> departure;
    std::vector<CastingId> dismissed; ///< The placed players that stay removed, sorted.

    // A key that is down is in one of these three.
    std::bitset<keyCount> held;
    std::bitset<keyCount> suspended; ///< They count as released until no dialogue waits.
    std::bitset<keyCount> consumed;  ///< A dialogue took their press, so they count as released for good.
    Point pointer;                   ///< On the screen.
    bool pointerDown = false;
    Controls controls;

    std::vector<Dialogue> dialogues; ///< They take turns, oldest first.
    Conversation conversation;
    Fade fade;
    ScreenEffects screen;
    Soundtrack soundtrack;
    Sounding sounding;
    std::vector<Value> lastSaved;
    SlotShelf shelf;
};

/// The pixels and samples that the running scenes use, by id, and null for the rest. This keeps them in the cache.
struct LoadedAssets {
    std::vector<SharedSprite> backgrounds;
    std::vector<SharedSprite> sprites;
    std::vector<SharedSound> sounds;
};

struct AskLayout;
struct DialogueLayout;
struct QuickInstruction;
struct Runtime;

/// Working memory, which is empty of meaning between ticks and so is not copied.
struct RuntimeHolder {
    RuntimeHolder();
    RuntimeHolder(const RuntimeHolder&);
    RuntimeHolder& operator=(const RuntimeHolder& other);
    ~RuntimeHolder();

    std::unique_ptr<Runtime> runtime;
};

/// The plain state, with what it takes to play and draw it. Anything that a game could notice belongs in that.
struct WorldState : PlainState {
    SharedGame game;
    std::shared_ptr<const Code> code;
    std::shared_ptr<const LoadedAssets> assets;
    /// Of the code's program. A world without it takes no short cut of any kind, which is what tests compare with.
    std::shared_ptr<const std::vector<QuickInstruction>> quickCode;

    // Caches, which can be made again from the plain state and the game.
    std::vector<PlayerNote> notes;                  ///< By slot.
    std::vector<int> populations;                   ///< By kind. It may be too high.
    std::uint64_t recastings = 0;                   ///< Counts the players that come, go or change their traits.
    mutable std::vector<TextLayout> captionLayouts; ///< By the index of the extras. Read it through `captionLayoutOf`.
    mutable std::set<Slot> grownCaptions; ///< Appended to since they were laid out. There are none between ticks.
    std::shared_ptr<const DialogueLayout> dialogueLayout; ///< Between ticks, that of the dialogue on the screen.
    std::shared_ptr<const WorldState> formerWorld;        ///< Shows `ScreenEffects::former`.
    std::shared_ptr<const AskLayout> askLayout;           ///< Goes with that, if it is of an `ask`.
    RuntimeHolder scratch;

    // What the host is told.
    bool observed = false;
    TickReport report;
    std::optional<Diagnostic> fault;

    const Casting& castingOf(Slot slot) const { return (*code)[cast.identities[slot].casting]; }
    const Kind& kindOf(Slot slot) const { return (*code)[cast.identities[slot].kind]; }
    const Chart& chartOf(const Machine& machine) const { return (*code)[machine.chart]; }
    const Stage& stageOf(Slot slot) const { return const_cast<WorldState*>(this)->stageOf(slot); }
    Stage& stageOf(Slot slot) {
        Stage* stage = stages.data();
        while (stage->id != cast.identities[slot].stage)
            ++stage;
        return *stage;
    }
    /// The index of the lowest stage that no scene above has paused.
    std::size_t firstRunningStage() const;
    /// The dialogue on the screen; null if there is none.
    const Dialogue* dialogue() const;
};

} // namespace footlight
