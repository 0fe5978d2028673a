#pragma once

#include "editor/stage/player_values.h"
#include "editor/stage/scene_layout.h"

#include <set>

namespace footlight {

Performer performerOf(const SceneLayout& layout, std::size_t player);

/// Adds objects to a scene in one edit, each under a name of its own.
class SceneBuilder {
public:
    SceneBuilder(Edit& edit, const SceneLayout& layout);

    /// A name close to `wanted` that cues can use, and that no later call gives again.
    std::string takeName(ObjectKind kind, std::string_view wanted);
    /// In front of the others of its kind.
    SceneObject add(ObjectKind kind, const Json& object);
    /// `values` stand between its name and its place.
    SceneObject addPlayer(std::string_view name, const Json& values, Point position);
    /// A portal, which leads toward the nearer edge of the scene, a wall or a zone.
    SceneObject addArea(ObjectKind kind, Rect rect);
    /// Whatever dropping an item at a point means: a player, the background, the music, a portal to a scene.
    void drop(const ItemRef& item, Point point, int grid);

    const Selection& added() const { return added_; }

private:
    Edit& edit_;
    const SceneLayout& layout_;
    std::array<std::size_t, objectKinds.size()> counts_{};
    std::array<std::set<std::string, std::less<>>, objectKinds.size()> names_;
    /// The last name given for each that was wanted, from which the search for the next one sets out.
    std::map<std::pair<ObjectKind, std::string>, std::string> lastNames_;
    Selection added_;
};

bool canDrop(FileKind kind);

/// To the nearest multiple of `grid`.
double snapped(double coordinate, int grid);
Point snapped(Vec2 position, int grid);

void setRect(Edit& edit, const SceneLayout& layout, SceneObject object, Rect rect);
/// A player's own path, if it has one, moved by an offset; otherwise Missing.
Json movedPath(const Json& player, Point by);
/// A player's own path goes with it.
void moveObject(Edit& edit, const SceneLayout& layout, SceneObject object, Point by);
void removeObjects(Edit& edit, const SceneLayout& layout, Selection objects);
/// "hidden" or "locked". Walls can be neither.
void setEditorFlag(Edit& edit, const SceneLayout& layout, const Selection& objects, const char* flag, bool on);

/// Sets where a portal leads, and arrives by a portal there that leads back, if there is one. Empty is nowhere.
void setDestination(Edit& edit, const SceneLayout& layout, std::size_t portal, std::string_view scene);
/// Whether the portal leads to a scene, and no portal there leads back through it.
bool lacksWayBack(const SceneLayout& layout, std::size_t portal);
/// Points the portal of arrival back here, or makes one at the facing edge of that scene.
void makeWayBack(Edit& edit, const SceneLayout& layout, std::size_t portal);

} // namespace footlight
