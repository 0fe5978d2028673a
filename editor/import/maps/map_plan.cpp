#include "editor/import/maps/map_plan.h"

#include "editor/document/items.h"
#include "editor/document/json_layout.h"
#include "editor/document/sprite_json.h"
#include "editor/import/maps/json_difference.h"
#include "editor/import/maps/map_roles.h"
#include "editor/import/maps/scene_parts.h"
#include "editor/import/source_record.h"
#include "editor/import/tags_and_slices.h"
#include "engine/base/limits.h"
#include "engine/base/strings.h"

namespace footlight::importing {
namespace {

using NamesById = std::map<std::string, std::string, std::less<>>;

const Json& recordOfScene(const Item& scene) {
    return scene.json()["editor"]["source"];
}

const Json& recordOfSprite(const Item& sprite) {
    return sprite.json()["editor"]["map"];
}

void setRecord(Json& file, std::string_view key, Json record) {
    Json editor = file["editor"] ? file["editor"] : Json::object();
    file.set("editor", editor.set(key, std::move(record)));
}

Json settingsOf(const MapSprite& sprite, double tickRate) {
    Json settings = Json::object();
    settings.set("frame_size", numberList({sprite.frameSize.width, sprite.frameSize.height}));
    if (sprite.origin != Point())
        settings.set("origin", numberList({sprite.origin.x, sprite.origin.y}));
    if (sprite.key != ColorKey())
        settings.set("transparent", colorKeyJson(sprite.key));
    Json animations = Json::object();
    for (const auto& [name, frames, times] : sprite.animations) {
        Animation animation{.frames = frames};
        for (const int milliseconds : times)
            animation.ticks.push_back(std::min(ticksOf(milliseconds, tickRate), limits::coordinate));
        addMember(animations, name, animationJson(animation));
    }
    Json tiles = Json::object();
    for (const auto& [frame, tile] : sprite.tiles)
        addMember(tiles, std::to_string(frame), tile);
    const auto addUnlessEmpty = [&](std::string_view key, const Json& object) {
        if (!object.items.empty())
            settings.set(key, object);
    };
    addUnlessEmpty(SpriteView::animationsKey, animations);
    addUnlessEmpty("terrains", sprite.terrains);
    addUnlessEmpty(PlayerView::tilesKey, tiles);
    return settings;
}

void rename(Json& owner, std::string_view key, const NamesById& names) {
    if (Json* name = memberOf(owner, key))
        name->text = names.at(name->text);
}

class Planner {
public:
    Planner(const OutsideMap& map, const std::filesystem::path& path, const MapDestination& destination)
        : map_(map), path_(path), destination_(destination), project_(destination.project),
          taken_(destination.reserved) {
        for (const Message& note : map.notes.messages())
            noted_.items.push_back(Json::ofText(toText(note)));
    }

    Result<MapPlan> plan(const std::string& name) {
        findScenes(name);
        for (const MapSprite& sprite : map_.sprites) {
            if (const Result<> added = addSprite(sprite); !added)
                return fail(added.error());
        }
        std::vector<Json*> players;
        for (Scene& scene : scenes_) {
            nameParts(scene);
            for (Json& player : partsOf(scene.json, PartKind::Player))
                players.push_back(&player);
        }
        followRenamedRoles(players);
        for (auto& [role, json] : castRoles(players, map_, project_, plan_.merging.notes)) {
            rename(json, "sprite", spriteNames_);
            write(pathOf(FileKind::Role, role), json);
        }
        for (Json* player : players)
            rename(*player, "sprite", spriteNames_);
        for (Scene& scene : scenes_)
            addScene(scene);
        return std::move(plan_);
    }

private:
    struct Scene {
        const MapScene* source;
        Json json;
        const Item* old; ///< The one that it refreshes.
    };

    std::string takeName(FileKind kind, const std::string& wanted) {
        std::string name = freeName(freeItemName(Project(), kind, wanted), [&](const std::string& candidate) {
            return project_.find(kind, candidate) || taken_.contains({kind, foldCase(candidate)});
        });
        taken_.emplace(kind, foldCase(name));
        return name;
    }

    void write(const std::string& file, const Json& json) {
        plan_.files[file] = fileInMemory(share(JsonLayout().writeFile(json)));
    }

    void findScenes(const std::string& name) {
        const Item* named = project_.find(FileKind::Scene, name);
        refreshed_ = named && recordOfScene(*named)["imported"] ? named : nullptr;
        std::map<std::string_view, const Item*> levels;
        if (refreshed_) {
            const Json& record = recordOfScene(*refreshed_);
            plan_.hasNewNotes = !sameValue(record["notes"], noted_);
            levels[map_.hasLevels() ? record["level"].textOr() : ""] = refreshed_;
            for (const Item& scene : project_.items(FileKind::Scene)) {
                if (sameValue(recordOfScene(scene)["files"], record["files"]))
                    levels.emplace(recordOfScene(scene)["level"].textOr(), &scene);
            }
        }
        for (const MapScene& source : map_.scenes) {
            const Item* old = scenes_.emplace_back(Scene{&source, source.json, levels[source.id]}).old;
            const std::string& own = named ? named->name : name;
            sceneNames_[source.id] = old ? old->name : map_.hasLevels() ? takeName(FileKind::Scene, source.name) : own;
            plan_.scenes.push_back(sceneNames_[source.id]);
            if (refreshed_ && !old)
                plan_.merging.notes.add("These levels are added"_msg, plan_.scenes.back());
            for (const PlayerView player : old ? SceneView(old->json()).players() : std::vector<PlayerView>())
                shownSprites_.insert(foldCase(player.json()["sprite"].textOr()));
        }
        for (const auto& [id, scene] : levels) {
            if (scene && map_.hasLevels() && !sceneNames_.contains(id))
                plan_.merging.notes.add("These levels are gone from the project, but their scenes stay"_msg,
                                        scene->name);
        }
    }

    /// The one that an earlier import made of it: for these scenes, or else just as it would be now.
    const Item* findSprite(const Json& record) const {
        const auto isListed = [&](const Json& id) { return sameValue(id, record["id"]); };
        const bool cameBefore =
            refreshed_ && std::ranges::any_of(recordOfScene(*refreshed_)["sprites"].items, isListed);
        const Item* found = nullptr;
        for (const Item& sprite : project_.items(FileKind::Sprite)) {
            if (!isListed(recordOfSprite(sprite)["id"]))
                continue;
            if (cameBefore && shownSprites_.contains(foldCase(sprite.name)))
                return &sprite;
            if (sameValue(recordOfSprite(sprite), record) || (cameBefore && !found))
                found = &sprite;
        }
        return found;
    }

    Result<> addSprite(const MapSprite& sprite) {
        const Json settings = settingsOf(sprite, destination_.tickRate);
        Json record = Json::object();
        record.set("id", Json::ofText(sprite.id)).set("fingerprint", Json::ofNumber(fingerprintOf(sprite.image)));
        record.set("imported", settings);
        const Item* old = findSprite(record);
        const std::string& name = spriteNames_[sprite.id] = old ? old->name : takeName(FileKind::Sprite, sprite.name);
        Json json = old ? plan_.merging.merge(recordOfSprite(*old)["imported"], old->json(), settings, name) : settings;
        setRecord(json, "map", record);
        if (old)
            plan_.changes.push_back({jsonPathOf(*old), old->json(), std::move(json)});
        else
            write(pathOf(FileKind::Sprite, name, ".json"), json);
        if (old && sameValue(recordOfSprite(*old)["fingerprint"], record["fingerprint"]))
            return {};
        if (const SharedImage image = old ? old->content->image().value_or(nullptr) : nullptr) {
            if (fingerprintOf(*image) != recordOfSprite(*old)["fingerprint"].number)
                plan_.merging.overwritten.insert(name);
            if (image->size.width != sprite.image.size.width || image->size.height > sprite.image.size.height)
                plan_.merging.notes.add(
                    "The frames of these sprites have new numbers, so refresh other maps and check what else uses them"_msg,
                    name);
        }
        return encodeImage(sprite.image, ImageFormat::Png).map([&](Bytes bytes) {
            plan_.files[old ? old->path : pathOf(FileKind::Sprite, name, ".png")] =
                fileInMemory(share(std::move(bytes)));
        });
    }

    /// Cues name players and portals, so those that are here keep their names.
    void nameParts(Scene& scene) {
        for (const PartKind kind : namedKinds) {
            NamePool pool;
            NamesById kept;
            if (scene.old && kind != PartKind::Zone) {
                for (const Json& part : SceneView(scene.old->json()).objects(kind))
                    kept.emplace(sourceIdOf(part), pool.take(part["name"].text));
            }
            for (Json& part : partsOf(scene.json, kind)) {
                std::string& name = memberOf(part, "name")->text;
                if (const auto old = kept.find(sourceIdOf(part)); old != kept.end())
                    name = old->second;
                else if (kind != PartKind::Zone)
                    name = pool.take(name);
                partNames_.emplace(sourceIdOf(part), name);
            }
        }
    }

    /// A class goes on meaning the role that was made for it, whatever that is called now.
    void followRenamedRoles(std::span<Json* const> players) {
        for (const Scene& scene : scenes_) {
            if (scene.old)
                findRenamedRoles(*scene.old);
        }
        for (Json* player : players) {
            if (const auto role = roleNames_.find(PlayerView(*player).role()); role != roleNames_.end())
                player->set("role", Json::ofText(role->second));
        }
    }

    void findRenamedRoles(const Item& scene) {
        const auto exists = [&](std::string_view role) { return project_.find(FileKind::Role, role) != nullptr; };
        std::map<std::string_view, std::string_view> rolesById;
        for (const PlayerView player : SceneView(scene.json()).players())
            rolesById.emplace(sourceIdOf(player.json()), player.role());
        NamesById renamed;
        for (const PlayerView player : SceneView(recordOfScene(scene)["imported"]).players()) {
            const std::string_view now = rolesById[sourceIdOf(player.json())];
            if (!player.role().empty() && !exists(player.role()) && exists(now))
                renamed.emplace(player.role(), now);
        }
        for (const Json& earlier : recordOfScene(scene)["roles"].items) {
            if (exists(earlier.text) || renamed.contains(earlier.text))
                roleNames_[earlier.key] = exists(earlier.text) ? earlier.text : renamed[earlier.text];
        }
        roleNames_.merge(renamed);
    }

    Json recordOf(const Scene& scene) const {
        Json record = Json::object().set("files", toJson(SourceRecord{.files = {path_}}, destination_.folder)["files"]);
        if (map_.hasLevels())
            record.set("level", Json::ofText(scene.source->id));
        Json roles = Json::object();
        for (const auto& [className, role] : roleNames_)
            addMember(roles, className, Json::ofText(role));
        if (!roles.items.empty())
            record.set("roles", std::move(roles));
        Json sprites = Json::list();
        for (const MapSprite& sprite : map_.sprites)
            sprites.items.push_back(Json::ofText(sprite.id));
        record.set("corner", numberList({scene.source->corner.x, scene.source->corner.y}));
        return record.set("sprites", std::move(sprites)).set("notes", noted_).set("imported", remembered(scene.json));
    }

    void addScene(Scene& scene) {
        for (Json& portal : partsOf(scene.json, PartKind::Portal))
            rename(portal, "to", sceneNames_);
        resolveReferences(scene.json, partNames_);
        Json record = recordOf(scene);
        if (!scene.old) {
            setRecord(scene.json, "source", std::move(record));
            write(pathOf(FileKind::Scene, sceneNames_[scene.source->id]), scene.json);
            return;
        }
        // An infinite map that has grown to the left or upward takes everything along.
        const Json& before = recordOfScene(*scene.old);
        const auto cornerAt = [&](int i) { return toPixel(before["corner"][i].numberOr(0)); };
        Json imported = before["imported"];
        Json here = scene.old->json();
        for (Json* version : {&imported, &here})
            moveParts(*version, Point{cornerAt(0), cornerAt(1)} - scene.source->corner);
        Json merged = plan_.merging.mergeScene(std::move(imported), std::move(here), scene.json, scene.old->name);
        setRecord(merged, "source", std::move(record));
        plan_.changes.push_back({scene.old->path, scene.old->json(), std::move(merged)});
    }

    const OutsideMap& map_;
    const std::filesystem::path& path_;
    const MapDestination& destination_;
    const Project& project_;
    std::set<std::pair<FileKind, std::string>> taken_;
    Json noted_ = Json::list();
    const Item* refreshed_ = nullptr;
    std::vector<Scene> scenes_;
    std::set<std::string> shownSprites_;
    NamesById sceneNames_;
    NamesById spriteNames_;
    NamesById partNames_;
    NamesById roleNames_; ///< By class, for those that have been renamed.
    MapPlan plan_;
};

} // namespace

Result<MapPlan> planMap(const OutsideMap& map, const std::filesystem::path& path, const std::string& name,
                        const MapDestination& destination) {
    return Planner(map, path, destination).plan(name);
}

void MapPlan::apply(Edit& edit) const {
    for (const auto& [file, content] : files)
        edit.write(file, *content->read());
    for (const auto& [file, before, after] : changes)
        writeDifference(edit, file, {}, before, after);
}

} // namespace footlight::importing
