#pragma once

#include "engine/base/bytes.h"
#include "engine/base/diagnostic.h"

namespace footlight {

/// A catalogue of GNU gettext, as Poedit and Weblate edit them.
struct PoFile {
    struct Entry {
        std::string source{};
        std::string translation{};
        bool needsWork = false; ///< It is marked "fuzzy".

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    std::string project{};
    std::string language{}; ///< Empty in a template.
    std::vector<Entry> entries{};
};

/// Of a plural, it takes the first form. Obsolete entries are left out.
Result<PoFile> readPo(ByteView file);
Bytes writePo(const PoFile& catalogue);

} // namespace footlight
