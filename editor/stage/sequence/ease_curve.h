#pragma once

#include "engine/cues/sequence.h"

#include <QWidget>

namespace footlight {

/// Shows how a key is eased. Dragging either of its two handles gives it a curve of its own.
class EaseCurve : public QWidget {
    Q_OBJECT

public:
    explicit EaseCurve(QWidget* parent = nullptr);

    void setKey(const CurveKey& key);
    /// In the widget. `share` is of the change, from 0 to 1.
    QPointF pointAt(double progress, double share) const;

signals:
    void edited(const footlight::Json& ease);
    void finished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Its own, or those whose curve is most like its named one.
    Vec2 handles() const;
    void offer(double height);

    CurveKey key_;
    bool isOnSecond_ = false;
};

} // namespace footlight
