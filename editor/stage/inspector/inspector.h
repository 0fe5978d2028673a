#pragma once

#include "editor/stage/canvas/stage_context.h"

#include <QScrollArea>

class QLabel;
class QLineEdit;
class QPushButton;
class QToolButton;

namespace footlight {

class AreaForm;
class PlayerForm;
class SceneForm;

/// The properties of what is selected, or else of the scene or the role that is staged.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(StageContext& context, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeHeading();
    QLayout* makeButtons();
    void refresh();
    /// Another selection begins at the top, unless it is more players of the role that was last shown.
    void scrollToSelection();
    void showHeading(const SceneLayout& layout);
    void openOrMakeRole();
    QWidget* makePushButton();
    /// Empty unless one player is shown.
    std::vector<JsonPath> overrides() const;
    void showRole();

    StageContext& context_;
    /// What is on show, which a field that loses the focus must still write to.
    Selection shown_;
    SharedLayout layout_;
    std::string lastRole_;
    int placeInLastRole_ = 0;

    QLabel* title_ = nullptr;
    QLineEdit* name_ = nullptr;
    QPushButton* cues_ = nullptr;
    QPushButton* role_ = nullptr;
    QToolButton* push_ = nullptr;
    PlayerForm* roleForm_ = nullptr; ///< Made when a role is first staged.
    SceneForm* sceneForm_ = nullptr;
    PlayerForm* playerForm_ = nullptr;
    std::map<ObjectKind, AreaForm*> areaForms_;
};

} // namespace footlight
