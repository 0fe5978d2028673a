#pragma once

#include "engine/base/bytes.h"
#include "engine/base/diagnostic.h"

namespace footlight {

class Font;
using SharedFont = std::shared_ptr<const Font>;

/// A rendered character. It lives as long as its font.
struct Glyph;

/// A typeface with a cache of its glyphs. Threads may share it.
class Font {
public:
    /// The pixel font that every game has.
    static SharedFont builtIn();
    static Result<SharedFont> load(SharedBytes file);

    bool has(char32_t character) const;
};

} // namespace footlight
