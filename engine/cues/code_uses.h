#pragma once

#include "engine/cues/game.h"
#include "engine/cues/reference.h"

namespace footlight {

/// A number in code that is certain to mean one of the things that were asked about.
struct WrittenNumber {
    enum class Means : std::uint8_t { Frame, Tile, ComparedFrame, Column, Row };

    Means means = Means::Frame;
    int value = 0;
    Place place{};
};

/// Each list is in the order of files and places. There is at most one doubt for each string of code.
struct NumberUses {
    std::vector<WrittenNumber> proven{};
    /// It works the number out, or does not say whose it is.
    std::vector<Place> doubtful{};
};

struct TextUses {
    std::vector<Place> proven{}; ///< Between quotes.
    /// Text that play may use as the name.
    std::vector<Place> doubtful{};
};

/// What a game's code says of frames, cells and names by number or as plain text, where a `Reference` cannot tell.
/// An edit that changes what those mean rewrites what is proven, and shows the user the rest.
class CodeUses {
public:
    /// Compiles the game, with its takes.
    explicit CodeUses(Project project, std::shared_ptr<AssetCache> cache = {});
    ~CodeUses();

    NumberUses ofFrames(SpriteId sprite) const;
    /// Of the columns and rows of a placed tile layer, as far as `shift` would move its cells. Since its origin would
    /// move too, code that names that is in doubt.
    NumberUses ofCells(SceneId scene, std::size_t player, Point shift) const;
    /// `definitions` are those of one thing. Its own references are not among the proven.
    TextUses ofName(std::span<const Reference> definitions) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Whether play can meet a name of this kind as text.
bool mayBeText(NameKind kind);

} // namespace footlight
