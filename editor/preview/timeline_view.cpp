#include "editor/preview/timeline_view.h"

#include "editor/preview/preview.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace footlight {
namespace {

constexpr int titleWidth = 96;
constexpr int rightMargin = 10;
constexpr int rulerHeight = 17;
constexpr int leastRowHeight = 14;
constexpr double leastSecondsShown = 10;

QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

} // namespace

QString clockText(int tick, double tickRate, int decimals) {
    const double unit = std::pow(10, decimals);
    const double seconds = std::round(tick / tickRate * unit) / unit;
    const int minutes = static_cast<int>(seconds / 60);
    return QStringLiteral("%1:%2").arg(minutes).arg(seconds - 60 * minutes, decimals > 0 ? decimals + 3 : 2, 'f',
                                                    decimals, '0');
}

TimelineView::TimelineView(Preview& preview, QWidget* parent) : QWidget(parent), preview_(preview) {
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(tr("Left and Right step, with Shift by a second. I and O set the ends of a range."));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&preview, &Preview::started, this, [this] {
        fitting_ = true;
        selected_.reset();
        keepPresentInView();
    });
    connect(&preview, &Preview::changed, this, &TimelineView::keepPresentInView);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    Actions& actions = preview.studio().actions();
    actions.addTo(this, {"timeline.range_start", tr("Start the Range Here"), {}, "I"}, [this] {
        selected_ = {shownTick_, std::max(shownTick_, range().last)};
        update();
    });
    actions.addTo(this, {"timeline.range_end", tr("End the Range Here"), {}, "O"}, [this] {
        selected_ = {std::min(shownTick_, range().first), shownTick_};
        update();
    });
}

QSize TimelineView::minimumSizeHint() const {
    // More rows share this height, or the game above would change its size as it plays.
    constexpr int usualRows = 7;
    return {240, rulerHeight + usualRows * leastRowHeight + 2};
}

int TimelineView::end() const {
    return preview_.playback() ? preview_.playback()->recording().end() : 0;
}

TickRange TimelineView::range() const {
    const TickRange chosen = selected_.value_or(TickRange{0, end()});
    return {std::min({chosen.first, chosen.last, end()}), std::min(std::max(chosen.first, chosen.last), end())};
}

double TimelineView::pixelsPerTick() const {
    return std::max(1, width() - titleWidth - rightMargin) / ticksShown_;
}

double TimelineView::xOf(int tick) const {
    return titleWidth + (tick - firstShown_) * pixelsPerTick();
}

int TimelineView::tickAt(double x) const {
    return toPixel(firstShown_ + (x - titleWidth) / pixelsPerTick() + 0.5);
}

void TimelineView::keepPresentInView() {
    update();
    if (!preview_.playback())
        return;
    rowCount_ = static_cast<int>(rows().size());
    const World& world = preview_.playback()->world();
    if (fitting_) {
        // The scale changes in steps, so that the marks mostly stand still.
        firstShown_ = 0;
        for (ticksShown_ = std::max(10.0, leastSecondsShown * world.game()->tickRate); ticksShown_ < end();)
            ticksShown_ *= 1.5;
    } else if (world.tick() != shownTick_) {
        firstShown_ = std::clamp<double>(firstShown_, world.tick() - ticksShown_, world.tick());
    }
    shownTick_ = world.tick();
}

void TimelineView::zoom(double factor, double anchorX) {
    const double anchor = firstShown_ + (anchorX - titleWidth) / pixelsPerTick();
    ticksShown_ = std::max(10.0, ticksShown_ / factor);
    firstShown_ = std::max(0.0, anchor - (anchorX - titleWidth) / pixelsPerTick());
    fitting_ = factor < 1 && ticksShown_ >= end();
    keepPresentInView();
}

std::vector<TimelineView::Row> TimelineView::rows() const {
    const Tracks& tracks = preview_.playback()->recording().tracks();
    const Subject& subject = preview_.subject();
    std::vector<Row> all{{tr("Input"), &tracks.input(), theme().blue, true},
                         {tr("Scene"), &tracks.scenes(), theme().violet, true},
                         {tr("Messages"), &tracks.messages(), theme().orange, false},
                         {tr("Speech"), &tracks.speech(), theme().teal, true},
                         {tr("Sounds"), &tracks.sounds(), theme().pink, false},
                         {subject ? toQt(subject.name) : tr("Director"), &tracks.states(subject), theme().green, true}};
    for (const Lane& lane : tracks.steps()) {
        if (!lane.empty())
            all.push_back({&lane == tracks.steps().data() ? tr("Steps") : QString(), &lane, theme().blue, true, true});
    }
    return all;
}

QRectF TimelineView::rectOfRow(std::size_t row) const {
    const int rowHeight = std::min(28, (height() - rulerHeight - 2) / rowCount_);
    return QRect(titleWidth, rulerHeight + 1 + static_cast<int>(row) * rowHeight, width() - titleWidth, rowHeight);
}

void TimelineView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().window);
    if (!preview_.playback())
        return;
    QFont small = font();
    small.setPixelSize(std::clamp(static_cast<int>(rectOfRow(0).height()) - 1, 9, 11));
    painter.setFont(small);
    const std::vector<Row> all = rows();
    painter.setPen(theme().dimText);
    for (std::size_t row = 0; row < all.size(); ++row)
        painter.drawText(QRectF(8, rectOfRow(row).top(), titleWidth - 12, rectOfRow(row).height()), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(all[row].title, Qt::ElideRight, titleWidth - 12));
    painter.setClipRect(titleWidth, 0, width(), height());
    painter.fillRect(QRectF(titleWidth, rulerHeight, std::min<double>(xOf(end()), width()) - titleWidth, height()),
                     theme().base);
    paintRuler(painter);
    for (std::size_t row = 0; row < all.size(); ++row)
        paintRow(painter, all[row], rectOfRow(row).adjusted(0, 1, 0, -1));
    painter.setClipRect(titleWidth - 6, 0, width(), height());
    paintMarkers(painter);
}

void TimelineView::paintRuler(QPainter& painter) const {
    const double rate = preview_.playback()->world().game()->tickRate;
    constexpr std::array steps{0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0};
    const double leastStep = 64 / (rate * pixelsPerTick());
    const double step =
        leastStep <= steps.back() ? *std::ranges::lower_bound(steps, leastStep) : 3600 * std::ceil(leastStep / 3600);
    for (int line = toPixel(firstShown_ / (step * rate)); line * step * rate <= firstShown_ + ticksShown_; ++line) {
        const int tick = toPixel(line * step * rate + 0.5);
        painter.fillRect(QRectF(std::floor(xOf(tick)), 3, 1, height()), faded(theme().border, 150));
        const QString label = clockText(tick, rate, step < 1 ? 2 : 0);
        if (xOf(tick) + 7 + painter.fontMetrics().horizontalAdvance(label) < width())
            painter.drawText(QPointF(xOf(tick) + 7, rulerHeight - 5), label);
    }
    painter.fillRect(titleWidth, rulerHeight - 1, width(), 1, hasFocus() ? theme().accent : theme().border);
}

void TimelineView::paintRow(QPainter& painter, const Row& row, const QRectF& rect) const {
    const Tracks& tracks = preview_.playback()->recording().tracks();
    const Lane& lane = *row.lane;
    const auto lastUpTo = [&](int tick) {
        const auto after = std::ranges::upper_bound(lane, tick, {}, &Mark::tick);
        return after == lane.begin() ? after : std::prev(after);
    };
    painter.setPen(theme().text);
    for (auto mark = lastUpTo(toPixel(firstShown_)); mark != lane.end() && xOf(mark->tick) < width();) {
        const double left = std::floor(std::max(xOf(mark->tick), rect.left() - 3));
        const auto next = std::next(mark);
        const double limit = next != lane.end() ? xOf(next->tick) : row.holds ? xOf(end()) : width();
        const QRectF extent(left, rect.top(), std::max(1.0, std::min<double>(limit, width()) - left - 1),
                            rect.height());
        if (mark->label != 0 && (row.holds || xOf(mark->tick) >= rect.left())) {
            if (row.holds)
                painter.fillRect(extent, faded(row.color, 70));
            painter.fillRect(QRectF(left, rect.top(), row.holds ? 1 : 2, rect.height()), row.color);
            if (extent.width() > 28)
                painter.drawText(extent.adjusted(5, -2, 0, 2), Qt::AlignVCenter,
                                 painter.fontMetrics().elidedText(toQt(tracks.text(*mark)), Qt::ElideRight,
                                                                  static_cast<int>(extent.width()) - 5));
        }
        // However many marks fall on one pixel, few are drawn.
        const auto skipped = lastUpTo(tickAt(left + 1));
        mark = mark->label == 0 ? next : std::max(next, skipped);
    }
}

void TimelineView::paintMarkers(QPainter& painter) const {
    const Playback& playback = *preview_.playback();
    const auto within = [this](int tick) { return std::floor(std::clamp<double>(xOf(tick), 0, width() + 10)); };
    if (selected_)
        painter.fillRect(QRectF(QPointF(within(range().first), 0), QPointF(within(range().last) + 1, height())),
                         faded(theme().accent, 55));
    const auto flag = [&](int tick, const QColor& color, double lineWidth) {
        const double x = within(tick) + lineWidth / 2;
        painter.fillRect(QRectF(within(tick), 0, lineWidth, height()), color);
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF({{x - 5, 0}, {x + 5, 0}, {x + 5, 5}, {x, 10}, {x - 5, 5}}));
    };
    painter.setPen(Qt::NoPen);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Mark& mark : playback.recording().tracks().assignments())
        flag(mark.tick, theme().pink, 1);
    if (const std::optional<int> differs = playback.firstDifference())
        flag(*differs, theme().teal, 1);
    flag(playback.world().tick(), playback.world().fault() ? theme().error : theme().accent, 2);
}

QString TimelineView::toolTipAt(QPointF position) const {
    const Playback& playback = *preview_.playback();
    const std::optional<int> differs = playback.firstDifference();
    if (differs && std::abs(xOf(*differs) - position.x()) < 6)
        return tr("Since your last edit, the run differs from tick %1 on").arg(*differs);
    const Tracks& tracks = playback.recording().tracks();
    for (const Mark& mark : tracks.assignments()) {
        if (std::abs(xOf(mark.tick) - position.x()) < 6)
            return tr("Changed by hand at tick %1: %2").arg(QString::number(mark.tick), toQt(tracks.text(mark)));
    }
    const std::vector<Row> all = rows();
    for (std::size_t row = 0; row < all.size(); ++row) {
        if (position.x() < titleWidth && rectOfRow(row).contains(titleWidth, position.y()))
            return all[row].title;
        const Lane& lane = *all[row].lane;
        const auto after = std::ranges::upper_bound(lane, tickAt(position.x() + 2), {}, &Mark::tick);
        if (!rectOfRow(row).contains(position) || after == lane.begin())
            continue;
        const Mark mark = *std::prev(after);
        if (mark.label != 0 && (all[row].holds || position.x() - xOf(mark.tick) < 30))
            return tr("Tick %1: %2").arg(QString::number(mark.tick), toQt(tracks.text(mark)));
    }
    return tr("Drag to any moment. Shift+drag selects a range, and the wheel zooms.");
}

bool TimelineView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !preview_.playback())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
    return true;
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    selecting_ = event->modifiers().testFlag(Qt::ShiftModifier);
    const int tick = std::clamp(tickAt(event->position().x()), 0, end());
    if (selecting_)
        selected_ = {tick, tick};
    else if (tick < range().first || tick > range().last)
        selected_.reset();
    preview_.seek(tick);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const int tick = std::clamp(tickAt(event->position().x()), 0, end());
    if (selecting_ && selected_)
        selected_->last = tick;
    preview_.seek(tick);
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    const std::vector<Row> all = preview_.playback() ? rows() : std::vector<Row>();
    for (std::size_t row = 0; row < all.size(); ++row) {
        if (all[row].isOfSteps && rectOfRow(row).contains(event->position()))
            openStep(*all[row].lane, std::min(tickAt(event->position().x()), end()));
    }
}

bool TimelineView::openStep(const Lane& lane, int tick) {
    const auto after = std::ranges::upper_bound(lane, tick, {}, &Mark::tick);
    if (after == lane.begin() || std::prev(after)->label == 0)
        return false;
    const Place place = preview_.playback()->recording().tracks().placeOfStep(*std::prev(after));
    if (const SharedSource source = preview_.playback()->world().game()->project.source(place.file))
        preview_.studio().navigation().goTo(source->place(place.span), ViewId::Cues);
    return true;
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (turn.x() == 0 && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        zoom(std::pow(1.3, turn.y() / 120.0), std::max<double>(titleWidth, event->position().x()));
    } else if (!fitting_) {
        firstShown_ = std::clamp<double>(firstShown_ - (turn.x() + turn.y()) / pixelsPerTick() / 2, 0, end());
        update();
    }
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    if (!preview_.playback()) {
        event->ignore();
        return;
    }
    const World& world = preview_.playback()->world();
    const int now = world.tick();
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? toPixel(world.game()->tickRate + 0.5) : 1;
    switch (event->key()) {
    case Qt::Key_Left: preview_.seek(now - stride); break;
    case Qt::Key_Right: preview_.seek(now + stride); break;
    case Qt::Key_Home: preview_.seek(0); break;
    case Qt::Key_End: preview_.seek(end()); break;
    case Qt::Key_Space: preview_.isRunning() ? preview_.pause() : preview_.replay(); break;
    case Qt::Key_Return:
        for (const Lane& lane : preview_.playback()->recording().tracks().steps()) {
            if (openStep(lane, now))
                break;
        }
        break;
    case Qt::Key_Escape: selected_.reset(); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(1.5, xOf(now)); break;
    case Qt::Key_Minus: zoom(1 / 1.5, xOf(now)); break;
    default: event->ignore();
    }
    update();
}

} // namespace footlight
