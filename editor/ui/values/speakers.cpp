#include "editor/ui/values/speakers.h"

#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"

namespace footlight {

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
    const Item* sprite = project.find(FileKind::Sprite, json["portrait"].textOr());
    const SharedGame game = sprite ? edit.document().lastCheck().game : nullptr;
    const int next = static_cast<int>(json["moods"].items.size()) + 1;
    const bool hasNext =
        game && sprite->index < game->sprites.size() && next < game->sprites[sprite->index].sheet.frameCount();
    edit.set(speakersFile, path / "moods" / mood, Json::ofNumber(hasNext ? next : 0));
}

} // namespace footlight
