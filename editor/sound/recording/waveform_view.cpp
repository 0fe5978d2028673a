#include "editor/sound/recording/waveform_view.h"

#include "editor/ui/look/theme.h"

#include <QScrollBar>

namespace footlight::sound {
namespace {

constexpr int strip = 22;
constexpr int margin = 12;
constexpr double mostPixelsInFrame = 8;

bool isOfLoop(Cut cut) {
    return cut == Cut::LoopStart || cut == Cut::LoopEnd;
}

} // namespace

std::size_t frameOf(const RecordedSound& sound, Cut cut) {
    const FrameRange range = isOfLoop(cut) ? sound.loop.value_or(sound.trim) : sound.trim;
    return cut == Cut::Start || cut == Cut::LoopStart ? range.begin : std::min(range.end, sound.file->frames);
}

WaveformView::WaveformView() {
    setAccessibleName(tr("Waveform"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
}

void WaveformView::setWaveform(std::shared_ptr<const Waveform> waveform) {
    waveform_ = std::move(waveform);
    sound_ = {waveform_ ? waveform_->file() : nullptr};
    zoom_ = 1;
    layOut();
}

void WaveformView::setSound(const RecordedSound& sound) {
    sound_ = sound;
    viewport()->update();
}

void WaveformView::setPlayhead(std::optional<double> frame) {
    if (std::exchange(playhead_, frame) != frame)
        viewport()->update();
}

QRect WaveformView::plot() const {
    return viewport()->rect().adjusted(margin, 2 * strip, -margin, -strip);
}

double WaveformView::framesInPixel() const {
    return std::max(static_cast<double>(sound_.file->frames), 1.0) / (zoom_ * std::max(plot().width(), 1));
}

double WaveformView::xOf(double frame) const {
    return margin + (frame - horizontalScrollBar()->value()) / framesInPixel();
}

std::size_t WaveformView::frameAt(double x) const {
    const double frame = std::round(horizontalScrollBar()->value() + (x - margin) * framesInPixel());
    return static_cast<std::size_t>(std::clamp(frame, 0.0, static_cast<double>(sound_.file->frames)));
}

QPoint WaveformView::handleOf(Cut cut) const {
    const double x = std::clamp(xOf(static_cast<double>(frameOf(sound_, cut))), -1000.0, width() + 1000.0);
    return {qRound(x), isOfLoop(cut) ? plot().bottom() + strip / 2 : plot().top() - strip / 2};
}

std::optional<Cut> WaveformView::cutAt(QPoint place) const {
    if (!waveform_)
        return {};
    const bool isLower = place.y() > plot().center().y();
    const auto distanceTo = [&](Cut cut) { return std::abs(handleOf(cut).x() - place.x()); };
    const Cut nearest = isLower ? std::ranges::min(Cut::LoopStart, Cut::LoopEnd, {}, distanceTo)
                                : std::ranges::min(Cut::Start, Cut::End, {}, distanceTo);
    // In a handle's strip, a click anywhere fetches it.
    const bool isInStrip = place.y() > plot().bottom() || (place.y() < plot().top() && place.y() > strip);
    return isInStrip || distanceTo(nearest) <= 6 ? std::optional(nearest) : std::nullopt;
}

void WaveformView::zoom(double factor, double x) {
    if (!waveform_)
        return;
    const auto held = static_cast<double>(frameAt(x));
    zoom_ = std::clamp(zoom_ * factor, 1.0, std::max(zoom_ * framesInPixel() * mostPixelsInFrame, 1.0));
    layOut();
    horizontalScrollBar()->setValue(qRound(held - (x - margin) * framesInPixel()));
}

void WaveformView::layOut() {
    columns_.clear();
    if (waveform_) {
        const int shown = qRound(framesInPixel() * plot().width());
        horizontalScrollBar()->setPageStep(shown);
        horizontalScrollBar()->setSingleStep(std::max(shown / 20, 1));
        horizontalScrollBar()->setRange(0, static_cast<int>(sound_.file->frames) - shown);
        columns_ = waveform_->extents(horizontalScrollBar()->value(), framesInPixel(), std::max(plot().width(), 0));
    }
    viewport()->update();
}

void WaveformView::resizeEvent(QResizeEvent*) {
    layOut();
}

void WaveformView::scrollContentsBy(int, int) {
    layOut();
}

void WaveformView::wheelEvent(QWheelEvent* event) {
    if (std::abs(event->angleDelta().x()) > std::abs(event->angleDelta().y()))
        QAbstractScrollArea::wheelEvent(event);
    else
        zoom(std::exp2(event->angleDelta().y() / 240.0), event->position().x());
}

void WaveformView::mousePressEvent(QMouseEvent* event) {
    if (!waveform_ || event->button() != Qt::LeftButton)
        return;
    held_ = cutAt(event->pos());
    if (!held_)
        emit clicked(frameAt(event->position().x()));
    else if (std::abs(handleOf(*held_).x() - event->pos().x()) > margin)
        mouseMoveEvent(event);
}

void WaveformView::mouseMoveEvent(QMouseEvent* event) {
    if (!held_ || !waveform_) {
        viewport()->setCursor(cutAt(event->pos()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
        return;
    }
    std::size_t frame = frameAt(event->position().x());
    if (isOfLoop(*held_) && frame > 0 && frame < sound_.file->frames && !event->modifiers().testFlag(Qt::ShiftModifier))
        frame = waveform_->crossingNear(frame, sound_.file->pcm.rate / 50);
    emit dragged(*held_, frame);
}

void WaveformView::mouseReleaseEvent(QMouseEvent*) {
    if (std::exchange(held_, std::nullopt))
        emit finished();
}

void WaveformView::paintTimes(QPainter& painter) const {
    const double rate = sound_.file->pcm.rate;
    const double wanted = 90 * framesInPixel() / rate;
    const double power = std::pow(10, std::floor(std::log10(wanted)));
    const double gap = power * (wanted > 5 * power ? 10 : wanted > 2 * power ? 5 : 2);
    for (auto mark = static_cast<long long>(std::ceil(horizontalScrollBar()->value() / rate / gap));; ++mark) {
        const double seconds = static_cast<double>(mark) * gap;
        const int x = qRound(xOf(seconds * rate));
        if (x > plot().right())
            return;
        painter.fillRect(x, 4, 1, plot().bottom() - 4, blend(theme().base, theme().text, 0.1));
        painter.setPen(theme().dimText);
        const QString time = tr("%L1 s").arg(seconds, 0, 'g', 9);
        if (x + 4 + fontMetrics().horizontalAdvance(time) <= viewport()->width())
            painter.drawText(QRect(x + 4, 0, 90, strip), Qt::AlignVCenter, time);
    }
}

void WaveformView::paintCuts(QPainter& painter) const {
    QColor veil = theme().base;
    veil.setAlphaF(0.72F);
    painter.fillRect(QRect(QPoint(0, plot().top()), QPoint(std::max(handleOf(Cut::Start).x(), 0), plot().bottom())),
                     veil);
    painter.fillRect(
        QRect(QPoint(std::min(handleOf(Cut::End).x(), width()), plot().top()), QPoint(width(), plot().bottom())), veil);
    for (const bool isLoop : {true, false}) {
        const QColor ink = isLoop ? theme().green : theme().orange;
        const QPoint from = handleOf(isLoop ? Cut::LoopStart : Cut::Start);
        const QPoint to = handleOf(isLoop ? Cut::LoopEnd : Cut::End);
        const QRect band(from.x(), from.y() - 8, to.x() - from.x(), 17);
        painter.fillRect(band, blend(theme().base, ink, 0.22));
        painter.setPen(ink);
        painter.drawText(band & viewport()->rect(), Qt::AlignCenter, isLoop ? tr("Loop") : tr("Trim"));
        for (const QPoint handle : {from, to}) {
            painter.fillRect(handle.x(), plot().top(), 1, plot().height(), ink);
            painter.fillRect(handle.x() - 3, handle.y() - strip / 2, 7, strip, ink);
        }
    }
}

void WaveformView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().base);
    if (!waveform_)
        return;
    paintTimes(painter);
    const double middle = plot().center().y();
    const auto yOf = [&](int sample) {
        return qRound(middle - std::clamp(static_cast<float>(sample) * sound_.gain / 32768.0, -1.0, 1.0) *
                                   (plot().height() - 4) / 2);
    };
    for (int x = margin; const Waveform::Extent column : columns_) {
        const bool isTooLoud = static_cast<float>(column.size()) * sound_.gain > 32768;
        if (column.lowest <= column.highest)
            painter.fillRect(x, yOf(column.highest), 1, yOf(column.lowest) - yOf(column.highest) + 1,
                             isTooLoud ? theme().error : theme().blue);
        ++x;
    }
    paintCuts(painter);
    if (playhead_)
        painter.fillRect(QRectF(xOf(*playhead_), 0, 1, height()), theme().text);
}

} // namespace footlight::sound
