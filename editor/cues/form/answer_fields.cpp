#include "editor/cues/form/answer_fields.h"

#include "editor/cues/form/argument_field.h"
#include "editor/cues/form/fields.h"
#include "editor/cues/open_machine.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/values/speakers.h"

#include <QFormLayout>
#include <QToolButton>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;

ArgumentField* makeTextField(MachinePage& page, const JsonPath& path) {
    auto* field = new ArgumentField(page.vocabulary().at(path), {{"text", Type::Base::Markup}});
    page.watch([&page, field, path] { field->showCode(page.at(path).text); });
    QObject::connect(field, &ArgumentField::edited, &page, [&page, path](const std::string& code) {
        page.write(path, Json::ofText(code.empty() ? "''" : code));
    });
    return field;
}

NameEditor* makeNameField(MachinePage& page, const JsonPath& path, NameKind kind) {
    auto* names = new NameEditor(page.machine().studio(), kind);
    page.watch([&page, names, path] { names->setValue(page.at(path)); });
    QObject::connect(names, &ValueEditor::edited, &page, [&page, path](const Json& name) { page.write(path, name); });
    return names;
}

QToolButton* makeButton(const QString& iconName, const QString& text) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(icon(iconName));
    button->setText(text);
    button->setToolTip(text);
    button->setAccessibleName(text);
    return button;
}

} // namespace

QWidget* addQuestionFields(MachinePage& page, QFormLayout& fields, const JsonPath& block) {
    ArgumentField* question = makeTextField(page, block / "choose");
    addField(fields, MachinePage::tr("Question"), question);
    addField(fields, MachinePage::tr("Speaker"), makeNameField(page, block / "speaker", NameKind::Speaker));
    NameEditor* mood = makeNameField(page, block / "mood", NameKind::Mood);
    mood->setNames([&page, block] { return moodsOf(page.machine().document(), page.at(block / "speaker").text); });
    addField(fields, MachinePage::tr("Mood"), mood);
    return question;
}

QWidget* makeAnswerFields(MachinePage& page, const JsonPath& answer) {
    const std::size_t number = *answer.back().index + 1;
    ArgumentField* text = makeTextField(page, answer / "text");
    text->setName(MachinePage::tr("Answer %1").arg(number));
    ArgumentField* condition = page.makeValueField(answer / "if", ValueSlot::condition(true),
                                                   MachinePage::tr("Condition of answer %1").arg(number));
    condition->setToolTip(MachinePage::tr("Only if…"));
    QToolButton* remove = makeButton(u"delete"_s, MachinePage::tr("Remove answer %1").arg(number));
    QObject::connect(remove, &QToolButton::clicked, &page, [&page, answer] {
        page.restructure(MachinePage::tr("Remove answer"),
                         [&](Edit& edit) { edit.remove(page.machine().file(), answer); }, {parentOf(parentOf(answer))});
    });
    auto* fields = new QWidget;
    auto* grid = new QGridLayout(fields);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setSpacing(2);
    grid->addWidget(text, 0, 0);
    grid->addWidget(remove, 0, 1, Qt::AlignTop);
    grid->addWidget(condition, 1, 0);
    if (page.focus().row == answer)
        page.setFocusProxy(text);
    return fields;
}

QWidget* makeAddAnswerButton(MachinePage& page, const JsonPath& answers) {
    QToolButton* add = makeButton(u"add"_s, MachinePage::tr("Add answer"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(add, &QToolButton::clicked, &page, [&page, answers] {
        const Json answer = Json::object().set("text", Json::ofText("''"));
        page.restructure(MachinePage::tr("Add answer"),
                         [&](Edit& edit) { edit.append(page.machine().file(), answers, answer); },
                         {answers / page.at(answers).items.size()});
    });
    return add;
}

} // namespace footlight
