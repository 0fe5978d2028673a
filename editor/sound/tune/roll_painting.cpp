#include "editor/sound/tune/roll_painting.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "engine/project/sound/note_text.h"

namespace footlight::sound {
namespace {

class RollPainter {
public:
    RollPainter(QPainter& painter, const TuneSession& session, const NoteSheet& sheet, const RollLayout& layout,
                const RollMarks& marks)
        : painter_(painter), session_(session), tune_(session.tune()), sheet_(sheet), layout_(layout), marks_(marks),
          inView_(QRect(layout.cellAt(layout.grid.topLeft()), layout.cellAt(layout.grid.bottomRight())) &
                  sheet.bounds()) {}

    void paint() {
        const QRect grid = layout_.grid;
        painter_.fillRect(QRect(QPoint(), grid.bottomRight()), theme().window);
        painter_.setClipRect(grid);
        paintGrid();
        paintNotes();
        paintMarks();
        painter_.setClipRect(0, grid.top(), grid.left(), grid.height());
        paintNames();
        painter_.setClipRect(grid.left(), 0, grid.width(), grid.bottom());
        paintRuler();
    }

private:
    static QColor shade(double share) { return blend(theme().base, theme().text, share); }

    bool isRoot(int key) const { return !session_.playsDrums() && key % 12 == tune_.root; }
    /// With no scale to show, the black keys are shaded as on a piano.
    bool isShaded(int key) const {
        if (session_.playsDrums())
            return key % 2 == 1;
        return tune_.scale == Tune::Scale::Chromatic ? Tune::keyNames[key % 12].size() > 1 : !isInScale(tune_, key);
    }

    void paintGrid() {
        for (int row = inView_.top(); row <= inView_.bottom(); ++row) {
            const int key = sheet_.keys()[row];
            const QRect strip = layout_.rectOf({0, row, sheet_.steps(), 1});
            painter_.fillRect(strip, isRoot(key) ? blend(theme().base, theme().accent, 0.12)
                                                 : shade(isShaded(key) ? 0.05 : 0));
            painter_.fillRect(strip.left(), strip.bottom(), strip.width(), 1, shade(0.08));
        }
        const QRect all = layout_.rectOf(sheet_.bounds());
        for (int step = inView_.left(); step <= inView_.right() + 1; ++step) {
            const double strength = step % tune_.stepsInBar() == 0 ? 0.4 : step % tune_.steps == 0 ? 0.2 : 0.07;
            painter_.fillRect(qRound(layout_.xOf(step)), all.top(), 1, all.height(), shade(strength));
        }
    }

    void paintNote(const Tune::Note& note, const QColor& fill, const QColor& edge) {
        const QRect cells = sheet_.cellsOf(note);
        if (!cells.intersects(inView_))
            return;
        painter_.setBrush(fill);
        painter_.setPen(edge);
        painter_.drawRoundedRect(QRectF(layout_.rectOf(cells)).adjusted(1.5, 0.5, -0.5, -1.5), 2, 2);
    }

    void paintNotes() {
        painter_.setRenderHint(QPainter::Antialiasing);
        for (const Tune::Note& note : session_.pattern().notes) {
            const bool sharesRows = !session_.playsDrums() && tune_.voices[note.voice].drums.empty();
            if (note.voice != session_.voiceIndex() && sharesRows && sheet_.keys()[sheet_.rowOf(note.key)] == note.key)
                paintNote(note, blend(theme().base, colorOfVoice(note.voice), 0.14),
                          blend(theme().base, colorOfVoice(note.voice), 0.3));
        }
        const QColor ink = colorOfVoice(session_.voiceIndex());
        const auto fillOf = [&](const Tune::Note& note) {
            return blend(theme().base, ink, 0.3 + 0.007 * note.percent);
        };
        for (const Tune::Note& note : sheet_.unselected())
            paintNote(note, fillOf(note), ink);
        for (const Tune::Note& note : sheet_.selected())
            paintNote(note, blend(fillOf(note), theme().text, 0.3), theme().text);
        painter_.setRenderHint(QPainter::Antialiasing, false);
    }

    void paintMarks() {
        painter_.setBrush(Qt::NoBrush);
        painter_.setPen(marks_.hasFocus ? theme().accent : theme().border);
        painter_.drawRect(
            layout_.rectOf(marks_.marquee.value_or(QRect(marks_.cursor, QSize(1, 1)))).adjusted(0, -1, 0, -1));
    }

    void paintNames() {
        for (int row = inView_.top(); row <= inView_.bottom(); ++row) {
            const int key = sheet_.keys()[row];
            const QRect strip(0, layout_.rectOf({0, row, 1, 1}).top(), layout_.grid.left() - 2, layout_.rowHeight - 1);
            painter_.fillRect(strip, marks_.heldKeys.contains(key) ? theme().selection
                                     : isShaded(key)               ? theme().window
                                                                   : theme().raised);
            painter_.setPen(isRoot(key) || session_.playsDrums() ? theme().text : theme().dimText);
            const QString name = session_.playsDrums() ? toQt(session_.voice()->drums[key].name).replace('_', ' ')
                                                       : toQt(nameOfKey(key));
            if (strip.center().y() - 4 >= layout_.grid.top())
                painter_.drawText(strip.adjusted(2, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, name);
        }
    }

    void paintRuler() {
        const int height = layout_.grid.top();
        const auto textBox = [&](int step) { return QRect(qRound(layout_.xOf(step)) + 5, 1, 300, height - 3); };
        painter_.setPen(theme().dimText);
        for (int bar = 0; bar < session_.pattern().bars; ++bar) {
            painter_.fillRect(qRound(layout_.xOf(bar * tune_.stepsInBar())), 4, 1, height - 4, shade(0.4));
            painter_.drawText(textBox(bar * tune_.stepsInBar()), Qt::AlignVCenter, QString::number(bar + 1));
        }
        painter_.setPen(theme().text);
        for (const Tune::Marker& marker : session_.pattern().markers) {
            QRect label = textBox(marker.step);
            label.setWidth(painter_.fontMetrics().horizontalAdvance(toQt(marker.message)));
            painter_.fillRect(label.adjusted(-5, 0, 5, 0), blend(theme().window, theme().warning, 0.35));
            painter_.fillRect(label.left() - 5, 1, 1, layout_.grid.bottom(), theme().warning);
            painter_.drawText(label, Qt::AlignVCenter, toQt(marker.message));
        }
        if (marks_.playhead)
            painter_.fillRect(qRound(layout_.xOf(*marks_.playhead)), 0, 2, layout_.grid.bottom(), theme().text);
    }

    QPainter& painter_;
    const TuneSession& session_;
    const Tune& tune_;
    const NoteSheet& sheet_;
    const RollLayout& layout_;
    const RollMarks& marks_;
    QRect inView_;
};

} // namespace

QRect RollLayout::rectOf(const QRect& cells) const {
    const int left = qRound(xOf(cells.left()));
    return {left, grid.top() - scroll.y() + cells.top() * rowHeight, qRound(xOf(cells.right() + 1)) - left,
            cells.height() * rowHeight};
}

QPoint RollLayout::cellAt(QPoint place) const {
    const QPointF inSheet = place - grid.topLeft() + scroll;
    return {static_cast<int>(std::floor(inSheet.x() / stepWidth)),
            static_cast<int>(std::floor(inSheet.y() / rowHeight))};
}

QColor colorOfVoice(int voice) {
    const std::array colors{theme().blue, theme().green, theme().violet, theme().orange, theme().pink, theme().teal};
    return colors[std::max(voice, 0) % colors.size()];
}

void paintRoll(QPainter& painter, const TuneSession& session, const NoteSheet& sheet, const RollLayout& layout,
               const RollMarks& marks) {
    RollPainter(painter, session, sheet, layout, marks).paint();
}

} // namespace footlight::sound
