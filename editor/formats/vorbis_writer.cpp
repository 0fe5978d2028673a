#include "editor/formats/vorbis_writer.h"

#include "engine/audio/ogg_stream.h"
#include "engine/base/byte_writer.h"

#include <QScopeGuard>
#include <vorbis/vorbisenc.h>

namespace footlight::importing {
namespace {

constexpr float quality = 0.4F;
/// The encoder takes room on the stack for all that it is given.
constexpr std::size_t framesAtOnce = 4096;

class Encoder {
public:
    explicit Encoder(vorbis_info& format) {
        vorbis_analysis_init(&state_, &format);
        vorbis_block_init(&state_, &block_);
        ogg_stream_init(&stream_, 1);
    }
    ~Encoder() {
        ogg_stream_clear(&stream_);
        vorbis_block_clear(&block_);
        vorbis_dsp_clear(&state_);
    }
    Q_DISABLE_COPY_MOVE(Encoder)

    void addHeaders(std::optional<FrameRange> loop) {
        vorbis_comment comments;
        vorbis_comment_init(&comments);
        if (loop) {
            vorbis_comment_add_tag(&comments, "LOOPSTART", std::to_string(loop->begin).c_str());
            vorbis_comment_add_tag(&comments, "LOOPLENGTH", std::to_string(loop->end - loop->begin).c_str());
        }
        std::array<ogg_packet, 3> headers{};
        vorbis_analysis_headerout(&state_, &comments, headers.data(), &headers[1], &headers[2]);
        vorbis_comment_clear(&comments);
        for (ogg_packet& header : headers)
            ogg_stream_packetin(&stream_, &header);
        takePages(ogg_stream_flush);
    }

    /// No samples end the sound.
    void add(std::span<const std::int16_t> block, int channels) {
        std::vector samples(block.begin(), block.end());
        swapCentreChannel(samples, channels);
        const int frames = static_cast<int>(samples.size()) / channels;
        float** planes = vorbis_analysis_buffer(&state_, frames);
        for (std::size_t i = 0; i < samples.size(); ++i)
            planes[i % channels][i / channels] = static_cast<float>(samples[i]) / 32768;
        vorbis_analysis_wrote(&state_, frames);
        while (vorbis_analysis_blockout(&state_, &block_) == 1) {
            vorbis_analysis(&block_, nullptr);
            vorbis_bitrate_addblock(&block_);
            for (ogg_packet packet; vorbis_bitrate_flushpacket(&state_, &packet) == 1;)
                ogg_stream_packetin(&stream_, &packet);
            takePages(ogg_stream_pageout);
        }
    }

    Bytes file;

private:
    void takePages(int (*next)(ogg_stream_state*, ogg_page*)) {
        for (ogg_page page; next(&stream_, &page) != 0;)
            ByteWriter(file)
                .bytes({page.header, page.header + page.header_len})
                .bytes({page.body, page.body + page.body_len});
    }

    vorbis_dsp_state state_{};
    vorbis_block block_{};
    ogg_stream_state stream_{};
};

} // namespace

Result<Bytes> encodeVorbis(const Pcm& pcm, std::optional<FrameRange> loop) {
    vorbis_info format;
    vorbis_info_init(&format);
    const auto clear = qScopeGuard([&] { vorbis_info_clear(&format); });
    if (vorbis_encode_init_vbr(&format, pcm.channels, pcm.rate, quality) != 0)
        return fail("Ogg Vorbis cannot hold a sound of %1 samples a second"_msg(pcm.rate));
    Encoder encoder(format);
    encoder.addHeaders(loop);
    for (std::span rest(pcm.samples); !rest.empty();) {
        const auto block = rest.first(std::min(rest.size(), framesAtOnce * pcm.channels));
        encoder.add(block, pcm.channels);
        rest = rest.subspan(block.size());
    }
    encoder.add({}, pcm.channels);
    return std::move(encoder.file);
}

} // namespace footlight::importing
