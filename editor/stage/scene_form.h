#pragma once

#include "editor/stage/field_rows.h"
#include "editor/stage/stage_context.h"

class QCheckBox;

namespace footlight {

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
    VariablesTable* variables_;
};

} // namespace footlight
