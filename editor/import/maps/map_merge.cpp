#include "editor/import/maps/map_merge.h"

#include "editor/import/maps/scene_parts.h"

#include <zlib.h>

namespace footlight::importing {
namespace {

using Index = std::map<std::string_view, const Json*>;

const Json& lookUp(const Index& index, std::string_view key) {
    static const Json none;
    const auto found = index.find(key);
    return found == index.end() ? none : *found->second;
}

Index byKey(const Json& object) {
    Index index;
    for (const Json& member : object.items)
        index.emplace(member.key, &member);
    return index;
}

/// A copy has the id of its original, which comes first.
Index byId(std::span<const Json> parts) {
    Index index;
    for (const Json& part : parts) {
        if (!sourceIdOf(part).empty())
            index.emplace(sourceIdOf(part), &part);
    }
    return index;
}

std::vector<Json> mergeWalls(std::span<const Json> imported, std::span<const Json> here, std::span<const Json> source) {
    std::map<std::string, int> gained;
    for (const Json& wall : source)
        ++gained[toJsonText(wall)];
    for (const Json& wall : imported)
        --gained[toJsonText(wall)];
    std::vector<Json> walls;
    for (const Json& wall : here) {
        if (int& count = gained[toJsonText(wall)]; count < 0)
            ++count;
        else
            walls.push_back(wall);
    }
    std::ranges::copy_if(source, std::back_inserter(walls),
                         [&](const Json& wall) { return gained[toJsonText(wall)]-- > 0; });
    return walls;
}

/// The ids of these parts that the index has too.
std::vector<std::string_view> orderOf(std::span<const Json> parts, const Index& among) {
    std::vector<std::string_view> ids;
    for (const Json& part : parts) {
        if (among.contains(sourceIdOf(part)))
            ids.push_back(sourceIdOf(part));
    }
    return ids;
}

/// Those that are in the source take one another's places, to stand in its order.
void followOrder(std::vector<const Json*>& parts, std::span<const Json> source, const Index& here) {
    const Index inSource = byId(source);
    const std::vector<std::string_view> order = orderOf(source, here);
    for (std::size_t next = 0; const Json*& part : parts) {
        if (inSource.contains(sourceIdOf(*part)) && &lookUp(here, sourceIdOf(*part)) == part)
            part = &lookUp(here, order[next++]);
    }
}

} // namespace

Json remembered(Json value) {
    if (value.key == PlayerView::tilesKey && value.is(Json::Kind::List)) {
        uLong sum = 0;
        std::string text;
        for (const Json& row : std::as_const(value).items) {
            text.clear();
            appendJsonText(text, row);
            std::erase_if(text, [](char character) { return character <= ' '; });
            sum = crc32_z(sum, reinterpret_cast<const Bytef*>(text.c_str()), text.size());
        }
        return {.kind = Json::Kind::Number, .number = static_cast<double>(sum), .key = value.key};
    }
    if (!value.items.row()) {
        for (Json& item : value.items)
            item = remembered(std::move(item));
    }
    return value;
}

Json Merging::merge(const Json& imported, const Json& here, const Json& source, const std::string& title) {
    if (here.is(Json::Kind::Object) &&
        (source.is(Json::Kind::Object) || (!source && imported.is(Json::Kind::Object)))) {
        Json merged = mergeObject(imported, here, source, title);
        return !source && merged.items.empty() ? Json() : std::move(merged);
    }
    if (sameValue(imported, remembered(source)) || sameValue(here, source))
        return here;
    if (!sameValue(imported, remembered(here)))
        overwritten.insert(title);
    return source;
}

Json Merging::mergeObject(const Json& imported, const Json& here, const Json& source, const std::string& title) {
    const Index before = byKey(imported);
    const Index own = byKey(here);
    const Index now = byKey(source);
    Json merged = Json::object();
    const auto add = [&](const std::string& key) {
        Json value = merge(lookUp(before, key), lookUp(own, key), lookUp(now, key), title);
        if (value.kind != Json::Kind::Missing)
            addMember(merged, key, std::move(value));
    };
    for (const Json& member : here.items)
        add(member.key);
    for (const Json& member : source.items) {
        if (!own.contains(member.key))
            add(member.key);
    }
    return merged;
}

std::vector<Json> Merging::mergeParts(std::span<const Json> imported, std::span<const Json> here,
                                      std::span<const Json> source) {
    const Index before = byId(imported);
    const Index own = byId(here);
    const Index now = byId(source);
    std::vector<const Json*> order;
    for (const Json& part : here)
        order.push_back(&part);
    if (orderOf(imported, now) != orderOf(source, before))
        followOrder(order, source, own);

    // What is new follows what it follows in the source. What was deleted here stays so.
    std::map<const Json*, std::vector<Json>> followers;
    for (const Json* last = nullptr; const Json& part : source) {
        if (own.contains(sourceIdOf(part)))
            last = &lookUp(own, sourceIdOf(part));
        else if (!before.contains(sourceIdOf(part)))
            followers[last].push_back(part);
    }
    std::vector<Json> merged = std::move(followers[nullptr]);
    for (const Json* part : order) {
        const std::string_view id = &lookUp(own, sourceIdOf(*part)) == part ? sourceIdOf(*part) : "";
        const std::string& name = (*part)["name"].text;
        if (now.contains(id)) {
            merged.push_back(merge(lookUp(before, id), *part, lookUp(now, id), name));
        } else if (sameValue(lookUp(before, id), remembered(*part))) {
            notes.add("These are gone from the map, and so are removed"_msg, name);
        } else {
            if (before.contains(id))
                notes.add("These are gone from the map, but stay since they were changed here"_msg, name);
            merged.push_back(*part);
        }
        std::ranges::move(followers[part], std::back_inserter(merged));
    }
    return merged;
}

Json Merging::mergeScene(Json imported, Json here, Json source, const std::string& title) {
    Json lists = Json::object();
    for (const PartKind kind : {PartKind::Wall, PartKind::Zone, PartKind::Portal, PartKind::Player}) {
        const std::string key = listKeyOf(kind);
        std::vector<Json> parts = kind == PartKind::Wall
                                      ? mergeWalls(partsOf(imported, kind), partsOf(here, kind), partsOf(source, kind))
                                      : mergeParts(partsOf(imported, kind), partsOf(here, kind), partsOf(source, kind));
        if (!parts.empty() || here[key])
            lists.set(key, Json::list(std::move(parts)));
        for (Json* version : {&imported, &here, &source})
            removeMember(*version, key);
    }
    Json merged = mergeObject(imported, here, source, title);
    std::ranges::move(lists.items, std::back_inserter(merged.items));
    return merged;
}

} // namespace footlight::importing
