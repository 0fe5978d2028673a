#pragma once

#include "editor/stage/canvas/stage_context.h"
#include "editor/stage/inspector/field_rows.h"

class QCheckBox;

namespace footlight {

class OpensForm;
class VariablesTable;

/// A scene's own properties and variables.
class SceneForm : public QWidget {
    Q_OBJECT

public:
    explicit SceneForm(StageContext& context, QWidget* parent = nullptr);

    void showValues(const SceneLayout& layout);

private:
    FieldRows* rows_;
    QCheckBox* silence_;
    OpensForm* opens_;
    FieldRows* camera_;
    VariablesTable* variables_;
};

} // namespace footlight
