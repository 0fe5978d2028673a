#pragma once

#include "engine/project/schema.h"

namespace footlight {

/// A JSON Schema (draft 7) for one kind of file, which must be a kind that has JSON.
Json jsonSchemaOf(FileKind kind);

/// Writes game.schema.json, scene.schema.json and so on into a folder, which is made if need be.
Result<> writeJsonSchemas(const std::filesystem::path& folder);

} // namespace footlight
