#include "editor/document/file_versions.h"

#include "editor/document/layer_versions.h"
#include "engine/base/strings.h"

#include <cstring>
#include <mutex>

namespace footlight {
namespace {

/// Gives the pixels of the painted image that was dropped last, and keeps these instead. Each stroke drops one image
/// and copies another, and fresh memory costs more than the copying.
Bytes exchangeSpare(Bytes pixels) {
    static std::mutex mutex;
    static Bytes spare;
    const std::scoped_lock lock(mutex);
    return std::exchange(spare, std::move(pixels));
}

void recycle(Image* image) {
    exchangeSpare(std::move(std::unique_ptr<Image>(image)->pixels));
}

class UnreadableFile final : public FileContent {
public:
    explicit UnreadableFile(Diagnostic why) : why_(std::move(why)) {}

    Result<SharedBytes> read() const override { return fail(why_); }

private:
    Diagnostic why_;
};

class PaintedFile final : public FileContent {
public:
    PaintedFile(SharedImage base, Patches patches, ImageFormat format)
        : header_{format, base->size}, image_(std::move(base)), patches_(std::move(patches)) {}

    Result<SharedBytes> read() const override {
        std::call_once(encoded_, [this] {
            bytes_ = encodeImage(**image(), header_.format).map([](Bytes bytes) { return share(std::move(bytes)); });
        });
        return bytes_;
    }

    Result<SharedImage> image() const override {
        std::call_once(patched_, [this] {
            if (patches_.empty())
                return;
            auto patched = std::make_shared<Image>(copyOf(*image_));
            for (const auto& [tile, patch] : patches_)
                patch->applyTo(*patched);
            image_ = std::move(patched);
        });
        return image_;
    }

    Result<ImageHeader> imageHeader() const override { return header_; }

private:
    ImageHeader header_;
    mutable SharedImage image_;
    Patches patches_;
    mutable Result<SharedBytes> bytes_;
    mutable std::once_flag patched_;
    mutable std::once_flag encoded_;
};

} // namespace

void applyUpdates(GameFiles& files, const FileUpdates& updates) {
    for (const auto& [path, content] : updates) {
        if (content)
            files[path] = content;
        else
            files.erase(path);
    }
}

SharedFile fileAt(const GameFiles& files, std::string_view path) {
    const auto found = files.find(path);
    return found == files.end() ? nullptr : found->second;
}

SharedFile heldInMemory(const SharedFile& file) {
    if (isPainted(file) || paintedLayers(file))
        return file;
    Result<SharedBytes> bytes = file->read();
    return bytes ? fileInMemory(std::move(*bytes)) : std::make_shared<UnreadableFile>(std::move(bytes.error()));
}

GameFiles heldInMemory(GameFiles files) {
    for (auto& [path, file] : files)
        file = heldInMemory(file);
    return files;
}

std::string_view textOf(const SharedFile& file) {
    const SharedBytes bytes = file ? file->read().value_or(nullptr) : nullptr;
    return bytes ? asText(*bytes) : std::string_view();
}

bool sameContent(const SharedFile& a, const SharedFile& b) {
    if (a == b || !a || !b)
        return a == b;
    if (paintedLayers(a) || paintedLayers(b))
        return sameLayers(a, b);
    if (isPainted(a) || isPainted(b)) {
        const Result<SharedImage> first = a->image();
        const Result<SharedImage> second = b->image();
        return first && second && **first == **second;
    }
    return a->read().has_value() == b->read().has_value() && textOf(a) == textOf(b);
}

std::size_t bytesHeldBy(const SharedFile& file) {
    return isPainted(file) ? (*file->image())->pixels.size() : textOf(file).size();
}

Patch Patch::of(const Image& image, Rect rect) {
    Patch patch{rect.intersected(Rect::at({}, image.size))};
    if (patch.rect.empty())
        return {};
    const std::size_t rowBytes = static_cast<std::size_t>(patch.rect.width) * image.bytesPerPixel();
    patch.pixels.resize(rowBytes * patch.rect.height);
    for (int row = 0; row < patch.rect.height; ++row)
        std::memcpy(&patch.pixels[row * rowBytes], &image.pixels[image.offsetOf({patch.rect.x, patch.rect.y + row})],
                    rowBytes);
    return patch;
}

void Patch::applyTo(Image& image) const {
    const std::size_t rowBytes = static_cast<std::size_t>(rect.width) * image.bytesPerPixel();
    for (int row = 0; row < rect.height; ++row)
        std::memcpy(&image.pixels[image.offsetOf({rect.x, rect.y + row})], &pixels[row * rowBytes], rowBytes);
}

void updatePatches(Patches& patches, const Image& image, Rect changed) {
    constexpr int side = 128;
    changed = changed.intersected(Rect::at({}, image.size));
    for (int y = changed.y / side * side; !changed.empty() && y < changed.bottom(); y += side)
        for (int x = changed.x / side * side; x < changed.right(); x += side)
            patches[{y, x}] = std::make_shared<const Patch>(Patch::of(image, {x, y, side, side}));
}

Image copyOf(const Image& image) {
    Image copy{image.size, image.palette, exchangeSpare({}), image.hasAlpha};
    if (copy.pixels.size() != image.pixels.size())
        copy.pixels = Bytes();
    copy.pixels.assign(image.pixels.begin(), image.pixels.end());
    return copy;
}

SharedFile paintedFile(Image image, ImageFormat format) {
    return patchedFile(SharedImage(new Image(std::move(image)), recycle), {}, format);
}

SharedFile patchedFile(SharedImage base, Patches patches, ImageFormat format) {
    return std::make_shared<PaintedFile>(std::move(base), std::move(patches), format);
}

bool isPainted(const SharedFile& file) {
    return dynamic_cast<const PaintedFile*>(file.get()) != nullptr;
}

bool isReadable(const SharedFile& file) {
    return isPainted(file) || paintedLayers(file) || file->read();
}

ImageFormat imageFormatOf(std::string_view path) {
    return foldCase(path).ends_with(".pcx") ? ImageFormat::Pcx : ImageFormat::Png;
}

} // namespace footlight
