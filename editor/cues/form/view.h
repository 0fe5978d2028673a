#pragma once

#include "editor/cues/form/page.h"

#include <QScrollArea>

class QBoxLayout;

namespace footlight {

/// The form of the selected state, cue or function, or of the machine itself.
class FormView : public QScrollArea {
    Q_OBJECT

public:
    explicit FormView(OpenMachine& machine, QWidget* parent = nullptr);
    ~FormView() override;

    /// Hands over what is half typed.
    void flush();
    /// Moves the keyboard's focus to the first field.
    void enter();
    /// Opens the list of triggers for the selected cue.
    void askForTrigger();
    /// Readies the name of the selected function to be typed over.
    void askForName();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void follow();
    void lightRunningSteps();
    void rebuild(const FormFocus& focus, bool takesFocus);
    /// Gives the row, which has room for buttons.
    QBoxLayout& addTrail(QBoxLayout& column);
    /// What the page was made from. Inner states and positions are no part of it.
    Json essence() const;

    OpenMachine& machine_;
    MachinePage* page_ = nullptr;
    JsonPath shownPath_;
    Json shownEssence_;
};

} // namespace footlight
