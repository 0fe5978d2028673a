#pragma once

#include "engine/project/project.h"
#include "engine/project/views.h"

/// Where players are written: in a scene's list, or among parts. A role's parts are its objects, as players are a
/// scene's, and it has no others.
namespace footlight {

/// `holder` is a scene or a role, as in all of these.
JsonPath listPathIn(FileKind holder, SceneObject::Kind kind);
JsonPath pathIn(FileKind holder, SceneObject object);
/// The outermost one in which a path lies.
std::optional<SceneObject> objectOnPath(FileKind holder, const JsonPath& path);
/// Faulty entries are included, so that indices agree with the file's.
std::span<const Json> objectsOf(const Item& holder, SceneObject::Kind kind);

/// Of every placed player and part that is written in a file, each before its own parts.
std::vector<JsonPath> playerPathsIn(FileKind holder, const Json& root);
/// Of the innermost placed player or part in which a path lies. Empty if there is none.
JsonPath playerOnPath(FileKind holder, const JsonPath& path);

} // namespace footlight
