#include "editor/formats/webp_file.h"

#include "engine/image/pixels.h"

#include <webp/demux.h>
#include <webp/encode.h>
#include <webp/mux.h>

namespace footlight::importing {
namespace {

tl::unexpected<Diagnostic> damaged() {
    return fail("the %1 is damaged, or of a kind that cannot be read"_msg("WebP"));
}

bool isLossy(const WebPDemuxer* demuxer) {
    constexpr int lossyFormat = 1;
    WebPIterator first{};
    WebPBitstreamFeatures features{};
    const bool known = WebPDemuxGetFrame(demuxer, 1, &first) &&
                       WebPGetFeatures(first.fragment.bytes, first.fragment.size, &features) == VP8_STATUS_OK;
    WebPDemuxReleaseIterator(&first);
    return known && features.format == lossyFormat;
}

} // namespace

bool isWebp(ByteView start) {
    return start.size() >= 12 && asText(start).starts_with("RIFF") && asText(start).substr(8, 4) == "WEBP";
}

Result<Artwork> readWebp(ByteView file) {
    const WebPData data{file.data(), file.size()};
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> demuxer(WebPDemux(&data), WebPDemuxDelete);
    if (!demuxer)
        return damaged();
    const std::size_t count = WebPDemuxGetI(demuxer.get(), WEBP_FF_FRAME_COUNT);
    const Result<Size> size = checkedImageSize(WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_WIDTH),
                                               WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_HEIGHT));
    if (const Result<> allowed = size.and_then([&](Size frame) { return checkFrameCount(frame, count); }); !allowed)
        return fail(allowed.error());
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                                     WebPAnimDecoderDelete);
    Artwork artwork{.photographic = isLossy(demuxer.get())};
    for (int start = 0; artwork.frames.size() < std::max<std::size_t>(count, 1);) {
        std::uint8_t* pixels = nullptr;
        int end = 0;
        if (!decoder || !WebPAnimDecoderGetNext(decoder.get(), &pixels, &end))
            return damaged();
        Image& frame =
            artwork.frames.emplace_back(Image{*size, {}, Bytes(pixels, pixels + size->area() * sizeof(Color))});
        frame.hasAlpha = usesAlpha(frame);
        if (count > 1)
            artwork.milliseconds.push_back(end - std::exchange(start, end));
    }
    if (count > 1)
        artwork.clips.push_back(wholeClip(count, WebPDemuxGetI(demuxer.get(), WEBP_FF_LOOP_COUNT) == 0));
    return artwork;
}

Result<Bytes> encodeWebp(const Artwork& artwork, bool loop) {
    const auto [width, height] = artwork.frames[0].size;
    if (std::max(width, height) > WEBP_MAX_DIMENSION)
        return fail("a WebP is at most %1 pixels a side; use PNG"_msg(WEBP_MAX_DIMENSION));
    const std::unique_ptr<WebPMux, decltype(&WebPMuxDelete)> mux(WebPMuxNew(), WebPMuxDelete);
    const bool isAnimated = artwork.frames.size() > 1;
    const WebPMuxAnimParams animation{0, loop ? 0 : 1};
    bool made = mux && (!isAnimated || WebPMuxSetAnimationParams(mux.get(), &animation) == WEBP_MUX_OK);
    for (std::size_t i = 0; made && i < artwork.frames.size(); ++i) {
        std::uint8_t* bytes = nullptr;
        WebPMuxFrameInfo frame{};
        frame.bitstream.size = WebPEncodeLosslessRGBA(toFullColor(artwork.frames[i]).pixels.data(), width, height,
                                                      width * static_cast<int>(sizeof(Color)), &bytes);
        frame.bitstream.bytes = bytes;
        frame.duration = isAnimated ? artwork.milliseconds[i] : 0;
        frame.id = WEBP_CHUNK_ANMF;
        frame.blend_method = WEBP_MUX_NO_BLEND;
        made = (isAnimated ? WebPMuxPushFrame(mux.get(), &frame, 1)
                           : WebPMuxSetImage(mux.get(), &frame.bitstream, 1)) == WEBP_MUX_OK;
        WebPFree(bytes);
    }
    WebPData whole{};
    if (!made || WebPMuxAssemble(mux.get(), &whole) != WEBP_MUX_OK)
        return fail("the WebP cannot be made"_msg);
    Bytes file(whole.bytes, whole.bytes + whole.size);
    WebPDataClear(&whole);
    return file;
}

} // namespace footlight::importing
