#include "editor/document/file_delta.h"

#include "editor/document/layer_versions.h"

namespace footlight {
namespace {

using Kind = FileChange::Kind;

bool continuesCharacter(std::string_view text, std::size_t offset) {
    if (offset == 0 || offset >= text.size())
        return false;
    return (static_cast<unsigned char>(text[offset]) & 0xC0) == 0x80 || text.substr(offset - 1, 2) == "\r\n";
}

// A large map is megabytes of text, and comparing blocks is many times as quick as comparing bytes.
constexpr std::size_t blockBytes = 1024;

std::size_t sameAtStart(std::string_view a, std::string_view b) {
    std::size_t same = 0;
    while (same + blockBytes <= a.size() && a.substr(same, blockBytes) == b.substr(same, blockBytes))
        same += blockBytes;
    return std::mismatch(a.begin() + same, a.end(), b.begin() + same, b.end()).first - a.begin();
}

std::size_t sameAtEnd(std::string_view a, std::string_view b) {
    const std::size_t size = a.size();
    while (a.size() >= blockBytes && b.ends_with(a.substr(a.size() - blockBytes))) {
        a.remove_suffix(blockBytes);
        b.remove_suffix(blockBytes);
    }
    return size - (a.rend() - std::ranges::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).in1);
}

/// The spans never split a character or a CRLF, so that a text view can apply them as they are.
void findDifferingText(std::string_view before, std::string_view after, FileChange& change) {
    std::size_t same = sameAtStart(before, after);
    while (continuesCharacter(before, same) || continuesCharacter(after, same))
        --same;
    std::size_t tail = sameAtEnd(before.substr(same), after.substr(same));
    while (tail > 0 &&
           (continuesCharacter(before, before.size() - tail) || continuesCharacter(after, after.size() - tail)))
        --tail;
    change.before = {static_cast<std::uint32_t>(same), static_cast<std::uint32_t>(before.size() - tail)};
    change.after = {static_cast<std::uint32_t>(same), static_cast<std::uint32_t>(after.size() - tail)};
}

} // namespace

FileChange describeChange(const std::string& path, const SharedFile& before, const SharedFile& after) {
    FileChange change{Kind::Replaced, path};
    const std::optional<FileRole> role = roleOfPath(path);
    if (!before || !after) {
        change.kind = before ? Kind::Removed : Kind::Added;
    } else if (role && role->isJson) {
        change.kind = Kind::Text;
        findDifferingText(textOf(before), textOf(after), change);
    } else if (isLayerFile(path)) {
        change.kind = Kind::Layers;
    } else if (role && isPicture(role->kind)) {
        const Result<ImageHeader> was = before->imageHeader();
        const Result<ImageHeader> is = after->imageHeader();
        if (was && is && was->size == is->size && was->format == is->format) {
            change.kind = Kind::Pixels;
            change.dirty = Rect::at({}, is->size);
        }
    }
    return change;
}

FileDelta::FileDelta(FileChange change, Side before, Side after, Difference difference)
    : change_(std::move(change)), before_(std::move(before)), after_(std::move(after)),
      difference_(std::move(difference)) {}

std::optional<FileDelta> FileDelta::between(const std::string& path, const SharedFile& before,
                                            const SharedFile& after) {
    FileChange change = describeChange(path, before, after);
    if (change.kind == Kind::Pixels && isPainted(after))
        return betweenImages(std::move(change), before, after);
    if (sameContent(before, after))
        return {};
    if (paintedLayers(before) || paintedLayers(after))
        return betweenLayers(std::move(change), before, after);
    if (change.kind != Kind::Text || !before->read() || !after->read())
        return FileDelta(std::move(change), {before}, {after});
    TextReplacements difference(textOf(before), change.before, textOf(after), change.after);
    return FileDelta(std::move(change), {}, {}, std::move(difference));
}

std::optional<FileDelta> FileDelta::betweenImages(FileChange change, const SharedFile& before,
                                                  const SharedFile& after) {
    const SharedImage was = before->image().value_or(nullptr);
    const SharedImage is = *after->image();
    std::optional<PixelDifference> difference =
        was && was->indexed() == is->indexed() ? PixelDifference::between(*was, *is) : std::nullopt;
    if (!difference)
        return FileDelta(std::move(change), {before}, {after});
    if (was->palette == is->palette && was->hasAlpha == is->hasAlpha) {
        if (difference->bounds().empty())
            return {};
        change.dirty = difference->bounds();
    }
    // A file from disk is kept as it is, since encoding its pixels again would give other bytes.
    Side first = isPainted(before) ? Side{nullptr, was->palette, was->hasAlpha} : Side{before};
    return FileDelta(std::move(change), std::move(first), {nullptr, is->palette, is->hasAlpha}, std::move(*difference));
}

FileDelta FileDelta::betweenLayers(FileChange change, const SharedFile& before, const SharedFile& after) {
    const auto sideOf = [](const SharedFile& file) {
        const layers::SharedStack stack = paintedLayers(file);
        return Side{.whole = stack ? nullptr : file, .layers = stack};
    };
    FileDelta delta(std::move(change), sideOf(before), sideOf(after));
    // The newer version is the document's own, or is counted by the step after this.
    if (delta.before_.layers)
        delta.layerBytes_ = layers::bytesBeyond(*delta.before_.layers, delta.after_.layers.get());
    return delta;
}

SharedFile FileDelta::apply(const SharedFile& current, Toward side) const {
    if (const auto* text = std::get_if<TextReplacements>(&difference_))
        return fileInMemory(share(text->apply(textOf(current), side)));
    const Side& wanted = side == Toward::Before ? before_ : after_;
    if (wanted.layers)
        return layerFile(wanted.layers);
    const auto* pixels = std::get_if<PixelDifference>(&difference_);
    if (wanted.whole || !pixels)
        return wanted.whole;
    Image image = copyOf(**current->image());
    pixels->applyTo(image);
    image.palette = wanted.palette;
    image.hasAlpha = wanted.hasAlpha;
    return paintedFile(std::move(image), current->imageHeader()->format);
}

std::size_t FileDelta::ownBytes() const {
    const auto* text = std::get_if<TextReplacements>(&difference_);
    const auto* pixels = std::get_if<PixelDifference>(&difference_);
    return sizeof(FileDelta) + change_.path.size() + (before_.palette.size() + after_.palette.size()) * sizeof(Color) +
           (text ? text->bytes() : 0) + (pixels ? pixels->bytes() : 0) + layerBytes_;
}

FileChange FileDelta::change(Toward side) const {
    FileChange change = change_;
    if (side == Toward::After)
        return change;
    std::swap(change.before, change.after);
    if (change.kind == Kind::Added || change.kind == Kind::Removed)
        change.kind = change.kind == Kind::Added ? Kind::Removed : Kind::Added;
    return change;
}

} // namespace footlight
