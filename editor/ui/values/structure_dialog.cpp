#include "editor/ui/values/structure_dialog.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/studio/uses.h"
#include "editor/ui/values/type_menu.h"
#include "editor/ui/values/typing.h"
#include "editor/ui/window/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace footlight {
namespace {

FieldPath recordsWith(FieldPath field) {
    field.pop_back();
    return field;
}

} // namespace

StructureDialog::StructureDialog(Studio& studio, StructureSource source, QWidget* parent)
    : QDialog(parent), studio_(studio), source_(std::move(source)),
      tree_(new StructureTree(studio, source_.name, static_cast<bool>(source_.reshape))), bar_(makeToolBar(this)),
      error_(new QLabel) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(source_.name);
    resize(520, 420);
    addItem_ = addCommand("add", tr("Add Item"), "Ins", [this] { addItem(); });
    addField_ = addCommand("form", tr("Add Field"), "Ctrl+Ins", [this] {
        QMenu* menu = makePassingMenu(this);
        addTypeChoices(*menu, WithPlayers{source_.mayHoldPlayers}, [this](const Json& blank) { addField(blank); });
        menu->popup(bar_->mapToGlobal(bar_->actionGeometry(addField_).bottomLeft()));
    });
    for (QAction* action : {addItem_, addField_})
        static_cast<QToolButton*>(bar_->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar_->addSeparator();
    duplicate_ = addCommand("duplicate", tr("Duplicate"), "Ctrl+D", [this] { duplicateItem(); });
    raise_ = addCommand("chevron_up", tr("Move Up"), "Alt+Up", [this] { moveCurrent(-1); });
    lower_ = addCommand("chevron_down", tr("Move Down"), "Alt+Down", [this] { moveCurrent(1); });
    remove_ = addCommand("delete", tr("Remove"), "Del", [this] { removeCurrent(); });
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    // The window's own shortcuts do not reach a dialog.
    for (const char* id : {"edit.undo", "edit.redo", "file.save"}) {
        if (QAction* action = studio.actions().find(id); action && source_.isUndoable)
            addAction(action);
    }

    setLook(error_, Look::Error);
    error_->setTextFormat(Qt::PlainText);
    error_->setWordWrap(true);
    auto* done = new QPushButton(tr("Done"));
    done->setAutoDefault(false);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(error_, 1);
    bottom->addWidget(done);
    auto* column = new QVBoxLayout(this);
    column->addWidget(bar_);
    column->addWidget(tree_);
    column->addLayout(bottom);

    connect(done, &QPushButton::clicked, this, [this] {
        finishTyping(*this);
        accept();
    });
    connect(tree_, &StructureTree::edited, this, &StructureDialog::write);
    connect(tree_, &StructureTree::renameRequested, this, [this](const FieldPath& field, const QString& name) {
        error_->clear();
        renameAt(studio_, source_.file, declarationOf(field), name);
    });
    connect(tree_, &QTreeWidget::currentItemChanged, this, &StructureDialog::offerCommands);
    connect(&studio, &Studio::statusRequested, this,
            [this](const QString& text, bool isError) { error_->setText(isError ? text : QString()); });
    connect(&studio.document(), &Document::changed, this, &StructureDialog::refresh);
    refresh();
    tree_->setFocus();
}

QAction* StructureDialog::addCommand(const QString& iconName, const QString& text, const QString& keys,
                                     std::function<void()> run) {
    QAction* action = bar_->addAction(icon(iconName), text, this, [this, run = std::move(run)] {
        finishTyping(*this);
        run();
    });
    action->setShortcut(keys);
    action->setToolTip(QStringLiteral("%1 (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
    bar_->widgetForAction(action)->setAccessibleName(text);
    tree_->addAction(action);
    return action;
}

void StructureDialog::refresh() {
    std::optional<TypedLiteral> value = source_.read();
    if (!value) {
        reject();
        return;
    }
    tree_->setValue(std::move(*value));
    offerCommands();
}

void StructureDialog::offerCommands() {
    const Part::Kind kind = tree_->currentParts().front().kind;
    const bool canMove = kind == Part::Kind::Item || (kind == Part::Kind::Field && source_.reshape);
    addItem_->setEnabled(currentList().has_value());
    addField_->setVisible(static_cast<bool>(source_.reshape));
    addField_->setEnabled(source_.reshape && currentRecord());
    duplicate_->setEnabled(kind == Part::Kind::Item);
    for (QAction* action : {raise_, lower_, remove_})
        action->setEnabled(canMove);
}

void StructureDialog::write(const Json& literal) {
    error_->clear();
    source_.write(literal);
    refresh();
}

std::optional<StructureDialog::Part> StructureDialog::currentList() const {
    const std::vector<Part> parts = tree_->currentParts();
    const auto list = std::ranges::find_if(parts, [](const Part& part) { return part.type.isList() && part.hasValue; });
    return list == parts.end() ? std::nullopt : std::optional(*list);
}

std::optional<StructureDialog::Part> StructureDialog::currentRecord() const {
    const std::vector<Part> parts = tree_->currentParts();
    const auto record = std::ranges::find(parts, Type::Base::Record, [](const Part& part) { return part.type.base; });
    return record == parts.end() ? std::nullopt : std::optional(*record);
}

void StructureDialog::changeItems(const Part& list, const std::function<void(std::vector<Json>&)>& change) {
    const Json& whole = tree_->value().literal;
    const Json& before = valueAt(whole, list.path);
    std::vector<Json> items = before.kind == Json::Kind::List ? before.items.values() : std::vector<Json>();
    change(items);
    write(withPart(whole, list.path, withItems(before, list.type, std::move(items))));
}

void StructureDialog::addItem() {
    const Part list = *currentList();
    const JsonPath current = tree_->currentParts().front().path;
    const Json blank = blankItemOf(valueAt(tree_->value().literal, list.path), list.type);
    JsonPath added;
    changeItems(list, [&](std::vector<Json>& items) {
        const bool isInItem = current.size() > list.path.size() && !items.empty();
        const std::size_t index = isInItem ? *current[list.path.size()].index + 1 : items.size();
        items.insert(items.begin() + static_cast<std::ptrdiff_t>(index), blank);
        added = list.path / index;
    });
    tree_->select(list.type.item().isRecord() ? added / blank.items.front().key : added, StructureTree::ValueColumn);
}

void StructureDialog::duplicateItem() {
    const std::vector<Part> parts = tree_->currentParts();
    const std::size_t index = *parts[0].path.back().index;
    changeItems(parts[1], [&](std::vector<Json>& items) {
        items.insert(items.begin() + static_cast<std::ptrdiff_t>(index), Json(items[index]));
    });
    tree_->select(parts[1].path / (index + 1), StructureTree::ValueColumn);
}

void StructureDialog::moveCurrent(int by) {
    const std::vector<Part> parts = tree_->currentParts();
    const QTreeWidgetItem* outer = tree_->currentItem()->parent();
    const int from = outer->indexOfChild(tree_->currentItem());
    const int to = from + by;
    if (to < 0 || to >= outer->childCount())
        return;
    if (parts[0].kind == Part::Kind::Item) {
        changeItems(parts[1], [&](std::vector<Json>& items) { std::swap(items[from], items[to]); });
        tree_->select(parts[1].path / to, StructureTree::ValueColumn);
        return;
    }
    // By name, since records that were written by hand may each have an order of their own.
    const std::string other = valueAt(tree_->value().literal, parts[1].path).items[to].key;
    changeFields(tr("Move field"), parts[1].fields, [&](std::vector<Json>& fields) {
        std::iter_swap(std::ranges::find(fields, parts[0].fields.back(), &Json::key),
                       std::ranges::find(fields, other, &Json::key));
    });
    tree_->select(parts[0].path, StructureTree::NameColumn);
}

void StructureDialog::removeCurrent() {
    const std::vector<Part> parts = tree_->currentParts();
    if (parts[0].kind == Part::Kind::Field) {
        removeField(parts[0]);
        return;
    }
    const auto index = static_cast<std::ptrdiff_t>(*parts[0].path.back().index);
    changeItems(parts[1], [&](std::vector<Json>& items) { items.erase(items.begin() + index); });
}

void StructureDialog::changeFields(const QString& label, const FieldPath& records, const FieldChange& change) {
    error_->clear();
    const Type type = tree_->value().type;
    const Reshaping reshaping = [&](Json literal) {
        return withFieldsChanged(std::move(literal), type, records, change);
    };
    if (const Result<Type> after = declaredType(reshaping(tree_->value().literal)); !after) {
        studio_.showError(after.error());
        return;
    }
    Edit edit(studio_.document(), label);
    source_.reshape(edit, reshaping);
    edit.commit();
}

void StructureDialog::addField(const Json& blank) {
    const std::optional<Part> record = currentRecord();
    if (!record)
        return;
    const std::string name =
        freeName("field", [&](const std::string& tried) { return findField(record->type, tried); });
    changeFields(tr("Add field"), record->fields,
                 [&](std::vector<Json>& fields) { fields.emplace_back(blank).key = name; });
    if (!findField(currentRecord().value_or(*record).type, name))
        return;
    const Json& literal = valueAt(tree_->value().literal, record->path);
    tree_->select(record->path / firstPathOf(literal, currentRecord()->type, {&name, 1}), StructureTree::NameColumn);
    tree_->editItem(tree_->currentItem(), StructureTree::NameColumn);
}

void StructureDialog::removeField(const Part& field) {
    const FieldChange remove = [&](std::vector<Json>& fields) {
        std::erase_if(fields, [&](const Json& member) { return member.key == field.fields.back(); });
    };
    // What is left could be empty, or pass for an asset such as {"sprite": "hero"}.
    Json left = valueAt(tree_->value().literal, parentOf(field.path));
    remove(left.items.values());
    const QString name = toQt(field.fields.back());
    if (!declaredType(left).value_or(Type()).isRecord())
        studio_.showError(tr("Without “%1” this would be no record. Add another field first.").arg(name));
    else if (confirmRemoval(studio_, this, name, usesOf(studio_.document(), source_.file, declarationOf(field.fields))))
        changeFields(tr("Remove %1").arg(name), recordsWith(field.fields), remove);
}

JsonPath StructureDialog::declarationOf(const FieldPath& field) const {
    const Json& declared = valueAt(studio_.document().json(source_.file), source_.declaration);
    return source_.declaration / firstPathOf(declared, tree_->value().type, field);
}

} // namespace footlight
