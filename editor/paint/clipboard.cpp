#include "editor/paint/clipboard.h"

#include "editor/layers/arrangement.h"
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

/// What was copied from one cel. Its frame and layer count from the first that was copied.
struct Clipping {
    int frame = 0;
    int layer = 0;
    QPoint corner{};
    QImage colors{};
    QByteArray indices{};
};

Image fromQImage(const QImage& picture) {
    const QImage rgba = picture.convertToFormat(QImage::Format_RGBA8888);
    return {fromQt(rgba.size()), {}, Bytes(rgba.constBits(), rgba.constBits() + rgba.sizeInBytes())};
}

/// In the terms of `target`, whose palette may grow. Sets `exact` to false if some colour had to give way.
Image adapted(const Image& source, const QByteArray& indices, Image& target, const Easel& easel, bool& exact) {
    const Sheet& sheet = easel.sheet();
    const auto storable = [&](Color color) { return easel.allowsAlpha() ? color : Color::fromRgb(color.rgb()); };
    Palette shown = easel.shownPalette();
    std::unordered_map<std::uint32_t, int> known;
    Palette added;
    const std::size_t length = paletteLength(target, sheet, easel.layers());
    const std::size_t kept = std::min(length, easel.paletteLength());
    shown.resize(kept);
    shown.insert(shown.end(), target.palette.begin() + kept, target.palette.begin() + length);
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
        addColors(target, sheet, added, easel.layers());
    result.palette = target.palette;
    return result;
}

/// `cutout` is of an image with the palette and transparency of `like`.
Clipping clip(Cutout cutout, const Image& like, ColorKey key, Rect frame) {
    const Rect bounds =
        cutout.bounds().intersected(cutout.placement.type() > QTransform::TxTranslate ? frame : everywhere);
    if (bounds.empty())
        return {};
    const Rect all = Rect::at({}, bounds.size());
    cutout.placement *= QTransform::fromTranslate(-bounds.x, -bounds.y);
    cutout.clear.reset();
    Image image = filledImage(like, bounds.size(), pixelAt(*cutout.pixels, {}));
    const SharedMask covered = cutout.stamp(image, all, {});
    const QByteArray indices = QByteArrayView(image.indexed() ? image.pixels : ByteView()).toByteArray();
    image = toFullColor(keyed(image, resolveKey(image, key)));
    Runs outside;
    appendRunsWhere(outside, all, [&](Point p) { return !covered || !covered->contains(p); });
    Surface(image, all).paint(outside, Ink{});
    return {0, 0, toQt(bounds.corner()), viewOf(image).copy(), indices};
}

Clipping clipFrom(const Easel& easel, const Image& image, ColorKey key) {
    const SharedMask& mask = easel.marquee().mask;
    const Mask selected = mask ? *mask : Mask(rectangleRuns(easel.bounds(), true), easel.bounds());
    if (selected.bounds().intersected(easel.bounds()).empty())
        return {};
    return clip(Cutout::lift(image, easel.bounds(), selected, {}, {}), image, key, easel.bounds());
}

Clipping clipCel(const Easel& easel, const Toolbox& toolbox, const CelArea& cel) {
    const std::optional<Pixel> clear = easel.clear(cel.layer);
    const ColorKey key =
        easel.layers() && easel.image().indexed() && clear ? indexOf(*clear) : easel.sheet().transparent;
    if (const std::optional<Lifted>& lifted = easel.marquee().lifted) {
        if (const auto found = std::ranges::find(lifted->cels, cel); found != lifted->cels.end()) {
            Cutout cutout = lifted->cutouts[found - lifted->cels.begin()];
            cutout.turnsCleanly = toolbox.options.cleanRotation;
            return clip(cutout, easel.image(), key, easel.bounds());
        }
    }
    return clipFrom(easel, easel.originalPixels(cel), key);
}

QByteArray serialised(const std::vector<Clipping>& clippings) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    // A lone image is on the clipboard already.
    for (const Clipping& each : clippings)
        stream << each.frame << each.layer << each.corner << (clippings.size() > 1 ? each.colors : QImage())
               << each.indices;
    return bytes;
}

std::vector<Clipping> clippingsIn(const QMimeData& data, Point centre) {
    std::vector<Clipping> clippings;
    for (QDataStream stream(data.data(sourceMimeType)); !stream.atEnd() && stream.status() == QDataStream::Ok;) {
        Clipping& each = clippings.emplace_back();
        stream >> each.frame >> each.layer >> each.corner >> each.colors >> each.indices;
    }
    if (clippings.size() > 1)
        return clippings;
    const auto picture = data.imageData().value<QImage>();
    if (clippings.empty())
        clippings.push_back({.corner = toQt(centre) - QPoint(picture.width() / 2, picture.height() / 2)});
    clippings[0].colors = picture;
    return clippings;
}

/// One for each clipping; none, after saying why, if any has nowhere to go.
std::vector<CelArea> celsFor(const Easel& easel, const std::vector<Clipping>& clippings) {
    const int front = std::ranges::max(clippings, {}, &Clipping::layer).layer;
    const int frames = std::ranges::max(clippings, {}, &Clipping::frame).frame + 1;
    std::vector<int> targets; // From the front selected layer backward.
    for (int layer = easel.selectedLayers().back(); layer >= 0 && std::ssize(targets) <= front; --layer) {
        if (!easel.layerList()[layer].isGroup())
            targets.push_back(layer);
    }
    const int first = easel.selectedFrames().front();
    if (std::ssize(targets) <= front || frames > easel.sheet().frameCount() - first || easel.showsWholeSheet()) {
        easel.showError(Easel::tr("The copied cels need %1 frames from here on, and %2 layers from here down.")
                            .arg(frames)
                            .arg(front + 1));
        return {};
    }
    std::vector<CelArea> cels;
    for (const Clipping& each : clippings) {
        cels.push_back({targets[std::max(each.layer, 0)], easel.sheet().frameRect(first + std::max(each.frame, 0))});
        if (const QString why = easel.whyNotPaintable(cels.back().layer); !why.isEmpty()) {
            easel.showError(why);
            return {};
        }
    }
    return cels;
}

} // namespace

std::unique_ptr<QMimeData> copySelection(Easel& easel, const Toolbox& toolbox, bool merged) {
    std::vector<int> chosen =
        easel.layers() ? layers::layersWithCels(*easel.layers(), easel.selectedLayers()) : easel.selectedLayers();
    std::ranges::reverse(chosen);
    const std::vector<int> frames = easel.showsWholeSheet() ? std::vector{easel.frame()} : easel.selectedFrames();
    const Clipping all = merged || chosen.size() != 1 || frames.size() > 1
                             ? clipFrom(easel, cropped(easel.flat(), easel.area()), easel.sheet().transparent)
                             : Clipping();
    std::vector<Clipping> clippings;
    for (int layer = 0; !merged && layer < std::ssize(chosen); ++layer) {
        for (int frame = 0; frame < std::ssize(frames); ++frame) {
            const Rect area = easel.showsWholeSheet() ? easel.area() : easel.sheet().frameRect(frames[frame]);
            Clipping& each = clippings.emplace_back(clipCel(easel, toolbox, {chosen[layer], area}));
            each.frame = frame;
            each.layer = layer;
        }
    }
    if (clippings.empty())
        clippings.push_back(all);
    auto data = std::make_unique<QMimeData>();
    if (clippings[0].colors.isNull())
        return data;
    data->setData(sourceMimeType, serialised(clippings));
    data->setImageData(clippings.size() > 1 ? all.colors : clippings[0].colors);
    return data;
}

std::optional<Image> selectedColors(Easel& easel, const Toolbox& toolbox) {
    const QImage colors = clipCel(easel, toolbox, {easel.layer(), easel.area()}).colors;
    return colors.isNull() ? std::nullopt : std::optional(fromQImage(colors));
}

bool paste(Easel& easel, const Toolbox& toolbox, const QMimeData& data, Point centre,
           const std::function<bool()>& acceptsNearest) {
    const std::vector<Clipping> clippings = clippingsIn(data, centre);
    const auto isTooLarge = [](const Clipping& each) {
        return !checkedImageSize(each.colors.width(), each.colors.height());
    };
    if (std::ranges::any_of(clippings, isTooLarge))
        return false;
    const bool several = clippings.size() > 1;
    Lifted lifted{several ? celsFor(easel, clippings) : easel.selectedCels()};
    if (lifted.cels.empty()) {
        if (!several)
            easel.showError(easel.whyNotPaintable(easel.layer()));
        return false;
    }
    const Rect frame = easel.bounds();
    const Image before = easel.image();
    Image target = before;
    bool exact = true;
    for (const Clipping& each : clippings) {
        const Image source = fromQImage(each.colors);
        Cutout cutout{std::make_shared<const Image>(adapted(source, each.indices, target, easel, exact))};
        Runs drawn;
        appendRunsWhere(drawn, Rect::at({}, source.size), [&](Point p) { return source.colorAt(p).a > 0; });
        cutout.shape = std::make_shared<const Mask>(drawn, Rect::at({}, source.size));
        cutout.placement.translate(std::clamp(each.corner.x(), 0, std::max(0, frame.width - source.size.width)),
                                   std::clamp(each.corner.y(), 0, std::max(0, frame.height - source.size.height)));
        lifted.cutouts.push_back(std::move(cutout));
    }
    // A question may have been open for long enough for the file to be reloaded.
    if (!exact && (!acceptsNearest() || before != easel.image()))
        return false;
    lifted.cutouts.resize(lifted.cels.size(), lifted.cutouts.front());
    // Whole cels take the place of those that they are pasted on.
    const bool replaces = several && clippings[0].colors.size() == toQt(frame.size());
    for (std::size_t i = 0; i < lifted.cels.size(); ++i)
        lifted.cutouts[i].beneath = std::make_shared<const Image>(
            replaces ? filledImage(target, frame.size(), toolbox.blank(lifted.cels[i].layer))
                     : easel.originalPixels(lifted.cels[i]));

    easel.beginGesture();
    const QString label = Easel::tr("Paste");
    const bool pasted = easel.paintCels(label, std::span(lifted.cels).first(1), [&](std::size_t, Image& image, Rect) {
        image.palette = target.palette;
        return Rect();
    });
    if (pasted) {
        easel.setMarquee({});
        placeLifted(easel, toolbox, lifted, label);
    }
    easel.finishGesture();
    if (replaces)
        easel.setMarquee({});
    return pasted;
}

} // namespace footlight::paint
