#pragma once

#include <QAction>
#include <QMap>
#include <QPointer>
#include <functional>

namespace footlight {

/// In the order of the menu bar. A menu with nothing to offer is hidden.
enum class Menu { None, File, Edit, View, Scene, Image, Layer, Frame, Cues, Play, Help };

struct ActionSpec {
    QString id{};        ///< Stable and never translated: "paint.pencil".
    QString text{};      ///< Translated.
    QString icon{};      ///< The stem of a file in editor/ui/icons.
    QString shortcuts{}; ///< In Qt's portable form, parted by "; ": "Ctrl+Shift+Z; Ctrl+Y".
    Menu menu = Menu::None;
    int group = 0; ///< A menu lists groups in rising order, with lines between them.
    bool checkable = false;
};

/// Every command of the editor. Menus, shortcuts, tooltips, the command search and tests all read it.
class Actions : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionSpec spec;
        QPointer<QAction> action;
        QPointer<QWidget> scope; ///< Null if it works anywhere.
    };

    /// An action that works anywhere in the window, for as long as `owner` lives.
    QAction* add(const ActionSpec& spec, QObject* owner, std::function<void()> run);
    /// An action of one workspace or panel: its shortcut works while the focus is in `scope`, and menus offer it
    /// while `scope` is visible. Many widgets may add one id, and the one nearest to the focus is meant.
    QAction* addTo(QWidget* scope, const ActionSpec& spec, std::function<void()> run);

    /// What the id means now; null if nothing offers it.
    QAction* find(const QString& id) const;
    /// What these keys would trigger now; null if nothing.
    QAction* boundTo(QKeyCombination keys) const;
    /// What is on offer now, one entry for each id, in the order of adding.
    std::vector<Entry> available() const;
    /// Those of hidden workspaces too.
    std::vector<Entry> all() const;

    /// The user's choices by id, in place of the specs'. They are spelt alike.
    const QMap<QString, QString>& ownShortcuts() const { return ownShortcuts_; }
    void setOwnShortcuts(QMap<QString, QString> shortcuts);

signals:
    void added(const footlight::Actions::Entry& entry);

private:
    QAction* insert(const ActionSpec& spec, QObject* owner, QWidget* scope, std::function<void()> run);
    void giveShortcuts(QAction* action, const ActionSpec& spec) const;

    std::vector<Entry> entries_;
    QMap<QString, QString> ownShortcuts_;
};

/// Commands that many widgets have, so that they look and sound alike: `addTo(this, specOf(Common::Copy), …)`.
enum class Common {
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    Rename,
    SelectAll,
    Deselect,
    Find,
    ZoomIn,
    ZoomOut,
    ZoomToFit
};
ActionSpec specOf(Common command);

} // namespace footlight
