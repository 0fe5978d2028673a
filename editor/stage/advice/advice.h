#pragma once

#include "editor/document/edit.h"
#include "editor/stage/canvas/scene_layout.h"

namespace footlight {

/// Why a scene will not do what its maker seems to mean, and the one edit that mends that.
struct Advice {
    QString text;
    QString remedy; ///< For the button, and for the undo step.
    /// It must be the edit's first operation, on the layout that the advice is about. It gives what it has changed.
    std::function<Selection(Edit&, const SceneLayout&)> mend;
    /// If it is meant so, these players get `flag` in their `editor` member, and are not spoken of again.
    Selection about;
    const char* flag;
};

inline bool isMeantSo(const SceneLayout& layout, std::size_t player, const char* flag) {
    return layout.json({ObjectKind::Player, player})["editor"][flag].booleanOr(false);
}

} // namespace footlight
