#include "editor/paint/picture/shared_palette.h"

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/document/items.h"
#include "editor/layers/recoloring.h"
#include "editor/paint/picture/palette_edits.h"
#include "editor/paint/picture/stored_picture.h"
#include "engine/image/sheet_colors.h"

#include <numeric>

namespace footlight::paint {
namespace {

const JsonPath namePath{"editor", "palette"};

std::optional<int> clearIndexOf(const Picture& picture) {
    if (picture.layers)
        return picture.layers->clearIndex;
    const std::optional<Pixel> clear = clearPixel(picture.image, picture.info.sheet.transparent, false);
    return clear ? std::optional(indexOf(*clear)) : std::nullopt;
}

/// Which entries are clear is each picture's own affair, and a PCX has no translucent ones.
Color fitted(Color color, std::optional<Color> own, ImageFormat format) {
    if (own && own->a == 0)
        color.a = 0;
    else if (color.a == 0 || format == ImageFormat::Pcx)
        color.a = 255;
    return color;
}

void takeColors(Picture& picture, Palette colors, ImageFormat format) {
    const Palette& own = picture.image.palette;
    for (std::size_t i = 0; i < colors.size(); ++i)
        colors[i] = fitted(colors[i], i < own.size() ? std::optional(own[i]) : std::nullopt, format);
    picture.image.palette.resize(colors.size());
    recolor(picture, 0, colors);
    if (picture.layers)
        picture.layers->palette = picture.image.palette;
}

Result<> makeIndexed(Picture& picture) {
    const Diagnostic tooMany{"it has more than 256 colours; reduce them first"_msg};
    if (picture.image.indexed())
        return {};
    if (!picture.layers) {
        const ColorKey key = resolveKey(picture.image, picture.info.sheet.transparent);
        std::optional<Image> indexed = importing::toIndexed(keyed(picture.image, key));
        if (!indexed)
            return fail(tooMany);
        picture.image = std::move(*indexed);
        picture.info.sheet.transparent = ColorKey();
        return {};
    }
    Palette colors{{0, 0, 0, 0}};
    layers::makeIndexed(*picture.layers, colors, 0, [&](Color color) {
        colors.push_back(color);
        return static_cast<int>(colors.size() - 1);
    });
    if (colors.size() > fullPalette)
        return fail(tooMany);
    picture.layers->palette = colors;
    picture.image = picture.layers->clearImage(picture.image.size);
    picture.info.sheet.transparent = ColorKey();
    return {};
}

/// Gives a picture the indices of `shared`, to which its missing colours are added.
Result<> join(Picture& picture, Palette& shared, std::optional<int>& sharedClear, bool isSprite) {
    const Palette own = picture.image.palette;
    const std::optional<int> clear = clearIndexOf(picture);
    const Palette shown = keyedPalette(picture.image, picture.info.sheet.transparent);
    const layers::Indices used = entriesInUse(picture);
    const auto append = [&](Color color) {
        shared.push_back(color);
        return static_cast<int>(shared.size() - 1);
    };
    const auto isInPlace = [&](int i) { return i < std::ssize(shared) && i != sharedClear && shared[i] == own[i]; };
    std::array<int, fullPalette> places{};
    places.fill(-1);
    // The colours of a cycle stay side by side.
    for (const Cycle cycle : picture.info.sheet.cycles) {
        const auto entries = std::views::iota(cycle.from, std::clamp<int>(std::ssize(own), cycle.from, cycle.to + 1));
        const bool stays = std::ranges::all_of(entries, isInPlace);
        for (const int i : entries)
            places[i] = stays ? i : append(own[i]);
    }
    for (int i = 0; i < std::ssize(own); ++i) {
        if (!used[i] || places[i] >= 0)
            continue;
        if (i == clear || shown[i].a == 0) {
            sharedClear = sharedClear ? *sharedClear : append(Color::fromRgb(own[i].rgb()));
            places[i] = *sharedClear;
            continue;
        }
        places[i] = isInPlace(i) ? i : 0;
        while (places[i] < std::ssize(shared) && (shared[places[i]] != own[i] || places[i] == sharedClear))
            ++places[i];
        if (places[i] == std::ssize(shared))
            append(own[i]);
    }
    if (shared.size() > fullPalette)
        return fail("together they need %1 colours, and a palette holds 256"_msg(shared.size()));
    std::array<std::uint8_t, fullPalette> placeOf{};
    std::ranges::transform(places, placeOf.begin(), [](int place) { return std::max(place, 0); });
    Palette palette = shared;
    if (sharedClear)
        palette[*sharedClear].a = clear && !isSprite && !picture.layers ? 0 : 255;
    return renumberColors(picture, palette, placeOf).map([&] {
        const bool isSolid = picture.layers && picture.layers->showsBackground();
        if (isSprite && clear && !isSolid)
            picture.info.sheet.transparent = places[*clear];
        if (picture.layers)
            picture.layers->palette = palette;
    });
}

std::string freePaletteName(const Project& project, std::string_view wanted) {
    std::set<std::string, std::less<>> taken;
    for (const FileKind kind : {FileKind::Sprite, FileKind::Background}) {
        for (const Item& item : project.items(kind))
            taken.emplace(sharedPaletteOf(item));
    }
    return freeName(wanted, [&](const std::string& name) { return taken.contains(name); });
}

} // namespace

std::string_view sharedPaletteOf(const Item& picture) {
    return picture.json()[namePath[0].key][namePath[1].key].textOr();
}

std::vector<ItemRef> sharersOf(const Project& project, const ItemRef& picture) {
    const Item* own = picture.in(project);
    std::vector<ItemRef> sharers;
    if (!own || sharedPaletteOf(*own).empty())
        return sharers;
    for (const FileKind kind : {FileKind::Sprite, FileKind::Background}) {
        for (const Item& item : project.items(kind)) {
            if (&item != own && sharedPaletteOf(item) == sharedPaletteOf(*own))
                sharers.push_back(ItemRef::of(item));
        }
    }
    return sharers;
}

void stopSharing(Edit& edit, const ItemRef& picture) {
    const Item* item = picture.in(edit.document().project());
    if (!item || sharedPaletteOf(*item).empty())
        return;
    const bool isAlone = item->json()[namePath[0].key].items.size() == 1;
    edit.remove(jsonPathOf(*item), isAlone ? JsonPath{namePath[0]} : namePath);
}

layers::Indices entriesOfSharers(const Document& document, const ItemRef& picture) {
    layers::Indices used;
    for (const ItemRef& sharer : sharersOf(document.project(), picture)) {
        if (const Picture other = StoredPicture(document, sharer).picture(); other.image.indexed())
            used |= entriesInUse(other);
    }
    return used;
}

void spreadPalette(Edit& edit, const ItemRef& picture, const Palette& before, const Palette& after,
                   std::span<const int> order) {
    if (before.empty() || after.empty() || (before == after && order.empty()))
        return;
    for (const ItemRef& sharer : sharersOf(edit.document().project(), picture)) {
        const StoredPicture stored(edit.document(), sharer);
        Picture other = stored.picture();
        if (stored.fault() || stored.layerFault() || !other.image.indexed())
            continue;
        // Another program may have given it colours of its own, which stay.
        const layers::Indices used = entriesInUse(other);
        const std::size_t ownSize = other.image.palette.size();
        other.image.palette.insert(other.image.palette.end(), before.begin() + std::min(ownSize, before.size()),
                                   before.end());
        std::vector<int> all(order.begin(), order.end());
        if (order.empty()) {
            all.resize(before.size());
            std::iota(all.begin(), all.end(), 0);
        }
        const std::size_t common = all.size();
        for (std::size_t i = before.size(); i < ownSize; ++i) {
            if (order.empty() || used[i])
                all.push_back(static_cast<int>(i));
        }
        if (const Result<> done = order.empty() ? Result<>() : reorderPalette(other, all); !done) {
            edit.refuse(Diagnostic{"'%1' shares this palette"_msg(sharer.name)}.because(done.error()));
            return;
        }
        Palette colors = other.image.palette;
        colors.resize(std::max(colors.size(), after.size()));
        for (std::size_t i = 0; i < after.size(); ++i) {
            if (i < common ? after[i] != before[all[i]] : i >= all.size() || !used[all[i]])
                colors[i] = after[i];
        }
        takeColors(other, std::move(colors), stored.format());
        stored.write(edit, std::move(other));
    }
}

void sharePalette(Edit& edit, const ItemRef& picture, const std::vector<ItemRef>& others) {
    const Document& document = edit.document();
    const Project& project = document.project();
    const std::vector<ItemRef> before = sharersOf(project, picture);
    const std::string_view oldName = sharedPaletteOf(*picture.in(project));
    const std::string name = oldName.empty() ? freePaletteName(project, picture.name) : std::string(oldName);
    for (const ItemRef& gone : before) {
        if (std::ranges::count(others, gone) == 0)
            stopSharing(edit, gone);
    }
    if (others.empty()) {
        stopSharing(edit, picture);
        return;
    }
    std::vector<StoredPicture> stored{{document, picture}};
    std::vector<Picture> pictures{stored[0].picture()};
    Palette shared = pictures[0].image.palette;
    shared.resize(paletteLength(pictures[0].image, pictures[0].info.sheet, stored[0].layers().get()));
    std::optional<int> sharedClear = clearIndexOf(pictures[0]);
    for (const ItemRef& other : others) {
        const StoredPicture& each = stored.emplace_back(document, other);
        Picture& joining = pictures.emplace_back(each.picture());
        const std::optional<Diagnostic>& fault = each.fault() ? each.fault() : each.layerFault();
        const Result<> done = fault ? fail(*fault) : makeIndexed(joining).and_then([&] {
            return join(joining, shared, sharedClear, other.kind == FileKind::Sprite);
        });
        if (!done) {
            edit.refuse(Diagnostic{"'%1' cannot share this palette"_msg(other.name)}.because(done.error()));
            return;
        }
    }
    for (std::size_t i = 0; i < stored.size(); ++i) {
        takeColors(pictures[i], shared, stored[i].format());
        stored[i].write(edit, std::move(pictures[i]));
        edit.set(stored[i].settingsPath(), namePath, Json::ofText(name));
    }
}

} // namespace footlight::paint
