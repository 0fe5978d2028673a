#include "editor/ui/studio/actions.h"

#include "editor/ui/look/theme.h"

#include <QApplication>
#include <QWidget>

namespace footlight {
namespace {

void updateToolTip(QAction* action) {
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(keys.isEmpty() ? action->iconText() : QStringLiteral("%1 (%2)").arg(action->iconText(), keys));
}

/// Higher is nearer to the user's attention; 0 is not on offer.
int nearness(const Actions::Entry& entry) {
    if (!entry.action || (entry.scope && !entry.scope->isVisible()))
        return 0;
    if (!entry.scope)
        return 1;
    // The window's own focus widget stays put while a menu or the command search is open.
    int distance = 0;
    for (const QWidget* widget = entry.scope->window()->focusWidget(); widget; widget = widget->parentWidget()) {
        if (widget == entry.scope)
            return 1000 - distance;
        ++distance;
    }
    return entry.scope->inherits("footlight::Workspace") ? 3 : 2;
}

/// Left alone, macOS would guess from the text, and take "Quit the game" or a game's "Settings" into its own menu.
QAction::MenuRole menuRoleOf(const QString& id) {
    static const QHash<QString, QAction::MenuRole> roles{{"file.quit", QAction::QuitRole},
                                                         {"edit.preferences", QAction::PreferencesRole},
                                                         {"help.about", QAction::AboutRole}};
    return roles.value(id, QAction::NoRole);
}

} // namespace

QAction* Actions::add(const ActionSpec& spec, QObject* owner, std::function<void()> run) {
    return insert(spec, owner, nullptr, std::move(run));
}

QAction* Actions::addTo(QWidget* scope, const ActionSpec& spec, std::function<void()> run) {
    return insert(spec, scope, scope, std::move(run));
}

QAction* Actions::insert(const ActionSpec& spec, QObject* owner, QWidget* scope, std::function<void()> run) {
    auto* action = new QAction(icon(spec.icon), spec.text, owner);
    action->setObjectName(spec.id);
    action->setCheckable(spec.checkable);
    action->setMenuRole(menuRoleOf(spec.id));
    giveShortcuts(action, spec);
    connect(action, &QAction::changed, action, [action, text = spec.text]() mutable {
        if (std::exchange(text, action->text()) != action->text())
            updateToolTip(action);
    });
    if (run)
        connect(action, &QAction::triggered, owner, std::move(run));
    if (scope) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        scope->addAction(action);
    }
    std::erase_if(entries_, [](const Entry& entry) { return !entry.action; });
    entries_.push_back({spec, action, scope});
    emit added(Entry(entries_.back()));
    return action;
}

void Actions::giveShortcuts(QAction* action, const ActionSpec& spec) const {
    const QString keys = ownShortcuts_.value(spec.id, spec.shortcuts);
    action->setShortcuts(keys.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(keys));
    updateToolTip(action);
}

std::vector<Actions::Entry> Actions::all() const {
    std::vector<Entry> living = entries_;
    std::erase_if(living, [](const Entry& entry) { return !entry.action; });
    return living;
}

void Actions::setOwnShortcuts(QMap<QString, QString> shortcuts) {
    const QMap<QString, QString> before = std::exchange(ownShortcuts_, std::move(shortcuts));
    for (const Entry& entry : all()) {
        if (before.contains(entry.spec.id) || ownShortcuts_.contains(entry.spec.id))
            giveShortcuts(entry.action, entry.spec);
    }
}

QAction* Actions::find(const QString& id) const {
    const std::vector<Entry> entries = available();
    const auto found = std::ranges::find_if(entries, [&](const Entry& entry) { return entry.spec.id == id; });
    return found == entries.end() ? nullptr : found->action;
}

QAction* Actions::boundTo(QKeyCombination keys) const {
    for (const Entry& entry : available()) {
        const QWidget* focus = entry.scope ? entry.scope->window()->focusWidget() : nullptr;
        const bool listens = !entry.scope || entry.scope->isAncestorOf(focus);
        if (listens && entry.action->shortcuts().contains(QKeySequence(keys)))
            return entry.action;
    }
    return nullptr;
}

std::vector<Actions::Entry> Actions::available() const {
    std::vector<Entry> offered;
    QHash<QString, std::size_t> places;
    for (const Entry& entry : entries_) {
        if (nearness(entry) == 0)
            continue;
        if (!places.contains(entry.spec.id)) {
            places.insert(entry.spec.id, offered.size());
            offered.push_back(entry);
        } else if (Entry& rival = offered[places[entry.spec.id]]; nearness(entry) > nearness(rival)) {
            rival = entry;
        }
    }
    return offered;
}

ActionSpec specOf(Common command) {
    switch (command) {
    case Common::Cut: return {"edit.cut", Actions::tr("Cut"), "cut", "Ctrl+X", Menu::Edit, 10};
    case Common::Copy: return {"edit.copy", Actions::tr("Copy"), "copy", "Ctrl+C", Menu::Edit, 10};
    case Common::Paste: return {"edit.paste", Actions::tr("Paste"), "paste", "Ctrl+V", Menu::Edit, 10};
    case Common::Duplicate: return {"edit.duplicate", Actions::tr("Duplicate"), "duplicate", "Ctrl+D", Menu::Edit, 11};
    case Common::Rename: return {"edit.rename", Actions::tr("Rename"), "rename", "F2", Menu::Edit, 11};
    case Common::Delete: return {"edit.delete", Actions::tr("Delete"), "delete", "Del; Backspace", Menu::Edit, 11};
    case Common::SelectAll: return {"edit.select_all", Actions::tr("Select All"), {}, "Ctrl+A", Menu::Edit, 12};
    case Common::Deselect: return {"edit.deselect", Actions::tr("Deselect"), {}, "Ctrl+Shift+A", Menu::Edit, 12};
    case Common::Find: return {"edit.find", Actions::tr("Find"), "search", "Ctrl+F", Menu::Edit, 13};
    case Common::ZoomIn: return {"view.zoom_in", Actions::tr("Zoom In"), "zoom_in", "Ctrl++; Ctrl+=", Menu::View, 10};
    case Common::ZoomOut: return {"view.zoom_out", Actions::tr("Zoom Out"), "zoom_out", "Ctrl+-", Menu::View, 10};
    case Common::ZoomToFit: return {"view.zoom_fit", Actions::tr("Zoom to Fit"), "zoom_fit", "Ctrl+0", Menu::View, 10};
    }
    return {};
}

} // namespace footlight
