#include "engine/base/strings.h"
#include "engine/project/project.h"
#include "engine/project/schema.h"
#include "engine/project/sound/sound_json.h"

#include <algorithm>
#include <charconv>
#include <mutex>

namespace footlight {
namespace {

/// Characters are counted ahead for each block of so many bytes, since a file may be all one line.
constexpr std::size_t blockBytes = 256;

struct Escape {
    std::uint32_t written;
    std::uint32_t decoded;
};

/// The sizes of the JSON escape at the start of `text`.
Escape measure(std::string_view text) {
    if (text[1] != 'u')
        return {2, 1};
    unsigned code = 0;
    std::from_chars(text.data() + 2, text.data() + 6, code, 16);
    if (code >= 0xD800 && code < 0xDC00)
        return {12, 4};
    return {6, code < 0x80 ? 1U : code < 0x800 ? 2U : 3U};
}

} // namespace

/// What finds a place without reading up to it. Most versions of a file never need it.
struct SourceFile::Landmarks {
    std::once_flag finding;
    std::vector<std::uint32_t> lineStarts;
    std::vector<std::uint32_t> charactersBeforeBlock;
    // For each escape: where it begins, and how many more bytes are written than decoded before it.
    std::vector<std::uint32_t> escapes;
    std::vector<std::uint32_t> surplus{0};

    void find(std::string_view text, bool isJson) {
        lineStarts.push_back(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
            lineStarts.push_back(static_cast<std::uint32_t>(at + 1));
        std::size_t characters = 0;
        for (std::size_t at = 0; at <= text.size(); at += blockBytes) {
            charactersBeforeBlock.push_back(static_cast<std::uint32_t>(characters));
            characters += countCharacters(text.substr(at, blockBytes));
        }
        for (std::size_t at = text.find('\\'); isJson && at != std::string_view::npos;) {
            const Escape escape = measure(text.substr(at));
            escapes.push_back(static_cast<std::uint32_t>(at));
            surplus.push_back(surplus.back() + escape.written - escape.decoded);
            at = text.find('\\', at + escape.written);
        }
    }
};

const SourceFile::Landmarks& SourceFile::landmarks() const {
    std::call_once(landmarks_->finding, [this] { landmarks_->find(text(), root_.kind != Json::Kind::Missing); });
    return *landmarks_;
}

SourceFile::SourceFile(std::string path, SharedFile content, FileKind kind, const SourceFile* earlier)
    : path_(std::move(path)), content_(std::move(content)), landmarks_(std::make_shared<Landmarks>()) {
    const Result<SharedBytes> bytes = content_->read();
    if (!bytes) {
        diagnostics_.push_back(bytes.error().in(path_));
        return;
    }
    bytes_ = *bytes;
    if (earlier)
        rows_ = earlier->rows_;
    Result<Json> parsed = parseJsonAgain(text(), rows_);
    if (!parsed) {
        diagnostics_.push_back(parsed.error());
    } else if (const Json& format = (*parsed)["format"]; kind == FileKind::Game && format.number > currentFormat) {
        diagnostics_.push_back({"this game has format %1, which needs a newer Footlight; this one reads format %2"_msg(
                                    format.number, currentFormat),
                                {.span = format.span}});
    } else {
        root_ = std::move(*parsed);
        diagnostics_ = validate(root_, *schemaOf(kind));
        if (const Result<> sound = kind == FileKind::Sound && diagnostics_.empty() ? checkSoundJson(root_) : Result<>();
            !sound)
            diagnostics_.push_back(sound.error());
    }
    for (Diagnostic& diagnostic : diagnostics_)
        diagnostic.place = place(diagnostic.place.span);
}

Place SourceFile::place(Span span) const {
    const Landmarks& marks = landmarks();
    const auto next = std::ranges::upper_bound(marks.lineStarts, span.begin);
    if (next == marks.lineStarts.begin())
        return {path_, span, 1, 1};
    const auto charactersBefore = [&](std::size_t offset) {
        const std::size_t block = offset / blockBytes;
        return marks.charactersBeforeBlock[block] +
               countCharacters(text().substr(block * blockBytes, offset % blockBytes));
    };
    const std::size_t column =
        charactersBefore(std::min<std::size_t>(span.begin, text().size())) - charactersBefore(next[-1]) + 1;
    return {path_, span, static_cast<int>(next - marks.lineStarts.begin()), static_cast<int>(column)};
}

Span SourceFile::spanWithin(Span quoted, Span part) const {
    if (quoted.size() < 2 || text()[quoted.begin] != '"')
        return quoted;
    const Landmarks& marks = landmarks();
    const std::uint32_t start = quoted.begin + 1;
    const auto inside = std::ranges::subrange(std::ranges::lower_bound(marks.escapes, start),
                                              std::ranges::lower_bound(marks.escapes, quoted.end));
    const std::size_t first = inside.begin() - marks.escapes.begin();
    const auto surplusBefore = [&](std::size_t escape) { return marks.surplus[escape] - marks.surplus[first]; };
    const auto decodedAt = [&](const std::uint32_t& escape) {
        return escape - start - surplusBefore(&escape - marks.escapes.data());
    };
    const auto written = [&](std::uint32_t offset) {
        const std::size_t next = std::ranges::lower_bound(inside, offset, {}, decodedAt) - marks.escapes.begin();
        std::size_t at = std::size_t{start} + offset + surplusBefore(next);
        // An offset within an escaped character stands after it.
        if (next > first)
            at = std::max<std::size_t>(at, marks.escapes[next - 1] +
                                               measure(text().substr(marks.escapes[next - 1])).written);
        return static_cast<std::uint32_t>(std::min<std::size_t>(at, quoted.end - 1));
    };
    return {written(part.begin), written(part.end)};
}

} // namespace footlight
