#include "engine/project/former_names.h"

#include "engine/base/strings.h"

#include <algorithm>

namespace footlight {

Renames readRenames(const Json& list) {
    Renames renames;
    for (const Json& entry : list.items) {
        if (entry["kind"] && entry["from"] && entry["to"])
            renames.push_back({entry["kind"].text, entry["from"].text, entry["to"].text});
    }
    return renames;
}

Json toJson(const Rename& rename) {
    return Json::object()
        .set("kind", Json::ofText(rename.kind))
        .set("from", Json::ofText(rename.from))
        .set("to", Json::ofText(rename.to));
}

NameAgreement agreeOnNames(const Renames& ofData, const Renames& ofGame) {
    const auto [onlyInData, onlyInGame] = std::ranges::mismatch(ofData, ofGame);
    if (onlyInGame == ofGame.end())
        return {.forGame = {onlyInData, ofData.end()}, .history = ofData};
    // What only the data has been through was undone by the author, or made on another branch.
    NameAgreement agreement{.history = ofGame};
    for (auto undone = ofData.end(); undone != onlyInData;) {
        --undone;
        agreement.forData.push_back({undone->kind, undone->to, undone->from});
    }
    agreement.forData.insert(agreement.forData.end(), onlyInGame, ofGame.end());
    return agreement;
}

std::string laterAssetName(std::span<const Rename> renames, std::string_view kind, std::string name) {
    for (const Rename& rename : renames) {
        if (rename.kind == kind && foldCase(rename.from) == foldCase(name))
            name = rename.to;
    }
    return name;
}

} // namespace footlight
