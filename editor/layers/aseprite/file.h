#pragma once

#include "editor/layers/stack.h"

/// Aseprite's .ase and .aseprite files.
namespace footlight::aseprite {

struct File {
    layers::Stack stack{};
    /// Of the picture as it was when Footlight last wrote the file. Aseprite keeps it when it saves.
    std::optional<std::uint32_t> fingerprint{};
};

bool isAseprite(ByteView start);
/// Whether it is as long as its header says, which it is not while it is being written.
bool isWhole(ByteView bytes);
/// Greys come in as full colour.
Result<File> read(ByteView bytes);
/// The stack must keep to `checkLimits`.
Bytes write(const layers::Stack& stack);

} // namespace footlight::aseprite
