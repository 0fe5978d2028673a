#include "engine/cues/compiler/settings.h"

#include "engine/project/touch_screen.h"

namespace footlight {
namespace {

DialogueStyle readDialogueStyle(const CompileContext& context, Written settings, Size screen) {
    const Json& json = (*settings.json)["dialogue"];
    const auto value = [&](std::string_view key) { return valueOrDefault(json, objectSchema("dialogue"), key); };
    const auto color = [&](std::string_view key) { return *parseColor(value(key).text); };
    constexpr int margin = 6;
    constexpr int usualHeight = 48;
    const int height = std::min(usualHeight, screen.height / 4);
    const Rect alongBottom =
        Rect::between(margin, screen.height - margin - height, screen.width - margin, screen.height - margin);
    return {json["rect"] ? rectOf(json["rect"]) : alongBottom,
            value("padding").integerOr(0),
            color("color"),
            color("background"),
            color("border"),
            color("highlight"),
            {json ? context.names.itemOrNone(NameKind::Sprite, *settings.file, json["frame"]) : -1},
            {json ? context.names.itemOrNone(NameKind::Font, *settings.file, json["font"]) : -1},
            value("font_size").integerOr(0),
            value("typewriter").number};
}

void checkTouchControls(const CompileContext& context, Written settings) {
    for (const Json& control : (*settings.json)["touch"].items) {
        const auto check = [&](const Json& name) {
            if (name)
                context.findings.attempt([&] { context.names.button(Mention::of(*settings.file, name)); });
        };
        check(control["input"]);
        for (const std::string_view way : touchWays)
            check(control[way]);
        if (control["label"])
            context.findings.heldTexts.hold({}, control["label"].text);
    }
}

} // namespace

Json valueOrDefault(const Json& object, const Schema& schema, std::string_view key) {
    return object[key] ? object[key] : *parseJson(schema.field(key)->defaultJson);
}

Point pointOf(const Json& value) {
    return {value[0].integerOr(0), value[1].integerOr(0)};
}

Size sizeOf(const Json& value) {
    return {value[0].integerOr(0), value[1].integerOr(0)};
}

Rect rectOf(const Json& value) {
    return Rect::at(pointOf(value), {value[2].integerOr(0), value[3].integerOr(0)});
}

void readSettings(const CompileContext& context, Written settings, Game& game) {
    const Json& json = *settings.json;
    game.id = json["id"].text;
    game.title = json["title"].text;
    game.size = sizeOf(valueOrDefault(json, objectSchema("game"), "size"));
    game.tickRate = valueOrDefault(json, objectSchema("game"), "tick_rate").number;
    game.dialogue = readDialogueStyle(context, settings, game.size);
    if (!json)
        return;
    game.icon = {context.names.itemOrNone(NameKind::Sprite, *settings.file, json["icon"])};
    game.start = {context.names.itemOrNone(NameKind::Scene, *settings.file, json["start"])};

    // References hold the address of each input.
    game.inputs.reserve(json["inputs"].items.size());
    for (const Json& member : json["inputs"].items) {
        if (!member)
            continue;
        InputBinding& input = game.inputs.emplace_back(InputBinding{member.key});
        // A menu may list `game.inputs`, without its own.
        if (!member.key.starts_with("menu_"))
            context.findings.heldTexts.hold("inputs", member.key);
        context.findings.define(NameKind::Input, &input, Mention::ofKey(*settings.file, member));
        for (const Json& name : member.items) {
            if (name)
                context.findings.attempt(
                    [&] { input.keys.push_back(context.names.key(Mention::of(*settings.file, name))); });
        }
    }
    checkTouchControls(context, settings);
}

} // namespace footlight
