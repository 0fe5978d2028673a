#include "engine/cues/compiler/assets.h"

#include "engine/base/limits.h"
#include "engine/cues/compile.h"
#include "engine/cues/compiler/effects.h"
#include "engine/cues/compiler/routine_compiler.h"
#include "engine/cues/compiler/settings.h"
#include "engine/cues/compiler/tile_sets.h"
#include "engine/cues/sheet_fonts.h"
#include "engine/cues/tiles/tile_set.h"
#include "engine/project/sound/sound_json.h"

namespace footlight {
namespace {

ColorKey colorKeyOf(const Json& transparent, ImageFormat format) {
    if (transparent.is(Json::Kind::Number))
        return transparent.integerOr(0);
    if (transparent.is(Json::Kind::Text))
        return *parseColor(transparent.text);
    return !transparent && format == ImageFormat::Pcx ? ColorKey(PcxColorKey()) : NoColorKey();
}

void readBoxes(const SourceFile& file, const Json& boxes, Animation& animation, Findings& findings) {
    if (!boxes)
        return;
    if (objectSchema("animation").field("box")->schema->resolve(boxes)->shape == Shape::Rect) {
        animation.box = rectOf(boxes);
        return;
    }
    if (boxes.items.size() != animation.frames.size() && std::ranges::none_of(boxes.items, &Json::rejected))
        findings.error("there are %1 frames but %2 boxes"_msg(animation.frames.size(), boxes.items.size()),
                       siteOf(file, boxes));
    for (std::size_t i = 0; i < animation.frames.size(); ++i)
        animation.stepBoxes.push_back(boxes[i].is(Json::Kind::List) ? std::optional(rectOf(boxes[i])) : std::nullopt);
}

SpritePoint readPoint(const SourceFile& file, const Json& json, Findings& findings) {
    SpritePoint point{json.key};
    for (const Json& place : json.items)
        point.places.push_back(pointOf(place));
    if (point.places.empty()) {
        findings.error("a point needs an [x, y] for each frame"_msg, siteOf(file, json));
        point.places.emplace_back();
    }
    return point;
}

Animation readAnimation(const Item& item, int frameCount, const Json& json, Findings& findings) {
    const SourceFile& file = *item.source;
    const Schema& schema = objectSchema("animation");
    Animation animation{.name = json.key, .loop = valueOrDefault(json, schema, "loop").booleanOr(true)};
    const Json& frames = json["frames"];
    for (const Json& frame : frames.items) {
        const bool exists = frame.number < frameCount;
        if (!exists && frameCount > 0)
            findings.error(noSuchFrame(item, frameCount, frame.number), siteOf(file, frame));
        animation.frames.push_back(exists ? frame.integerOr(0) : 0);
    }
    if (animation.frames.empty()) {
        animation.frames = {0};
        if (frames)
            findings.error("an animation needs at least one frame"_msg, siteOf(file, frames));
    }
    const Json ticks = valueOrDefault(json, schema, "ticks");
    if (ticks.is(Json::Kind::List) && ticks.items.size() != frames.items.size())
        findings.error("there are %1 frames but %2 times"_msg(frames.items.size(), ticks.items.size()),
                       siteOf(file, ticks));
    for (std::size_t i = 0; i < animation.frames.size(); ++i)
        animation.ticks.push_back(ticks.integerOr(ticks[i].integerOr(1)));
    readBoxes(file, json["box"], animation, findings);
    return animation;
}

SpriteInfo readSheet(const Item& item, Findings& findings) {
    const Json& json = item.json();
    SpriteInfo info;
    Sheet& sheet = info.sheet;
    const Result<ImageHeader> header = item.content->imageHeader();
    if (!header) {
        findings.report(header.error().in(item.path));
        return info;
    }
    sheet.imageSize = sheet.frameSize = header->size;
    if (const Json& given = json["frame_size"]) {
        const Size size = sizeOf(given);
        if (size.width <= sheet.imageSize.width && size.height <= sheet.imageSize.height) {
            sheet.frameSize = size;
        } else {
            findings.error("a frame cannot be larger than the image, which is %1 by %2"_msg(header->size.width,
                                                                                            header->size.height),
                           siteOf(*item.source, given));
        }
    }
    sheet.origin = pointOf(json["origin"]);
    if (item.kind == FileKind::Sprite)
        sheet.transparent = colorKeyOf(json["transparent"], header->format);
    for (const Json& cycle : json["cycles"].items) {
        const Cycle read{cycle["from"].integerOr(0), cycle["to"].integerOr(0),
                         valueOrDefault(cycle, objectSchema("cycle"), "ticks").integerOr(1)};
        if (read.from < read.to)
            sheet.cycles.push_back(read);
        else if (read.from > read.to && cycle["to"])
            findings.error("'to' must not be less than 'from'"_msg, siteOf(*item.source, cycle["to"]));
    }
    info.box = json["box"] ? rectOf(json["box"]) : Rect::at({}, sheet.frameSize);
    return info;
}

SpriteInfo readPicture(const Item& item, Findings& findings) {
    SpriteInfo info = readSheet(item, findings);
    readSpriteLooks(item, info, findings);
    for (const Json& json : item.json()["animations"].items) {
        if (json)
            info.animations.push_back(readAnimation(item, info.sheet.frameCount(), json, findings));
    }
    for (const Json& json : item.json()["points"].items) {
        if (json)
            info.points.push_back(readPoint(*item.source, json, findings));
    }
    info.round = item.json()["round"].booleanOr(false);
    return info;
}

/// Null if its file is at fault, which has been reported.
Result<SharedFont> readFontOfSheet(const Item& font, const Game& game, const Code& code, Findings& findings) {
    const Json& json = font.json();
    const Item* sprite = sheetOfFont(game.project, font);
    Names(game, code, findings).itemOrNone(NameKind::Sprite, *font.source, json["sprite"]);
    if (!sprite)
        return nullptr;
    const Sheet sheet = readSpriteInfo(*sprite).sheet;
    if (std::max(sheet.frameSize.width, sheet.frameSize.height) > 3 * limits::fontSize)
        return fail("the frames of '%1' are too large for letters; give the sprite a frame size"_msg(sprite->name));
    SheetFont settings = readSheetFont(json, sheet.frameSize);
    if (std::ssize(settings.characters) > sheet.frameCount())
        findings.cautions.emplace_back(
            "there are %1 characters but only %2 frames"_msg(settings.characters.size(), sheet.frameCount()),
            siteOf(*font.source, json["characters"]));
    return game.cache->sprite(sprite->content, sheet).map([&](SharedSprite letters) {
        return fontOfSheet(std::move(letters), std::move(settings));
    });
}

Translation readTranslation(const Item& item, Findings& findings) {
    Translation translation{item.source.get()};
    for (const Json& entry : item.json().items) {
        // An empty translation is one that has not been written yet.
        if (!entry.is(Json::Kind::Text) || entry.text.empty())
            continue;
        const Result<Syntax> original = parseTemplate(entry.key);
        const Result<Syntax> translated = parseTemplate(entry.text);
        if (!translated)
            findings.error(translated.error().message, {translation.file, entry.span, translated.error().place.span});
        if (!original || !translated)
            continue;
        translation.templates[translationKey(*original, entry.key)] = &entry;
        const auto isPlain = [](const Syntax& text) {
            return text.parts.size() == 1 && text.parts[0].kind == Syntax::Kind::Literal;
        };
        if (isPlain(*original) && isPlain(*translated))
            translation.plain[original->parts[0].text] = translated->parts[0].text;
    }
    return translation;
}

} // namespace

SpriteInfo readSpriteInfo(const Item& picture) {
    Findings findings;
    findings.ignoreFaults();
    SpriteInfo info = readPicture(picture, findings);
    info.tiles = readTileSet(picture, info, findings, nullptr);
    return info;
}

void readAssets(const Excerpt& excerpt, Game& game, Code& code, Findings& findings) {
    const Project& project = game.project;
    game.backgrounds.resize(project.items(FileKind::Background).size());
    for (const Item* item : excerpt.items(FileKind::Background))
        game.backgrounds[item->index] = readPicture(*item, findings);
    game.sprites.resize(project.items(FileKind::Sprite).size());
    for (const Item* item : excerpt.items(FileKind::Sprite)) {
        SpriteInfo& info = game.sprites[item->index] = readPicture(*item, findings);
        declareVariants(*item, info, code, findings);
        info.tiles = readTileSet(*item, info, findings, &code);
        std::ranges::copy(TileSet::of(info).tags, std::back_inserter(game.tileTags));
        auto next = info.animations.begin();
        for (const Json& json : item->json()["animations"].items) {
            if (!json)
                continue;
            Animation& animation = *next++;
            animation.symbol = code.symbols.intern(json.key);
            code.declarations[{NameKind::Animation, animation.symbol}].push_back({.json = &json});
            findings.define(NameKind::Animation, &json, Mention::ofKey(*item->source, json));
        }
        for (SpritePoint& point : info.points) {
            const Json& json = item->json()["points"][point.name];
            point.symbol = code.symbols.intern(point.name);
            code.declarations[{NameKind::Point, point.symbol}].push_back({.json = &json});
            findings.define(NameKind::Point, &json, Mention::ofKey(*item->source, json));
        }
    }
    for (const Item& item : project.items(FileKind::Font)) {
        const Result<SharedFont> font =
            item.source ? readFontOfSheet(item, game, code, findings) : game.cache->font(item.content);
        if (!font)
            findings.report(font.error().in(item.path));
        game.fonts.push_back(font.value_or(nullptr));
    }
    for (const Item* item : excerpt.items(FileKind::Strings))
        code.translations.push_back(readTranslation(*item, findings));
}

void checkAssetContents(const Game& game, Findings& findings) {
    for (const FileKind kind : {FileKind::Background, FileKind::Sprite}) {
        for (const Item& item : game.project.items(kind)) {
            const Result<SharedImage> image = item.content->image();
            const Json& cycles = item.json()["cycles"];
            if (!image)
                findings.report(image.error().in(item.path));
            else if (!(*image)->indexed() && !cycles.items.empty())
                findings.warn("the image has no palette, so nothing can cycle"_msg, startOf(*item.source, cycles));
            if (image)
                checkVariantColors(item, **image, findings);
        }
    }
    for (const Item& item : game.project.items(FileKind::Sound)) {
        if (const Result<SharedAudioFile> file = isRecording(item) ? game.cache->audioFile(item.content) : nullptr;
            !file)
            findings.report(file.error().in(item.path));
    }
}

} // namespace footlight
