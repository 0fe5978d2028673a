#include "tests/workflows/clipped_text.h"

#include "tests/workflows/shown_widgets.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QHelpEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPaintEngine>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace footlight::test {
namespace {

constexpr QRectF everywhere(-1e6, -1e6, 2e6, 2e6);

struct DrawnText {
    QString text;
    QRectF place;
    QRectF clip;
};

/// A surface that keeps nothing but the text that is drawn on it.
class TextCatcher : public QPaintDevice {
public:
    explicit TextCatcher(QWidget* widget) : sample_(1, 1, QImage::Format_RGB32), size_(widget->size()) {
        widget->render(this, {}, {}, {});
    }

    const std::vector<DrawnText>& texts() const { return engine_.texts; }
    QPaintEngine* paintEngine() const override { return &engine_; }

protected:
    int metric(PaintDeviceMetric which) const override {
        switch (which) {
        case PdmWidth: return size_.width();
        case PdmHeight: return size_.height();
        case PdmDepth: return sample_.depth();
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return sample_.logicalDpiY();
        }
    }

private:
    struct Engine : QPaintEngine {
        std::vector<DrawnText> texts;

        Engine() : QPaintEngine(AllFeatures) {}
        Type type() const override { return User; }
        bool begin(QPaintDevice*) override { return true; }
        bool end() override { return true; }
        void updateState(const QPaintEngineState&) override {}
        void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
        void drawImage(const QRectF&, const QImage&, const QRectF&, Qt::ImageConversionFlags) override {}
        void drawPath(const QPainterPath&) override {}
        void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
        void drawPolygon(const QPoint*, int, PolygonDrawMode) override {}
        void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
            // The small letters must show whole; the space above and below them need not.
            const QRectF letters(baseline.x(), baseline.y() - item.ascent() * 0.7, item.width(), item.ascent() * 0.7);
            const QTransform transform = painter()->combinedTransform();
            texts.push_back({item.text().trimmed(), transform.mapRect(letters).adjusted(2, 0, -2, 0),
                             painter()->hasClipping() ? transform.mapRect(painter()->clipBoundingRect()) : everywhere});
        }
    };

    QImage sample_;
    QSize size_;
    mutable Engine engine_;
};

bool isViewport(const QWidget* widget) {
    const auto* area = qobject_cast<const QAbstractScrollArea*>(widget->parentWidget());
    return area && area->viewport() == widget;
}

/// The user's own text and drawings are scrolled or panned, and may run past any edge.
bool showsUsersWork(const QWidget* widget) {
    const auto* field = qobject_cast<const QLineEdit*>(widget);
    const QWidget* owner = isViewport(widget) ? widget->parentWidget() : widget;
    const auto* tabs = qobject_cast<const QTabBar*>(widget);
    const bool isGutter = widget->parentWidget() && widget->parentWidget()->inherits("QPlainTextEdit");
    return (tabs && tabs->isMovable()) || isGutter ||
           (field && !field->text().isEmpty() &&
            (field->hasSelectedText() || !field->parent()->inherits("QAbstractSpinBox"))) ||
           std::ranges::any_of(std::array{"QTextEdit", "QPlainTextEdit", "QGraphicsView", "footlight::PixelCanvas",
                                          "footlight::DiagramViewport"},
                               [owner](const char* type) { return owner->inherits(type); });
}

/// The part of a widget that its parents let show. Scrolling up and down is expected of users, and sideways is not.
QRectF roomOf(const QWidget* widget) {
    QRectF room = everywhere;
    bool scrolls = false;
    for (const QWidget* around = widget; around; around = around->isWindow() ? nullptr : around->parentWidget()) {
        scrolls = scrolls || isViewport(around);
        const QRectF bounds(widget->mapFrom(around, QPointF()), around->size());
        room &= scrolls ? QRectF(bounds.x(), everywhere.y(), bounds.width(), everywhere.height()) : bounds;
    }
    return room;
}

bool toolTipCompletes(QWidget* widget, const DrawnText& shortened) {
    const QPoint point = shortened.place.center().toPoint();
    QHelpEvent rest(QEvent::ToolTip, point, widget->mapToGlobal(point));
    QApplication::sendEvent(widget, &rest);
    const QString tip = QToolTip::text();
    QToolTip::hideText();
    const QString plain = Qt::mightBeRichText(tip) ? QTextDocumentFragment::fromHtml(tip).toPlainText() : tip;
    return rest.isAccepted() && std::ranges::all_of(shortened.text.split(u'…'), [&](const QString& part) {
               return plain.simplified().contains(part.simplified());
           });
}

QStringList clippedIn(QWidget* widget) {
    QStringList faults;
    // Lines that do not fit a label are never drawn.
    if (const auto* label = qobject_cast<QLabel*>(widget); label && label->wordWrap() && !label->text().isEmpty() &&
                                                           label->heightForWidth(label->width()) > label->height())
        faults.append("lines are lost: " + label->text());
    const QRectF room = roomOf(widget);
    const TextCatcher painted(widget);
    for (const DrawnText& drawn : painted.texts()) {
        const bool isPartlyScrolledOut = isViewport(widget) && !widget->rect().contains(drawn.place.center().toPoint());
        if (drawn.place.isEmpty() || drawn.text.isEmpty() || isPartlyScrolledOut)
            continue;
        if (!(room & drawn.clip).contains(drawn.place))
            faults.append("cut off: " + drawn.text);
        else if (drawn.text.contains(u'…') && !toolTipCompletes(widget, drawn))
            faults.append("shortened, with no tool tip: " + drawn.text);
    }
    return faults;
}

} // namespace

QStringList clippedText(QWidget* window) {
    QStringList faults;
    if (window->width() > 1280 || window->height() > 720)
        faults.append(QStringLiteral("%1 is %2x%3").arg(whereIs(window)).arg(window->width()).arg(window->height()));
    for (QWidget* widget : shownIn(window) + QWidgetList{window}) {
        if (showsUsersWork(widget))
            continue;
        for (const QString& fault : clippedIn(widget))
            faults.append(whereIs(widget) + ": " + fault);
    }
    return faults;
}

} // namespace footlight::test
