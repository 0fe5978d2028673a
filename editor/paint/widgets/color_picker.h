#pragma once

#include "engine/base/color.h"

#include <QWidget>

namespace footlight::paint {

/// A field of saturation and value, with a bar for hue and perhaps one for alpha.
class ColorPicker : public QWidget {
    Q_OBJECT

public:
    ColorPicker();

    /// Emits nothing.
    void setColor(Color color, bool withAlpha);

signals:
    void picked(footlight::Color color);
    /// The drag has ended.
    void finished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Part { Field, Hue, Alpha };

    QRect rectOf(Part part) const;
    QColor color() const { return QColor::fromHsvF(hue_, saturation_, value_, alpha_); }

    // Kept apart, since a grey has no hue of its own to come back to.
    float hue_ = 0;
    float saturation_ = 0;
    float value_ = 0;
    float alpha_ = 1;
    bool withAlpha_ = false;
    std::optional<Part> held_;
};

} // namespace footlight::paint
