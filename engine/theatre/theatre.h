#pragma once

#include "engine/draw/frame.h"
#include "engine/theatre/performer.h"

namespace footlight::theatre {

/// A player for `Theatre::place`.
struct Placing {
    std::string name{};
    std::string sprite{};
    Vec2 position{};
    int frame = 0;
    std::string more{}; ///< Any other keys of a placed player, as a JSON object.
};

/// Loads a game, holds the objects that play in it, and steps them with its World.
class Theatre {
public:
    /// A game's folder or package. A folder of nothing but sprites and sounds will do, given a `newScene`.
    explicit Theatre(const std::filesystem::path& game);
    explicit Theatre(GameFiles files);
    ~Theatre();
    Theatre(const Theatre&) = delete;
    Theatre& operator=(const Theatre&) = delete;

    // Before `start`. They change the game in memory, and never its files.
    /// Makes an empty scene, in place of any of that name.
    void newScene(const std::string& name, const std::string& background = {});
    /// Adds a player at the front of a scene.
    void place(const std::string& scene, const Placing& player);

    /// Makes an object that directs a scene whenever it runs.
    template <std::derived_from<Director> T, typename... Arguments>
    T& direct(const std::string& scene, Arguments&&... arguments) {
        return static_cast<T&>(adopt(std::make_unique<T>(std::forward<Arguments>(arguments)...), scene, {}, {}));
    }
    /// Makes an object that plays the placed player of this name, in every scene that has one.
    template <std::derived_from<Player> T, typename... Arguments>
    T& attach(const std::string& player, Arguments&&... arguments) {
        return static_cast<T&>(adopt(std::make_unique<T>(std::forward<Arguments>(arguments)...), {}, player, {}));
    }
    /// Makes an object for one spawned player. It is destroyed at the end of the tick in which that player leaves.
    template <std::derived_from<Player> T, typename... Arguments>
    T& attach(PlayerId player, Arguments&&... arguments) {
        return static_cast<T&>(adopt(std::make_unique<T>(std::forward<Arguments>(arguments)...), {}, {}, player));
    }

    /// The game as it stands, checked and compiled. After this, its scenes cannot be changed.
    const SharedGame& game();
    /// Plays tick 0. It may be called again, to begin anew.
    void start(const StartOptions& options = {});
    void step(std::span<const InputEvent> input = {});

    /// It must have started.
    const World& world() const;
    void draw(Frame& frame) const;
    /// Whether an object on stage has a handler for typed text.
    bool hearsTyping() const;

private:
    Performer& adopt(std::unique_ptr<Performer> performer, const std::string& scene, const std::string& name,
                     PlayerId player);
    Json& sceneToEdit(const std::string& name);

    Project project_;
    std::string firstScene_;
    std::map<std::string, Json> editedScenes_;
    SharedGame game_;
    std::unique_ptr<Company> company_;
};

} // namespace footlight::theatre
