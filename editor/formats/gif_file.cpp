#include "editor/formats/gif_file.h"

#include "editor/formats/layered_frame.h"
#include "editor/formats/palette_file.h"
#include "engine/base/byte_reader.h"
#include "engine/base/byte_writer.h"
#include "engine/image/pixels.h"

#include <gif_lib.h>

namespace footlight::importing {
namespace {

constexpr GraphicsControlBlock plainControl{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};

int takeBytes(GifFileType* gif, GifByteType* data, int size) {
    ByteReader& in = *static_cast<ByteReader*>(gif->UserData);
    // Stands in for the empty block that should follow a picture's last pixel.
    if (size == 1 && in.remaining() == 0 && !in.cutShort()) {
        in.skip(1);
        *data = 0;
        return 1;
    }
    const ByteView taken = in.take(size);
    std::ranges::copy(taken, data);
    return static_cast<int>(taken.size());
}

int putBytes(GifFileType* gif, const GifByteType* data, int size) {
    static_cast<ByteWriter*>(gif->UserData)->bytes({data, data + size});
    return size;
}

std::vector<int> rowsInOrderOfArrival(int height, bool interlaced) {
    using Passes = std::vector<std::pair<int, int>>;
    std::vector<int> rows;
    for (const auto& [first, step] : interlaced ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (int y = first; y < height; y += step)
            rows.push_back(y);
    }
    return rows;
}

class GifReader {
public:
    explicit GifReader(ByteView file) : in_(file), gif_(DGifOpen(&in_, takeBytes, nullptr)) {}
    ~GifReader() { DGifCloseFile(gif_, nullptr); }
    GifReader(const GifReader&) = delete;
    GifReader& operator=(const GifReader&) = delete;

    Result<Artwork> read() {
        if (!gif_)
            return damaged();
        for (GifRecordType record = UNDEFINED_RECORD_TYPE; record != TERMINATE_RECORD_TYPE;) {
            // Some programs pad between records, or leave the trailer out. Viewers show their files.
            while (in_.remaining() > 0 && in_.rest().front() == 0)
                in_.skip(1);
            if (in_.remaining() == 0 && afterPicture_)
                break;
            if (DGifGetRecordType(gif_, &record) != GIF_OK)
                return damaged();
            afterPicture_ = record == IMAGE_DESC_RECORD_TYPE;
            const Result<> done = record == IMAGE_DESC_RECORD_TYPE  ? readFrame()
                                  : record == EXTENSION_RECORD_TYPE ? readExtension()
                                                                    : Result<>();
            if (!done)
                return fail(done.error());
        }
        if (artwork_.frames.empty())
            return fail("the GIF holds no picture"_msg);
        if (artwork_.frames.size() > 1)
            artwork_.clips.push_back(wholeClip(artwork_.frames.size(), loops_));
        else
            artwork_.frames[0] = canvas_->finish(palette_, clearIndex_);
        return std::move(artwork_);
    }

private:
    tl::unexpected<Diagnostic> damaged() const {
        return fail(in_.cutShort() ? "the GIF is cut short"_msg()
                                   : "the GIF is damaged near byte %1"_msg(in_.offset()));
    }

    Result<> readExtension() {
        int code = 0;
        GifByteType* block = nullptr;
        if (DGifGetExtension(gif_, &code, &block) != GIF_OK)
            return damaged();
        if (block && code == GRAPHICS_EXT_FUNC_CODE)
            DGifExtensionToGCB(block[0], block + 1, &control_);
        if (block && code == APPLICATION_EXT_FUNC_CODE)
            loops_ |= asText({block + 1, block[0]}) == "NETSCAPE2.0";
        while (block) {
            if (DGifGetExtensionNext(gif_, &block) != GIF_OK)
                return damaged();
        }
        return {};
    }

    Result<> readFrame() {
        if (DGifGetImageHeader(gif_) != GIF_OK)
            return damaged();
        const GifImageDesc& patch = gif_->Image;
        const Rect area{patch.Left, patch.Top, patch.Width, patch.Height};
        const ColorMapObject* colors = patch.ColorMap ? patch.ColorMap : gif_->SColorMap;
        if (!colors || area.empty())
            return damaged();
        if (Result<> room = makeRoomFor(area); !room)
            return room;
        palette_.clear();
        for (const GifColorType color : std::span(colors->Colors, colors->ColorCount))
            palette_.push_back({color.Red, color.Green, color.Blue});
        if (control_.TransparentColor >= std::ssize(palette_))
            palette_.resize(control_.TransparentColor + 1);
        if (!clearIndex_ && control_.TransparentColor != NO_TRANSPARENT_COLOR)
            clearIndex_ = control_.TransparentColor;

        std::optional<LayeredFrame> before = control_.DisposalMode == DISPOSE_PREVIOUS ? canvas_ : std::nullopt;
        if (!drawPatch(area, patch.Interlace))
            return damaged();
        // In an animation the transparent index often means only "as in the last frame".
        artwork_.frames.push_back(canvas_->finish(palette_, canvas_->hasClearPixels() ? clearIndex_ : std::nullopt));
        // Viewers show frames that claim to be quicker than 20 ms for 100.
        artwork_.milliseconds.push_back(control_.DelayTime < 2 ? 100 : 10 * control_.DelayTime);
        shown_ = area.intersected(Rect::at({}, canvas_->size));
        disposal_ = std::exchange(control_, plainControl).DisposalMode;
        before_ = std::move(before);
        return {};
    }

    /// Makes the canvas, or takes the last frame off it as that frame asked.
    Result<> makeRoomFor(Rect area) {
        if (!canvas_) {
            const Result<Size> size =
                checkedImageSize(std::max(gif_->SWidth, area.right()), std::max(gif_->SHeight, area.bottom()));
            if (!size)
                return fail(size.error());
            canvas_.emplace(*size);
        }
        if (before_)
            canvas_ = std::exchange(before_, std::nullopt);
        for (int y = shown_.y; disposal_ == DISPOSE_BACKGROUND && !shown_.empty() && y < shown_.bottom(); ++y)
            std::fill_n(&canvas_->colors[canvas_->offsetOf({shown_.x, y})], shown_.width, Color{0, 0, 0, 0});
        const Size reach{std::max(canvas_->size.width, area.width), std::max(canvas_->size.height, area.height)};
        return checkFrameCount(reach, artwork_.frames.size() + 1);
    }

    bool drawPatch(Rect area, bool interlaced) {
        Bytes row(area.width);
        for (const int y : rowsInOrderOfArrival(area.height, interlaced)) {
            if (DGifGetLine(gif_, row.data(), area.width) != GIF_OK)
                return false;
            const Rect line = Rect{area.x, area.y + y, area.width, 1}.intersected(Rect::at({}, canvas_->size));
            for (int x = 0; !line.empty() && x < line.width; ++x) {
                if (row[x] == control_.TransparentColor)
                    continue;
                if (row[x] >= palette_.size())
                    palette_.resize(row[x] + 1);
                const std::size_t at = canvas_->offsetOf(line.corner()) + x;
                canvas_->colors[at] = palette_[row[x]];
                canvas_->indices[at] = row[x];
            }
        }
        return true;
    }

    ByteReader in_;
    GifFileType* gif_;
    Artwork artwork_;
    GraphicsControlBlock control_ = plainControl; ///< For the next frame.
    std::optional<LayeredFrame> canvas_;
    std::optional<LayeredFrame> before_; ///< What the last frame asked to go back to.
    Rect shown_;
    int disposal_ = DISPOSAL_UNSPECIFIED;
    Palette palette_;
    std::optional<int> clearIndex_;
    bool loops_ = false;
    bool afterPicture_ = false;
};

} // namespace

bool isGif(ByteView start) {
    return asText(start).starts_with("GIF8");
}

Result<Artwork> readGif(ByteView file) {
    return GifReader(file).read();
}

Result<Bytes> encodeGif(const Image& image) {
    std::optional<Image> indexed = toIndexed(image);
    if (!indexed)
        return fail("a GIF holds at most 256 colours; use PNG, or reduce the colours first"_msg);
    GraphicsControlBlock control = plainControl;
    std::array<GifColorType, 256> colors{};
    for (int index = 0; const Color color : indexed->palette) {
        if (color.a < 255 && (color.a > 0 || control.TransparentColor != NO_TRANSPARENT_COLOR))
            return fail("a GIF has one clear colour and no translucent ones; use PNG"_msg);
        if (color.a == 0)
            control.TransparentColor = index;
        colors[index++] = {color.r, color.g, color.b};
    }
    const ColorMapObject map{1 << GifBitSize(std::ssize(indexed->palette)), GifBitSize(std::ssize(indexed->palette)),
                             false, colors.data()};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());

    Bytes file;
    ByteWriter out(file);
    GifFileType* gif = EGifOpen(&out, putBytes, nullptr);
    if (!gif)
        throw std::bad_alloc();
    EGifSetGifVersion(gif, true);
    const auto [width, height] = image.size;
    const bool written = EGifPutScreenDesc(gif, width, height, 8, 0, &map) &&
                         EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) &&
                         EGifPutImageDesc(gif, 0, 0, width, height, false, nullptr) &&
                         EGifPutLine(gif, indexed->pixels.data(), width * height);
    const int error = gif->Error;
    EGifCloseFile(gif, nullptr);
    if (!written)
        return fail("the GIF cannot be made: %1"_msg(GifErrorString(error)));
    return file;
}

} // namespace footlight::importing
