#include "editor/stage/edits/scene_clipboard.h"

#include "editor/document/rename.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/edits/scene_builder.h"
#include "editor/stage/edits/scene_edits.h"

// The text is a list of {"list": "players", "name": …, "text": the object's JSON, "uses": […]}, and a use is
// [begin, end, context, the index of the copied object that it names].
namespace footlight {
namespace {

std::string listKey(ObjectKind kind) {
    return SceneObject::listPath(kind).front().key;
}

std::optional<ObjectKind> kindOf(const Json& entry) {
    const auto* const kind = std::ranges::find(objectKinds, entry["list"].textOr(), listKey);
    return kind == objectKinds.end() ? std::nullopt : std::optional(*kind);
}

/// The references in the scene's file, by where they begin.
std::multimap<std::uint32_t, const Reference*> referencesIn(const SceneLayout& layout, const Compilation& compilation) {
    std::multimap<std::uint32_t, const Reference*> references;
    for (const Reference& reference : compilation.references) {
        if (reference.file == layout.file() && reference.context != Reference::Context::File)
            references.emplace(reference.span.begin, &reference);
    }
    return references;
}

std::vector<std::string> chooseNames(SceneBuilder& builder, const Json& entries) {
    std::set<int> named;
    for (const Json& entry : entries.items) {
        for (const Json& use : entry["uses"].items)
            named.insert(use[3].integerOr(-1));
    }
    std::vector<std::string> names;
    std::map<std::string, std::string> zones;
    for (const Json& entry : entries.items) {
        std::string name(entry["name"].textOr());
        const ObjectKind kind = kindOf(entry).value_or(ObjectKind::Wall);
        // Zones may share a name, and keep theirs unless the group's own cues tell them from the others.
        if (kind == ObjectKind::Zone && !zones.contains(name))
            zones[name] = named.contains(static_cast<int>(names.size())) ? builder.takeName(kind, name) : name;
        names.push_back(kind == ObjectKind::Zone   ? zones[name]
                        : kind == ObjectKind::Wall ? name
                                                   : builder.takeName(kind, name));
    }
    return names;
}

Result<Json> renamedCopy(const Json& entry, const std::vector<std::string>& names) {
    const std::string_view text = entry["text"].textOr();
    std::vector<Reference> references;
    references.reserve(entry["uses"].items.size());
    std::vector<Respelling> respellings;
    std::uint32_t done = 0;
    for (const Json& use : entry["uses"].items) {
        const Span span{static_cast<std::uint32_t>(use[0].integerOr(0)),
                        static_cast<std::uint32_t>(use[1].integerOr(0))};
        const auto target = static_cast<std::size_t>(use[3].integerOr(-1));
        if (span.begin < done || span.end < span.begin || span.end > text.size() || target >= names.size())
            continue;
        done = span.end;
        references.push_back({.context = static_cast<Reference::Context>(use[2].integerOr(0) & 3), .span = span});
        respellings.push_back({&references.back(), names[target]});
    }
    return respell(text, 0, respellings).and_then(parseJson);
}

void shift(const Project& project, ObjectKind kind, Json& object, Point offset) {
    if (offset == Point())
        return;
    if (kind == ObjectKind::Wall) {
        object = toJson(toRect(object).moved(offset));
    } else if (kind != ObjectKind::Player) {
        object.set("rect", toJson(toRect(object["rect"]).moved(offset)));
    } else {
        if (const Json path = movedPath(object, offset))
            object.set(OwnerView::variablesKey, Json(PlayerView(object).variables()).set("path", path));
        object.set("x", tidyNumber(Inheritance(project, object).valueOrDefault("x").number + offset.x));
        object.set("y", tidyNumber(Inheritance(project, object).valueOrDefault("y").number + offset.y));
    }
}

} // namespace

std::string copyObjects(const SceneLayout& layout, const Compilation& compilation, Selection objects) {
    std::ranges::sort(objects);
    const auto references = referencesIn(layout, compilation);
    std::map<std::pair<int, std::string_view>, std::size_t> copied;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const auto own = references.find(layout.json(objects[index])["name"].span.begin + 1);
        if (own != references.end())
            copied.try_emplace({own->second->identity, own->second->name}, index);
    }
    Json entries = Json::list();
    for (const SceneObject object : objects) {
        const Json& json = layout.json(object);
        Json uses = Json::list();
        for (auto at = references.lower_bound(json.span.begin); at != references.end() && at->first < json.span.end;
             ++at) {
            const Reference& use = *at->second;
            if (const auto target = copied.find({use.identity, use.name}); target != copied.end() && !use.defines)
                uses.items.push_back(Json::list(
                    {Json::ofNumber(use.span.begin - json.span.begin), Json::ofNumber(use.span.end - json.span.begin),
                     Json::ofNumber(static_cast<int>(use.context)), Json::ofNumber(target->second)}));
        }
        entries.items.push_back(
            Json::object()
                .set("list", Json::ofText(listKey(object.kind)))
                .set("name", Json::ofText(layout.name(object)))
                .set("text", Json::ofText(layout.item().source->text().substr(json.span.begin, json.span.size())))
                .set("uses", std::move(uses)));
    }
    return toJsonText(entries);
}

Selection pasteObjects(Edit& edit, const SceneLayout& layout, std::string_view copied, Point offset) {
    const Json entries = parseJson(copied).value_or(Json());
    SceneBuilder builder(edit, layout);
    const std::vector<std::string> names = chooseNames(builder, entries);
    for (std::size_t index = 0; index < entries.items.size(); ++index) {
        const std::optional<ObjectKind> kind = kindOf(entries.items[index]);
        Result<Json> object = renamedCopy(entries.items[index], names);
        if (!kind || !object || object->kind != (kind == ObjectKind::Wall ? Json::Kind::List : Json::Kind::Object))
            continue;
        if (kind != ObjectKind::Wall)
            object->set("name", Json::ofText(names[index]));
        shift(layout.project(), *kind, *object, offset);
        builder.add(*kind, *object);
    }
    return builder.added();
}

bool wouldCoverOriginal(const SceneLayout& layout, std::string_view copied) {
    const Json entries = parseJson(copied).value_or(Json());
    const Json first = parseJson(entries[0]["text"].textOr()).value_or(Json());
    return std::ranges::any_of(objectsOf(layout.item(), kindOf(entries[0]).value_or(ObjectKind::Wall)),
                               [&](const Json& object) { return sameValue(object, first); });
}

} // namespace footlight
