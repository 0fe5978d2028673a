#pragma once

#include "editor/cues/open_machine.h"
#include "editor/ui/window/workspace.h"

class QComboBox;
class QSplitter;
class QStackedWidget;

namespace footlight {

class DiagramView;
class FormView;
class TextView;

/// One JSON file as text and, if it can hold a machine, as a diagram, with a form beside either.
class CueWorkspace : public Workspace {
    Q_OBJECT

public:
    enum class View { Diagram, Text };

    CueWorkspace(Studio& studio, const ItemRef& item);
    ~CueWorkspace() override;

    void showView(View view);
    void reveal(const Place& place) override;
    void flush() override;

    OpenMachine& machine() { return machine_; }
    TextView& text() const { return *text_; }
    // Null for a file that holds no machine.
    DiagramView* diagram() const { return diagram_; }
    FormView* form() const { return form_; }

private:
    QWidget* makeTextPage();
    QWidget* makeDiagramPage();
    QWidget* makeBar();
    QWidget* makeStaleNotice();
    void showForm(bool shown);
    void listOwners();
    void followMachine();
    void showHint();

    OpenMachine machine_;
    View view_ = View::Text;
    bool undoing_ = false;
    std::array<bool, 2> showsForm_{true, false}; ///< For each view.
    QSplitter* splitter_;
    QStackedWidget* pages_;
    TextView* text_ = nullptr;
    DiagramView* diagram_ = nullptr;
    FormView* form_ = nullptr;
    std::array<QAction*, 2> viewActions_{};
    QAction* formAction_ = nullptr;
    QToolBar* diagramTools_ = nullptr;
    QComboBox* owners_ = nullptr;
    QWidget* staleNotice_ = nullptr;
};

} // namespace footlight
