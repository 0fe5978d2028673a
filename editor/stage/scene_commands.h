#pragma once

#include "editor/stage/canvas/stage_context.h"

class QMenu;

namespace footlight {

/// The commands that act on the selection. The stage and the cast list each have a set.
class SceneCommands : public QObject {
    Q_OBJECT

public:
    SceneCommands(StageContext& context, QWidget* scope);

    QAction* action(const QString& id) const { return actions_.at(id); }
    void fillAlignMenu(QMenu& menu) const;
    void showMenu(QPoint globalPosition) const;
    /// It is asked first, with each command's id. If it gives true, the command is done.
    void setDeputy(std::function<bool(const QString&)> deputy) { deputy_ = std::move(deputy); }

private:
    /// What must be selected for a command to mean anything.
    enum class Needs { Nothing, Object, Player, OnePlayer, OneName, TwoPlayers, OwnerOfParts, ThreeObjects };

    void add(const ActionSpec& spec, Needs needs, std::function<void()> run);
    /// A command that is one edit, labelled with its own text. `make(edit, layout, selection)` may give a selection.
    template <typename Make>
    void addEdit(const ActionSpec& spec, Needs needs, Make make);
    void addEditing();
    void addArranging();
    void addGrouping();
    void enable();
    bool hasParts(SceneObject player) const;

    std::string copied() const;
    void copy() const;
    void paste();
    /// Copies of copies lie as far from them as those now do from their originals, which makes rows.
    void duplicate();
    void remove();
    void rename();
    void toggle(const char* flag, const QString& label);

    StageContext& context_;
    QWidget* scope_;
    std::function<bool(const QString&)> deputy_;
    std::map<QString, QAction*> actions_;
    std::vector<std::pair<QAction*, Needs>> needs_;
    std::map<SceneObject, std::string> lastCopies_; ///< With their names.
    Point lastOriginalsCorner_;
};

} // namespace footlight
