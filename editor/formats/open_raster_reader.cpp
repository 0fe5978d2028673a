#include "editor/formats/layered_artwork.h"
#include "editor/formats/open_raster.h"
#include "editor/formats/open_raster_modes.h"
#include "engine/base/limits.h"
#include "engine/image/pixels.h"
#include "engine/image/png_file.h"
#include "engine/project/zip.h"

#include <QXmlStreamReader>

namespace footlight::importing {
namespace {

using layers::Layer;
using layers::Stack;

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
                        .mode = layers::BlendMode(std::max<qsizetype>(0, openRasterModes.indexOf(mode))),
                        .opacity = std::clamp(number("opacity", 255, 255), 0, 255)};
            if (!mode.isEmpty() && !openRasterModes.contains(mode) && layer.visible)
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

} // namespace footlight::importing
