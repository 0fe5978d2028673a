#pragma once

#include "engine/audio/audio_file.h"
#include "engine/base/files.h"
#include "tests/support/test.h"

#include <QTemporaryDir>
#include <numbers>
#include <sndfile.hh>

namespace footlight::test {

/// A sine wave at half of full scale. Every second channel is inverted.
inline Pcm tone(double hertz, int rate, int frames, int channels = 1) {
    Pcm pcm{rate, channels};
    for (int i = 0; i < frames; ++i)
        for (int channel = 0; channel < channels; ++channel)
            pcm.samples.push_back(static_cast<std::int16_t>(
                std::lround(std::sin(2 * std::numbers::pi * hertz * i / rate) * (channel % 2 ? -16384 : 16384))));
    return pcm;
}

struct ForeignFile {
    SharedBytes bytes;
    std::vector<std::int16_t> samples; ///< As libsndfile reads them back.
};

inline ForeignFile writtenByLibsndfile(const Pcm& pcm, int format) {
    const QTemporaryDir folder;
    const std::string path = folder.filePath("sound").toStdString();
    const bool floats =
        (format & SF_FORMAT_SUBMASK) == SF_FORMAT_FLOAT || (format & SF_FORMAT_SUBMASK) == SF_FORMAT_DOUBLE;
    {
        SndfileHandle file(path, SFM_WRITE, format, pcm.channels, pcm.rate);
        file.command(SFC_SET_SCALE_INT_FLOAT_WRITE, nullptr, SF_TRUE);
        file.write(pcm.samples.data(), std::ssize(pcm.samples));
    }
    std::vector<std::int16_t> samples = pcm.samples;
    if (!floats)
        SndfileHandle(path).read(samples.data(), std::ssize(samples));
    return {share(valueOf(readFile(path))), samples};
}

} // namespace footlight::test
