#include "editor/project/settings_page.h"

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/project/speakers_form.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/values/speakers.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace footlight {
namespace {

constexpr const char* renamesKey = "renamed";

/// The rest have pages of their own, or are not for the user to choose.
bool belongsInForm(const Field& field) {
    const Shape shape = field.schema->shape;
    return shape != Shape::Map && shape != Shape::Object && shape != Shape::List && field.key != "format" &&
           field.key != "editor" && field.key != "note";
}

/// In a player or a scene, these keys of the dialogue mean something else.
QString labelOf(const Field& field) {
    return field.key == "frame"        ? SettingsPage::tr("Box sprite")
           : field.key == "background" ? SettingsPage::tr("Box colour")
           : field.key == "color"      ? SettingsPage::tr("Text colour")
                                       : labelOfKey(field.key);
}

} // namespace

SettingsPage::SettingsPage(Studio& studio) : GamePage(studio), speakers_(new SpeakersForm(studio)) {
    QWidget* game = makeForm(objectSchema("game"), {});
    addRenamesRow(*game);
    addSection(tr("Game"), tr("What the game is called, how large it is, and where it starts."), game);
    addSection(tr("Dialogue"), tr("How the box of say(…) and choose(…) looks."),
               makeForm(objectSchema("dialogue"), {"dialogue"}));
    addSection(tr("Speakers"), tr("Those who have lines in a script. Each mood is a frame of the portrait."),
               speakers_);
    SettingsPage::refresh();
}

QWidget* SettingsPage::makeForm(const Schema& schema, const JsonPath& object) {
    std::vector<const Field*> fields;
    for (const Field& field : schema.fields) {
        if (belongsInForm(field))
            fields.push_back(&field);
    }
    std::ranges::stable_partition(fields, [](const Field* field) { return field->key != "id"; });
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setColumnMinimumWidth(0, 110);
    grid->setColumnStretch(2, 1);
    for (const Field* field : fields) {
        auto* label = new QLabel(labelOf(*field));
        ValueEditor* editor = makeValueEditor(studio(), *field->schema);
        editor->setObjectName(toQt(field->key));
        editor->setAccessibleName(label->text());
        editor->setFixedWidth(280);
        label->setBuddy(editor);
        if (auto* names = qobject_cast<NameEditor*>(editor))
            names->setOptional(!field->required);
        auto* help = new QLabel(translated(field->help));
        help->setWordWrap(true);
        setLook(help, Look::Dim);
        const int row = grid->rowCount();
        grid->addWidget(label, row, 0);
        grid->addWidget(editor, row, 1);
        grid->addWidget(help, row, 2);

        const JsonPath path = object / field->key;
        settings_.push_back({path, editor, parseJson(field->defaultJson).value_or(Json())});
        connect(editor, &ValueEditor::edited, this, [this, path, label](const Json& value) {
            Edit edit(document(), tr("Set %1").arg(label->text()), "setting " + label->text());
            edit.set(file, path, value);
            edit.commit();
            refresh();
        });
        connect(editor, &ValueEditor::finished, &document(), &Document::endMerging);
    }
    return form;
}

void SettingsPage::addRenamesRow(QWidget& form) {
    auto* forget = new QPushButton(tr("Forget Them"));
    forget->setObjectName("forget_renames");
    auto* help = new QLabel(tr("Players' saves need them to follow what you have renamed. Forget them only before your "
                               "first release."));
    help->setWordWrap(true);
    setLook(help, Look::Dim);
    renamesRow_ = {new QLabel(tr("Former names")), forget, help};
    auto* grid = qobject_cast<QGridLayout*>(form.layout());
    const int row = grid->rowCount();
    for (int column = 0; column < renamesRow_.size(); ++column)
        grid->addWidget(renamesRow_[column], row, column);
    connect(forget, &QPushButton::clicked, this, [this] {
        Edit edit(document(), tr("Forget former names"));
        edit.remove(file, {renamesKey});
        edit.commit();
    });
}

void SettingsPage::refresh() {
    for (QWidget* part : std::as_const(renamesRow_))
        part->setHidden(document().json(file)[renamesKey].items.empty());
    speakers_->refresh();
    for (const Setting& setting : settings_) {
        const Json& value = valueAt(document().json(file), setting.path);
        setting.editor->setValue(value.kind == Json::Kind::Missing ? setting.usual : value);
    }
}

void SettingsPage::reveal(const Place& place) {
    const JsonPath path = pathAt(document().json(file), place.span.begin);
    if (!path.empty() && path[0].key == speakersKey)
        speakers_->bringIntoView();
    for (const Setting& setting : settings_) {
        if (std::ranges::mismatch(setting.path, path).in1 == setting.path.end())
            setting.editor->setFocus();
    }
}

} // namespace footlight
