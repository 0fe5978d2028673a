#include "editor/import/bitmap_fonts.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/sprite_json.h"
#include "editor/formats/tga_file.h"
#include "editor/import/outside_file.h"
#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/strings.h"
#include "engine/cues/sheet_fonts.h"

namespace footlight::importing {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostPages = 256;

/// Fonts come from Windows, with its slashes and its freedom of letter case, and some with their maker's own folders.
std::optional<fs::path> findPage(const fs::path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    const fs::path written = toPath(QString::fromStdString(name).toStdString()).lexically_normal();
    std::error_code error;
    if (!written.empty() && !written.has_root_path() && *written.begin() != ".." &&
        fs::is_regular_file(folder / written, error))
        return folder / written;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        if (foldCase(toText(entry->path().filename())) == foldCase(toText(written.filename())))
            return folder / entry->path().filename();
    }
    return std::nullopt;
}

Result<Image> readPage(const fs::path& path) {
    return readFile(path).and_then([&](const Bytes& bytes) -> Result<Image> {
        if (extensionOf(path) == ".tga")
            return readTga(bytes);
        if (!isArtwork(bytes))
            return fail("save the font's pages as PNG or Targa"_msg);
        return readArtwork(bytes).map([](Artwork artwork) { return std::move(artwork.frames[0]); });
    });
}

} // namespace

Result<BitmapFont> readBitmapFont(const fs::path& path, ByteView file) {
    const Result<BmFont> font = readBmFont(file);
    if (!font)
        return fail(font.error());
    if (font->pages.size() > mostPages)
        return fail("it has more than the limit of %1 pages"_msg(mostPages));
    BitmapFont whole;
    std::map<int, Image> pages;
    long long pixels = 0;
    for (const auto& [number, name] : font->pages) {
        const std::optional<fs::path> found = findPage(path.parent_path(), name);
        if (!found)
            return fail("its page '%1' must be in the same folder"_msg(name));
        Result<Image> page = readPage(*found);
        if (!page)
            return fail(Diagnostic{"its page '%1' cannot be read"_msg(name)}.because(page.error()));
        pixels += page->size.area();
        if (pixels > limits::imagePixels)
            return fail("its pages have more than the limit of %1 pixels"_msg(limits::imagePixels));
        pages[number] = std::move(*page);
        whole.pages.push_back(*found);
    }
    return sheetOf(*font, pages).map([&](FontSheet sheet) {
        whole.sheet = std::move(sheet);
        return std::move(whole);
    });
}

void bringInBitmapFont(Edit& edit, const std::string& name, const FontSheet& sheet) {
    const Project project = edit.document().project();
    const Item* old = project.find(FileKind::Font, name);
    const Item* oldSheet = old && old->json()["advances"] ? sheetOfFont(project, *old) : nullptr;
    const std::string sprite = oldSheet ? oldSheet->name : freeItemName(project, FileKind::Sprite, name + "_letters");
    for (const Item* replaced : {old, oldSheet}) {
        if (replaced)
            removeItem(edit, *replaced);
    }
    edit.writeImage(pathOf(FileKind::Sprite, sprite, ".png"), sheet.image);
    edit.writeJson(pathOf(FileKind::Sprite, sprite, ".json"),
                   Json::object().set("frame_size", numberList({sheet.frameSize.width, sheet.frameSize.height})));
    Json file = Json::object().set("sprite", Json::ofText(sprite));
    for (const Json settings = toJson(sheet.settings); const Json& member : settings.items)
        file.set(member.key, member);
    edit.writeJson(pathOf(FileKind::Font, old ? old->name : name, ".json"), file);
}

} // namespace footlight::importing
