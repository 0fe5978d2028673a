#include "editor/app/card.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace footlight {

Card::Card(const QString& title, const QString& detail, Kind kind) : kind_(kind) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    describe(title, detail);
}

void Card::describe(const QString& title, const QString& detail, QImage picture) {
    setAccessibleName(title);
    setAccessibleDescription(detail);
    setToolTip(plainToolTip(title + '\n' + detail));
    picture_ = std::move(picture);
    update();
}

QSize Card::sizeHint() const {
    constexpr QSize pictureSize(240, 124);
    return {pictureSize.width(), captionHeight() + (kind_ == Kind::Pictured ? pictureSize.height() : 0)};
}

int Card::captionHeight() const {
    return 2 * fontMetrics().height() + 20;
}

void Card::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing);
    QPainterPath shape;
    shape.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.fillPath(shape, theme().raised);
    if (kind_ == Kind::Pictured) {
        painter.setClipPath(shape);
        paintPicture(painter, {0, 0, width(), height() - captionHeight()});
        painter.setClipping(false);
    }
    const bool lit = underMouse() || hasFocus();
    painter.strokePath(shape, QPen(lit ? theme().accent : theme().border, lit ? 2 : 1));
    paintCaption(painter);
}

void Card::paintPicture(QPainter& painter, const QRect& place) const {
    painter.fillRect(place, theme().canvas);
    if (picture_.isNull())
        return;
    QRect part({}, place.size().scaled(picture_.size(), Qt::KeepAspectRatio));
    part.moveCenter(picture_.rect().center());
    // Most of what happens in a game happens below its middle.
    part.moveTop((picture_.height() - part.height()) * 2 / 3);
    const QSize fine = place.size() * devicePixelRatioF();
    painter.drawImage(place, picture_.copy(part).scaled(fine, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

void Card::paintCaption(QPainter& painter) const {
    QRect caption(12, height() - captionHeight() + 8, width() - 24, captionHeight() - 16);
    if (!icon().isNull()) {
        constexpr int side = 24;
        icon().paint(&painter, {caption.topLeft(), QSize(side, caption.height())});
        caption.setLeft(caption.left() + side + 12);
    }
    painter.setPen(theme().dimText);
    painter.drawText(caption, Qt::AlignBottom,
                     fontMetrics().elidedText(accessibleDescription(), Qt::ElideMiddle, caption.width()));
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(theme().text);
    painter.drawText(caption, Qt::AlignTop,
                     painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, caption.width()));
}

} // namespace footlight
