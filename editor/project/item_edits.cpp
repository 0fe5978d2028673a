#include "editor/project/item_edits.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "engine/base/files.h"
#include "engine/base/strings.h"
#include "engine/image/pixels.h"
#include "engine/image/usual_origin.h"
#include "engine/project/name_kinds.h"
#include "engine/project/views.h"

namespace footlight {
namespace {

constexpr std::uint8_t nightBlue = 2;

} // namespace

Palette starterPalette() {
    // After the transparent entry: greys, then ramps of red, brown, yellow, green, blue and violet.
    constexpr std::array<std::uint32_t, 32> colors{
        0xff00ff, 0x14121c, 0x29304a, 0x4d5570, 0x7c859e, 0xaeb6c6, 0xdde1e8, 0xffffff, 0x5a1e35, 0xa82c3c, 0xe8503f,
        0xff9a7a, 0x452a26, 0x7d4a32, 0xbf8050, 0xf2c79b, 0xc9621f, 0xf59b2b, 0xffd24d, 0xfff3b0, 0x17453f, 0x27804a,
        0x5cbb4f, 0xb5e573, 0x1f3a7a, 0x2a6fc9, 0x47b3ec, 0xa3ecf2, 0x3d2463, 0x7a3fa8, 0xcc62bd, 0xffadd2};
    Palette palette(colors.size());
    std::ranges::transform(colors, palette.begin(), Color::fromRgb);
    return palette;
}

void addItem(Edit& edit, const ItemRef& item, Size size) {
    const std::string json = pathOf(item.kind, item.name, ".json");
    const bool isSprite = item.kind == FileKind::Sprite;
    if (isSprite || item.kind == FileKind::Background) {
        if (const Result<Size> checked = checkedImageSize(size.width, size.height); !checked) {
            edit.refuse(checked.error());
            return;
        }
        Image image{size, starterPalette(), Bytes(static_cast<std::size_t>(size.area()), isSprite ? 0 : nightBlue)};
        edit.writeImage(pathOf(item.kind, item.name, ".png"), std::move(image));
    }
    Json content = Json::object();
    if (isSprite) {
        content.set("frame_size", Json::list({Json::ofNumber(size.width), Json::ofNumber(size.height)}));
        const Point middle = usualOrigin(size);
        content.set("origin", Json::list({Json::ofNumber(middle.x), Json::ofNumber(middle.y)}));
        content.set("transparent", Json::ofNumber(0));
    } else if (item.kind == FileKind::Scene) {
        content.set("color", Json::ofText(toHex(starterPalette()[nightBlue])));
        content.set(SceneObject::listPath(SceneObject::Kind::Player).front().key, Json::list());
    } else if (item.kind == FileKind::Table) {
        content.set(TableView::columnsKey, Json::object().set(nameField, Json::ofText("")));
        content.set(TableView::rowsKey, Json::list());
    } else if (item.kind == FileKind::Role && edit.document().project().find(FileKind::Sprite, item.name)) {
        content.set("sprite", Json::ofText(item.name));
    }
    if (item.kind != FileKind::Background)
        edit.writeJson(json, content);
}

std::vector<ItemRef> missingItems(const Compilation& compilation) {
    std::map<ItemRef, ItemRef> missing;
    for (const auto& [kind, name] : compilation.missingFiles) {
        if (kind != FileKind::Strings)
            missing.try_emplace({kind, foldCase(name)}, ItemRef{kind, name});
    }
    const auto items = std::views::values(missing);
    return {items.begin(), items.end()};
}

std::vector<Place> usesOfMissing(const Compilation& compilation, const ItemRef& missing) {
    std::vector<Place> uses;
    for (const Reference& reference : compilation.references) {
        if (reference.kind == nameKindOf(missing.kind) && foldCase(reference.name) == foldCase(missing.name))
            uses.push_back(compilation.game->project.source(reference.file)->place(reference.span));
    }
    return uses;
}

void takeFileAs(Edit& edit, const ItemRef& item, const std::filesystem::path& file) {
    const std::string extension = foldCase(toText(file.extension()));
    if (std::ranges::count(describe(item.kind).extensions, extension) == 0) {
        edit.refuse({"'%1' is not of a kind that can stand here; import it instead"_msg(toText(file.filename()))});
        return;
    }
    Result<Bytes> bytes = readFile(file);
    if (!bytes) {
        edit.refuse(bytes.error());
        return;
    }
    const Item* old = item.in(edit.document().project());
    const std::string path = pathOf(item.kind, item.name, extension);
    if (old && old->path != path)
        edit.removeFile(old->path);
    edit.write(path, share(std::move(*bytes)));
}

} // namespace footlight
