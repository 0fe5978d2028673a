#include "editor/cues/form/lists.h"

#include "editor/cues/form/action_fields.h"
#include "editor/cues/form/action_picker.h"
#include "editor/cues/form/answer_fields.h"
#include "editor/cues/form/row.h"
#include "editor/cues/form/typing_ahead.h"
#include "editor/cues/open_machine.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/widgets/search_popup.h"
#include "engine/project/schema.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;

/// A list of so many rows has a second Add button at its end, since its heading may have scrolled away.
constexpr std::size_t longList = 6;

/// Typing on it begins the search in the list that it opens.
class AddButton : public QToolButton {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (!beginsSearch(*event)) {
            QToolButton::keyPressEvent(event);
            return;
        }
        click();
        if (auto* list = qobject_cast<SearchPopup*>(QApplication::activePopupWidget()))
            beginSearch(*list, *event);
    }
};

QToolButton* makeAddButton(const QString& name, const QString& help, bool withText) {
    auto* button = new AddButton;
    button->setAutoRaise(true);
    button->setIcon(icon(u"add"_s));
    button->setText(MachinePage::tr("Add"));
    button->setToolButtonStyle(withText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    button->setToolTip(help);
    button->setAccessibleName(name);
    return button;
}

QToolButton* addHeading(QBoxLayout& column, const QString& heading, const QString& help, const QString& buttonName,
                        Look look) {
    auto* label = new QLabel(heading);
    label->setToolTip(help);
    setLook(label, look);
    QToolButton* button = makeAddButton(buttonName, help, look == Look::Heading);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, look == Look::Heading ? 6 : 0, 0, 0);
    column.addLayout(row);
    row->addWidget(label, 1);
    row->addWidget(button);
    return button;
}

FormRow* addRow(MachinePage& page, QBoxLayout& column, const JsonPath& path) {
    auto* row = new FormRow(page, path);
    column.addWidget(row);
    page.watch([row] { row->read(); });
    column.addWidget(page.makeProblemNote(path));
    page.addGap({parentOf(path), *path.back().index, row});
    if (page.focus().row == path)
        page.setFocusProxy(row);
    return row;
}

void addEnd(MachinePage& page, QBoxLayout& column, const JsonPath& list) {
    auto* end = new QWidget;
    end->setFixedHeight(0);
    column.addWidget(end);
    page.addGap({list, page.at(list).items.size(), end});
}

void addActions(MachinePage& page, QBoxLayout& column, const JsonPath& list, const QString& heading,
                const QString& help, Look look);

void addAnswers(MachinePage& page, QBoxLayout& column, const JsonPath& answers) {
    for (std::size_t i = 0; i < page.at(answers).items.size(); ++i) {
        column.addWidget(makeAnswerFields(page, answers / i));
        column.addWidget(page.makeProblemNote(answers / i));
        addActions(page, column, answers / i / "do", MachinePage::tr("after answer %1").arg(i + 1),
                   translated(objectSchema("answer").field("do")->help), Look::Dim);
    }
    column.addWidget(makeAddAnswerButton(page, answers), 0, Qt::AlignLeft);
}

void addBranches(MachinePage& page, QBoxLayout& column, const JsonPath& branches, const QString& help) {
    for (std::size_t i = 0; i < page.at(branches).items.size(); ++i)
        addActions(page, column, branches / i, MachinePage::tr("branch %1").arg(i + 1), help, Look::Dim);
}

void addActions(MachinePage& page, QBoxLayout& column, const JsonPath& list, const QString& heading,
                const QString& help, Look look) {
    const std::size_t count = page.at(list).kind == Json::Kind::List ? page.at(list).items.size() : 0;
    const auto appendsOnClick = [&](QToolButton* button) {
        QObject::connect(button, &QToolButton::clicked, &page,
                         [&page, end = list / count, button] { pickAction(page, end, *button); });
        return button;
    };
    QToolButton* add =
        appendsOnClick(addHeading(column, heading, help, MachinePage::tr("Add action: %1").arg(heading), look));
    if (page.focus().row == list)
        page.setFocusProxy(add);
    for (std::size_t i = 0; i < count; ++i) {
        const JsonPath path = list / i;
        const bool isOpen = page.focus().isOpen && page.focus().row == path;
        FormRow* row = addRow(page, column, path);
        QObject::connect(row, &FormRow::clicked, &page, [&page, path, isOpen] { page.reopen({path, !isOpen}); });
        if (isOpen) {
            QWidget* fields = makeActionFields(page, path);
            column.addWidget(fields);
            if (fields->focusProxy())
                page.setFocusProxy(fields);
        }
        const std::string_view block = blockKeyOf(page.at(path));
        if (block.empty())
            continue;
        auto* frame = new QFrame;
        frame->setObjectName(u"block"_s);
        frame->setStyleSheet(u"#block { border: none; border-left: 2px solid palette(mid); margin-left: 7px; }"_s);
        column.addWidget(frame);
        auto* inner = new QVBoxLayout(frame);
        inner->setContentsMargins(6, 0, 0, 0);
        inner->setSpacing(column.spacing());
        for (const Field& field : objectSchema(block).fields) {
            const QString word = field.key == "then"   ? MachinePage::tr("then")
                                 : field.key == "else" ? MachinePage::tr("otherwise")
                                                       : MachinePage::tr("do");
            if (field.key == "together")
                addBranches(page, *inner, path / field.key, translated(field.help));
            else if (field.key == "options")
                addAnswers(page, *inner, path / field.key);
            else if (field.schema->shape == Shape::List)
                addActions(page, *inner, path / field.key, word, translated(field.help), Look::Dim);
        }
    }
    addEnd(page, column, list);
    if (count >= longList)
        column.addWidget(
            appendsOnClick(makeAddButton(MachinePage::tr("Add action at the end: %1").arg(heading), help, true)), 0,
            Qt::AlignRight);
}

} // namespace

QToolButton* addListHeading(QBoxLayout& column, const QString& heading, const QString& help,
                            const QString& buttonName) {
    return addHeading(column, heading, help, buttonName, Look::Heading);
}

void addActionList(MachinePage& page, QBoxLayout& column, const JsonPath& list, const QString& heading,
                   const QString& help) {
    addActions(page, column, list, heading, help, Look::Heading);
}

void addCueList(MachinePage& page, QBoxLayout& column, ChartStateId state) {
    OpenMachine& machine = page.machine();
    const JsonPath owner = machine.chart().pathOf(state);
    QToolButton* button =
        addHeading(column, MachinePage::tr("Rules (cues)"), translated(objectSchema("state").field("cues")->help),
                   MachinePage::tr("Add cue"), Look::Heading);
    QObject::connect(button, &QToolButton::clicked, &page, [&machine, &page, state] {
        page.flush();
        machine.addCue(state);
    });
    for (const ChartCueId cue : machine.chart()[state].cues) {
        FormRow* row = addRow(page, column, machine.chart().pathOf({state, cue}));
        QObject::connect(row, &FormRow::clicked, &page,
                         [&machine, row] { machine.select({machine.chart().itemAt(row->path())}); });
    }
    addEnd(page, column, owner / "cues");
}

} // namespace footlight
