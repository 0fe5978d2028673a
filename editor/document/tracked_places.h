#pragma once

#include "engine/project/json_path.h"
#include "engine/project/project.h"

namespace footlight {

class Document;
struct Change;

/// A value in one of the game's JSON files, such as a player, a state or a cue.
struct JsonPlace {
    std::string file{};
    JsonPath path{};

    friend bool operator==(const JsonPlace&, const JsonPlace&) = default;
};

/// Places that stay on their things across any change to the document, a renamed file included.
class TrackedPlaces {
public:
    explicit TrackedPlaces(const Document& document) : document_(document) {}

    const std::vector<JsonPlace>& places() const { return places_; }
    void set(std::vector<JsonPlace> places);
    /// Call it for every change. Places whose things are gone are dropped. It tells whether any has moved or gone.
    bool follow(const Change& change);

private:
    const Document& document_;
    std::vector<JsonPlace> places_;
    /// The version of each file that its places are right for, which is an older one while the file is half typed.
    std::map<std::string, SharedSource> versions_;
};

} // namespace footlight
