#include "editor/ui/values/variables_table.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/studio/uses.h"
#include "editor/ui/values/structure_editor.h"
#include "editor/ui/values/type_menu.h"
#include "engine/project/views.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace footlight {
namespace {

bool mayHoldPlayers(const JsonPath& variables) {
    return variables.back().key != "saved";
}

} // namespace

VariablesTable::VariablesTable(Studio& studio, QWidget* parent)
    : QWidget(parent), studio_(studio), grid_(new QGridLayout) {
    auto* addButton = new QToolButton;
    addButton->setIcon(icon("add"));
    addButton->setText(tr("Add Variable"));
    addButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addButton->setAutoRaise(true);
    grid_->setSpacing(3);
    grid_->setColumnStretch(0, 2);
    grid_->setColumnStretch(1, 3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(grid_);
    column->addWidget(addButton, 0, Qt::AlignLeft);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(addButton, &QToolButton::clicked, this, [this, addButton] { showAddMenu(addButton); });
    connect(&studio.document(), &Document::changed, this, [this](const Change& change) {
        if (change.find(file_))
            refresh();
    });
}

void VariablesTable::bind(std::string file, JsonPath variables, std::set<std::string> hidden) {
    if (file != file_ || variables != path_)
        clear();
    file_ = std::move(file);
    path_ = std::move(variables);
    hidden_ = std::move(hidden);
    refresh();
}

void VariablesTable::clear() {
    for (const Row& row : std::exchange(rows_, {})) {
        for (QWidget* widget : std::array<QWidget*, 3>{row.nameField, row.editor, row.menuButton}) {
            widget->disconnect(this);
            grid_->removeWidget(widget);
            widget->hide();
            widget->deleteLater();
        }
    }
}

void VariablesTable::refresh() {
    std::vector<std::pair<const Json*, Type>> variables;
    for (const Json& member : valueAt(studio_.document().json(file_), path_).items) {
        if (const Result<Type> type = declaredType(member); type && !hidden_.contains(member.key))
            variables.emplace_back(&member, *type);
    }
    if (!std::ranges::equal(variables, rows_, [](const auto& now, const Row& row) { return now.second == row.type; })) {
        clear();
        for (const auto& [member, type] : variables)
            rows_.push_back(makeRow(type));
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        Row& row = rows_[i];
        if (row.name != variables[i].first->key) {
            row.name = variables[i].first->key;
            row.nameField->setText(toQt(row.name));
            row.editor->setAccessibleName(toQt(row.name));
            if (auto* structure = qobject_cast<StructureEditor*>(row.editor)) {
                StructureSource source = declaredAt(studio_, file_, path_ / row.name);
                source.mayHoldPlayers = mayHoldPlayers(path_);
                structure->setSource(std::move(source));
            }
        }
        row.editor->setValue(*variables[i].first);
    }
}

VariablesTable::Row VariablesTable::makeRow(Type type) {
    const std::size_t index = rows_.size();
    auto* menuButton = new QToolButton;
    const Row row{{}, type, new QLineEdit, makeLiteralEditor(studio_, type), menuButton};
    row.nameField->setAccessibleName(tr("Variable name"));
    row.editor->setToolTip(translated(describe(type)));
    row.editor->setEnabled(type != Type::Base::Player);
    menuButton->setIcon(icon("more"));
    menuButton->setAutoRaise(true);
    menuButton->setToolTip(tr("Find uses, or remove"));
    menuButton->setAccessibleName(menuButton->toolTip());
    grid_->addWidget(row.nameField, static_cast<int>(index), 0);
    grid_->addWidget(row.editor, static_cast<int>(index), 1);
    grid_->addWidget(menuButton, static_cast<int>(index), 2);

    connect(row.nameField, &QLineEdit::editingFinished, this, [this, index] { rename(index); });
    connect(row.editor, &ValueEditor::edited, this, [this, index](const Json& value) {
        const std::string name = rows_[index].name;
        if (value.kind != Json::Kind::Missing) {
            Edit edit(studio_.document(), tr("Set %1").arg(toQt(name)), toQt(file_ + " variable " + name));
            edit.set(file_, path_ / name, value);
            edit.commit();
        }
        refresh();
    });
    connect(row.editor, &ValueEditor::finished, this, [this] { studio_.document().endMerging(); });
    connect(menuButton, &QToolButton::clicked, this, [this, index] { showRowMenu(rows_[index]); });
    return row;
}

void VariablesTable::showRowMenu(const Row& row) {
    QMenu* menu = makePassingMenu(this);
    const QString name = toQt(row.name);
    const JsonPath path = path_ / row.name;
    menu->addAction(icon("search"), tr("Find Uses"), this, [this, name, path] {
        studio_.navigation().showUses(name, usesOf(studio_.document(), file_, path));
    });
    menu->addAction(icon("delete"), tr("Remove"), this, [this, name, path] {
        if (!confirmRemoval(studio_, this, name, usesOf(studio_.document(), file_, path)))
            return;
        Edit edit(studio_.document(), tr("Remove %1").arg(name));
        const bool isLast = valueAt(studio_.document().json(file_), path_).items.size() == 1;
        edit.remove(file_, isLast ? path_ : path);
        edit.commit();
    });
    menu->popup(row.menuButton->mapToGlobal(row.menuButton->rect().bottomLeft()));
}

void VariablesTable::showAddMenu(QWidget* button) {
    QMenu* menu = makePassingMenu(this);
    addTypeChoices(*menu, WithPlayers{mayHoldPlayers(path_)}, [this](const Json& blank) { add(blank); });
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

void VariablesTable::add(const Json& firstValue) {
    const Json& owner = valueAt(studio_.document().json(file_), parentOf(path_));
    const std::string name = freeName("variable", [&](const std::string& tried) {
        return OwnerView(owner).variables().member(tried) || owner["saved"].member(tried);
    });
    Edit edit(studio_.document(), tr("Add variable"));
    edit.set(file_, path_ / name, firstValue);
    edit.commit();
    if (const auto row = std::ranges::find(rows_, name, &Row::name); row != rows_.end()) {
        row->nameField->show();
        row->nameField->setFocus();
        row->nameField->selectAll();
    }
}

void VariablesTable::rename(std::size_t index) {
    const Row row = rows_[index];
    const QString wanted = row.nameField->text().trimmed();
    row.nameField->setText(toQt(row.name));
    renameAt(studio_, file_, path_ / row.name, wanted);
}

} // namespace footlight
