#pragma once

#include "engine/cues/code_uses.h"

namespace footlight {

class Edit;

/// Writes other numbers in their places. It must come before the edit's other changes to their files.
void rewriteNumbers(Edit& edit, std::span<const WrittenNumber> numbers,
                    const std::function<int(const WrittenNumber&)>& newValue);

} // namespace footlight
