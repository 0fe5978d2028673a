#include "engine/cues/compiler/tile_sets.h"

#include "engine/base/limits.h"
#include "engine/cues/compiler/settings.h"
#include "engine/cues/tiles/tile_set.h"

#include <charconv>

namespace footlight {
namespace {

class TileSetReader {
public:
    TileSetReader(const Item& sprite, const SpriteInfo& info, Findings& findings, Code* code)
        : sprite_(sprite), file_(*sprite.source), info_(info), findings_(findings), code_(code) {}

    TileSet read() {
        for (const Json& json : sprite_.json()["terrains"].items) {
            if (json)
                findings_.attempt([&] { readTerrain(json); });
        }
        for (const Json& json : sprite_.json()["tiles"].items) {
            if (json)
                findings_.attempt([&] { readTile(json); });
        }
        std::ranges::sort(set_.tags);
        set_.tags.erase(std::ranges::unique(set_.tags).begin(), set_.tags.end());
        return std::move(set_);
    }

private:
    /// Like tags, terrains are one thing for each name in the whole game.
    Symbol declare(NameKind kind, const Mention& mention, const Json& json) {
        if (!code_)
            return {};
        const Symbol symbol = code_->symbols.intern(mention.name);
        code_->declarations[{kind, symbol}].push_back({.json = &json});
        findings_.define(kind, &code_->symbols[symbol], mention);
        return symbol;
    }

    void readTerrain(const Json& json) {
        if (set_.terrains.size() == limits::terrains)
            refuse("there are more than the limit of %1 terrains"_msg(limits::terrains), keySiteOf(file_, json));
        const auto joins = std::ranges::find(joinsWords, json["joins"].textOr("both")) - joinsWords.begin();
        set_.terrains.push_back({json.key, declare(NameKind::Terrain, Mention::ofKey(file_, json), json),
                                 static_cast<Joins>(joins), json["flips"].booleanOr(false),
                                 json["turns"].booleanOr(false)});
    }

    int frameOf(const Json& json) const {
        const Site site = keySiteOf(file_, json);
        int frame = -1;
        std::from_chars(json.key.c_str(), json.key.c_str() + json.key.size(), frame);
        if (frame < 0 || std::to_string(frame) != json.key)
            refuse("expected a frame's number, such as \"3\""_msg, site);
        if (const int count = info_.sheet.frameCount(); count > 0 && frame >= count)
            refuse(noSuchFrame(sprite_, count, frame), site);
        if (frame >= limits::describedTiles)
            refuse("only the first %1 frames can be described as tiles"_msg(limits::describedTiles), site);
        return frame;
    }

    void readTile(const Json& json) {
        Tile tile{.frame = frameOf(json), .weight = json["weight"].numberOr(1), .made = json["made"].booleanOr(false)};
        if (json["solid"])
            tile.solid = static_cast<Solidity>(static_cast<int>(storedValue(Property::Solid, json["solid"])));
        if (json["box"])
            tile.box = rectOf(json["box"]);
        for (const Json& tag : json["tags"].items) {
            if (!tag)
                continue;
            tile.tagNames.push_back(tag.text);
            set_.tags.push_back(tile.tags.emplace_back(declare(NameKind::Tag, Mention::of(file_, tag), tag)));
        }
        if (json["slope"])
            findings_.attempt([&] { tile.slope = slopeOf(json["slope"]); });
        if (json["animation"])
            findings_.attempt([&] { tile.animation = animationOf(json["animation"]); });
        for (const Json& member : json["terrains"].items) {
            if (member)
                findings_.attempt([&] { addTerrain(tile, member); });
        }
        if (auto& edges = tile.patterns[static_cast<int>(Joins::Edges)])
            fillMiddle(*edges);
        if (auto& both = tile.patterns[static_cast<int>(Joins::Both)])
            fillMiddle(*both);
        set_.hasSlopes |= tile.slope.has_value();
        set_.hasAnimations |= tile.animation >= 0;
        if (tile.frame >= std::ssize(set_.indexOfFrame))
            set_.indexOfFrame.resize(tile.frame + 1, -1);
        set_.indexOfFrame[tile.frame] = static_cast<int>(set_.tiles.size());
        set_.tiles.push_back(std::move(tile));
    }

    /// Other editors do not mark the middle. Later terrains lie over earlier ones.
    static void fillMiddle(TerrainPattern& pattern) {
        if (pattern[TerrainPattern::middle] == noTerrain)
            pattern[TerrainPattern::middle] = std::ranges::max(pattern.ninths);
    }

    Slope slopeOf(const Json& json) const {
        const Slope slope{json[0].integerOr(-1), json[1].integerOr(-1)};
        const int height = info_.sheet.frameSize.height;
        if (json.items.size() != 2 || std::min(slope.left, slope.right) < 0 ||
            (height > 0 && std::max(slope.left, slope.right) > height))
            refuse("a slope is [left, right]: two heights from 0 to %1"_msg(height), siteOf(file_, json));
        return slope;
    }

    /// Its index among some things with names.
    int find(const auto& things, const Mention& mention, Phrase complaint) const {
        std::vector<std::string_view> names;
        for (const auto& thing : things) {
            if (thing.name == mention.name)
                return static_cast<int>(names.size());
            names.emplace_back(thing.name);
        }
        refuse(findings_.suggest(complaint(mention.name), mention.name, names), mention.site);
    }

    int animationOf(const Json& json) const {
        const Mention mention = Mention::of(file_, json);
        const int index = find(info_.animations, mention, "unknown animation '%1'"_msg);
        findings_.refer(NameKind::Animation, &sprite_.json()["animations"][json.text], mention);
        return index;
    }

    void addTerrain(Tile& tile, const Json& member) const {
        const Mention mention = Mention::ofKey(file_, member);
        const auto number = static_cast<TerrainNumber>(find(set_.terrains, mention, "unknown terrain '%1'"_msg) + 1);
        const Terrain& terrain = set_.terrain(number);
        if (code_)
            findings_.refer(NameKind::Terrain, &code_->symbols[terrain.symbol], mention);
        const std::optional<TerrainPattern> given = TerrainPattern::parse(member.text, number);
        if (!given)
            refuse("expected three rows of # and ., such as \"##./##./...\""_msg, siteOf(file_, member));
        std::optional<TerrainPattern>& kept = tile.patterns[static_cast<int>(terrain.joins)];
        TerrainPattern pattern = kept.value_or(TerrainPattern());
        for (int i = 0; i < 9; ++i) {
            if (given->ninths[i] == noTerrain || !TerrainPattern::counts(TerrainPattern::ninthAt(i), terrain.joins))
                continue;
            if (pattern.ninths[i] != noTerrain)
                refuse("'%1' already lies on that part of the tile"_msg(set_.terrain(pattern.ninths[i]).name),
                       siteOf(file_, member));
            pattern.ninths[i] = number;
        }
        kept = pattern;
        tile.terrains.push_back(number);
    }

    const Item& sprite_;
    const SourceFile& file_;
    const SpriteInfo& info_;
    Findings& findings_;
    Code* code_;
    TileSet set_;
};

} // namespace

std::shared_ptr<const TileSet> readTileSet(const Item& sprite, const SpriteInfo& info, Findings& findings, Code* code) {
    if (!sprite.json()["tiles"] && !sprite.json()["terrains"])
        return nullptr;
    return std::make_shared<const TileSet>(TileSetReader(sprite, info, findings, code).read());
}

} // namespace footlight
