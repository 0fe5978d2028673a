#include "editor/document/tiles/made_tiles.h"

#include "editor/document/file_versions.h"
#include "editor/document/items.h"
#include "editor/document/layer_versions.h"
#include "editor/document/tiles/tile_edits.h"
#include "editor/layers/sheets.h"
#include "engine/base/limits.h"
#include "engine/cues/compile.h"
#include "engine/cues/tiles/tile_set.h"
#include "engine/image/sheet_colors.h"

namespace footlight {
namespace {

using Five = std::array<int, 5>;

/// A part of a made tile, and where in the sheet it comes from.
struct Quarter {
    Rect rect;
    Point source;
};

std::array<Quarter, 4> quartersOf(const Sheet& sheet, int frame, const TerrainPattern& pattern, const Five& five) {
    const Size size = sheet.frameSize;
    std::array<Quarter, 4> quarters;
    for (int i = 0; i < 4; ++i) {
        const Point corner{i % 2 * 2, i / 2 * 2};
        const auto joins = [&](Point ninth) { return pattern[ninth] == pattern[TerrainPattern::middle] ? 1 : 0; };
        const int edges = joins({1, corner.y}) + 2 * joins({corner.x, 1});
        const int source = five[edges == 3 ? edges + joins(corner) : edges];
        const Rect part =
            Rect::between(corner.x == 0 ? 0 : size.width / 2, corner.y == 0 ? 0 : size.height / 2,
                          corner.x == 0 ? size.width / 2 : size.width, corner.y == 0 ? size.height / 2 : size.height);
        quarters[i] = {part.moved(sheet.frameRect(frame).corner()), sheet.frameRect(source).corner() + part.corner()};
    }
    return quarters;
}

/// By colour, since the two may have different palettes.
bool looksSame(const Image& image, Rect rect, const Image& other, Point corner) {
    if (corner.x + rect.width > other.size.width || corner.y + rect.height > other.size.height)
        return false;
    for (int y = 0; y < rect.height; ++y) {
        for (int x = 0; x < rect.width; ++x) {
            if (image.colorAt(rect.corner() + Point{x, y}) != other.colorAt(corner + Point{x, y}))
                return false;
        }
    }
    return true;
}

void copy(Image& image, const Quarter& quarter) {
    for (int y = 0; y < quarter.rect.height; ++y)
        std::copy_n(&image.pixels[image.offsetOf(quarter.source + Point{0, y})],
                    quarter.rect.width * image.bytesPerPixel(),
                    &image.pixels[image.offsetOf(quarter.rect.corner() + Point{0, y})]);
}

/// Layers that the edit has not painted take in the flat picture when they are next read.
void copyInLayers(Edit& edit, const GameFiles::value_type& file, const Sheet& sheet,
                  std::span<const Quarter> quarters) {
    const layers::SharedStack given = file.second && !quarters.empty() ? paintedLayers(file.second) : nullptr;
    if (!given || given->size != sheet.frameSize || given->frameCount() != sheet.frameCount())
        return;
    layers::Stack stack = *given;
    for (int layer = 0; layer < stack.layerCount(); ++layer) {
        if (stack.layers[layer].kind != layers::Layer::Kind::Pixels || stack.layers[layer].isReference)
            continue;
        for (const Quarter& quarter : quarters) {
            const Image source = layers::layerImage(stack, layer, sheet, Rect::at(quarter.source, quarter.rect.size()));
            layers::paintLayer(stack, layer, sheet, quarter.rect, source, {});
        }
    }
    edit.writeLayers(file.first, std::make_shared<const layers::Stack>(std::move(stack)));
}

/// The first painted tile of each of the five kinds; nothing if the terrain has lost one.
std::optional<Five> fiveOf(const TileSet& set, TerrainNumber terrain) {
    Five five{};
    for (std::size_t i = 0; const TerrainPattern& pattern : fivePatterns(terrain)) {
        const auto found = std::ranges::find_if(
            set.tiles, [&](const Tile& tile) { return !tile.made && tile.pattern(Joins::Both) == pattern; });
        if (found == set.tiles.end())
            return std::nullopt;
        five[i++] = found->frame;
    }
    return five;
}

void addClearRows(Image& image, ColorKey key, int height) {
    Bytes clear(image.bytesPerPixel());
    if (image.indexed()) {
        const Palette palette = keyedPalette(image, resolveKey(image, key));
        clear[0] = static_cast<std::uint8_t>(std::ranges::min_element(palette, {}, &Color::a) - palette.begin());
    } else if (const Color* color = std::get_if<Color>(&key); color || !image.hasAlpha) {
        const Color opaque = color ? *color : Color();
        clear = {opaque.r, opaque.g, opaque.b, 255};
    }
    for (long long i = Size{image.size.width, height - image.size.height}.area(); i > 0; --i)
        image.pixels.insert(image.pixels.end(), clear.begin(), clear.end());
    image.size.height = height;
}

} // namespace

std::string addTerrainOfFive(Edit& edit, const Item& sprite, std::string_view name, const Five& frames) {
    Sheet sheet = readSpriteInfo(sprite).sheet;
    std::vector<TerrainPattern> others = patternsOf(Joins::Both, 1);
    TerrainLayout layout;
    for (std::size_t i = 0; const TerrainPattern& pattern : fivePatterns(1)) {
        std::erase(others, pattern);
        layout.tiles.push_back({frames[i++], pattern});
    }
    const auto rowsFor = [](int count, int perRow) { return (count + perRow - 1) / perRow; };
    const int oldRows = rowsFor(sheet.imageSize.height, sheet.frameSize.height);
    const int newRows = rowsFor(static_cast<int>(others.size()), sheet.columns());
    sheet.imageSize.height = (oldRows + newRows) * sheet.frameSize.height;
    if (sheet.imageSize.height > limits::imageSide || sheet.imageSize.area() > limits::imagePixels) {
        edit.refuse(Diagnostic{"the sheet has no room for 42 more tiles"_msg}.in(sprite.path));
        return {};
    }
    Image* image = edit.paint(sprite.path);
    if (!image)
        return {};
    addClearRows(*image, sheet.transparent, sheet.imageSize.height);

    TileSetEdit tiles(edit, jsonPathOf(sprite));
    std::string terrain = tiles.addTerrain(name, layout);
    for (int frame = oldRows * sheet.columns(); const TerrainPattern& pattern : others) {
        for (const Quarter& quarter : quartersOf(sheet, frame, pattern, frames))
            copy(*image, quarter);
        tiles.setPattern(frame, terrain, pattern.text(1));
        for (const char* key : {"solid", "tags"})
            tiles.set(frame, key, Json(tiles.value(frames.back(), key)));
        tiles.set(frame++, "made", Json::ofBoolean(true));
    }
    tiles.write();
    return terrain;
}

bool lacksOnlyMadeTiles(const SpriteInfo& sprite, Size picture) {
    const Sheet& sheet = sprite.sheet;
    if (sheet.frameCount() == 0 || picture.width != sheet.imageSize.width || picture.height >= sheet.imageSize.height)
        return false;
    for (int row = picture.height / sheet.frameSize.height; row * sheet.columns() < sheet.frameCount(); ++row) {
        const auto isMade = [&](const Tile& tile) { return tile.made && tile.frame / sheet.columns() == row; };
        if (std::ranges::none_of(TileSet::of(sprite).tiles, isMade))
            return false;
    }
    return true;
}

void keepMadeTilesInStep(Edit& edit, const GameFiles::value_type& picture, const GameFiles::value_type& settings,
                         const GameFiles::value_type& layered) {
    const SharedImage before = edit.original(picture.first);
    const SharedImage given = picture.second->image().value_or(nullptr);
    if (!before || !given)
        return;
    const auto spriteWith = [&](const SharedFile& file) {
        return readSpriteInfo(Project(GameFiles{{picture.first, file}, settings}).items(FileKind::Sprite).front());
    };
    SpriteInfo sprite = spriteWith(picture.second);
    SharedImage now = given;
    // A source that is imported again has only the five.
    if (given->size.height < before->size.height) {
        const SpriteInfo whole = spriteWith(paintedFile(*before, imageFormatOf(picture.first)));
        if (Image* image = lacksOnlyMadeTiles(whole, given->size) ? edit.paint(picture.first) : nullptr) {
            addClearRows(*image, whole.sheet.transparent, before->size.height);
            now = std::make_shared<const Image>(*image);
            sprite = whole;
        }
    }
    const TileSet& set = TileSet::of(sprite);
    std::vector<int> paintedOn;
    std::vector<Quarter> copied;
    for (const Tile& tile : set.tiles) {
        const std::optional<TerrainPattern>& pattern = tile.pattern(Joins::Both);
        const std::optional<Five> five = tile.made && pattern && !pattern->isBlank()
                                             ? fiveOf(set, (*pattern)[TerrainPattern::middle])
                                             : std::nullopt;
        if (!five)
            continue;
        const std::array quarters = quartersOf(sprite.sheet, tile.frame, *pattern, *five);
        if (std::ranges::all_of(quarters,
                                [&](const Quarter& part) { return looksSame(*now, part.rect, *now, part.source); }))
            continue;
        if (const Rect rect = sprite.sheet.frameRect(tile.frame);
            rect.bottom() <= given->size.height && !looksSame(*now, rect, *before, rect.corner())) {
            paintedOn.push_back(tile.frame);
        } else if (Image* image = edit.paint(picture.first)) {
            for (const Quarter& quarter : quarters)
                copy(*image, quarter);
            edit.touch(picture.first, rect);
            copied.insert(copied.end(), quarters.begin(), quarters.end());
        }
    }
    copyInLayers(edit, layered, sprite.sheet, copied);
    if (paintedOn.empty())
        return;
    TileSetEdit tiles(edit, settings.first);
    for (const int frame : paintedOn)
        tiles.set(frame, "made", {});
    tiles.write();
}

} // namespace footlight
