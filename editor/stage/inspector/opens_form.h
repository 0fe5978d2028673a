#pragma once

#include "editor/stage/canvas/stage_context.h"
#include "editor/stage/inspector/field_rows.h"

namespace footlight {

class NameEditor;

/// The scenes that a scene opens, and for a clear one, the room that the stage shows beneath it.
class OpensForm : public QWidget {
    Q_OBJECT

public:
    explicit OpensForm(StageContext& context, QWidget* parent = nullptr);

    void showValues(const SceneLayout& layout);

private:
    /// The row after the last scene adds one.
    void addRow(std::size_t index, bool adds);
    /// The scenes other than the staged one and those that it opens.
    QStringList otherScenes() const;

    StageContext& context_;
    FieldRows* opens_;
    std::size_t rowCount_ = 0;
    FieldRows* beneath_;
    NameEditor* room_;
};

} // namespace footlight
