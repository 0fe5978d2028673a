#pragma once

#include "editor/document/edit.h"
#include "engine/cues/compile.h"
#include "engine/project/former_names.h"

namespace footlight {

/// Those renames of one step that players' stored values must follow.
class RenameRecord {
public:
    /// `game` is as it was before the step.
    explicit RenameRecord(const Game& game) : game_(game) {}

    /// Call it for each reference that gets a new name.
    void note(const Reference& reference, std::string_view name);
    /// Adds them to `renamed` in game.json. Call it last.
    void write(Edit& edit) const;

private:
    const Game& game_;
    Renames renames_;
    bool unsure_ = false; ///< game.json cannot be read, and may have saved variables.
};

} // namespace footlight
