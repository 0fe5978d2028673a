#include "editor/document/tracked_places.h"

#include "editor/document/document.h"
#include "editor/document/place_map.h"

namespace footlight {
namespace {

bool parses(const SharedSource& source) {
    return source && source->root().kind == Json::Kind::Object;
}

} // namespace

void TrackedPlaces::set(std::vector<JsonPlace> places) {
    places_ = std::move(places);
    std::map<std::string, SharedSource> known = std::exchange(versions_, {});
    for (const JsonPlace& place : places_) {
        if (const auto [version, isNew] = versions_.try_emplace(place.file, known[place.file]); !version->second)
            version->second = document_.project().source(place.file);
    }
}

bool TrackedPlaces::follow(const Change& change) {
    if (std::ranges::none_of(versions_, [&](const auto& version) { return change.find(version.first); }))
        return false;
    const std::map<std::string, SharedSource> old = std::exchange(versions_, {});
    std::map<std::string, PlaceMap> maps;
    std::vector<JsonPlace> followed;
    for (const JsonPlace& place : places_) {
        const FileChange* changed = change.find(place.file);
        const std::string& file = changed && !changed->otherPath.empty() ? changed->otherPath : place.file;
        const SharedSource& before = old.at(place.file);
        const SharedSource after = changed ? document_.project().source(file) : before;
        if (!after)
            continue;
        // Half-typed JSON says nothing of where things will be.
        versions_[file] = parses(after) || !before ? after : before;
        if (!changed || !parses(before) || !parses(after)) {
            followed.push_back({file, place.path});
            continue;
        }
        PlaceMap& map = maps.try_emplace(file, before->root(), after->root()).first->second;
        if (std::optional<JsonPath> path = map(place.path))
            followed.push_back({file, std::move(*path)});
    }
    const bool differs = followed != places_;
    set(std::move(followed));
    return differs;
}

} // namespace footlight
