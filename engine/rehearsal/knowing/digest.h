#pragma once

#include "engine/cues/code.h"

namespace footlight {

/// Stands for a fact, a place or a story. It is only ever compared for equality.
using Digest = std::uint64_t;

constexpr Digest digestOf(auto... parts) {
    Digest digest = 0x9E3779B97F4A7C15;
    const auto mix = [&](std::uint64_t part) {
        digest = (digest ^ part) * 0xBF58476D1CE4E5B9;
        digest ^= digest >> 29;
    };
    (mix(static_cast<std::uint64_t>(parts)), ...);
    return digest;
}

inline Digest digestOfText(std::string_view text) {
    return std::hash<std::string_view>()(text);
}

inline Digest digestOfCasting(CastingId casting) {
    return digestOf(casting.scene.value, casting.index);
}

/// Of a state, a cue or a line, whoever runs it.
inline Digest digestOfSource(std::string_view file, Span span) {
    return digestOf(digestOfText(file), span.begin);
}

} // namespace footlight
