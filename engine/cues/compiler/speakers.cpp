#include "engine/cues/compiler/speakers.h"

#include "engine/cues/compiler/literals.h"

namespace footlight {
namespace {

void declare(NameKind kind, const SourceFile& file, const Json& member, Code& code, Findings& findings) {
    code.declarations[{kind, code.symbols.intern(member.key)}].push_back({.json = &member});
    findings.define(kind, &member, Mention::ofKey(file, member));
}

void noteShownName(const CompileContext& context, const SourceFile& file, const Json& speaker) {
    const Mention shown = speaker["name"] ? Mention::of(file, speaker["name"]) : Mention::ofKey(file, speaker);
    const std::string key = keyOfPlainText(shown.name);
    context.findings.shownTexts.push_back({key, shown.name, shown.site, false});
    if (speaker["name"])
        return;
    // Its translations must follow a rename.
    for (const Translation& translation : context.code.translations) {
        if (const auto entry = translation.templates.find(key); entry != translation.templates.end())
            context.findings.refer(NameKind::Speaker, &speaker, Mention::ofKey(*translation.file, *entry->second));
    }
}

Speaker readSpeaker(const CompileContext& context, const SourceFile& file, const Json& json, Code& code) {
    declare(NameKind::Speaker, file, json, code, context.findings);
    noteShownName(context, file, json);
    Speaker speaker{.name = json.key,
                    .shownName = std::string(json["name"].textOr(json.key)),
                    .color = parseColor(json["color"].textOr()).value_or(context.game.dialogue.highlight),
                    .portrait = {context.names.itemOrNone(NameKind::Sprite, file, json["portrait"])},
                    .voice = {context.names.itemOrNone(NameKind::Sound, file, json["voice"])},
                    .pitch = json["pitch"].numberOr(1)};
    const int frames = speaker.portrait ? context.game.sprites[speaker.portrait.index()].sheet.frameCount() : 0;
    for (const Json& mood : json["moods"].items) {
        if (!mood)
            continue;
        declare(NameKind::Mood, file, mood, code, context.findings);
        const int frame = speaker.moods.emplace_back(mood.key, mood.integerOr(0)).second;
        if (frames > 0 && frame >= frames)
            context.findings.error("the portrait has no frame %1"_msg(frame), siteOf(file, mood));
    }
    return speaker;
}

} // namespace

void readConversations(const CompileContext& context, Written settings, Game& game, Code& code) {
    const Json& json = *settings.json;
    const auto inputOf = [&](const Json& name) {
        const bool isKnown =
            name && context.findings.attempt([&] { context.names.button(Mention::of(*settings.file, name)); });
        return isKnown ? name.text : std::string();
    };
    game.dialogue.skip = inputOf(json["dialogue"]["skip"]);
    game.dialogue.backlog = inputOf(json["dialogue"]["backlog"]);
    for (const Json& speaker : json["speakers"].items) {
        if (speaker)
            game.speakers.push_back(readSpeaker(context, *settings.file, speaker, code));
    }
}

} // namespace footlight
