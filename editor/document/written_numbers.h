#pragma once

#include "engine/cues/code_uses.h"

namespace footlight {

class Edit;

/// Those that get another value, each with that value.
std::vector<WrittenNumber> changedNumbers(std::span<const WrittenNumber> numbers,
                                          const std::function<int(const WrittenNumber&)>& newValue);
/// Writes each value in its place. It must come before the edit's other changes to their files.
void writeNumbers(Edit& edit, std::vector<WrittenNumber> numbers);

} // namespace footlight
