#include "editor/paint/clipboard.h"

#include "editor/paint/picture/palette_edits.h"
#include "editor/paint/pixels/reduce.h"
#include "editor/paint/tools/floating.h"
#include "editor/ui/conversions.h"
#include "engine/image/pixels.h"
#include "engine/image/sheet_colors.h"

#include <QMimeData>

namespace footlight::paint {
namespace {

/// A palette may hold one colour twice, say once within a cycle, and an image alone could not tell which was meant.
constexpr const char* sourceMimeType = "application/x-footlight-pixels";

Image fromQImage(const QImage& picture) {
    const QImage rgba = picture.convertToFormat(QImage::Format_RGBA8888);
    return {fromQt(rgba.size()), {}, Bytes(rgba.constBits(), rgba.constBits() + rgba.sizeInBytes())};
}

/// In the terms of `target`, whose palette may grow. Sets `exact` to false if some colour had to give way.
Image adapted(const Image& source, const QByteArray& indices, Image& target, const Easel& easel, bool& exact) {
    const Sheet& sheet = easel.sheet();
    const auto storable = [&](Color color) { return easel.allowsAlpha() ? color : Color::fromRgb(color.rgb()); };
    Palette shown = keyedPalette(target, sheet.transparent);
    std::unordered_map<std::uint32_t, int> known;
    Palette added;
    const std::size_t length = paletteLength(target, sheet);
    shown.resize(length);
    const auto indexFor = [&](Color color) {
        const auto [entry, isNew] = known.try_emplace(std::bit_cast<std::uint32_t>(color));
        if (isNew) {
            entry->second = nearestColor(shown, color);
            if (shown[entry->second] != color && shown.size() < fullPalette) {
                entry->second = std::ssize(shown);
                shown.push_back(color);
                added.push_back(color);
            }
            exact &= shown[entry->second] == color;
        }
        return entry->second;
    };

    Image result = blankImage(source.size, target.palette);
    result.hasAlpha = false;
    const bool hasIndices = indices.size() == source.size.area();
    for (int y = 0, i = 0; y < source.size.height; ++y)
        for (int x = 0; x < source.size.width; ++x, ++i) {
            const Color original = source.colorAt({x, y});
            const Color color = storable(original);
            const std::size_t index = hasIndices ? static_cast<std::uint8_t>(indices[i]) : length;
            if (original.a == 0)
                continue;
            exact &= color == original;
            result.hasAlpha |= color.a < 255;
            const bool sameEntry = index < length && shown[index] == color;
            setPixel(result, {x, y},
                     !target.indexed() ? pixelOf(color) : indexPixel(sameEntry ? index : indexFor(color)));
        }
    if (!added.empty())
        addColors(target, sheet, added);
    result.palette = target.palette;
    return result;
}

} // namespace

std::unique_ptr<QMimeData> copySelection(Easel& easel, const Toolbox& toolbox) {
    Cutout cutout = selectedCutout(easel, toolbox);
    const Rect bounds =
        cutout.bounds().intersected(cutout.placement.type() > QTransform::TxTranslate ? easel.bounds() : everywhere);
    auto data = std::make_unique<QMimeData>();
    if (bounds.empty())
        return data;
    cutout.placement *= QTransform::fromTranslate(-bounds.x, -bounds.y);
    cutout.clear.reset();
    Picture picture{filledImage(easel.image(), bounds.size(), pixelAt(*cutout.pixels, {})), easel.info()};
    const SharedMask covered = cutout.stamp(picture.image, Rect::at({}, bounds.size()), {});

    QByteArray source;
    const ByteView indices = picture.image.indexed() ? picture.image.pixels : ByteView();
    QDataStream stream(&source, QIODevice::WriteOnly);
    stream << toQt(bounds.corner()) << QByteArrayView(indices).toByteArray();
    data->setData(sourceMimeType, source);

    makeFullColor(picture);
    Runs outside;
    const Rect all = Rect::at({}, bounds.size());
    appendRunsWhere(outside, all, [&](Point p) { return !covered || !covered->contains(p); });
    Surface(picture.image, all).paint(outside, {Pixel{}});
    data->setImageData(viewOf(picture.image).copy());
    return data;
}

bool paste(Easel& easel, const QMimeData& data, Point centre, const std::function<bool()>& acceptsNearest) {
    const auto picture = data.imageData().value<QImage>();
    if (!checkedImageSize(picture.width(), picture.height()))
        return false;
    const Image source = fromQImage(picture);
    const Rect frame = easel.bounds();
    QPoint corner = toQt(centre) - QPoint(source.size.width / 2, source.size.height / 2);
    QByteArray indices;
    if (QDataStream stream(data.data(sourceMimeType)); !stream.atEnd())
        stream >> corner >> indices;
    corner = {std::clamp(corner.x(), 0, std::max(0, frame.width - source.size.width)),
              std::clamp(corner.y(), 0, std::max(0, frame.height - source.size.height))};

    Image target = easel.image();
    bool exact = true;
    Cutout cutout{std::make_shared<const Image>(adapted(source, indices, target, easel, exact))};
    if (!exact && !acceptsNearest())
        return false;
    Runs drawn;
    appendRunsWhere(drawn, Rect::at({}, source.size), [&](Point p) { return source.colorAt(p).a > 0; });
    cutout.shape = std::make_shared<const Mask>(drawn, Rect::at({}, source.size));
    cutout.beneath = std::make_shared<const Image>(cropped(easel.image(), easel.area()));
    cutout.placement.translate(corner.x(), corner.y());

    easel.beginGesture();
    const QString label = Easel::tr("Paste");
    // A question may have been open for long enough for the file to be reloaded.
    Image* image = target.pixels == easel.image().pixels ? easel.paint(label) : nullptr;
    if (image) {
        image->palette = target.palette;
        easel.setMarquee({});
        placeCutout(easel, cutout, label);
    }
    easel.finishGesture();
    return image != nullptr;
}

} // namespace footlight::paint
