#include "editor/document/ready_made.h"

#include "editor/document/document.h"
#include "editor/document/folders.h"
#include "editor/document/items.h"
#include "engine/project/views.h"

#include <algorithm>

namespace footlight {
namespace {

/// The screen for which the library's scenes are laid out.
constexpr Size stockScreen{320, 180};
/// And that for their `compact` places, which widen with the screen.
constexpr Size compactScreen{160, 128};
constexpr int widestCompact = 240;

const Json& stockOf(const Item& item) {
    return item.json()["editor"]["stock"];
}

const Item* itemAt(const Project& library, std::string_view path) {
    const auto role = roleOfPath(path);
    return role ? library.find(role->kind, role->name) : nullptr;
}

/// "pt" of "pt_BR".
std::string_view languageOf(std::string_view locale) {
    return locale.substr(0, locale.find_first_of("_-"));
}

class Adder {
public:
    Adder(Edit& edit, const Project& library)
        : edit_(edit), library_(library), game_(edit.document().project()), settings_(*game_.settings()) {}

    void add(const Item& item) {
        if (game_.find(item.kind, item.name) || edit_.contains(item.path))
            return;
        copyReadyMade(edit_, item, item.name);
        added_.push_back(&item);
        if (!stockOf(item))
            return;
        for (const Json& path : stockOf(item)["needs"].items) {
            if (const Item* needed = itemAt(library_, path.text))
                add(*needed);
            else
                edit_.refuse({"is missing; Footlight is not wholly installed"_msg, {path.text}});
        }
        addSettings(stockOf(item)["game"]);
        addTranslations(item.source->text());
        if (item.kind == FileKind::Scene) {
            fit(item);
            fillIn(item);
        }
    }

    /// A scene brings many roles and pictures, among which the game's own would be lost.
    void putAwayWhatCameWith(const Item& scene) {
        std::map<FileKind, Folders> folders;
        for (const Item* item : added_) {
            if (item->kind != FileKind::Scene)
                folders.try_emplace(item->kind, game_, item->kind).first->second.put(item->name, scene.name);
        }
        for (const auto& [kind, ofKind] : folders)
            ofKind.write(edit_);
    }

private:
    void addSettings(const Json& wanted) {
        for (const Json& group : wanted.items) {
            for (const Json& member : group.items) {
                if (group.key == OwnerView::machineKey)
                    addToMachine(member);
                else if (!hasSetting(group.key, member.key))
                    edit_.set(settings_.path, {group.key, member.key}, member);
            }
        }
    }

    bool hasSetting(std::string_view group, std::string_view name) {
        const Json& settings = edit_.json(settings_.path);
        if (group == OwnerView::variablesKey || group == "saved")
            return OwnerView(settings).variables()[name] || settings["saved"][name];
        return settings[group].member(name) != nullptr;
    }

    /// A scene that is deleted and added again has left its cues behind.
    void addToMachine(const Json& list) {
        const JsonPath path{OwnerView::machineKey, list.key};
        for (const Json& entry : list.items) {
            if (std::ranges::none_of(valueAt(edit_.json(settings_.path), path).items,
                                     [&](const Json& known) { return sameValue(known, entry); }))
                edit_.append(settings_.path, path, entry);
        }
    }

    void addTranslations(std::string_view file) {
        for (const Item& own : game_.items(FileKind::Strings)) {
            const Item* stock = library_.find(FileKind::Strings, languageOf(own.name));
            if (!stock || !own.json())
                continue;
            for (const Json& text : stock->json().items) {
                const auto isQuotedBy = [&](char quote) {
                    return file.find(quote + text.key + quote) != std::string_view::npos;
                };
                if ((isQuotedBy('"') || isQuotedBy('\'')) && !edit_.json(own.path)[text.key])
                    edit_.set(own.path, {text.key}, text);
            }
        }
    }

    /// On a screen that is too small even for its compact places, the scene is larger, and scrolls.
    void fit(const Item& scene) {
        const Size screen = edit_.document().stagedGame()->size;
        const bool isCompact = screen.width < stockScreen.width || screen.height < stockScreen.height;
        const Size used = isCompact
                              ? Size{std::clamp(screen.width, compactScreen.width, widestCompact), compactScreen.height}
                              : stockScreen;
        const Size size{std::max(screen.width, used.width), std::max(screen.height, used.height)};
        if (size != screen)
            edit_.set(scene.path, {"size"}, Json::list({Json::ofNumber(size.width), Json::ofNumber(size.height)}));
        std::size_t index = 0;
        for (const PlayerView& player : SceneView(scene.json()).players()) {
            const JsonPath path = SceneObject{SceneObject::Kind::Player, index++}.path();
            Json values = player.json();
            const auto set = [&](std::string_view key, int pixels) { values.set(key, Json::ofNumber(pixels)); };
            if (values["width"].integerOr(0) == stockScreen.width) {
                set("width", size.width);
                set("height", size.height);
            } else {
                for (const Json& value :
                     isCompact ? stockOf(scene)["compact"][values["name"].text].items : JsonItems()) {
                    if (value.key == "x" || value.key == "width")
                        set(value.key, value.integerOr(0) * used.width / compactScreen.width);
                    else
                        values.set(value.key, value);
                }
                set("x", values["x"].integerOr(0) + (size.width - used.width) / 2);
                set("y", values["y"].integerOr(0) + (size.height - used.height) / 2);
            }
            for (const Json& value : values.items) {
                if (!sameValue(value, player.json()[value.key]))
                    edit_.set(scene.path, path / value.key, value);
            }
        }
    }

    /// Gives the variables that stand for something of the game's their values.
    void fillIn(const Item& scene) {
        const Json& variables = OwnerView(scene.json()).variables();
        const Json& settings = settings_.json();
        if (variables["own_language"] && settings["language"])
            edit_.set(scene.path, OwnerView::variablePath("own_language"), settings["language"]);
        if (!variables["first_scene"])
            return;
        if (const Item* first = game_.find(FileKind::Scene, settings["start"].textOr()))
            edit_.set(scene.path, OwnerView::variablePath("first_scene") / "scene", Json::ofText(first->name));
        edit_.set(settings_.path, {"start"}, Json::ofText(scene.name));
    }

    Edit& edit_;
    const Project& library_;
    const Project game_;
    const Item& settings_;
    std::vector<const Item*> added_;
};

} // namespace

std::vector<Item> readyMadeOffers(const Project& library, const Project& game, FileKind kind) {
    std::vector<Item> offers;
    for (const Item& item : library.items(kind)) {
        if (stockOf(item)["offered"].booleanOr(false) && !game.find(kind, item.name))
            offers.push_back(item);
    }
    return offers;
}

void copyReadyMade(Edit& edit, const Item& item, std::string_view name) {
    addStockItem(edit, item, name);
    dropStockRemarks(edit, item, withStem(jsonPathOf(item), name));
}

void dropStockRemarks(Edit& edit, const Item& item, std::string_view file) {
    if (stockOf(item))
        edit.remove(file, item.json()["editor"].items.size() == 1 ? JsonPath{"editor"} : JsonPath{"editor", "stock"});
}

void addReadyMade(Edit& edit, const Project& library, const Item& item) {
    const Item* settings = edit.document().project().settings();
    if (!settings || !settings->json()) {
        edit.refuse({"must be mended before anything ready-made can be added"_msg, {"game.json"}});
        return;
    }
    Adder adder(edit, library);
    adder.add(item);
    if (item.kind == FileKind::Scene)
        adder.putAwayWhatCameWith(item);
}

} // namespace footlight
