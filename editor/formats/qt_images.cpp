#include "editor/formats/qt_images.h"

#include "editor/ui/conversions.h"
#include "engine/base/byte_reader.h"
#include "engine/base/limits.h"
#include "engine/image/pixels.h"

#include <QBuffer>
#include <QImageReader>

namespace footlight::importing {
namespace {

Image toImage(const QImage& decoded) {
    const bool indexed = decoded.colorCount() > 0;
    const QImage rows = decoded.convertToFormat(indexed ? QImage::Format_Indexed8 : QImage::Format_RGBA8888);
    Palette palette;
    for (const QRgb color : rows.colorTable())
        palette.push_back(fromQt(QColor::fromRgba(color)));
    Image image = blankImage(fromQt(rows.size()), palette);
    for (int y = 0; y < rows.height(); ++y)
        std::copy_n(rows.constScanLine(y), rows.width() * image.bytesPerPixel(), &image.pixels[image.offsetOf({0, y})]);
    if (indexed)
        image.palette.resize(std::max<std::size_t>(palette.size(), std::ranges::max(image.pixels) + 1));
    image.hasAlpha = decoded.hasAlphaChannel();
    return image;
}

Result<Artwork> decode(ByteView file, const char* format) {
    QByteArray bytes = QByteArray::fromRawData(reinterpret_cast<const char*>(file.data()), std::ssize(file));
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    QImageReader::setAllocationLimit((limits::imagePixels * sizeof(Color) >> 20) + 1);
    QImageReader reader(&buffer, format);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); size.isValid()) {
        if (const Result<Size> allowed = checkedImageSize(size.width(), size.height()); !allowed)
            return fail(allowed.error());
    }
    const QImage decoded = reader.read();
    if (decoded.isNull())
        return fail("the %1 is damaged, or of a kind that cannot be read"_msg(format));
    Artwork artwork;
    artwork.frames.push_back(toImage(decoded));
    return artwork;
}

// Qt makes up the rows that a file lacks, so these look for its end first.

bool isWholeBmp(ByteView file) {
    constexpr std::uint32_t oldHeaderBytes = 12;
    ByteReader in(file);
    in.skip(10);
    const double start = in.u32();
    const bool old = in.u32() == oldHeaderBytes;
    const double width = old ? in.u16() : in.i32();
    const double height = old ? in.u16() : in.i32();
    in.skip(2);
    const double rowBits = width * in.u16();
    const std::uint32_t compression = old ? 0 : in.u32();
    const bool runs = compression == 1 || compression == 2;
    const double length = runs ? in.u32() : 4 * std::ceil(rowBits / 32) * (std::abs(height) - 1) + rowBits / 8;
    return !in.cutShort() && start + length <= file.size();
}

bool isWholeJpeg(ByteView file) {
    constexpr std::uint8_t startOfScan = 0xDA;
    // The segments before the scan are skipped, since a thumbnail among them has an end of its own.
    std::size_t at = 2;
    while (at + 4 <= file.size() && file[at] == 0xFF && file[at + 1] != startOfScan)
        at += file[at + 1] == 0xFF ? 1 : 2 + (file[at + 2] << 8 | file[at + 3]);
    return asText(file).find("\xFF\xD9", at) != std::string_view::npos;
}

} // namespace

bool isBmp(ByteView start) {
    return asText(start).starts_with("BM");
}

Result<Artwork> readBmp(ByteView file) {
    return isWholeBmp(file) ? decode(file, "BMP") : fail("the %1 is cut short"_msg("BMP"));
}

Result<Bytes> encodeBmp(const Image& image) {
    if (usesAlpha(image))
        return fail("a BMP cannot hold transparency; use PNG"_msg);
    QBuffer buffer;
    if (!viewOf(image).save(&buffer, "BMP"))
        return fail("the BMP cannot be made"_msg);
    return Bytes(buffer.data().begin(), buffer.data().end());
}

bool isJpeg(ByteView start) {
    return asText(start).starts_with("\xFF\xD8\xFF");
}

Result<Artwork> readJpeg(ByteView file) {
    Result<Artwork> artwork = isWholeJpeg(file) ? decode(file, "JPEG") : fail("the %1 is cut short"_msg("JPEG"));
    if (artwork)
        artwork->photographic = true;
    return artwork;
}

} // namespace footlight::importing
