#pragma once

#include <QWidget>

namespace footlight::sound {

/// An instrument's pitch or volume over time, drawn with the pointer or changed with the arrow keys.
class CurveEditor : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Pitch, Volume };

    explicit CurveEditor(Kind kind);

    /// Emits nothing.
    void setCurve(const std::vector<double>& points, bool stepped);
    /// From 0 to 1.
    void setPlayhead(std::optional<double> share);
    /// Where a point of the curve would be drawn.
    QPointF placeOf(double share, double value) const;

signals:
    void edited(const std::vector<double>& points);
    /// A stroke has ended.
    void finished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    double lowest() const { return kind_ == Kind::Pitch ? -highest_ : 0; }
    double shareOfColumn(int column) const;
    double snapped(double value) const;
    /// Gives the curve enough points to be drawn on.
    void refine();
    void drawTo(QPointF place);
    void paintScale(QPainter& painter) const;

    Kind kind_;
    std::vector<double> points_{0};
    bool stepped_ = false;
    double highest_ = 1;
    std::optional<double> playhead_;
    int column_ = 0; ///< Of the last stroke, and of the keys.
    bool drawing_ = false;
    bool usesKeys_ = false;
};

} // namespace footlight::sound
