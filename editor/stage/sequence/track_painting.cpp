// How the rows of tracks look.

#include "editor/stage/sequence/track_rows.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/value_editor.h"
#include "engine/audio/mixer.h"

#include <QPainter>

namespace footlight {
namespace {

constexpr int peaksInSecond = 100;

QColor colorOf(TrackKind kind) {
    switch (kind) {
    case TrackKind::Path: return theme().blue;
    case TrackKind::Say: return theme().teal;
    case TrackKind::Sound: return theme().pink;
    case TrackKind::Message: return theme().violet;
    case TrackKind::Camera:
    case TrackKind::Fade: return theme().orange;
    case TrackKind::Unknown: return theme().error;
    default: return theme().green;
    }
}

/// Of the start of a long sound only, so that drawing never keeps the window waiting.
std::vector<float> peaksOf(const SharedSound& sound) {
    constexpr int rate = 8000;
    constexpr std::size_t mostSeconds = 30;
    Mixer mixer(rate);
    mixer.play(sound);
    std::vector<float> peaks;
    std::array<float, 2 * rate / peaksInSecond> samples{};
    while (!mixer.silent() && peaks.size() < mostSeconds * peaksInSecond) {
        mixer.mix(samples);
        peaks.push_back(std::max(-std::ranges::min(samples), std::ranges::max(samples)));
    }
    const float loudest = peaks.empty() ? 0 : std::ranges::max(peaks);
    for (float& peak : peaks)
        peak = loudest > 0 ? peak / loudest : 0;
    return peaks;
}

} // namespace

QString titleOf(const TrackName& track) {
    const std::array<QString, trackWords.size()> titles{
        TrackRows::tr("Path"),    TrackRows::tr("Order"), TrackRows::tr("Speech"), TrackRows::tr("Sound"),
        TrackRows::tr("Message"), TrackRows::tr("Fade"),  TrackRows::tr("Camera")};
    const auto word = std::ranges::find(trackWords, track.what) - trackWords.begin();
    const QString what = word == std::ssize(trackWords) ? labelOfKey(track.what) : titles[word];
    return track.player.empty() ? what : toQt(track.player) + QStringLiteral(" · ") + what;
}

void TrackRows::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.fillRect(rect(), theme().window);
    painter.setClipRect(titleWidth, 0, width(), height());
    painter.fillRect(QRectF(0, rulerHeight, std::min<double>(xOf(sequence_.length()), width()), height()),
                     theme().base);
    paintRuler(painter);
    for (std::size_t row = 0; const Json& track : sequence_.tracks().items) {
        const double y = yOf(row++);
        if (y < 0 || y > height() + rowHeight)
            continue;
        painter.setClipRect(0, rulerHeight, titleWidth, height());
        painter.setPen(theme().text);
        painter.drawText(
            QRectF(8, y - rowHeight / 2.0, titleWidth, rowHeight), Qt::AlignVCenter,
            painter.fontMetrics().elidedText(titleOf(TrackName::of(track)), Qt::ElideMiddle, titleWidth - 12));
        painter.setClipRect(titleWidth, rulerHeight, width(), height());
        paintTrack(painter, track, y);
    }
    painter.setClipping(false);
    painter.setPen(theme().dimText);
    painter.drawText(
        QRect(8, 0, titleWidth, rulerHeight), Qt::AlignVCenter,
        tr("%L1 s  tick %2").arg(sequence_.tick() / sequence_.tickRate(), 0, 'f', 2).arg(sequence_.tick()));
    if (sequence_.tracks().items.empty()) {
        painter.fillRect(rect().adjusted(titleWidth, rulerHeight, 0, 0), theme().base);
        painter.drawText(
            rect().adjusted(titleWidth + 20, rulerHeight, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
            tr("Click a moment on the ruler. Then drag something on the stage, or change it in the inspector."));
    }
    painter.setClipRect(titleWidth, 0, width(), height());
    painter.fillRect(QRectF(std::floor(std::clamp<double>(xOf(sequence_.tick()), 0, width())), 0, 2, height()),
                     theme().accent);
    if (const std::optional<QPointF> handle = stretchHandle()) {
        const double left = xOf(std::ranges::min(sequence_.selected(), {}, &KeyName::tick).tick);
        painter.fillRect(QRectF(left, handle->y() - 1, handle->x() - left, 2), theme().text);
        painter.fillRect(QRectF(-3, -4, 6, 8).translated(*handle), theme().text);
    }
    if (drag_ && drag_->kind == Drag::Kind::Band && drag_->hasMoved) {
        painter.setPen(theme().accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(drag_->from, drag_->to).normalized());
    }
}

void TrackRows::paintRuler(QPainter& painter) const {
    const double rate = sequence_.tickRate();
    double step = 0.25;
    while (step * rate * pixelsPerTick() < 44)
        step *= step == 2 ? 2.5 : 2;
    painter.setPen(theme().dimText);
    for (int line = toPixel(firstShown_ / (step * rate)); xOf(line * step * rate) < width(); ++line) {
        const double x = std::floor(xOf(line * step * rate));
        painter.fillRect(QRectF(x, 4, 1, height()), blend(theme().base, theme().border, 0.6));
        painter.drawText(QPointF(x + 5, 14), tr("%L1 s").arg(line * step));
    }
    painter.fillRect(0, rulerHeight - 1, width(), 1, hasFocus() ? theme().accent : theme().border);
}

void TrackRows::paintTrack(QPainter& painter, const Json& json, double y) {
    const TrackView track(json);
    const TrackName name = TrackName::of(json);
    const QColor color = colorOf(track.kind());
    const QColor faint = blend(theme().base, color, 0.35);
    const JsonItems& keys = track.keys();
    const auto within = [this](int tick) { return std::clamp<double>(xOf(tick), 0, width() + reach); };
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const Json& value = keys[i][sequence_keys::value];
        const double x = within(tickOfKey(keys[i]));
        double textLeft = x;
        const double end = i + 1 < keys.size() ? within(tickOfKey(keys[i + 1])) : width();
        if (track.kind() == TrackKind::Say) {
            painter.fillRect(QRectF(x, y - 8, std::min(end, within(track.endOf(keys[i]))) - x, 16), faint);
        } else if (track.kind() == TrackKind::Sound) {
            // Its name stands behind it, if there is room.
            if (const double waveEnd = paintWaveform(painter, keys[i], y); end - waveEnd > 48)
                textLeft = std::max(x, waveEnd - 6);
        } else if (track.isEased() && i + 1 < keys.size() && !sameValue(value, keys[i + 1][sequence_keys::value])) {
            painter.fillRect(QRectF(x, y - 2, end - x, 4), faint);
        }
        if (const int room = static_cast<int>(end - textLeft) - 12; !track.isEased() && room > 8) {
            painter.setPen(theme().text);
            const QString text = toQt(value.is(Json::Kind::Text) ? value.text : toJsonText(value));
            painter.drawText(QRectF(textLeft + 9, y - 9, room + 2, 18), Qt::AlignVCenter | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, room));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Json& key : keys) {
        const bool isSelected = sequence_.selected().contains({name, tickOfKey(key)});
        painter.setPen(QPen(isSelected ? theme().text : theme().base, isSelected ? 2 : 1));
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF({{-5, 0}, {0, -5}, {5, 0}, {0, 5}}).translated(within(tickOfKey(key)), y));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

double TrackRows::paintWaveform(QPainter& painter, const Json& key, double y) {
    const SharedLayout layout = sequence_.moment();
    const Item* item = layout ? layout->project().find(FileKind::Sound, key[sequence_keys::value].textOr()) : nullptr;
    const SharedSound sound = item ? layout->game().load(SoundId::at(item->index)).value_or(nullptr) : nullptr;
    double x = xOf(tickOfKey(key));
    if (!sound)
        return x;
    Waveform& waveform = waveforms_[item->name];
    if (waveform.sound != sound)
        waveform = {sound, peaksOf(sound)};
    const QColor color = blend(theme().base, theme().pink, 0.55);
    const double pixelsPerPeak = pixelsPerTick() * sequence_.tickRate() / peaksInSecond;
    for (const float peak : waveform.peaks) {
        if (const double half = 0.5 + peak * (rowHeight / 2.0 - 2); x > -pixelsPerPeak && x < width())
            painter.fillRect(QRectF(std::floor(x), y - half, std::ceil(pixelsPerPeak), 2 * half), color);
        x += pixelsPerPeak;
    }
    return x;
}

} // namespace footlight
