#include "engine/cues/compiler/casting.h"

#include "engine/base/limits.h"
#include "engine/image/tile_cell.h"

#include <algorithm>

namespace footlight {
namespace {

const PropertyRow& defaultRow() {
    static const PropertyRow row = [] {
        PropertyRow defaults;
        for (const PropertyInfo& info : properties().first(storedPropertyCount)) {
            if (info.field.schema)
                defaults[info.property] = storedValue(info.property, defaultValue(info.field.key));
        }
        return defaults;
    }();
    return row;
}

void checkFrame(const CompileContext& context, SpriteId sprite, const SourceFile& file, const Json& frame) {
    const int count = sprite ? context.game.sprites[sprite.index()].sheet.frameCount() : 0;
    if (count > 0 && frame.number >= count)
        context.findings.error(noSuchFrame(context.game, sprite, frame.number), siteOf(file, frame));
}

void checkTiles(const CompileContext& context, SpriteId sprite, Written rows) {
    const int count = sprite ? context.game.sprites[sprite.index()].sheet.frameCount() : 0;
    for (const Json& line : rows->items) {
        const IntegerRow* row = line.items.row();
        const auto exists = [count](int number) { return TileCell::of(number).frame < count; };
        if (count == 0 || (row && (row->highest < count || std::ranges::all_of(row->numbers, exists))) ||
            !context.findings.hasRoomIn(rows.file))
            continue;
        for (const Json& cell : line.items) {
            if (const int number = cell.integerOr(TileCell::empty); !exists(number))
                context.findings.error(noSuchFrame(context.game, sprite, TileCell::of(number).frame),
                                       siteOf(*rows.file, cell));
        }
    }
}

Shared<TileMap> readTiles(const CompileContext& context, Written rows) {
    Size size{0, static_cast<int>(rows->items.size())};
    for (const Json& row : rows->items)
        size.width = std::max(size.width, static_cast<int>(row.items.size()));
    if (size.area() > limits::tiles)
        context.findings.error("there are more than the limit of %1 tiles"_msg(limits::tiles),
                               startOf(*rows.file, *rows.json));
    if (size.empty() || size.area() > limits::tiles)
        return {};
    TileMap tiles{size, {}};
    tiles.cells.reserve(size.area());
    for (const Json& row : rows->items)
        appendIntegers(tiles.cells, row, size.width, -1);
    return Shared(std::move(tiles));
}

void castLook(const CompileContext& context, const PropertyInfo& info, Written value, Shared<LookRow>& look) {
    double stored = nullScalar;
    if (info.type.isAsset())
        stored = context.names.itemOrNone(namesOf(info.type), *value.file, *value.json);
    else if (info.property == Property::Variant && value->is(Json::Kind::Text))
        context.findings.attempt([&] { stored = context.names.variant(Mention::of(*value.file, *value.json)).value; });
    else
        stored = storedValue(info.property, *value.json);
    if (!look)
        look = Shared(defaultLook());
    look.change<LookRow>()[info.property] = stored;
}

} // namespace

void castProperties(const CompileContext& context, const PlayerSources& sources, Casting& casting, TileMaps& tileMaps) {
    const bool inherits = sources.roleId && sources.own().file;
    PropertyRow& row = casting.properties;
    row = inherits ? context.code.roles[sources.roleId.index()].properties : defaultRow();
    casting.look = inherits ? context.code.roles[sources.roleId.index()].look : Shared<LookRow>();
    const Written own = sources.own().file ? sources.own() : sources.role();
    for (const Json& member : own->items) {
        const PropertyInfo* info = member ? findProperty(member.key) : nullptr;
        if (info && isLook(info->property))
            castLook(context, *info, {own.file, &member}, casting.look);
        if (!info || static_cast<std::size_t>(info->property) >= storedPropertyCount)
            continue;
        if (info->type.isAsset())
            row[info->property] = context.names.itemOrNone(namesOf(info->type), *own.file, member);
        else if (info->property != Property::Animation)
            row[info->property] = storedValue(info->property, member);
    }

    const SpriteId sprite = row.sprite();
    const Written frame = sources.value("frame");
    row[Property::Frame] = frame ? frame->number : 0;
    if (frame)
        checkFrame(context, sprite, *frame.file, *frame.json);

    row[Property::Animation] = nullScalar;
    const Written animation = sources.value("animation");
    if (animation && animation->is(Json::Kind::Text) && sprite) {
        context.findings.attempt([&] {
            context.names.animation(Mention::of(*animation.file, *animation.json), {&sprite, 1});
            const auto& animations = context.game.sprites[sprite.index()].animations;
            const auto found = std::ranges::find(animations, animation->text, &Animation::name);
            row[Property::Animation] = static_cast<double>(found - animations.begin());
            row[Property::Frame] = found->frames[0];
        });
    }

    if (const Written rows = sources.value("tiles")) {
        const auto [tiles, isNew] = tileMaps.try_emplace(rows.json);
        if (isNew) {
            tiles->second = readTiles(context, rows);
            checkTiles(context, sprite, rows);
        }
        casting.tiles = tiles->second;
    }
}

} // namespace footlight
