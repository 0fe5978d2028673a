#include "engine/cues/compiler/effects.h"

#include "engine/cues/compile.h"
#include "engine/cues/compiler/excerpt.h"
#include "engine/cues/compiler/settings.h"

#include <algorithm>

namespace footlight {
namespace {

template <typename Choice>
Choice chosen(const Json& object, const Schema& schema, std::string_view key) {
    const auto& choices = schema.field(key)->schema->choices;
    return static_cast<Choice>(std::ranges::find(choices, valueOrDefault(object, schema, key).text) - choices.begin());
}

std::vector<EmitterInfo::Progress> progressOf(int life, double drag) {
    std::vector<EmitterInfo::Progress> progress;
    double speed = 1;
    double fallSpeed = 0;
    double flight = 0;
    double fall = 0;
    for (int age = 0; age <= life; ++age) {
        progress.push_back({static_cast<float>(flight), static_cast<float>(fall)});
        flight += speed;
        fall += fallSpeed;
        speed *= 1 - drag;
        fallSpeed = (fallSpeed + 1) * (1 - drag);
    }
    return progress;
}

} // namespace

EmitterInfo readEmitterInfo(const Json& json, double tickRate) {
    const Schema& schema = objectSchema("emitter");
    const auto exact = [&](std::string_view key) { return valueOrDefault(json, schema, key).number; };
    const auto number = [&](std::string_view key) { return static_cast<float>(exact(key)); };
    const auto whole = [&](std::string_view key) { return static_cast<int>(exact(key)); };
    EmitterInfo info{.count = whole("count"),
                     .rate = exact("rate") / tickRate,
                     .life = whole("life"),
                     .variety = number("variety"),
                     .area = {whole("width"), whole("height")},
                     .speed = number("speed"),
                     .direction = number("direction"),
                     .spread = number("spread"),
                     .wind = number("wind"),
                     .gravity = number("gravity"),
                     .sway = number("sway"),
                     .particle = chosen<EmitterInfo::Particle>(json, schema, "particle"),
                     .size = number("size"),
                     .endSize = number("end_size"),
                     .opacity = number("opacity"),
                     .endOpacity = number("end_opacity"),
                     .randomColors = exact("random_colors") != 0,
                     .blend = chosen<Blend>(json, schema, "blend"),
                     .glows = exact("glow") != 0,
                     .layer = exact("layer"),
                     .progress = progressOf(whole("life"), exact("drag"))};
    for (const Json& color : json["colors"].items) {
        if (color)
            info.colors.push_back(*parseColor(color.text));
    }
    if (info.colors.empty())
        info.colors.push_back(Color::fromRgb(0xFFFFFF));
    return info;
}

void readEmitters(const CompileContext& context, const Excerpt& excerpt, Game& game) {
    game.emitters.resize(game.project.items(FileKind::Emitter).size());
    for (const Item* item : excerpt.items(FileKind::Emitter)) {
        EmitterInfo& info = game.emitters[item->index] = readEmitterInfo(item->json(), game.tickRate);
        info.sprite = {context.names.itemOrNone(NameKind::Sprite, *item->source, item->json()["sprite"])};
    }
}

void readSpriteLooks(const Item& sprite, SpriteInfo& info, Findings& findings) {
    for (const Json& variant : sprite.json()["variants"].items) {
        if (!variant)
            continue;
        std::vector<ColorSwap>& swaps = info.sheet.variants.emplace_back();
        for (const Json& swap : variant.items) {
            const std::optional<Color> from = parseColor(swap.key);
            if (swap && from)
                swaps.push_back({*from, *parseColor(swap.text)});
            else if (swap)
                findings.error("expected a colour such as '#ff8800'"_msg, Mention::ofKey(*sprite.source, swap).site);
        }
    }
    if (const Json& slices = sprite.json()["slices"]; slices && !info.sheet.frameSize.empty()) {
        // It is no error, since a frame that is made smaller leaves its slices as they were.
        const Rect middle = rectOf(slices).intersected(Rect::at({}, info.sheet.frameSize));
        if (!middle.empty())
            info.slices = middle;
        if (middle.empty() || middle != rectOf(slices))
            findings.warn("the middle slice must lie within the frame, and must not be empty"_msg,
                          siteOf(*sprite.source, slices));
    }
}

void declareVariants(const Item& sprite, SpriteInfo& info, Code& code, Findings& findings) {
    for (const Json& variant : sprite.json()["variants"].items) {
        if (!variant)
            continue;
        const Symbol name = info.variants.emplace_back(code.symbols.intern(variant.key));
        code.declarations[{NameKind::Variant, name}].push_back({.json = &variant});
        // A player keeps its variant when it changes its sprite, so those of one name are one thing.
        findings.define(NameKind::Variant, &variant, Mention::ofKey(*sprite.source, variant));
        findings.join(NameKind::Variant, code.declared(NameKind::Variant, variant.key)[0].json, &variant);
    }
}

void checkVariantColors(const Item& sprite, const Image& image, Findings& findings) {
    const Json& variants = sprite.json()["variants"];
    if (variants.items.empty())
        return;
    std::vector<bool> isInImage(1 << 24);
    for (const Color color : image.palette)
        isInImage[color.rgb()] = true;
    for (int y = 0; y < image.size.height && !image.indexed(); ++y)
        for (int x = 0; x < image.size.width; ++x)
            isInImage[image.colorAt({x, y}).rgb()] = true;
    for (const Json& variant : variants.items) {
        for (const Json& swap : variant.items) {
            if (const std::optional<Color> from = parseColor(swap.key); from && !isInImage[from->rgb()])
                findings.warn("the image has no colour %1, so this changes nothing"_msg(swap.key),
                              Mention::ofKey(*sprite.source, swap).site);
        }
    }
}

void readSceneEffects(const Json& scene, SceneInfo& info) {
    info.darkness = scene["darkness"] ? scene["darkness"].number : 0;
    info.darknessColor = parseColor(scene["darkness_color"].textOr()).value_or(Color());
    const Schema& schema = objectSchema("portal");
    for (std::size_t i = 0; i < info.portals.size(); ++i) {
        const Json& json = scene["portals"][i];
        if (json["transition"])
            info.portals[i].transition = {chosen<TransitionStyle::Kind>(json, schema, "transition"),
                                          valueOrDefault(json, schema, "transition_ticks").integerOr(0),
                                          info.portals[i].through};
    }
}

} // namespace footlight
