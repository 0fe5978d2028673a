#pragma once

#include "editor/preview/run/tracks.h"

#include <QWidget>

namespace footlight {

class Preview;

struct TickRange {
    int first = 0;
    int last = 0;

    friend bool operator==(TickRange, TickRange) = default;
};

/// Minutes and seconds: "1:05.25".
QString clockText(int tick, double tickRate, int decimals);

/// The run from left to right. Dragging seeks, dragging with Shift selects a range, and the wheel zooms.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    explicit TimelineView(Preview& preview, QWidget* parent = nullptr);

    /// The selected ticks, or else all of them.
    TickRange range() const;
    double xOf(int tick) const;
    QRectF rectOfRow(std::size_t row) const;

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        QString title;
        const Lane* lane;
        QColor color;
        bool holds; ///< Each mark lasts until the next.
        bool isOfSteps = false;
    };

    std::vector<Row> rows() const;
    /// False if that lane has no step then.
    bool openStep(const Lane& lane, int tick);
    int tickAt(double x) const;
    double pixelsPerTick() const;
    int end() const;
    void keepPresentInView();
    void zoom(double factor, double anchorX);
    void paintRuler(QPainter& painter) const;
    void paintRow(QPainter& painter, const Row& row, const QRectF& rect) const;
    void paintMarkers(QPainter& painter) const;
    QString toolTipAt(QPointF position) const;

    Preview& preview_;
    double firstShown_ = 0;
    double ticksShown_ = 600;
    bool fitting_ = true;
    int shownTick_ = 0;
    int rowCount_ = 6;
    std::optional<TickRange> selected_; ///< In the order in which it was dragged.
    bool selecting_ = false;
};

} // namespace footlight
