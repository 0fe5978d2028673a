#include "editor/cues/form/name_picker.h"

#include "editor/ui/key_editor.h"
#include "editor/ui/name_editor.h"
#include "engine/cues/syntax.h"

#include <QBoxLayout>

namespace footlight {

NamePicker::NamePicker(Studio& studio, const Vocabulary& vocabulary, NameKind kind, bool optional, QWidget* parent)
    : QWidget(parent), names_(new NameEditor(studio, kind, this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(names_);
    setFocusProxy(names_);
    names_->setOptional(optional);
    names_->setNames([vocabulary, kind] {
        QStringList names = vocabulary.names(kind);
        if (kind == NameKind::Player) {
            names.removeIf([](const QString& name) { return !isIdentifier(name.toStdString()); });
            names =
                QStringList{QStringLiteral("self"), QStringLiteral("other")}.mid(!vocabulary.ownerIsPlayer()) + names;
        } else if (kind == NameKind::Input) {
            names << QStringLiteral("any");
        } else if (kind == NameKind::Zone && vocabulary.ownerIsPlayer()) {
            names = QStringList{QStringLiteral("scene")};
        }
        return names;
    });
    const auto pick = [this](const Json& name) { emit picked(std::string(name.textOr())); };
    connect(names_, &ValueEditor::edited, this, pick);
    if (kind != NameKind::Input)
        return;
    auto* key = new KeyEditor(this);
    key->setPrompt(tr("or press a key…"));
    key->setAccessibleName(tr("Press a key"));
    column->addWidget(key);
    connect(key, &ValueEditor::edited, this, pick);
    connect(key, &ValueEditor::finished, key, [key] { key->setValue({}); });
}

void NamePicker::showName(const std::string& name) {
    names_->setValue(name.empty() ? Json{} : Json::ofText(name));
}

} // namespace footlight
