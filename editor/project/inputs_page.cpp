#include "editor/project/inputs_page.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/project/touch_form.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/studio/uses.h"
#include "editor/ui/values/key_editor.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace footlight {

InputsPage::InputsPage(Studio& studio) : GamePage(studio), table_(new QWidget), grid_(new QGridLayout(table_)) {
    grid_->setContentsMargins({});
    grid_->setColumnStretch(1, 1);
    auto* add = new QPushButton(icon("add"), tr("Add Input"));
    connect(add, &QPushButton::clicked, this, &InputsPage::addInput);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(table_);
    column->addWidget(add, 0, Qt::AlignLeft);
    addSection(tr("Inputs"),
               tr("An input is a name for something to press, such as “jump”. Cues use the name, and any of its keys "
                  "or buttons will do. “pad.a” is on any gamepad, and “pad2.a” on the second."),
               content);
    addSection(tr("Touch controls"),
               tr("What the web page shows on a phone. They follow what the cues use, until you drag or change one."),
               new TouchForm(studio));
    InputsPage::refresh();
}

void InputsPage::refresh() {
    const Json& inputs = document().json(file)["inputs"];
    if (sameValue(inputs, shown_))
        return;
    shown_ = inputs;
    // The rows are built anew, and the focus goes to the control that has the old one's name.
    QString focused;
    for (const QWidget* widget = focusWidget(); table_->isAncestorOf(widget) && focused.isEmpty();
         widget = widget->parentWidget())
        focused = widget->objectName();
    for (QWidget* old : table_->findChildren<QWidget*>()) {
        old->blockSignals(true);
        old->setObjectName({});
    }
    while (const std::unique_ptr<QLayoutItem> old{grid_->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const Json& input : shown_.items) {
        if (input.kind == Json::Kind::List)
            addRow(input);
    }
    if (auto* again = focused.isEmpty() ? nullptr : table_->findChild<QWidget*>(focused))
        again->setFocus();
}

void InputsPage::addRow(const Json& input) {
    const std::string name = input.key;
    auto* field = new QLineEdit(toQt(name));
    field->setObjectName("name " + toQt(name));
    field->setAccessibleName(tr("Input name"));
    field->setFixedWidth(120);
    connect(field, &QLineEdit::editingFinished, this, [this, name, field] {
        const QString wanted = field->text().trimmed();
        field->setText(toQt(name));
        renameAt(studio(), file, {"inputs", name}, wanted);
    });
    auto* key = new KeyEditor;
    key->setObjectName("bind " + toQt(name));
    key->setPrompt(tr("Add a Key"));
    key->setAccessibleName(tr("Add a key to %1").arg(toQt(name)));
    key->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(key, &ValueEditor::edited, this, [this, name, key](const Json& chosen) {
        key->setValue({});
        bind(name, chosen);
    });
    auto* remove = new QToolButton;
    remove->setIcon(icon("delete"));
    remove->setAutoRaise(true);
    remove->setToolTip(tr("Remove this input"));
    remove->setAccessibleName(tr("Remove %1").arg(toQt(name)));
    connect(remove, &QToolButton::clicked, this, [this, name] { removeInput(name); });

    const int row = grid_->count() / 4;
    int column = 0;
    for (QWidget* widget : std::array<QWidget*, 4>{field, makeKeys(input), key, remove}) {
        grid_->addWidget(widget, row, column++, Qt::AlignTop);
        widget->show();
    }
}

QWidget* InputsPage::makeKeys(const Json& input) {
    constexpr int perLine = 3;
    auto* box = new QWidget;
    auto* lines = new QGridLayout(box);
    lines->setContentsMargins({});
    lines->setSpacing(3);
    for (int column = 0; column < perLine; ++column)
        lines->setColumnStretch(column, 1);
    for (int i = 0; i < std::ssize(input.items); ++i) {
        const QString key = toQt(input.items[i].text);
        auto* chip = new QPushButton(icon("close", &Theme::dimText), QString(key).replace('&', "&&"));
        chip->setLayoutDirection(Qt::RightToLeft);
        chip->setToolTip(tr("Remove this key"));
        chip->setAccessibleName(tr("Remove %1 from %2").arg(key, toQt(input.key)));
        connect(chip, &QPushButton::clicked, this, [this, name = input.key, i] {
            Edit edit(document(), tr("Remove key"));
            edit.remove(file, {"inputs", name, i});
            edit.commit();
        });
        lines->addWidget(chip, i / perLine, i % perLine);
    }
    return box;
}

void InputsPage::bind(const std::string& name, const Json& key) {
    if (std::ranges::any_of(shown_[name].items,
                            [&](const Json& bound) { return findKey(bound.text) == findKey(key.text); }))
        return;
    Edit edit(document(), tr("Add key"));
    edit.append(file, {"inputs", name}, key);
    edit.commit();
}

void InputsPage::addInput() {
    const std::string name = freeName("action", [this](const std::string& tried) { return shown_.member(tried); });
    Edit edit(document(), tr("Add input"));
    edit.set(file, {"inputs", name}, Json::list());
    edit.commit();
    if (auto* field = table_->findChild<QLineEdit*>("name " + toQt(name))) {
        field->setFocus();
        field->selectAll();
    }
}

void InputsPage::removeInput(const std::string& name) {
    const JsonPath path{"inputs", name};
    if (!confirmRemoval(studio(), this, toQt(name), usesOf(document(), file, path)))
        return;
    Edit edit(document(), tr("Remove %1").arg(toQt(name)));
    edit.remove(file, path);
    edit.commit();
}

} // namespace footlight
