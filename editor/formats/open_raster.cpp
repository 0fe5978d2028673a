#include "editor/formats/open_raster.h"

#include "editor/formats/layered_artwork.h"
#include "editor/layers/compose.h"
#include "editor/layers/recoloring.h"
#include "editor/layers/reshaping.h"
#include "editor/ui/conversions.h"
#include "engine/base/limits.h"
#include "engine/image/pixels.h"
#include "engine/image/png_file.h"
#include "engine/project/zip.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace footlight::importing {
namespace {

using layers::Layer;
using layers::Stack;

constexpr std::string_view mimeType = "image/openraster";
/// In the order of `BlendMode`. Three have only Krita's name.
const QStringList modeNames{"svg:src-over",   "svg:multiply",    "svg:screen",     "svg:overlay",    "svg:darken",
                            "svg:lighten",    "svg:color-dodge", "svg:color-burn", "svg:hard-light", "svg:soft-light",
                            "svg:difference", "krita:exclusion", "svg:hue",        "svg:saturation", "svg:color",
                            "svg:luminosity", "svg:plus",        "krita:subtract", "krita:divide"};

tl::unexpected<Diagnostic> damaged(const Message& what) {
    return fail("the OpenRaster file is damaged: %1"_msg(what));
}

class Reader {
public:
    explicit Reader(std::vector<ZipEntry> entries) : entries_(std::move(entries)) {}

    Result<Stack> read() {
        const Result<SharedBytes> text = bytesOf("stack.xml");
        if (!text)
            return fail(text.error());
        xml_.addData(QByteArrayView(**text).toByteArray());
        if (!xml_.readNextStartElement() || xml_.name() != u"image")
            return damaged("it describes no image"_msg);
        const Result<Size> size = checkedImageSize(number("w", 0), number("h", 0));
        if (!size)
            return fail(size.error());
        Stack stack{.size = *size, .frames = {{}}};
        const Result<> done = xml_.readNextStartElement() ? readMembers(stack, 0) : Result<>();
        if (!done)
            return fail(done.error());
        if (xml_.hasError() || std::ranges::all_of(stack.layers, &Layer::isGroup))
            return damaged("its list of layers cannot be read"_msg);
        // The file has the front first.
        std::ranges::reverse(stack.layers);
        for (int id = 0; Layer& layer : stack.layers)
            layer.id = layers::LayerId{id++};
        return layers::checkLimits(stack).map([&] { return std::move(stack); });
    }

private:
    Result<SharedBytes> bytesOf(const std::string& path) const {
        const auto found = std::ranges::find(entries_, path, &ZipEntry::path);
        return found == entries_.end() ? damaged("it lacks %1"_msg(path)) : found->content->read();
    }

    QString attribute(const char* name) const { return xml_.attributes().value(QLatin1StringView(name)).toString(); }
    int number(const char* name, int fallback, double unit = 1) const {
        bool isNumber = false;
        const double value = attribute(name).toDouble(&isNumber);
        return isNumber ? toPixel(value * unit + 0.5) : fallback;
    }

    /// A group comes after its members, so that it stands before them once the list is reversed.
    Result<> readMembers(Stack& stack, int depth) {
        if (depth > layers::deepestGroup)
            return fail("groups cannot lie more than %1 deep"_msg(layers::deepestGroup));
        while (xml_.readNextStartElement()) {
            const bool isGroup = xml_.name() == u"stack";
            if (!isGroup && xml_.name() != u"layer") {
                xml_.skipCurrentElement();
                continue;
            }
            const QString mode = attribute("composite-op");
            Layer layer{.name = attribute("name").toStdString(),
                        .kind = isGroup ? Layer::Kind::Group : Layer::Kind::Pixels,
                        .depth = depth,
                        .visible = attribute("visibility") != "hidden",
                        .locked = attribute("edit-locked") == "true",
                        .mode = layers::BlendMode(std::max<qsizetype>(0, modeNames.indexOf(mode))),
                        .opacity = std::clamp(number("opacity", 255, 255), 0, 255)};
            if (!mode.isEmpty() && !modeNames.contains(mode) && layer.visible)
                return fail("the layer '%1' blends by %2, which cannot be done here; merge it first"_msg(
                    layer.name, mode.toStdString()));
            stack.isolatesGroups |= isGroup && (attribute("isolation") != "auto" || layer.opacity < 255 ||
                                                layer.mode != layers::BlendMode());
            if (const Result<> done = isGroup ? readMembers(stack, depth + 1) : readPixels(layer); !done)
                return done;
            stack.layers.push_back(std::move(layer));
        }
        return {};
    }

    Result<> readPixels(Layer& layer) {
        const Point corner{number("x", 0), number("y", 0)};
        const std::string path = attribute("src").toStdString();
        xml_.skipCurrentElement();
        return bytesOf(path)
            .and_then([](const SharedBytes& bytes) { return png::decode(*bytes); })
            .and_then([&](const Image& image) -> Result<> {
                unpacked_ += image.size.area() * sizeof(Color);
                if (unpacked_ > limits::packageBytes)
                    return fail("the layers unpack to more than the limit of %1 MiB"_msg(limits::packageBytes >> 20));
                layer.cels.set(0, std::make_shared<const layers::Cel>(layers::Cel{layers::CelImage::painted(
                                      nullptr, toFullColor(image), Rect::at({}, image.size), corner, 0)}));
                return {};
            });
    }

    std::vector<ZipEntry> entries_;
    QXmlStreamReader xml_;
    std::size_t unpacked_ = 0;
};

Result<> addPicture(std::vector<ZipEntry>& entries, std::string path, const Image& image) {
    return png::encode(image).map(
        [&](Bytes bytes) { entries.push_back({std::move(path), fileInMemory(share(std::move(bytes)))}); });
}

Result<> writeMembers(const Stack& stack, int first, int end, QXmlStreamWriter& xml, std::vector<ZipEntry>& entries) {
    std::vector<int> members;
    for (int index = first; index < end; index = stack.endOf(index))
        members.push_back(index);
    for (const int index : members | std::views::reverse) {
        const Layer& layer = stack.layers[index];
        const layers::SharedCel cel = layer.cels.at(0);
        xml.writeStartElement(layer.isGroup() ? "stack" : "layer");
        xml.writeAttribute("name", toQt(layer.name));
        xml.writeAttribute("visibility", layer.visible && !layer.isReference ? "visible" : "hidden");
        xml.writeAttribute("edit-locked", layer.locked ? "true" : "false");
        xml.writeAttribute("composite-op", modeNames[static_cast<int>(layer.mode)]);
        xml.writeAttribute("opacity", QString::number(layers::scaled(layer.opacity, cel ? cel->opacity : 255) / 255.0));
        Result<> done;
        if (layer.isGroup()) {
            xml.writeAttribute("isolation", stack.isolatesGroups ? "isolate" : "auto");
            done = writeMembers(stack, index + 1, stack.endOf(index), xml, entries);
        } else {
            const Rect area = cel && !cel->bounds().empty() ? cel->bounds() : Rect{0, 0, 1, 1};
            Image image = stack.clearImage(area.size());
            if (cel)
                cel->image->copyTo(area.moved(Point{} - cel->offset), image, {});
            const std::string path = "data/" + std::to_string(index) + ".png";
            xml.writeAttribute("src", toQt(path));
            xml.writeAttribute("x", QString::number(area.x));
            xml.writeAttribute("y", QString::number(area.y));
            done = addPicture(entries, path, image);
        }
        if (!done)
            return done;
        xml.writeEndElement();
    }
    return {};
}

Image thumbnailOf(const Image& image) {
    constexpr int side = 256;
    if (std::max(image.size.width, image.size.height) <= side)
        return image;
    const QImage small =
        viewOf(image).scaled(QSize(side, side), Qt::KeepAspectRatio).convertToFormat(QImage::Format_RGBA8888);
    return {fromQt(small.size()), {}, Bytes(small.constBits(), small.constBits() + small.sizeInBytes()), true};
}

} // namespace

bool isOpenRaster(ByteView start) {
    constexpr std::size_t firstNameAt = 30;
    const std::string_view text = asText(start);
    return text.starts_with("PK") && text.size() > firstNameAt &&
           (text.substr(firstNameAt).starts_with("mimetype") || text.find("stack.xml") != std::string_view::npos);
}

Result<Artwork> readOpenRaster(ByteView file) {
    return readZip(share(Bytes(file.begin(), file.end())))
        .and_then([](std::vector<ZipEntry> entries) { return Reader(std::move(entries)).read(); })
        .map(artworkOf);
}

Result<Bytes> encodeOpenRaster(Stack stack, const Sheet& sheet) {
    layers::makeFullColor(stack);
    if (stack.frameCount() > 1)
        layers::slice(stack, sheet, {sheet.imageSize, sheet.imageSize});
    std::vector<ZipEntry> entries{{.path = "mimetype", .content = fileInMemory(share(mimeType)), .stored = true}};
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("image");
    xml.writeAttribute("version", "0.0.5");
    xml.writeAttribute("w", QString::number(stack.size.width));
    xml.writeAttribute("h", QString::number(stack.size.height));
    xml.writeStartElement("stack");
    const Image merged = layers::composed(stack, 0);
    return writeMembers(stack, 0, stack.layerCount(), xml, entries)
        .and_then([&] { return addPicture(entries, "mergedimage.png", merged); })
        .and_then([&] { return addPicture(entries, "Thumbnails/thumbnail.png", thumbnailOf(merged)); })
        .and_then([&] {
            xml.writeEndDocument();
            entries.push_back({"stack.xml", fileInMemory(share(text.toStdString()))});
            return writeZip(entries);
        });
}

} // namespace footlight::importing
