#pragma once

#include "editor/document/edit.h"
#include "editor/stage/canvas/scene_layout.h"
#include <set>

namespace footlight {

/// Adds objects to a scene in one edit, each under a name of its own.
class SceneBuilder {
public:
    SceneBuilder(Edit& edit, const SceneLayout& layout);

    /// A name close to `wanted` that cues can use, and that no later call gives again.
    std::string takeName(ObjectKind kind, std::string_view wanted);
    /// The game's item, or else the stock library's, which is copied in. Null if neither has it.
    const Item* obtain(const ItemRef& item);
    /// In front of the others of its kind.
    SceneObject add(ObjectKind kind, const Json& object);
    /// `values` stand between its name and its place.
    SceneObject addPlayer(std::string_view name, const Json& values, Point position);
    /// Empty, with its cells in line with the scene's corner. It lies behind the other players, but in front of the
    /// tile layers that are at the back, so add nothing after it.
    SceneObject addTileLayer(const Item& sprite);
    /// A text player that says "Text".
    SceneObject addText(Point position, const Json& font = {});
    /// A portal, which leads toward the nearer edge of the scene, a wall or a zone.
    SceneObject addArea(ObjectKind kind, Rect rect);
    /// Whatever dropping an item at a point means: a player, the background, the music, a portal to a scene.
    void drop(const ItemRef& item, Point point, int grid);

    const Selection& added() const { return added_; }

private:
    Edit& edit_;
    const SceneLayout& layout_;
    Project library_; ///< Empty until something is obtained from it.
    std::array<std::size_t, objectKinds.size()> counts_{};
    std::array<std::set<std::string, std::less<>>, objectKinds.size()> names_;
    /// The last name given for each that was wanted, from which the search for the next one sets out.
    std::map<std::pair<ObjectKind, std::string>, std::string> lastNames_;
    Selection added_;
};

bool canDrop(FileKind kind);

} // namespace footlight
