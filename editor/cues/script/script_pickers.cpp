#include "editor/cues/script/script_pickers.h"

#include "editor/cues/form/catalogue.h"
#include "editor/cues/open_machine.h"
#include "editor/cues/script/script_edit.h"
#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/values/speakers.h"
#include "editor/ui/widgets/search_popup.h"
#include "engine/cues/syntax.h"

namespace footlight {
namespace {

using namespace Qt::StringLiterals;
using Choices = std::vector<SearchPopup::Choice>;

SearchPopup& makePopup(Studio& studio, ScriptEdit& script, Choices choices,
                       const std::function<void(const QString&)>& write) {
    auto* popup = new SearchPopup(std::move(choices), &script);
    QObject::connect(&studio.thumbnails(), &Thumbnails::changed, popup, &SearchPopup::refresh);
    QObject::connect(popup, &SearchPopup::chosen, &script, [&script, write](const QString& id) {
        emit script.paused();
        write(id);
        emit script.paused();
        script.setFocus();
    });
    return *popup;
}

void showAtCursor(SearchPopup& popup, const ScriptEdit& script, int width) {
    popup.showAt(script.viewport()->mapToGlobal(script.cursorRect().bottomLeft()), width);
}

} // namespace

void pickSpeaker(OpenMachine& machine, ScriptEdit& script) {
    Studio& studio = machine.studio();
    Choices choices;
    for (const Json& speaker : speakersOf(studio.document()).items) {
        for (const QString& mood : QStringList{QString()} + moodsOf(studio.document(), speaker.key)) {
            const QString name = speakerPrefix(toQt(speaker.key), mood).chopped(speaker.key.empty() ? 0 : 2);
            choices.push_back({name, name, {}, [&studio, key = speaker.key, mood] {
                                   return portraitOf(studio, key, mood.toStdString());
                               }});
        }
    }
    choices.push_back({{}, ScriptEdit::tr("Nobody")});
    SearchPopup& popup = makePopup(studio, script, std::move(choices), [&](const QString& name) {
        const ScriptLine line = readScriptLine(name + u':');
        if (!line.speaker.isEmpty())
            machine.edit(ScriptEdit::tr("Add speaker"),
                         [&](Edit& edit) { addSpeaker(edit, line.speaker.toStdString(), line.mood.toStdString()); });
        if (name.isEmpty() || !line.speaker.isEmpty())
            script.setSpeaker(line.speaker, line.mood);
    });
    popup.setPictureSide(32);
    popup.allowNew();
    showAtCursor(popup, script, 260);
}

void pickScriptAction(OpenMachine& machine, ScriptEdit& script, const JsonPath& place) {
    const auto vocabulary = std::make_shared<const Vocabulary>(Vocabulary(machine).at(place));
    const std::vector<CatalogueEntry> entries = actionCatalogue(*vocabulary);
    Choices choices;
    choices.reserve(entries.size());
    for (const CatalogueEntry& entry : entries)
        choices.push_back({QString::number(choices.size()), entry.title, entry.help});
    SearchPopup& popup =
        makePopup(machine.studio(), script, std::move(choices), [&script, vocabulary, entries](const QString& id) {
            script.beginLine(id.startsWith(u'>') ? id : writeScript(entries[id.toUInt()].actions()));
        });
    popup.setPrompt(ScriptEdit::tr("Search, or type a statement, such as: game.score += 10"));
    popup.offerTyped([](const QString& text) {
        return text.trimmed().isEmpty() ? Choices() : Choices{{u"> "_s + text.trimmed(), u"> "_s + text.trimmed()}};
    });
    showAtCursor(popup, script, 620);
}

void pickEffect(OpenMachine& machine, ScriptEdit& script) {
    Studio& studio = machine.studio();
    const auto sign = [](const QString& name) { return [name] { return icon(name); }; };
    // An id is what goes before the selected text, and on a second line what goes after it.
    Choices choices{{u"[wave]\n[/wave]"_s, ScriptEdit::tr("Waving letters"), {}, sign(u"curve"_s)},
                    {u"[shake]\n[/shake]"_s, ScriptEdit::tr("Shaking letters"), {}, sign(u"spray"_s)},
                    {u"[color=#ffd866]\n[/color]"_s, ScriptEdit::tr("Coloured letters"), {}, sign(u"palette"_s)}};
    for (const InputBinding& input : studio.document().stagedGame()->inputs)
        choices.push_back({u"{key_icon('%1')}"_s.arg(toQt(escapeForQuotes(input.name))), toQt(input.name),
                           ScriptEdit::tr("Its key or button"), sign(u"gamepad"_s)});
    for (const Item& sprite : studio.document().project().items(FileKind::Sprite))
        choices.push_back({u"[icon=%1]"_s.arg(toQt(sprite.name)), toQt(sprite.name), ScriptEdit::tr("As an icon"),
                           [&studio, item = ItemRef::of(sprite)] { return studio.thumbnails().icon(item, 0); }});
    showAtCursor(
        makePopup(studio, script, std::move(choices),
                  [&script](const QString& id) { script.wrap(id.section(u'\n', 0, 0), id.section(u'\n', 1)); }),
        script, 340);
}

} // namespace footlight
