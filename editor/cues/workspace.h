#pragma once

#include "editor/cues/open_machine.h"
#include "editor/ui/window/workspace.h"

class QComboBox;
class QSplitter;
class QStackedWidget;

namespace footlight {

class DiagramView;
class FormView;
class ScriptPage;
class TextView;

/// One JSON file as text and, if it can hold a machine, as a diagram or a script, with a form beside each.
class CueWorkspace : public Workspace {
    Q_OBJECT

public:
    enum class View { Diagram, Text, Script };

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
    ScriptPage* script() const { return script_; }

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
    std::array<bool, 3> showsForm_{true, false, false}; ///< For each view.
    QSplitter* splitter_;
    QStackedWidget* pages_;
    TextView* text_ = nullptr;
    DiagramView* diagram_ = nullptr;
    FormView* form_ = nullptr;
    ScriptPage* script_ = nullptr;
    std::array<QAction*, 3> viewActions_{};
    QAction* formAction_ = nullptr;
    QToolBar* diagramTools_ = nullptr;
    QComboBox* owners_ = nullptr;
    QWidget* staleNotice_ = nullptr;
};

} // namespace footlight
