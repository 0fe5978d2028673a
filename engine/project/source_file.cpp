#include "engine/base/strings.h"
#include "engine/project/project.h"
#include "engine/project/schema.h"

#include <algorithm>
#include <charconv>

namespace footlight {
namespace {

struct Escape {
    std::uint32_t written;
    std::uint32_t decoded;
};

/// The sizes of the JSON character or escape at the start of `text`.
Escape measure(std::string_view text) {
    if (text[0] != '\\')
        return {1, 1};
    if (text[1] != 'u')
        return {2, 1};
    unsigned code = 0;
    std::from_chars(text.data() + 2, text.data() + 6, code, 16);
    if (code >= 0xD800 && code < 0xDC00)
        return {12, 4};
    return {6, code < 0x80 ? 1U : code < 0x800 ? 2U : 3U};
}

} // namespace

SourceFile::SourceFile(std::string path, SharedFile content, FileKind kind)
    : path_(std::move(path)), content_(std::move(content)) {
    const Result<SharedBytes> bytes = content_->read();
    if (!bytes) {
        diagnostics_.push_back(bytes.error().in(path_));
        return;
    }
    bytes_ = *bytes;
    const std::string_view all = text();
    lineStarts_.push_back(all.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    for (std::size_t at = all.find('\n'); at != std::string_view::npos; at = all.find('\n', at + 1))
        lineStarts_.push_back(static_cast<std::uint32_t>(at + 1));

    Result<Json> parsed = parseJson(all);
    if (!parsed) {
        diagnostics_.push_back(parsed.error());
    } else if (const Json& format = (*parsed)["format"]; kind == FileKind::Game && format.number > currentFormat) {
        diagnostics_.push_back({"this game has format %1, which needs a newer Footlight; this one reads format %2"_msg(
                                    format.number, currentFormat),
                                {.span = format.span}});
    } else {
        root_ = std::move(*parsed);
        diagnostics_ = validate(root_, *schemaOf(kind));
    }
    for (Diagnostic& diagnostic : diagnostics_)
        diagnostic.place = place(diagnostic.place.span);
}

Place SourceFile::place(Span span) const {
    const auto next = std::ranges::upper_bound(lineStarts_, span.begin);
    if (next == lineStarts_.begin())
        return {path_, span, 1, 1};
    const std::size_t column = countCharacters(text().substr(next[-1], span.begin - next[-1])) + 1;
    return {path_, span, static_cast<int>(next - lineStarts_.begin()), static_cast<int>(column)};
}

Span SourceFile::spanWithin(Span quoted, Span part) const {
    if (quoted.size() < 2 || text()[quoted.begin] != '"')
        return quoted;
    std::uint32_t written = quoted.begin + 1;
    std::uint32_t decoded = 0;
    const auto advanceTo = [&](std::uint32_t offset) {
        while (decoded < offset && written < quoted.end - 1) {
            const Escape escape = measure(text().substr(written));
            written += escape.written;
            decoded += escape.decoded;
        }
        return written;
    };
    return {advanceTo(part.begin), advanceTo(part.end)};
}

} // namespace footlight
