#pragma once

#include "editor/paint/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;
class QToolBar;

namespace footlight::paint {

class CellList;
class FrameStrip;

/// A sprite's named animations, and the steps of the chosen one.
class AnimationPanel : public QWidget {
    Q_OBJECT

public:
    AnimationPanel(Session& session, const FrameStrip& frames);

private:
    void fillToolBar(QToolBar* bar);
    void refresh();
    int selectedStep() const;
    void change(const QString& label, const std::function<void(Animation&)>& apply, const QString& mergeKey = {});
    std::optional<std::string> askName(const QString& title, const std::string& suggestion);
    void create();
    void rename();
    void remove();
    void addSteps(std::size_t at, const std::vector<int>& frames);
    void removeSteps();
    void moveStep(int from, int to);
    void reverseSteps();
    void addStepsBack();
    void setTicks(int ticks);

    Session& session_;
    Easel& easel_;
    QComboBox* names_;
    QSpinBox* ticks_;
    CellList* steps_;
    QLabel* advice_;
    QAction* loops_ = nullptr;
    QAction* ownBox_ = nullptr;
};

} // namespace footlight::paint
