#pragma once

#include "engine/cues/game.h"
#include "engine/project/properties.h"
#include "engine/project/take.h"

namespace footlight {

/// Names one player for as long as it lives, and never another.
struct PlayerId {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0; ///< 0 is no player.

    explicit operator bool() const { return generation != 0; }
    friend auto operator<=>(PlayerId, PlayerId) = default;
};

/// Whoever has variables and machines.
struct Owner {
    enum class Kind : std::uint8_t { Game, Director, Player };

    Kind kind = Kind::Game;
    PlayerId player{};

    static Owner game() { return {}; }
    static Owner director() { return {Kind::Director}; }
    static Owner of(PlayerId player) { return {Kind::Player, player}; }
    friend bool operator==(Owner, Owner) = default;
};

/// The JSON object of a state, a cue or a function. Its text lives as long as the game does.
struct SourceRef {
    std::string_view file{};
    Span span{};

    friend bool operator==(const SourceRef&, const SourceRef&) = default;
};

struct StateRef {
    std::string_view name{}; ///< Empty for a machine itself.
    SourceRef source{};
    bool leaf = false;
    /// Of an active state: the functions that its steps wait in, such as "intro > blink, shake" for two branches.
    std::string waitsIn{};
};

/// What happened in the last tick.
struct TickReport {
    struct Effect {
        SoundId sound;
        double volume;
        double pitch = 1;
        double pan = 0;
    };
    struct Sent {
        Symbol message;
        PlayerId sender;
        Json value;
    };
    struct CueTaken {
        Owner owner;
        SourceRef cue;
    };
    struct Called {
        Owner owner;
        SourceRef function;
    };
    struct StateEntered {
        Owner owner;
        StateRef state;
        SourceRef cue; ///< Has no file if the machine was starting.
    };

    std::vector<SoundId> stoppedSounds; ///< They end before `sounds` start. None stands for all.
    std::vector<Effect> sounds;
    std::vector<std::string> log;
    bool savedChanged = false;
    bool sceneChanged = false;
    // Only while the world is observed.
    std::vector<Sent> messages;
    std::vector<CueTaken> cues;
    std::vector<StateEntered> entered;
    std::vector<Called> calls; ///< Each function once for each owner.
};

/// The music and the volumes that were last asked for.
struct Soundtrack {
    SoundId music{};
    double musicVolume = 1;
    double volume = 1;
    double allMusicVolume = 1;
    double allEffectsVolume = 1;

    friend bool operator==(const Soundtrack&, const Soundtrack&) = default;
};

struct StartOptions {
    SceneId scene{}; ///< None for the game's first scene.
    std::uint64_t seed = 1;
    std::string locale{}; ///< Such as "de_AT"; the closest of the game's translations is used.
    Json saved{};         ///< An object of saved variables. What the game lacks, or has with another type, is ignored.
    bool observed = false;
};

/// A scene that is running or paused.
struct ShownScene {
    SceneId scene;
    Point corner; ///< Its pixel at the screen's top left.
    int zoom = 1;
    std::vector<PlayerId> players; ///< In drawing order, unseen ones included.
};

/// The `say` or `choose` that is on the screen.
struct ShownDialogue {
    PlayerId speaker; ///< Of a speech bubble. It may have gone.
    bool waitsForAnswer = false;
};

struct WorldState;
struct Expression;

/// A running game. It has no clock and shares nothing that changes, so a copy is a snapshot.
class World {
public:
    enum class Status { Playing, Quit, Faulted };

    /// Plays tick 0. The game must be playable.
    World(SharedGame game, const StartOptions& options = {});
    /// A scene as it is laid out, with no machine started and typewriters at their end. The game may have errors.
    static World staged(SharedGame game, SceneId scene);

    World(const World& other);
    World(World&& other) noexcept;
    /// Reuses this world's memory.
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    /// Plays the next tick. Does nothing unless the status is Playing.
    void step(std::span<const InputEvent> input = {});

    const SharedGame& game() const;
    int tick() const;
    Status status() const;
    /// Set if the status is Faulted. Its place is the code at fault.
    const std::optional<Diagnostic>& fault() const;
    const TickReport& report() const;
    Soundtrack soundtrack() const;
    /// The scene at the bottom, whatever is open over it.
    SceneId scene() const;
    Vec2 camera() const;
    /// The part of that scene which is on the screen.
    Rect view() const;
    /// Where in it the followed player's middle can go without moving the camera.
    Box deadZone() const;
    /// That scene, and then those that are open over it.
    std::vector<ShownScene> scenes() const;
    std::optional<ShownDialogue> dialogue() const;
    /// Those that are down, even if they count as released for a dialogue.
    std::vector<Key> heldKeys() const;
    /// Each key that is pressed at all, even if not so far as to be down.
    std::span<const std::pair<Key, Amount>> keyAmounts() const;
    /// Those of the game, or those that the person playing has chosen in their place.
    std::vector<Key> keysOfInput(std::size_t input) const;
    /// Whether the game has a use of its own for a key, as against `any`. If not, a host may keep its own use of it.
    bool hearsKey(Key key) const;
    /// Whether typed text would be heard now.
    bool hearsTyping() const;
    /// A host follows each change of it, and otherwise leaves the screen to the person playing.
    bool wantsFullScreen() const;
    /// On the screen.
    Point pointer() const;
    bool isPointerDown() const;

    /// In drawing order, unseen ones and those of open scenes included.
    std::vector<PlayerId> players() const;
    bool exists(PlayerId player) const;
    PlayerId find(std::string_view name) const;
    /// The front-most visible player whose picture covers a pixel of the screen.
    PlayerId playerAt(Point screen) const;

    // The player must exist.
    /// A spawned player is named after its role.
    const std::string& name(PlayerId player) const;
    /// Its index in its scene's `players`; -1 if it was spawned or travelled here.
    int placedIndex(PlayerId player) const;
    /// None unless it is attached.
    PlayerId parentOf(PlayerId player) const;
    /// The player that it is a part of, through any number of parts; itself if it is no part.
    PlayerId wholeOf(PlayerId player) const;
    /// Its own parts, without theirs, and without any that have been detached.
    std::vector<PlayerId> partsOf(PlayerId player) const;
    /// Whether `hit` and `touching` take its box as round.
    bool isRound(PlayerId player) const;
    bool wasSpawned(PlayerId player) const;
    SceneId sceneOf(PlayerId player) const;
    /// Its scene's pixel at the screen's top left, at its own parallax.
    Point viewCorner(PlayerId player) const;
    /// How many times its scene is enlarged.
    int zoomOf(PlayerId player) const;
    /// For a property whose type is a number, a boolean or an asset (its id, or -1).
    double number(PlayerId player, Property property) const;
    struct NumberChange {
        PlayerId player;
        Property property;
        double value;
    };
    /// A choice of a look is given by its index.
    /// A scene that sorts by y is sorted once for each call, so make many changes in one.
    void setNumbers(std::span<const NumberChange> changes);
    /// Any property, as a file would hold it.
    Json property(PlayerId player, Property property) const;
    Box box(PlayerId player) const;
    bool hasTiles(PlayerId player) const;
    /// A box or a wedge, by its corners.
    struct SolidPart {
        std::vector<Vec2> corners;
        Solidity solidity;
    };
    /// Its box if it is solid, or else the solid parts of its tiles that may touch an area of the scene.
    std::vector<SolidPart> solidPartsNear(PlayerId player, const Box& area) const;
    /// The numbers are those of a file, row by row.
    void setTiles(PlayerId player, Size size, std::span<const int> numbers);
    /// Around all of its picture, in scene coordinates.
    Rect pictureBounds(PlayerId player) const;
    /// Where its light and its particles come from.
    Point middleOfPicture(PlayerId player) const;
    /// Whether its picture has a pixel there, in scene coordinates, visible or not.
    bool covers(PlayerId player, Point pixel) const;

    /// An object of names and values. Players and assets are given by name, or as null.
    Json variables(Owner owner) const;
    /// In document order, machine by machine.
    std::vector<StateRef> activeStates(Owner owner) const;
    /// The saved variables and the chosen keys, in the form of `StartOptions::saved`.
    Json saved() const;
    /// Like every const function here it changes nothing, so other threads may read the world meanwhile.
    Result<Json> evaluate(const Expression& expression) const;

    /// Goes on with another version of the game whose JSON files and image sizes are all the same as this one's.
    void repaint(SharedGame game);

    // For the engine's own layers.
    explicit World(std::unique_ptr<WorldState> state);
    const WorldState& state() const { return *state_; }
    WorldState& state() { return *state_; }

private:
    std::unique_ptr<WorldState> state_;
};

} // namespace footlight
