#pragma once

#include "engine/base/diagnostic.h"

/// Markup is text with [color=#rrggbb]…[/color], [font=NAME]…[/font] and [pause=N] in it.
/// A backslash makes the next character plain, and brackets that are none of these tags are plain too.
namespace footlight {

/// Appends text so that none of it is read as a tag.
void appendEscaped(std::string& markup, std::string_view text);
/// What a reader sees.
std::string withoutMarkup(std::string_view markup);

struct MarkupCheck {
    std::vector<Span> fontNames{};
    Diagnostics problems{}; ///< Such as [color=red]. Their spans are offsets into the markup.
};
MarkupCheck checkMarkup(std::string_view markup);

} // namespace footlight
