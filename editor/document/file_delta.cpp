#include "editor/document/file_delta.h"

#include <cstring>

namespace footlight {
namespace {

using Kind = FileChange::Kind;

bool continuesCharacter(std::string_view text, std::size_t offset) {
    if (offset == 0 || offset >= text.size())
        return false;
    return (static_cast<unsigned char>(text[offset]) & 0xC0) == 0x80 || text.substr(offset - 1, 2) == "\r\n";
}

/// The spans never split a character or a CRLF, so that a text view can apply them as they are.
void findDifferingText(std::string_view before, std::string_view after, FileChange& change) {
    std::size_t same = std::ranges::mismatch(before, after).in1 - before.begin();
    while (continuesCharacter(before, same) || continuesCharacter(after, same))
        --same;
    std::size_t tail = std::mismatch(before.rbegin(), before.rend() - same, after.rbegin(), after.rend() - same).first -
                       before.rbegin();
    while (tail > 0 &&
           (continuesCharacter(before, before.size() - tail) || continuesCharacter(after, after.size() - tail)))
        --tail;
    change.before = {static_cast<std::uint32_t>(same), static_cast<std::uint32_t>(before.size() - tail)};
    change.after = {static_cast<std::uint32_t>(same), static_cast<std::uint32_t>(after.size() - tail)};
}

/// One rectangle for each band of rows, so that a slanting stroke costs little more than it covers.
std::vector<Rect> differingPixels(const Image& before, const Image& after) {
    constexpr int bandRows = 32;
    const int step = before.bytesPerPixel();
    const int rowBytes = before.size.width * step;
    std::vector<Rect> bands;
    for (int y = 0; y < before.size.height; ++y) {
        const std::uint8_t* a = &before.pixels[before.offsetOf({0, y})];
        const std::uint8_t* b = &after.pixels[after.offsetOf({0, y})];
        if (std::memcmp(a, b, rowBytes) == 0)
            continue;
        int first = 0;
        int last = rowBytes - 1;
        while (a[first] == b[first])
            ++first;
        while (a[last] == b[last])
            --last;
        if (bands.empty() || y >= bands.back().y + bandRows)
            bands.emplace_back();
        bands.back() = bands.back().united(Rect::between(first / step, y, last / step + 1, y + 1));
    }
    return bands;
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
    } else if (role && describe(role->kind).hasSettings) {
        const Result<ImageHeader> was = before->imageHeader();
        const Result<ImageHeader> is = after->imageHeader();
        if (was && is && was->size == is->size && was->format == is->format) {
            change.kind = Kind::Pixels;
            change.dirty = Rect::at({}, is->size);
        }
    }
    return change;
}

FileDelta::FileDelta(FileChange change, Side before, Side after)
    : change_(std::move(change)), before_(std::move(before)), after_(std::move(after)) {}

std::optional<FileDelta> FileDelta::between(const std::string& path, const SharedFile& before,
                                            const SharedFile& after) {
    FileChange change = describeChange(path, before, after);
    if (change.kind == Kind::Pixels && isPainted(after))
        return betweenImages(std::move(change), before, after);
    if (sameContent(before, after))
        return {};
    if (change.kind != Kind::Text || !before->read() || !after->read())
        return FileDelta(std::move(change), before, after);
    Text removed{std::string(textOf(before).substr(change.before.begin, change.before.size()))};
    Text inserted{std::string(textOf(after).substr(change.after.begin, change.after.size()))};
    return FileDelta(std::move(change), std::move(removed), std::move(inserted));
}

std::optional<FileDelta> FileDelta::betweenImages(FileChange change, const SharedFile& before,
                                                  const SharedFile& after) {
    const SharedImage was = before->image().value_or(nullptr);
    const SharedImage is = *after->image();
    if (!was || was->indexed() != is->indexed())
        return FileDelta(std::move(change), before, after);
    const std::vector<Rect> bands = differingPixels(*was, *is);
    Rect rect;
    long long area = 0;
    for (const Rect band : bands) {
        rect = rect.united(band);
        area += band.size().area();
    }
    if (was->palette == is->palette && was->hasAlpha == is->hasAlpha) {
        if (rect.empty())
            return {};
        change.dirty = rect;
    }
    // Two patches this large would be no smaller than the old image, which needs no copying.
    if (2 * area >= is->size.area())
        return FileDelta(std::move(change), before, after);
    const auto pixelsOf = [&](const Image& image) {
        Pixels pixels{{}, image.palette, image.hasAlpha};
        for (const Rect band : bands)
            pixels.patches.push_back(Patch::of(image, band));
        return pixels;
    };
    // A file from disk is kept as it is, since encoding its pixels again would give other bytes.
    Side first = isPainted(before) ? Side(pixelsOf(*was)) : Side(before);
    return FileDelta(std::move(change), std::move(first), pixelsOf(*is));
}

SharedFile FileDelta::apply(const SharedFile& current, Toward side) const {
    const Side& wanted = side == Toward::Before ? before_ : after_;
    if (const auto* text = std::get_if<Text>(&wanted)) {
        const Span replaced = change(side).before;
        return fileInMemory(share(std::string(textOf(current)).replace(replaced.begin, replaced.size(), text->text)));
    }
    if (const auto* pixels = std::get_if<Pixels>(&wanted)) {
        Image image = copyOf(**current->image());
        for (const Patch& patch : pixels->patches)
            patch.applyTo(image);
        image.palette = pixels->palette;
        image.hasAlpha = pixels->hasAlpha;
        return paintedFile(std::move(image), current->imageHeader()->format);
    }
    return std::get<SharedFile>(wanted);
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
