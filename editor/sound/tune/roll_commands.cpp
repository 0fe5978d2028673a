#include "editor/sound/tune/roll_commands.h"

#include "editor/sound/tune/piano_roll.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/widgets/search_popup.h"

#include <QClipboard>
#include <QMimeData>

namespace footlight::sound {
namespace {

constexpr const char* notesMimeType = "application/x-footlight-notes";

void askForMarker(TuneSession& session, PianoRoll& roll, int step) {
    Studio& studio = session.sound.studio;
    // A click on a marker's label is one near its step.
    const std::vector<Tune::Marker>& markers = session.pattern().markers;
    const auto old = std::ranges::find_if(
        markers, [&](const Tune::Marker& marker) { return step == marker.step || step == marker.step + 1; });
    QStringList names = namesIn(studio, NameKind::Message);
    if (old != markers.end()) {
        step = old->step;
        names.prepend(QString());
    }
    SearchPopup* popup = makeNamePopup(studio, NameKind::Message, names, &roll, PianoRoll::tr("Remove the marker"));
    popup->setPrompt(PianoRoll::tr("The message that cues hear here"));
    QObject::connect(popup, &SearchPopup::chosen, &roll, [&session, step](const QString& message) {
        session.editPattern(PianoRoll::tr("Set a marker"), [&](Tune::Pattern& pattern) {
            std::erase_if(pattern.markers, [&](const Tune::Marker& marker) { return marker.step == step; });
            if (!message.isEmpty())
                pattern.markers.push_back({step, message.toStdString()});
        });
    });
    const RollLayout layout = roll.rollLayout();
    popup->showAt(roll.viewport()->mapToGlobal(QPoint(qRound(layout.xOf(step)), layout.grid.top())), 260);
}

} // namespace

QAction* addRollCommands(TuneSession& session, PianoRoll& roll) {
    NoteSheet& sheet = roll.sheet();
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& run) {
        return session.sound.studio.actions().addTo(&roll, spec, [&roll, run] {
            if (!roll.sheet().keys().empty())
                run();
            roll.viewport()->update();
        });
    };
    const auto copy = [&sheet] {
        auto* data = new QMimeData;
        data->setData(notesMimeType, sheet.copy());
        QGuiApplication::clipboard()->setMimeData(data);
    };
    const auto remove = [&] {
        sheet.removeSelected();
        roll.commit(PianoRoll::tr("Remove notes"));
    };
    add(specOf(Common::Copy), copy);
    add(specOf(Common::Delete), remove);
    add(specOf(Common::Cut), [=] {
        copy();
        remove();
    });
    add(specOf(Common::Paste), [&] {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
            sheet.paste(data->data(notesMimeType), roll.cursorCell().x());
        roll.commit(PianoRoll::tr("Paste notes"));
    });
    add(specOf(Common::Duplicate), [&] {
        QRect cells;
        for (const Tune::Note& note : sheet.selected())
            cells |= sheet.cellsOf(note);
        const int beat = session.tune().steps;
        sheet.paste(sheet.copy(), cells.left() + (cells.width() + beat - 1) / beat * beat);
        roll.commit(PianoRoll::tr("Duplicate notes"));
    });
    add(specOf(Common::SelectAll), [&sheet] { sheet.select(sheet.bounds()); });
    add(specOf(Common::Deselect), [&sheet] { sheet.select({}); });
    for (const auto& [command, factor] :
         {std::pair{Common::ZoomIn, 1.5}, {Common::ZoomOut, 1 / 1.5}, {Common::ZoomToFit, 0.0}})
        add(specOf(command), [&roll, by = factor] { roll.zoom(by, roll.width() / 2); });

    QObject::connect(&roll, &PianoRoll::markerRequested, &roll, [&](int step) { askForMarker(session, roll, step); });
    return add({"sound.marker", PianoRoll::tr("Marker…"), "flag", "Ctrl+K", Menu::Edit, 20},
               [&] { askForMarker(session, roll, roll.cursorCell().x()); });
}

} // namespace footlight::sound
