#pragma once

#include <QAbstractButton>

namespace footlight {

/// A button with a heading and a dim line below it. An icon stands at their left.
class Card : public QAbstractButton {
public:
    enum class Kind { Plain, Pictured };

    Card(const QString& title, const QString& detail, Kind kind);

    void describe(const QString& title, const QString& detail, QImage picture = {});
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int captionHeight() const;
    void paintPicture(QPainter& painter, const QRect& place) const;
    void paintCaption(QPainter& painter) const;

    Kind kind_;
    QImage picture_;
};

} // namespace footlight
