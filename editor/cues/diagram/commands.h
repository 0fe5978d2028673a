#pragma once

#include <QObject>

class QAction;
class QToolBar;

namespace footlight {

class DiagramView;
class OpenMachine;
struct ActionSpec;

/// The diagram's entries in the menus, its context menu and its buttons.
class DiagramCommands : public QObject {
    Q_OBJECT

public:
    DiagramCommands(DiagramView& view, QToolBar& toolBar);

private:
    /// `isOffered` is asked after each change of the selection.
    QAction* add(const ActionSpec& spec, std::function<bool()> isOffered, std::function<void()> run);
    void addBuilding(QToolBar& toolBar);
    void addArranging(QToolBar& toolBar);
    void addEditing();
    void addDebugging(QToolBar& toolBar);
    void addState();
    void copy();
    void paste(const QString& text, bool atPointer);
    void remove();
    void offer();
    void showMenu(QPoint globalPosition);
    /// Whether one state is selected, other than the machine itself.
    bool hasState() const;
    bool hasItems() const;

    struct Command {
        QAction* action;
        std::function<bool()> isOffered;
        int group;
    };

    DiagramView& view_;
    OpenMachine& machine_;
    std::vector<Command> commands_;
    QAction* breakpoint_ = nullptr;
    QAction* collapse_ = nullptr;
};

} // namespace footlight
