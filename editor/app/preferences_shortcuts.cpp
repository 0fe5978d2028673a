#include "editor/app/preferences_shortcuts.h"

#include "editor/app/preferences.h"
#include "editor/ui/window/workspace.h"

#include <QDockWidget>
#include <QHeaderView>
#include <QKeySequenceEdit>

namespace footlight {
namespace {

/// The kind of workspace or the panel that holds a widget.
QString placeOf(const QWidget* scope) {
    for (const QWidget* widget = scope; widget; widget = widget->parentWidget()) {
        if (qobject_cast<const Workspace*>(widget))
            return widget->metaObject()->className();
        if (qobject_cast<const QDockWidget*>(widget))
            return widget->objectName();
    }
    return {};
}

QList<QKeySequence> keysOf(const std::vector<QPointer<QAction>>& actions) {
    QList<QKeySequence> all;
    for (const QAction* action : actions) {
        for (const QKeySequence& keys : action ? action->shortcuts() : QList<QKeySequence>()) {
            if (!all.contains(keys))
                all << keys;
        }
    }
    return all;
}

/// Ends with the first key, where Qt's would wait a second for more.
class KeyField : public QKeySequenceEdit {
public:
    explicit KeyField(std::function<void(QKeyCombination)> take) : take_(std::move(take)) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        QKeySequenceEdit::keyPressEvent(event);
        if (!keySequence().isEmpty())
            take_(keySequence()[0]);
    }

private:
    std::function<void(QKeyCombination)> take_;
};

} // namespace

ShortcutsPage::ShortcutsPage(Preferences& preferences, Actions& actions)
    : preferences_(preferences), actions_(actions), filter_(new QLineEdit), list_(new QTreeWidget),
      keys_(new KeyField([this](QKeyCombination key) { take(key); })), clear_(new QPushButton(tr("None"))),
      reset_(new QPushButton(tr("Reset"))), clash_(new QLabel) {
    filter_->setAccessibleName(tr("Find a command"));
    filter_->setPlaceholderText(tr("Find a command or a key"));
    list_->setAccessibleName(tr("Shortcuts"));
    list_->setHeaderLabels({tr("Command"), tr("Shortcut")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setStretchLastSection(false);
    list_->header()->resizeSection(1, 170);
    list_->setMinimumSize(460, 220);
    keys_->setAccessibleName(tr("New shortcut"));
    keys_->findChild<QLineEdit*>()->setAccessibleName(keys_->accessibleName());
    clash_->setWordWrap(true);
    clash_->setTextFormat(Qt::PlainText);
    clash_->setMinimumHeight(2 * fontMetrics().height());
    clash_->setAlignment(Qt::AlignTop);
    auto* row = new QHBoxLayout;
    row->addWidget(keys_, 1);
    for (QPushButton* button : {clear_, reset_}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(filter_);
    column->addWidget(list_, 1);
    column->addLayout(row);
    column->addWidget(clash_);

    connect(filter_, &QLineEdit::textChanged, this, &ShortcutsPage::refresh);
    connect(list_, &QTreeWidget::currentItemChanged, this, &ShortcutsPage::showCurrent);
    connect(list_, &QTreeWidget::itemActivated, keys_, qOverload<>(&QWidget::setFocus));
    connect(clear_, &QPushButton::clicked, this, [this] { assign(QString()); });
    connect(reset_, &QPushButton::clicked, this, [this] { assign(std::nullopt); });
    gather();
    refresh();
}

void ShortcutsPage::gather() {
    std::map<QString, Command> byId;
    for (const Actions::Entry& entry : actions_.all()) {
        Command& command =
            byId.try_emplace(entry.spec.id, Command{entry.spec.id, entry.action->iconText(), {}, {}}).first->second;
        command.actions.push_back(entry.action);
        if (const QString place = placeOf(entry.scope); !command.places.contains(place))
            command.places << place;
    }
    for (auto& [id, command] : byId)
        commands_.push_back(std::move(command));
    std::ranges::stable_sort(commands_,
                             [](const Command& a, const Command& b) { return a.text.localeAwareCompare(b.text) < 0; });
    for (const Command& command : commands_)
        list_->addTopLevelItem(new QTreeWidgetItem({command.text}));
}

QStringList ShortcutsPage::clashesOf(const Command& command) const {
    const QList<QKeySequence> own = keysOf(command.actions);
    const QMap<QString, QString>& changed = actions_.ownShortcuts();
    QStringList clashes;
    for (const Command& other : own.isEmpty() ? std::span<const Command>() : commands_) {
        const auto overlaps = [&](const QString& place) {
            return place.isEmpty() || other.places.contains(place) || other.places.contains(QString());
        };
        // Those that the editor comes with never meet, since it shows only one of them at a time.
        const bool isUsers = changed.contains(command.id) || changed.contains(other.id);
        if (&other != &command && std::ranges::find_first_of(own, keysOf(other.actions)) != own.end() && isUsers &&
            std::ranges::any_of(command.places, overlaps))
            clashes << other.text;
    }
    return clashes;
}

ShortcutsPage::Command* ShortcutsPage::current() {
    return list_->currentItem() ? &commands_[list_->indexOfTopLevelItem(list_->currentItem())] : nullptr;
}

void ShortcutsPage::take(QKeyCombination key) {
    // Esc only leaves the field.
    if (key.key() != Qt::Key_Escape)
        assign(QKeySequence(key).toString());
    list_->setFocus();
    showCurrent();
}

void ShortcutsPage::assign(const std::optional<QString>& keys) {
    preferences_.setShortcut(current()->id, keys);
    actions_.setOwnShortcuts(preferences_.shortcuts());
    refresh();
}

void ShortcutsPage::refresh() {
    const QMap<QString, QString> own = preferences_.shortcuts();
    for (int row = 0; row < std::ssize(commands_); ++row) {
        const Command& command = commands_[row];
        QTreeWidgetItem* item = list_->topLevelItem(row);
        const bool clashes = !own.isEmpty() && !clashesOf(command).isEmpty();
        QFont type = font();
        type.setBold(own.contains(command.id));
        item->setText(1, QKeySequence::listToString(keysOf(command.actions), QKeySequence::NativeText));
        item->setFont(1, type);
        item->setIcon(1, clashes ? icon("warning", &Theme::error) : QIcon());
        item->setHidden(!(command.text + ' ' + item->text(1)).contains(filter_->text().trimmed(), Qt::CaseInsensitive));
    }
    showCurrent();
}

void ShortcutsPage::showCurrent() {
    const Command* command = current();
    const QStringList clashes = command ? clashesOf(*command) : QStringList();
    const QSignalBlocker silence(keys_);
    keys_->setKeySequence(command ? keysOf(command->actions).value(0) : QKeySequence());
    keys_->setEnabled(command);
    clear_->setEnabled(command);
    reset_->setEnabled(command && preferences_.shortcuts().contains(command->id));
    setLook(clash_, clashes.isEmpty() ? Look::Dim : Look::Error);
    clash_->setText(
        clashes.isEmpty()
            ? tr("Choose a command, press Enter, and then its new keys. A workspace's commands are "
                 "listed while it has a tab open.")
            : tr("The same keys are used for: %1. Neither works until one is changed.").arg(clashes.join(", ")));
}

} // namespace footlight
