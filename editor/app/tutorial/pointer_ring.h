#pragma once

#include "editor/app/tutorial/spots.h"

#include <QWidget>

namespace footlight::tutorial {

/// A ring round a control, and an arrow at it. It covers none of the control, and clicks pass through it.
class PointerRing : public QWidget {
public:
    explicit PointerRing(QWidget* window);

    /// Without a target, it hides.
    void pointAt(const Target& target);
    /// What it surrounds, in its window's coordinates.
    QRect surrounded() const { return surrounded_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// In its window's coordinates. A large control has none.
    QPolygon arrow() const;

    QRect surrounded_;
};

} // namespace footlight::tutorial
