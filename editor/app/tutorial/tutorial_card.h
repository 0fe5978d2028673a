#pragma once

#include "editor/app/tutorial/lessons.h"

#include <QPointer>
#include <QWidget>
#include <set>

class QLabel;
class QPushButton;

namespace footlight::tutorial {

class PointerRing;

/// What the game itself cannot tell of how far a lesson has come.
struct Bookmark {
    QString lesson;
    std::set<std::size_t> passed{}; ///< Steps that were skipped, and passing ones that were done.
};

/// Shows the first step that is still to do, and points at its control. It has a row of its own under the window's
/// menus, so it hides nothing.
class TutorialCard : public QWidget {
    Q_OBJECT

public:
    TutorialCard(Workbench& workbench, Bookmark bookmark);
    ~TutorialCard() override;

    const Bookmark& bookmark() const { return bookmark_; }
    /// From 0.
    std::size_t step() const { return step_; }
    bool isAtEnd() const { return step_ + 1 == lesson_.steps.size(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followGame();
    void showStep();
    void point();

    Workbench& workbench_;
    Bookmark bookmark_;
    Lesson lesson_;
    std::size_t step_ = 0;
    QLabel* count_;
    QLabel* text_;
    QPushButton* skip_;
    QPointer<PointerRing> ring_;
    QPointer<QWidget> pointedAt_;
};

} // namespace footlight::tutorial
