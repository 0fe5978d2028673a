#include "editor/import/dialog/outlook.h"

#include "editor/import/import_edits.h"
#include "editor/ui/conversions.h"

#include <QGlyphRun>
#include <QRawFont>
#include <numeric>

namespace footlight::importing {
namespace {

constexpr QSize plateSize{400, 160};

QImage blankPlate(QSize size) {
    QImage plate(size, QImage::Format_ARGB32_Premultiplied);
    plate.fill(Qt::transparent);
    return plate;
}

class Outlooks {
    Q_DECLARE_TR_FUNCTIONS(Outlooks)

public:
    static Outlook ofSound(const Recorded& sound, const QColor& ink) {
        const Pcm& pcm = sound.pcm;
        Outlook outlook{blankPlate(plateSize)};
        QPainter painter(&outlook.picture);
        const auto sampleAt = [&](int x) {
            return pcm.samples.begin() + std::ssize(pcm.samples) * x / plateSize.width();
        };
        const auto heightOf = [](int sample) { return (INT16_MAX - sample) * plateSize.height() / 65'536; };
        for (int x = 0; x < plateSize.width() && !pcm.samples.empty(); ++x) {
            const auto [low, high] = std::minmax_element(sampleAt(x), std::max(sampleAt(x) + 1, sampleAt(x + 1)));
            painter.fillRect(x, heightOf(*high), 1, heightOf(*low) - heightOf(*high) + 1, ink);
        }
        painter.end();
        const QString channels = pcm.channels == 1   ? tr("mono")
                                 : pcm.channels == 2 ? tr("stereo")
                                                     : tr("%n channels", nullptr, pcm.channels);
        outlook.summary =
            tr("%L1 s, %L2 Hz, %3.").arg(1.0 * pcm.frames() / pcm.rate, 0, 'f', 2).arg(pcm.rate).arg(channels);
        if (sound.tune)
            outlook.summary = tr("A tune of %n voices, which Footlight's own instruments will play.", nullptr,
                                 static_cast<int>(sound.tune->voices.size()));
        if (sound.loop && sound.loop->begin > 0)
            outlook.summary +=
                ' ' + tr("As music it repeats from %L1 s.").arg(1.0 * sound.loop->begin / pcm.rate, 0, 'f', 1);
        return outlook;
    }

    static Outlook ofFont(ByteView file, const QColor& ink) {
        constexpr int pixels = 24;
        const QRawFont font(QByteArray(reinterpret_cast<const char*>(file.data()), std::ssize(file)), pixels);
        Outlook outlook{.picture = blankPlate(plateSize), .summary = font.familyName()};
        QPainter painter(&outlook.picture);
        painter.setPen(ink);
        QPointF start(0, pixels);
        for (const char* line : {"ABCDEFGHIJKLMNOPQ", "abcdefghijklmnopqrstu", "0123456789 .,:!?", "Ää Éé Ññ Øø ß"}) {
            QGlyphRun run;
            run.setRawFont(font);
            run.setGlyphIndexes(font.glyphIndexesForString(line));
            QList<QPointF> positions = font.advancesForGlyphIndexes(run.glyphIndexes());
            std::exclusive_scan(positions.begin(), positions.end(), positions.begin(), start);
            run.setPositions(positions);
            painter.drawGlyphRun({}, run);
            start.ry() += 1.6 * pixels;
        }
        painter.end();
        return outlook;
    }

    static Outlook ofFontSheet(const FontSheet& sheet) {
        Outlook outlook{.picture = blankPlate(toQt(sheet.image.size)),
                        .summary = tr("Characters: %1. Its letters become a sprite, which you can paint.")
                                       .arg(sheet.settings.characters.size())};
        // Most are white, and some are black.
        outlook.picture.fill(Qt::darkGray);
        QPainter(&outlook.picture).drawImage(0, 0, viewOf(sheet.image));
        return outlook;
    }

    static Outlook ofPalette(const Arrival& arrival, const Palette& palette) {
        constexpr int columns = 16;
        const int count = static_cast<int>(palette.size());
        const Result<Assembly> result = pictureOf(arrival);
        Outlook outlook{.summary = tr("Colours: %1.").arg(count),
                        .fault = result ? QString() : toSentence(result.error())};
        if (result && arrival.recolored) {
            outlook.picture = viewOf(result->image).convertToFormat(QImage::Format_ARGB32_Premultiplied);
            outlook.summary += ' ' + tr("Each pixel keeps its index, and shows the new colour of that index.");
            return outlook;
        }
        outlook.picture = blankPlate({std::min(count, columns), (count - 1) / columns + 1});
        for (int index = 0; index < count; ++index)
            outlook.picture.setPixelColor(index % columns, index / columns, toQt(palette[index]));
        return outlook;
    }

    static Outlook ofPictures(const Arrival& arrival) {
        const std::vector<const Image*> pictures = arrival.pictures();
        const bool isSprite = arrival.kind == FileKind::Sprite;
        Result<Assembly> result = pictureOf(arrival);
        Outlook outlook{.byIndex = result && result->palettes == Palettes::Kept};
        if (result)
            outlook.summary = describe(*result, arrival);
        else
            outlook.fault = toSentence(result.error());
        // A single picture is shown as it came, so that the grid can be fitted to it.
        const bool joined = result && pictures.size() > 1;
        const ColorKey key = joined ? result->key : isSprite ? arrival.recipe.key : ColorKey();
        Image image = joined ? std::move(result->image) : Image(*pictures[0]);
        outlook.picture = viewOf(keyed(image, key)).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        if (isSprite) {
            outlook.grid = joined ? Grid{result->frameSize} : arrival.recipe.grid;
            outlook.frames = result ? result->frames : 0;
            outlook.source = std::move(image);
        }
        return outlook;
    }

private:
    static QString describe(const Assembly& sheet, const Arrival& arrival) {
        const QString size = QString("%1 × %2").arg(sheet.frameSize.width).arg(sheet.frameSize.height);
        QStringList parts{sheet.frames == 1 ? tr("One picture of %1.").arg(size)
                                            : tr("%n frames of %1.", nullptr, sheet.frames).arg(size)};
        if (sheet.palettes == Palettes::Merged)
            parts << tr(
                "The palettes differ and are merged into one: every pixel keeps its colour, but some may get another index.");
        else if (sheet.palettes == Palettes::FullColor)
            parts << tr(
                "No one palette can hold all of this, so the sprite is in full colour: every pixel keeps its colour.");
        else
            parts << (sheet.image.indexed() ? tr("Colours in the palette: %1.").arg(sheet.image.palette.size())
                                            : tr("Full colour."));
        if (const layers::SharedStack& stack = arrival.files[0]->artwork().layers; stack && !stack->isPlain())
            parts << (arrival.files.size() == 1 ? tr("Layers: %1.").arg(stack->layerCount())
                                                : tr("The layers of joined files are flattened."));
        QStringList clips;
        for (const Clip& clip : arrival.files[0]->artwork().clips | std::views::take(8))
            clips << toQt(clip.name).left(24);
        if (arrival.files[0]->artwork().clips.size() > 8)
            clips << "…";
        if (!clips.isEmpty())
            parts << tr("Animations: %1.").arg(clips.join(", "));
        const std::vector<const Image*> pictures = arrival.pictures();
        if (pictures.size() == 1 && sheet.frames * sheet.frameSize.area() < pictures[0]->size.area())
            parts << tr("The shaded pixels belong to no frame.");
        return parts.join(' ');
    }
};

} // namespace

Outlook outlookOf(const Arrival& arrival, const QColor& ink) {
    const OutsideFile& file = *arrival.files[0];
    if (const OutsideMap* map = file.map())
        return outlookOfMap(*map);
    if (const auto* sound = std::get_if<Recorded>(&file.content))
        return Outlooks::ofSound(*sound, ink);
    if (const auto* palette = std::get_if<Palette>(&file.content))
        return Outlooks::ofPalette(arrival, *palette);
    if (const BitmapFont* font = file.bitmapFont())
        return Outlooks::ofFontSheet(font->sheet);
    return file.medium() == Medium::Font ? Outlooks::ofFont(*file.bytes, ink) : Outlooks::ofPictures(arrival);
}

} // namespace footlight::importing
