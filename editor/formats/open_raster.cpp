#include "editor/formats/open_raster.h"

#include "editor/formats/open_raster_modes.h"
#include "editor/layers/compose.h"
#include "editor/layers/recoloring.h"
#include "editor/layers/reshaping.h"
#include "editor/ui/conversions.h"
#include "engine/image/pixels.h"
#include "engine/image/png_file.h"
#include "engine/project/zip.h"

#include <QXmlStreamWriter>

namespace footlight::importing {
namespace {

using layers::Layer;
using layers::Stack;

constexpr std::string_view mimeType = "image/openraster";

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
        xml.writeAttribute("composite-op", openRasterModes[static_cast<int>(layer.mode)]);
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
