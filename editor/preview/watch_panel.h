#pragma once

#include "editor/ui/studio/studio.h"
#include "editor/ui/values/structure_source.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace footlight {

class Preview;

/// The states and variables of the watched player, the scene and the game, and what the preview pauses for.
class WatchPanel : public QWidget {
    Q_OBJECT

public:
    explicit WatchPanel(Preview& preview, QWidget* parent = nullptr);

    /// It keeps itself up to date only while it can be seen, so call this when it comes into view.
    void refresh();

private:
    struct Line {
        enum class Kind { Value, State, Condition, Breakpoint };

        QString name{};
        QString value{};
        Kind kind = Kind::Value;
        Owner owner{};
        JsonPlace part{};
        std::size_t index = 0; ///< Of a condition.
        Json json{};           ///< Of a value that can be changed.
    };
    class Delegate;
    struct Group {
        QString title;
        std::vector<Line> lines{};
    };

    Group groupOf(const World& world, Owner owner, const QString& title) const;
    Group pauses() const;
    void showGroup(QTreeWidgetItem& item, const Group& group);
    /// Null for a heading.
    const Line* currentLine() const;
    void offerActions();
    void addCondition();
    void changeCurrent();
    /// Nothing unless the owner is on stage, and has such a variable.
    std::optional<TypedLiteral> readVariable(Owner owner, const std::string& name) const;
    void openStructure(Owner owner, const std::string& name);
    void assign(const Line& line, const QString& typed);
    void expectCurrent();
    void removeCurrent();

    Preview& preview_;
    QTreeWidget* tree_;
    QLineEdit* condition_;
    QAction* why_;
    QAction* change_;
    QAction* allProperties_;
    QAction* expect_;
    QAction* remove_;
    std::vector<Group> groups_;
    QTimer throttle_;
};

} // namespace footlight
