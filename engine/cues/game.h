#pragma once

#include "engine/base/id.h"
#include "engine/cues/emitter_info.h"
#include "engine/project/asset_cache.h"
#include "engine/project/keys.h"
#include "engine/project/project.h"

namespace footlight {

// Each is an index into the Game's list of that kind, and into `Project::items`.
using SceneId = Id<struct SceneInfo>;
using SpriteId = Id<struct SpriteInfo>;
using BackgroundId = Id<struct BackgroundTag>;
using SoundId = Id<struct SoundTag>;
using FontId = Id<struct FontTag>;
using RoleId = Id<struct RoleTag>;

/// A name that is compared in play: of a message, tag, player, portal, variable or animation.
using Symbol = Id<struct SymbolTag>;

struct Animation {
    std::string name{};
    Symbol symbol{};
    std::vector<int> frames{};
    std::vector<int> ticks{}; ///< One for each frame.
    bool loop = true;
    std::optional<Rect> box{};
    std::vector<std::optional<Rect>> stepBoxes{}; ///< In place of `box`: one or none for each step. Otherwise empty.
};

/// A named place in a sprite's frames, such as a hand.
struct SpritePoint {
    std::string name{};
    Symbol symbol{};
    std::vector<Point> places{}; ///< By frame, and never empty. The last serves for any further frames.

    Point in(int frame) const { return places[std::clamp(frame, 0, static_cast<int>(places.size()) - 1)]; }
};

struct TileSet;

/// A sprite or a background, without its pixels. One whose image cannot be read has no frames.
struct SpriteInfo {
    Sheet sheet{};
    Rect box{};
    std::vector<Animation> animations{};
    std::optional<Rect> slices{};
    std::vector<Symbol> variants{}; ///< The names of the sheet's.
    std::vector<SpritePoint> points{};
    bool round = false;
    std::shared_ptr<const TileSet> tiles{}; ///< Null unless it describes some. `TileSet::of` reads it.

    /// Its `slices`, or else the middle third of its frame.
    Rect middleSlice() const;
    /// Null if it has none of this name.
    const SpritePoint* point(Symbol name) const;
};

enum class Direction { Left, Right, Up, Down };

/// How one scene gives way to the next.
struct TransitionStyle {
    enum class Kind : std::uint8_t { None, Fade, Wipe, Iris, Dissolve, Slide };

    Kind kind = Kind::None;
    int ticks = 0;
    Direction direction = Direction::Right; ///< Where the next scene lies.
};

struct Portal {
    std::string name{};
    Symbol symbol{};
    Rect rect{};
    Direction through = Direction::Right;
    SceneId to{};
    Symbol arrive{};
    TransitionStyle transition{};
};

struct Zone {
    Symbol symbol{};
    Rect rect{};
};

struct CameraSettings {
    Symbol follow{}; ///< The placed player that it starts with.
    int zoom = 1;
    double smoothing = 0;
    Vec2 deadZone{}; ///< Its width and height.
    Vec2 lookAhead{};
    Symbol room{}; ///< The name of the zones that it keeps within.
};

/// Its lists have one entry for each in the file, faulty or not, so that indices agree.
struct SceneInfo {
    BackgroundId background{};
    std::optional<Color> color{}; ///< Without one, a scene is black, or clear if it is open over another.
    Size size{};
    bool sortByY = false;
    CameraSettings camera{};
    double darkness = 0;
    Color darknessColor{};
    std::optional<SoundId> music{}; ///< Nothing keeps the music that is playing; "none" stops it.
    double musicFade = 0;           ///< In ticks.
    std::vector<SceneId> opens{};
    std::vector<Portal> portals{};
    std::vector<Rect> walls{};
    std::vector<Zone> zones{};
    std::vector<SceneId> leadsTo{}; ///< By `go` or `open` in its own cues and those of its players.
};

struct InputBinding {
    std::string name{};
    std::vector<Key> keys{};
};

/// How `say` and `choose` look.
struct DialogueStyle {
    Rect rect{}; ///< On the screen. It grows upward when the text needs more room.
    int padding = 6;
    Color color{};
    Color background{};
    Color border{};
    Color highlight{};
    SpriteId frame{}; ///< Cut in thirds both ways, and tiled in place of background and border.
    FontId font{};
    int fontSize = 0;
    double typewriter = 0;
    std::string skip{}; ///< The name of an input or a key, as is the next; empty for none.
    std::string backlog{};
};

struct Speaker {
    std::string name{};
    std::string shownName{};
    Color color{};
    SpriteId portrait{};
    std::vector<std::pair<std::string, int>> moods{}; ///< Each with its frame.
    SoundId voice{};
    double pitch = 1;
};

struct Code;

/// A checked and compiled game. It never changes, and every World that plays it shares it.
struct Game {
    Project project;
    std::shared_ptr<AssetCache> cache;

    std::string id;
    std::string title;
    SpriteId icon;
    Size size;
    double tickRate = 60;
    SceneId start;
    std::vector<InputBinding> inputs;
    DialogueStyle dialogue;
    std::vector<Speaker> speakers;

    std::vector<SceneInfo> scenes;
    std::vector<SpriteInfo> sprites;
    std::vector<Symbol> tileTags; ///< Those of all sprites.
    std::vector<SpriteInfo> backgrounds;
    std::vector<EmitterInfo> emitters;
    std::vector<SharedFont> fonts; ///< Null where the file is at fault.
    std::shared_ptr<const Code> code;

    /// In any letter case.
    SceneId findScene(std::string_view name) const;
    /// The scenes that are open whenever this one is shown, with those that they open, from the lowest up.
    std::vector<SceneId> scenesOpenedBy(SceneId scene) const;
    const std::string& nameOf(SceneId scene) const;
    const std::string& nameOf(SoundId sound) const;
    const std::string& nameOf(Symbol symbol) const;

    Result<SharedSprite> load(SpriteId sprite) const;
    Result<SharedSprite> load(BackgroundId background) const;
    Result<SharedSound> load(SoundId sound) const;
};

using SharedGame = std::shared_ptr<const Game>;

} // namespace footlight
