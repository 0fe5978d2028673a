#pragma once

#include "editor/stage/field_rows.h"
#include "editor/stage/stage_context.h"

#include <QScrollArea>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace footlight {

class PlayerForm;
class VariablesTable;

/// The properties of what is selected, or else of the scene.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(StageContext& context, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeHeading();
    QWidget* makeSceneForm();
    QWidget* makePortalForm();
    FieldRows* makeAreaRows(ObjectKind kind);
    void refresh();
    void showHeading(const SceneLayout& layout);
    void openCues();
    void openOrMakeRole();

    StageContext& context_;
    /// What is on show, which a field that loses the focus must still write to.
    Selection shown_;
    SharedLayout layout_;

    QLabel* title_ = nullptr;
    QLineEdit* name_ = nullptr;
    QToolButton* cues_ = nullptr;
    QToolButton* role_ = nullptr;
    QWidget* sceneForm_ = nullptr;
    FieldRows* sceneRows_ = nullptr;
    QCheckBox* silence_ = nullptr;
    VariablesTable* sceneVariables_ = nullptr;
    PlayerForm* playerForm_ = nullptr;
    QWidget* portalForm_ = nullptr;
    QPushButton* wayBack_ = nullptr;
    std::map<ObjectKind, FieldRows*> areaRows_;
};

} // namespace footlight
