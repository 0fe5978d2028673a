#include "editor/cues/form/trigger_box.h"

#include "editor/cues/chart/edits.h"
#include "editor/cues/code/double_quotes.h"
#include "editor/cues/form/name_picker.h"
#include "editor/cues/form/page.h"
#include "editor/cues/form/typing_ahead.h"
#include "editor/cues/form/wording.h"
#include "editor/cues/open_machine.h"
#include "editor/cues/picking/topics.h"
#include "editor/cues/sentences/name_pictures.h"
#include "editor/ui/conversions.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/widgets/search_popup.h"
#include "engine/base/strings.h"
#include "engine/cues/syntax.h"

#include <QKeyEvent>

namespace footlight {
namespace {

using Argument = TriggerInfo::Argument;
using Choices = std::vector<SearchPopup::Choice>;

std::function<QIcon()> pictureOf(const MachinePage& page, const Sentence& sentence) {
    return [pictures = NamePictures(page.machine()), sentence] { return pictures.of(sentence); };
}

/// Each kind in plain words, and then each whole trigger as the diagram shows it. An id is code.
Choices choicesFor(const MachinePage& page) {
    Choices kinds;
    Choices wholes;
    const Inquiry inquiry = page.vocabulary().ask();
    for (const TriggerInfo& trigger : triggers()) {
        if (!inquiry.canHear(trigger))
            continue;
        const QString word = toQt(trigger.word);
        kinds.push_back(
            {.id = word, .text = titleOf(trigger.trigger), .name = word, .keywords = keywordsOf(trigger.trigger)});
        if (trigger.trigger == Trigger::Hit)
            std::ranges::rotate(kinds, kinds.end() - 1);
        for (const QString& name : namesToPick(page.vocabulary(), trigger)) {
            const QString code = word + u' ' + name;
            const Sentence said = page.reader().trigger(code.toStdString());
            wholes.push_back({.id = code, .text = said.text(), .picture = pictureOf(page, said), .name = code});
        }
    }
    std::ranges::move(wholes, std::back_inserter(kinds));
    return kinds;
}

bool isWholeTrigger(const TriggerParts& parts) {
    return parts.trigger && parts.trigger->argument != Argument::None && !parts.argument.empty();
}

/// A lone word is more likely half of a search, unless it names a truth value.
bool isCondition(const Vocabulary& vocabulary, const QString& text) {
    if (!isIdentifier(text.toStdString()))
        return parseExpression(text.toStdString()).has_value();
    return vocabulary.parameterFor(text.toStdString()).type == Type::Base::Boolean;
}

} // namespace

TriggerParts splitTrigger(std::string_view on) {
    const std::string_view text = trimmed(on);
    const std::size_t space = std::min(text.find(' '), text.size());
    return {findTrigger(text.substr(0, space)), std::string(trimmed(text.substr(space)))};
}

TriggerParts shownTrigger(std::string_view on) {
    return splitTrigger(on == "every 1" ? "" : on);
}

TriggerBox::TriggerBox(MachinePage& page, JsonPath cue) : QComboBox(&page), page_(page), cue_(std::move(cue)) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    if (const TriggerInfo* trigger = current().trigger) {
        addItem(titleOf(trigger->trigger));
        setToolTip(currentText());
    }
}

TriggerParts TriggerBox::current() const {
    return shownTrigger(page_.at(cue_ / "on").textOr());
}

void TriggerBox::showPopup() {
    setFocus();
    // This only lets the box's arrow come up again.
    hidePopup();
    openList();
}

void TriggerBox::keyPressEvent(QKeyEvent* event) {
    if (beginsSearch(*event))
        beginSearch(*openList(), *event);
    else
        QComboBox::keyPressEvent(event);
}

SearchPopup* TriggerBox::openList() {
    auto* popup = new SearchPopup(choicesFor(page_), this);
    popup->setPrompt(page_.reader().showsCode ? tr("Search, or type: after 2s") : tr("When does it happen?"));
    popup->offerTyped([this](const QString& text) -> Choices {
        if (const TriggerParts parts = splitTrigger(text.toStdString()); isWholeTrigger(parts))
            return {{text, text, titleOf(parts.trigger->trigger)}};
        const QString code = withSingleQuotes(text);
        return isCondition(page_.vocabulary(), code) ? Choices{{code, code, titleOf(Trigger::Always)}} : Choices();
    });
    if (const TriggerInfo* trigger = current().trigger)
        popup->setCurrent(toQt(trigger->word));
    connect(popup, &SearchPopup::chosen, this, &TriggerBox::take);
    // As wide as the form and no wider, so that the arrow in question stays in sight.
    popup->showAt(page_.mapToGlobal(QPoint(0, geometry().bottom() + 1)), page_.width());
    return popup;
}

void TriggerBox::take(const QString& choice) {
    const std::string code = choice.toStdString();
    const TriggerParts chosen = splitTrigger(code);
    const TriggerParts old = current();
    if (!isWholeTrigger(chosen) && (!chosen.trigger || !chosen.argument.empty())) {
        // A cue with only a condition must lead to a state.
        write(page_.at(cue_ / "to") ? "" : "every 1", "do", code);
    } else if (isWholeTrigger(chosen) || chosen.trigger->argument == Argument::None) {
        // A cue with only a condition must lead to a state.
        write(code.empty() && !page_.at(cue_ / "to") ? "every 1" : code, code.empty() ? "if" : "do");
    } else if (chosen.trigger->argument == Argument::OptionalName) {
        write(code, "on");
    } else if (chosen.trigger->argument == Argument::Ticks) {
        write(code + ' ' + (isWholeTrigger(old) && old.trigger->argument == Argument::Ticks ? old.argument : "1s"),
              "on");
    } else if (const QStringList names = namesToPick(page_.vocabulary(), *chosen.trigger);
               !names.isEmpty() || chosen.trigger->names == NameKind::Message) {
        askForName(*chosen.trigger, names);
    } else {
        write(std::string(chosen.trigger->example), "on");
    }
}

void TriggerBox::askForName(const TriggerInfo& trigger, const QStringList& names) {
    Choices choices;
    for (const QString& name : names)
        choices.push_back({name, name, {}, pictureOf(page_, Sentence::ofName(name, trigger.names))});
    SearchPopup* popup = makeNamePopup(page_.machine().studio(), trigger.names, {}, this, {}, std::move(choices));
    popup->setCurrent(toQt(current().argument));
    connect(popup, &SearchPopup::chosen, this, [this, &trigger](const QString& name) {
        write(std::string(trigger.word) + ' ' + name.toStdString(), "do");
    });
    popup->showBelow(this);
}

void TriggerBox::write(const std::string& on, const char* next, const std::string& condition) {
    const std::string& file = page_.machine().file();
    page_.restructure(tr("Change trigger"),
                      [&](Edit& edit) {
                          if (!condition.empty())
                              edit.set(file, cue_ / "if", Json::ofText(condition));
                          setOrRemove(edit, file, cue_ / "on", on.empty() ? Json{} : Json::ofText(on));
                      },
                      {cue_ / next});
}

} // namespace footlight
