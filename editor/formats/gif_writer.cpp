#include "editor/formats/gif_writer.h"

#include "engine/base/limits.h"

#include <gif_lib.h>

namespace footlight {
namespace {

constexpr int shortestDelay = 2; ///< Viewers stretch anything shorter to a tenth of a second.
constexpr int longestDelay = UINT16_MAX;
constexpr int largestSide = UINT16_MAX;
constexpr int paletteSize = 256;
/// Entry 0 of each palette leaves a pixel as it is.
constexpr GifByteType untouched = 0;

/// The part of a picture that is written.
struct Patch {
    Rect area{};
    std::vector<GifColorType> palette{};
    Bytes indices{};
};

/// Gives the colours their indices, from 1. False if there are too many.
bool indexExactly(std::span<const Color> colors, std::vector<GifColorType>& palette, Bytes& indices) {
    std::unordered_map<std::uint32_t, GifByteType> known;
    for (std::size_t i = 0; i < colors.size(); ++i) {
        if (i > 0 && colors[i] == colors[i - 1]) {
            indices[i] = indices[i - 1];
            continue;
        }
        if (known.size() == paletteSize - 1 && !known.contains(colors[i].rgb()))
            return false;
        indices[i] = known.try_emplace(colors[i].rgb(), known.size() + 1).first->second;
        palette[indices[i]] = {colors[i].r, colors[i].g, colors[i].b};
    }
    palette.resize(std::size_t{1} << GifBitSize(static_cast<int>(known.size()) + 1));
    return true;
}

void indexNearly(std::span<const Color> colors, std::vector<GifColorType>& palette, Bytes& indices) {
    Bytes red;
    Bytes green;
    Bytes blue;
    for (const Color color : colors) {
        red.push_back(color.r);
        green.push_back(color.g);
        blue.push_back(color.b);
    }
    int count = paletteSize - 1;
    GifQuantizeBuffer(colors.size(), 1, &count, red.data(), green.data(), blue.data(), indices.data(), &palette[1]);
    for (GifByteType& index : indices)
        ++index;
}

/// `wanted(i)` says whether pixel i must be written.
template <typename Wanted>
Patch makePatch(std::span<const Color> pixels, Size size, Rect area, Wanted wanted) {
    std::vector<Color> colors;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (wanted(y * size.width + x)) {
                colors.push_back(pixels[y * size.width + x]);
                area = area.united({x, y, 1, 1});
            }
        }
    }
    Patch patch{area.empty() ? Rect{0, 0, 1, 1} : area, std::vector<GifColorType>(paletteSize)};
    Bytes indices(colors.size());
    if (!indexExactly(colors, patch.palette, indices))
        indexNearly(colors, patch.palette, indices);
    auto next = indices.begin();
    for (int y = patch.area.y; y < patch.area.bottom(); ++y) {
        for (int x = patch.area.x; x < patch.area.right(); ++x)
            patch.indices.push_back(wanted(y * size.width + x) ? *next++ : untouched);
    }
    return patch;
}

int append(GifFileType* file, const GifByteType* data, int size) {
    Bytes& bytes = *static_cast<Bytes*>(file->UserData);
    bytes.insert(bytes.end(), data, data + size);
    return size;
}

} // namespace

GifWriter::GifWriter(Size size, int scale, Backdrop backdrop)
    : size_(size), scale_(scale), backdrop_(backdrop), file_(EGifOpen(&bytes_, append, nullptr)) {
    if (!file_)
        throw std::bad_alloc();
    if (std::max(size.width, size.height) > largestSide / scale) {
        fault_ = "a GIF is at most %1 pixels wide and high"_msg(largestSide);
        return;
    }
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> loopForEver{1, 0, 0};
    EGifSetGifVersion(file_, true);
    check(EGifPutScreenDesc(file_, size.width * scale, size.height * scale, 8, 0, nullptr));
    check(EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_, application.size(), application.data()));
    check(EGifPutExtensionBlock(file_, loopForEver.size(), loopForEver.data()));
    check(EGifPutExtensionTrailer(file_));
}

GifWriter::~GifWriter() {
    if (file_)
        EGifCloseFile(file_, nullptr);
}

void GifWriter::add(std::span<const Color> pixels, double seconds) {
    if (!std::ranges::equal(pixels, pending_)) {
        const long long delay = std::llround(secondsAdded_ * 100) - centisecondsWritten_;
        if (delay >= shortestDelay)
            writePending(static_cast<int>(std::min<long long>(delay, longestDelay)));
        pending_.assign(pixels.begin(), pixels.end());
    }
    secondsAdded_ += seconds;
}

Result<Bytes> GifWriter::finish() {
    if (pending_.empty())
        return fail("there are no pictures to make a GIF of"_msg);
    const long long delay = std::llround(secondsAdded_ * 100) - centisecondsWritten_;
    writePending(static_cast<int>(std::clamp<long long>(delay, shortestDelay, longestDelay)));
    EGifCloseFile(std::exchange(file_, nullptr), nullptr);
    if (fault_)
        return fail(*fault_);
    return std::move(bytes_);
}

void GifWriter::writePending(int centiseconds) {
    if (bytes_.size() > limits::fileBytes)
        fault_ = "the GIF would be larger than the limit of %1 MiB"_msg(limits::fileBytes >> 20);
    if (fault_)
        return;
    const bool clear = backdrop_ == Backdrop::Clear;
    const Patch patch = makePatch(pending_, size_, clear ? Rect::at({}, size_) : Rect(), [&](std::size_t i) {
        return clear ? pending_[i].a >= 128 : shown_.empty() || shown_[i] != pending_[i];
    });
    shown_ = pending_;
    centisecondsWritten_ += centiseconds;

    const GraphicsControlBlock control{clear ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false, centiseconds, untouched};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const std::unique_ptr<ColorMapObject, decltype(&GifFreeMapObject)> palette(
        GifMakeMapObject(static_cast<int>(patch.palette.size()), patch.palette.data()), GifFreeMapObject);
    const Rect area = patch.area;
    check(EGifPutImageDesc(file_, area.x * scale_, area.y * scale_, area.width * scale_, area.height * scale_, false,
                           palette.get()));
    Bytes row(area.width * scale_);
    for (int y = 0; y < area.height * scale_; ++y) {
        for (int x = 0; x < area.width; ++x)
            std::fill_n(&row[x * scale_], scale_, patch.indices[y / scale_ * area.width + x]);
        check(EGifPutLine(file_, row.data(), static_cast<int>(row.size())));
    }
}

void GifWriter::check(int status) {
    if (status != GIF_OK && !fault_)
        fault_ = "the GIF cannot be made: %1"_msg(GifErrorString(file_->Error));
}

} // namespace footlight
