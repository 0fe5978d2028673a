#include "editor/ui/look/icon_picture.h"
#include "editor/ui/look/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>

namespace footlight {
namespace {

class LineIcon : public QIconEngine {
public:
    LineIcon(QString name, QColor color, QColor Theme::* themed)
        : name_(std::move(name)), color_(color), themed_(themed) {}

    QIconEngine* clone() const override { return new LineIcon(name_, color_, themed_); }

    /// For the window manager, which asks for pictures of the application's icon.
    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override { return {{32, 32}, {128, 128}}; }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor color = color_.isValid() ? color_ : state == QIcon::On ? theme().accent : theme().*themed_;
        const bool faded = mode == QIcon::Disabled;
        const int side = std::min(size.width(), size.height());
        const QString key = QStringLiteral("%1 %2 %3 %4").arg(name_, color.name()).arg(side).arg(faded);
        QPixmap drawn;
        if (side <= 0 || QPixmapCache::find(key, &drawn))
            return drawn;
        drawn = QPixmap::fromImage(iconPicture(name_, side, color, faded ? 0.32 : 1));
        if (drawn.isNull())
            qWarning("There is no icon named %s", qPrintable(name_));
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString name_;
    QColor color_;
    QColor Theme::* themed_;
};

} // namespace

QIcon icon(const QString& name, QColor color) {
    return name.isEmpty() ? QIcon() : QIcon(new LineIcon(name, color, &Theme::text));
}

QIcon icon(const QString& name, QColor Theme::* color) {
    return QIcon(new LineIcon(name, {}, color));
}

} // namespace footlight
