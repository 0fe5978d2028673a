#pragma once

#include "editor/stage/tools/stage_tool.h"

namespace footlight {

/// Starts a text player, or edits the one that is clicked.
class TextTool : public StageTool {
    Q_DECLARE_TR_FUNCTIONS(TextTool)

public:
    using StageTool::StageTool;

    void activated() override { canvas().setToolCursor(Qt::IBeamCursor); }
    void pressed(const Pointer& pointer) override;
    QString hint() const override { return tr("Click where the text should begin"); }
};

} // namespace footlight
