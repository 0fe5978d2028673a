#pragma once

#include "editor/document/edit.h"
#include "editor/stage/canvas/scene_layout.h"
#include "engine/cues/compile.h"

namespace footlight {

/// Sets where a portal leads, and arrives by a portal there that leads back, if there is one. Empty is nowhere.
void setDestination(Edit& edit, const SceneLayout& layout, std::size_t portal, std::string_view scene);
/// Whether the portal leads to a scene, and no portal there leads back through it.
bool lacksWayBack(const SceneLayout& layout, std::size_t portal);
/// Points the portal of arrival back here, or makes one at the facing edge of that scene.
void makeWayBack(Edit& edit, const SceneLayout& layout, std::size_t portal);

/// Whether any player or role has the tag that lets it go through portals.
bool hasTraveller(const Compilation& compilation);
/// The tag goes to its role, if that is where its tags come from.
void makeTraveller(Edit& edit, const SceneLayout& layout, std::size_t player);

QStringList namesOfPortals(const Json& scene);

} // namespace footlight
