#include "engine/text/characters.h"

#include <algorithm>
#include <utf8proc.h>

namespace footlight {

bool isShaped(char32_t character) {
    return (character >= 0x5D0 && character <= 0x5F4) || std::ranges::any_of(shapedBlocks, [=](const auto& block) {
               return character >= block.first && character <= block.second;
           });
}

bool isMark(char32_t character) {
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

} // namespace footlight
