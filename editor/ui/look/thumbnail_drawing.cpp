#include "editor/ui/conversions.h"
#include "editor/ui/look/emitter_show.h"
#include "editor/ui/look/staged_role.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "engine/cues/compile.h"
#include "engine/draw/draw.h"
#include "engine/image/pixels.h"
#include "engine/image/sheet_colors.h"
#include "engine/project/views.h"
#include "engine/sim/scenes/arranging.h"

#include <QIconEngine>
#include <QPainter>

namespace footlight {
namespace {

QImage drawFrame(const Item& item, int frame) {
    const Sheet sheet = readSpriteInfo(item).sheet;
    const Result<SharedImage> image = item.content->image();
    if (!image || frame < 0 || frame >= sheet.frameCount())
        return {};
    Image part = cropped(**image, sheet.frameRect(frame));
    const ColorKey key = resolveKey(part, sheet.transparent);
    if (part.indexed())
        part.palette = keyedPalette(part, key);
    QImage picture = viewOf(part).convertToFormat(QImage::Format_ARGB32);
    if (const auto* clear = std::get_if<Color>(&key); clear && !part.indexed()) {
        auto* pixels = reinterpret_cast<QRgb*>(picture.bits());
        std::replace(pixels, pixels + part.size.area(), toQt(*clear).rgb(), QRgb{0});
    }
    return picture;
}

/// A frame has no alpha, so that is found from how much of a black ground and of a white one shows through.
QImage drawWithParts(const World& world) {
    constexpr int largestSide = 1024;
    Rect bounds;
    for (const PlayerId player : world.players()) {
        if (world.number(player, Property::Visible) != 0)
            bounds = bounds.united(world.pictureBounds(player));
    }
    bounds = bounds.intersected({-largestSide, -largestSide, 2 * largestSide, 2 * largestSide});
    if (bounds.empty())
        return {};
    const auto drawnOn = [&](Color ground) {
        Frame frame(bounds.size());
        std::ranges::fill(frame.pixels(), ground);
        drawSceneOver(world, bounds.corner(), frame);
        return frame;
    };
    const Frame dark = drawnOn({0, 0, 0});
    const Frame light = drawnOn({255, 255, 255});
    QImage picture(toQt(bounds.size()), QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(
        dark.pixels(), light.pixels(), reinterpret_cast<QRgb*>(picture.bits()), [](Color a, Color b) {
            return qRgba(a.r, a.g, a.b, std::clamp<int>(255 - b.g + a.g, std::max({a.r, a.g, a.b}), 255));
        });
    return picture.convertToFormat(QImage::Format_ARGB32);
}

QImage drawRole(const Project& project, const Item& item, std::shared_ptr<AssetCache> cache) {
    const Json& role = item.json();
    if (!PlayerView(role).parts().items.empty())
        return drawWithParts(stageRole(project, item, std::move(cache)));
    const Item* sprite = project.find(FileKind::Sprite, role["sprite"].textOr());
    if (!sprite)
        return {};
    const Json& animation = SpriteView(sprite->json()).animations()[role["animation"].textOr()];
    return drawFrame(*sprite, animation["frames"][0].integerOr(role["frame"].integerOr(0)));
}

QImage drawStage(const Project& project, SceneId scene, std::shared_ptr<AssetCache> cache) {
    Frame frame;
    draw(arranged(World::staged(compileForStage(project, scene, std::move(cache)), scene)), frame);
    return viewOf(frame).convertToFormat(QImage::Format_RGB32);
}

QImage drawEmitter(const Project& project, const Json& emitter, std::shared_ptr<AssetCache> cache) {
    EmitterShow show;
    show.setEmitter(emitter, *compileForStage(project, {}, std::move(cache)));
    return show.portrait();
}

/// Whether few of its drawn pixels are much lighter or darker than the background.
bool isLostAgainst(const QImage& picture, const QColor& background) {
    constexpr int leastContrast = 24;
    int drawn = 0;
    int seen = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (const QRgb pixel = picture.pixel(x, y); qAlpha(pixel) >= 128) {
                ++drawn;
                seen += std::abs(qGray(pixel) - qGray(background.rgb())) >= leastContrast ? 1 : 0;
            }
        }
    }
    return 4 * seen < drawn;
}

class PixelIcon : public QIconEngine {
public:
    explicit PixelIcon(QImage picture) : picture_(std::move(picture)) {}

    QIconEngine* clone() const override { return new PixelIcon(picture_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode, QIcon::State) override {
        if ((drawn_.size() == size && drawnIn_ == theme().kind) || size.isEmpty())
            return drawn_;
        drawn_ = QPixmap(size);
        drawnIn_ = theme().kind;
        drawn_.fill(Qt::transparent);
        const int times = std::min(size.width() / picture_.width(), size.height() / picture_.height());
        const QImage fitted = times > 0 ? picture_.scaled(picture_.size() * times)
                                        : picture_.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPainter painter(&drawn_);
        if (picture_.hasAlphaChannel() && isLostAgainst(fitted, theme().base)) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(blend(theme().base, theme().text, 0.3));
            painter.drawRoundedRect(drawn_.rect(), 20, 20, Qt::RelativeSize);
        }
        painter.drawImage((size.width() - fitted.width()) / 2, (size.height() - fitted.height()) / 2, fitted);
        painter.end();
        return drawn_;
    }

private:
    QImage picture_;
    QPixmap drawn_;
    ThemeKind drawnIn_ = ThemeKind::Dark;
};

} // namespace

QImage drawThumbnail(const Project& project, const ItemRef& item, int frame, std::shared_ptr<AssetCache> cache) {
    const Item* found = item.in(project);
    QImage picture;
    if (found && item.kind == FileKind::Scene)
        picture = drawStage(project, SceneId::at(found->index), std::move(cache));
    else if (found && item.kind == FileKind::Emitter)
        picture = drawEmitter(project, found->json(), std::move(cache));
    else if (found && item.kind == FileKind::Role)
        picture = drawRole(project, *found, std::move(cache));
    else if (found && (item.kind == FileKind::Sprite || item.kind == FileKind::Background))
        picture = drawFrame(*found, frame);
    constexpr int side = Thumbnails::largestSide;
    const bool fits = picture.width() <= side && picture.height() <= side;
    return fits ? picture : picture.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QIcon pixelIcon(const QImage& picture) {
    return picture.isNull() ? QIcon() : QIcon(new PixelIcon(picture));
}

} // namespace footlight
