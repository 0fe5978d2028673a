#pragma once

#include "engine/project/schema_pool.h"

namespace footlight {

/// The keys of an emitter's file.
std::vector<Field> emitterFields(SchemaPool& pool);

} // namespace footlight
