#include "editor/cues/form/name_picker.h"

#include "editor/cues/open_machine.h"
#include "editor/cues/sentences/code_switch.h"
#include "editor/cues/sentences/patterns.h"
#include "editor/ui/conversions.h"
#include "editor/ui/values/key_editor.h"
#include "editor/ui/values/name_editor.h"

#include <QBoxLayout>

namespace footlight {

using namespace Qt::StringLiterals;

QStringList namesToPick(const Vocabulary& vocabulary, NameKind kind) {
    const QStringList names = vocabulary.names(kind);
    return kind == NameKind::Player ? QStringList{u"self"_s, u"other"_s}.mid(!vocabulary.ownerIsPlayer()) + names
                                    : names;
}

QStringList namesToPick(const Vocabulary& vocabulary, const TriggerInfo& trigger) {
    QStringList names = vocabulary.namesAfter(trigger);
    // A director hears clicks in zones, and a player those on its picture or else anywhere.
    if (trigger.names == NameKind::Zone)
        names.removeIf([&](const QString& name) { return (name == u"scene") != vocabulary.ownerIsPlayer(); });
    // Most things wait for the hero.
    if (const qsizetype hero = names.indexOf(u"hero"_s); hero > 0 && vocabulary.machine().title() != u"hero")
        names.move(hero, 0);
    return names;
}

NamePicker::NamePicker(Studio& studio, const Vocabulary& vocabulary, NameKind kind, bool optional, QWidget* parent)
    : QWidget(parent), names_(new NameEditor(studio, kind, this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(names_);
    setFocusProxy(names_);
    names_->setOptional(optional);
    if (kind == NameKind::Player && !CodeSwitch::of(studio).isOn()) {
        for (const Builtin word : {Builtin::Self, Builtin::Other})
            spoken_.emplace_back(toQt(describe(word).name), patternOf(word, false));
    }
    names_->setNames([this, vocabulary, kind] {
        QStringList names = namesToPick(vocabulary, kind);
        for (const auto& [word, plain] : spoken_)
            std::ranges::replace(names, word, plain);
        return names;
    });
    const auto pick = [this](const Json& name) {
        const auto word = std::ranges::find(spoken_, toQt(name.textOr()), &std::pair<QString, QString>::second);
        emit picked(word == spoken_.end() ? std::string(name.textOr()) : word->first.toStdString());
    };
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

void NamePicker::setNames(std::function<QStringList()> names) {
    names_->setNames(std::move(names));
}

void NamePicker::setNoneText(const QString& text) {
    names_->setNoneText(text);
}

void NamePicker::showName(const std::string& name) {
    const auto word = std::ranges::find(spoken_, toQt(name), &std::pair<QString, QString>::first);
    names_->setValue(name.empty() ? Json{} : Json::ofText(word == spoken_.end() ? name : word->second.toStdString()));
}

} // namespace footlight
