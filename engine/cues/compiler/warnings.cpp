#include "engine/cues/compiler/warnings.h"

#include "engine/base/strings.h"
#include "engine/cues/compiler/behaviour_lists.h"
#include "engine/cues/compiler/glyph_warnings.h"
#include "engine/cues/compiler/literals.h"
#include "engine/project/file_names.h"
#include "engine/project/touch_screen.h"

#include <algorithm>

namespace footlight {
namespace {

void gather(const Findings& findings, const SourceFile* start, bool throughScenes, std::set<const Item*>& found) {
    for (std::vector pending{start}; !pending.empty();) {
        const auto uses = findings.uses.find(pending.back());
        pending.pop_back();
        if (uses == findings.uses.end())
            continue;
        for (const Item* item : uses->second) {
            if (found.insert(item).second && item->source && (throughScenes || item->kind != FileKind::Scene))
                pending.push_back(item->source.get());
        }
    }
}

void warnAboutFile(Findings& findings, Message message, const Item& item) {
    findings.report({std::move(message), {item.path}, Severity::Hint});
}

void warnOfUnusedItems(const Game& game, Findings& findings) {
    const Project& project = game.project;
    std::set<const Item*> reached;
    gather(findings, project.settings()->source.get(), true, reached);
    for (const Item& scene : project.items(FileKind::Scene)) {
        if (!reached.contains(&scene))
            warnAboutFile(findings, "nothing leads to the scene '%1'"_msg(scene.name), scene);
    }
    std::set<const Item*> named;
    for (const auto& [file, items] : findings.uses) {
        if (roleOfPath(file->path())->kind != FileKind::Take)
            named.insert(items.begin(), items.end());
    }
    for (const FileKind kind : {FileKind::Role, FileKind::Behaviour, FileKind::Table, FileKind::Background,
                                FileKind::Sprite, FileKind::Sound, FileKind::Emitter, FileKind::Font}) {
        for (const Item& item : project.items(kind)) {
            if (!named.contains(&item))
                warnAboutFile(findings, "nothing uses '%1'"_msg(item.name), item);
        }
    }
}

void warnOfFileNames(const Project& project, Findings& findings) {
    for (const FileKindInfo& kind : fileKinds()) {
        for (const Item& item : project.items(kind.kind)) {
            if (!suitsWindows(item.path))
                findings.report(
                    {"Windows cannot have a file named '%1'"_msg(item.name), {item.path}, Severity::Warning});
        }
    }
}

void warnOfUnusedFunctions(const Code& code, Findings& findings) {
    std::set<Symbol> called;
    for (const Function& function : code.functions) {
        if (findings.calledFunctions.contains(function.json))
            called.insert(function.name);
    }
    for (const Function& function : code.functions) {
        // A behaviour may offer more than one game needs.
        if (!called.contains(function.name) && roleOfPath(function.file->path())->kind != FileKind::Behaviour)
            findings.report({"nothing calls '%1'"_msg(function.json->key),
                             keySiteOf(*function.file, *function.json).place(), Severity::Hint});
    }
}

void warnOfMessages(const Game& game, Findings& findings) {
    for (const auto& [message, site] : findings.sent) {
        if (!findings.heard.contains(message) && !isOptionalIn(site.file, game.nameOf(message)))
            findings.warn("the message '%1' is never heard"_msg(game.nameOf(message)), site);
    }
    for (const auto& [message, site] : findings.heard) {
        if (!findings.sent.contains(message) && !isOptionalIn(site.file, game.nameOf(message)) &&
            game.nameOf(message) != touchScreenMessage)
            findings.warn("the message '%1' is never sent"_msg(game.nameOf(message)), site);
    }
}

/// `holder` is what stands before the dot for the game or a scene, and is empty for a player.
void warnOfHiding(const SourceFile& file, const Json& variables, const std::string& holder, Findings& findings) {
    for (const Json& variable : variables.items) {
        const std::string name = holder.empty() ? variable.key : holder + '.' + variable.key;
        if (holder.empty() ? findProperty(name) != nullptr : findBuiltin(name) != nullptr)
            findings.warn("this variable hides the property '%1'"_msg(name), keySiteOf(file, variable));
    }
}

void warnOfHidingByParts(const SourceFile& file, const Json& owner, Findings& findings) {
    for (const Json& part : owner["parts"].items) {
        if (const Json& name = part["name"]; findProperty(name.text))
            findings.warn("this part hides its owner's property '%1'"_msg(name.text), siteOf(file, name));
        warnOfHiding(file, part["vars"], "", findings);
        warnOfHidingByParts(file, part, findings);
    }
}

void warnOfHiddenProperties(const Project& project, Findings& findings) {
    const SourceFile& settings = *project.settings()->source;
    for (const char* key : {"vars", "saved"})
        warnOfHiding(settings, settings.root()[key], "game", findings);
    for (const FileKind kind : {FileKind::Scene, FileKind::Role, FileKind::Behaviour}) {
        for (const Item& item : project.items(kind)) {
            warnOfHiding(*item.source, item.json()["vars"], kind == FileKind::Scene ? "scene" : "", findings);
            warnOfHidingByParts(*item.source, item.json(), findings);
            for (const Json& player : item.json()["players"].items) {
                warnOfHiding(*item.source, player["vars"], "", findings);
                warnOfHidingByParts(*item.source, player, findings);
            }
        }
    }
}

bool hasLetters(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        if (isLetter(nextCharacter(text, at)))
            return true;
    }
    return false;
}

void warnOfTexts(const Game& game, Findings& findings) {
    const std::vector<Translation>& translations = game.code->translations;
    for (const Findings::ShownText& text : findings.shownTexts) {
        for (const Translation& translation : translations) {
            if (text.needsTranslation && hasLetters(text.words) && !translation.templates.contains(text.key))
                findings.warn("%1 has no translation of '%2'"_msg(translation.file->path(), text.key), text.site);
        }
    }
}

} // namespace

std::set<const Item*> usedFrom(const Findings& findings, const SourceFile* file) {
    std::set<const Item*> found;
    gather(findings, file, false, found);
    return found;
}

std::vector<std::string> translatableTexts(const Findings& findings) {
    std::vector<std::string> keys;
    std::set<std::string> seen;
    for (const Findings::ShownText& text : findings.shownTexts) {
        if (hasLetters(text.words) && seen.insert(text.key).second)
            keys.push_back(text.key);
    }
    for (const std::string& text : findings.heldTexts.shown()) {
        if (const std::string key = keyOfPlainText(text); hasLetters(text) && seen.insert(key).second)
            keys.push_back(key);
    }
    return keys;
}

void warnAboutGame(const Game& game, Findings& findings) {
    warnOfUnusedItems(game, findings);
    warnOfFileNames(game.project, findings);
    warnOfUnusedFunctions(*game.code, findings);
    for (const auto& [message, site] : findings.cautions)
        findings.warn(message, site);
    warnOfMessages(game, findings);
    warnOfHiddenProperties(game.project, findings);
    warnOfLackingGlyphs(game, findings);
    warnOfTexts(game, findings);
}

} // namespace footlight
