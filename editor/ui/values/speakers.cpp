#include "editor/ui/values/speakers.h"

#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "engine/cues/compile.h"

namespace footlight {
namespace {

/// Moods take the frames after the first, for as long as there are any.
Json frameForMood(const Project& project, const Json& speaker, std::size_t index) {
    const Item* sprite = project.find(FileKind::Sprite, speaker["portrait"].textOr());
    const int frame = static_cast<int>(index) + 1;
    return Json::ofNumber(sprite && frame < readSpriteInfo(*sprite).sheet.frameCount() ? frame : 0);
}

} // namespace

const Json& speakersOf(const Document& document) {
    return document.json(speakersFile)[speakersKey];
}

QStringList moodsOf(const Document& document, std::string_view speaker) {
    QStringList moods;
    for (const Json& mood : speakersOf(document)[speaker]["moods"].items)
        moods << toQt(mood.key);
    return moods;
}

QIcon portraitOf(Studio& studio, std::string_view speaker, std::string_view mood) {
    const Json& json = speakersOf(studio.document())[speaker];
    if (!json["portrait"])
        return {};
    return studio.thumbnails().icon({FileKind::Sprite, json["portrait"].text}, json["moods"][mood].integerOr(0));
}

void addSpeaker(Edit& edit, const std::string& speaker, const std::string& mood) {
    static constexpr std::array colors{"#ffb86c", "#8be9fd", "#a6e87a", "#ff92c8", "#c7a6ff", "#ffe066"};
    const JsonPath path{speakersKey, speaker};
    const Project& project = edit.document().project();
    if (const Json& all = edit.json(speakersFile)[speakersKey]; !all.member(speaker)) {
        Json json = Json::object().set("color", Json::ofText(colors[all.items.size() % colors.size()]));
        if (const Item* sprite = project.find(FileKind::Sprite, speaker))
            json.set("portrait", Json::ofText(sprite->name));
        edit.set(speakersFile, path, json);
    }
    const Json& json = valueAt(edit.json(speakersFile), path);
    if (mood.empty() || json["moods"].member(mood))
        return;
    edit.set(speakersFile, path / "moods" / mood, frameForMood(project, json, json["moods"].items.size()));
}

void spreadMoods(Edit& edit, const std::string& speaker) {
    const Json json = edit.json(speakersFile)[speakersKey][speaker];
    if (std::ranges::any_of(json["moods"].items, [](const Json& mood) { return mood.integerOr(0) != 0; }))
        return;
    for (std::size_t index = 0; const Json& mood : json["moods"].items)
        edit.set(speakersFile, {speakersKey, speaker, "moods", mood.key},
                 frameForMood(edit.document().project(), json, index++));
}

} // namespace footlight
