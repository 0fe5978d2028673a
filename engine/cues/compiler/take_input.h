#pragma once

#include "engine/cues/compiler/routine_compiler.h"
#include "engine/project/take.h"

namespace footlight {

/// Adds the events of one entry of a take's `input`.
void readInput(const CompileContext& context, const SourceFile& file, const Json& json, std::vector<TimedInput>& input);

/// Notes the assets and fields that a value for a variable or a property names, and refuses one of another type.
void checkValue(const CompileContext& context, const SourceFile& file, const Json& value, Type type,
                std::string_view name);

} // namespace footlight
