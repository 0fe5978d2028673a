#pragma once

#include "editor/ui/studio/actions.h"

#include <QWidget>

class QKeySequenceEdit;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace footlight {

class Preferences;

/// Lists the commands of the window and of its open tabs, and lets their shortcuts be changed. A change holds at once.
class ShortcutsPage : public QWidget {
    Q_OBJECT

public:
    ShortcutsPage(Preferences& preferences, Actions& actions);

private:
    struct Command {
        QString id;
        QString text;
        std::vector<QPointer<QAction>> actions;
        QStringList places; ///< Where its shortcut works. Empty is anywhere.
    };

    void gather();
    /// The others that the same keys could mean.
    QStringList clashesOf(const Command& command) const;
    Command* current();
    void take(QKeyCombination key);
    /// Nothing brings back the usual ones.
    void assign(const std::optional<QString>& keys);
    void refresh();
    void showCurrent();

    Preferences& preferences_;
    Actions& actions_;
    std::vector<Command> commands_;
    QLineEdit* filter_;
    QTreeWidget* list_;
    QKeySequenceEdit* keys_;
    QPushButton* clear_;
    QPushButton* reset_;
    QLabel* clash_;
};

} // namespace footlight
