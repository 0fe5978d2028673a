#pragma once

#include "engine/project/project.h"

#include <set>

namespace footlight {

/// The files of a game that are to be compiled.
class Excerpt {
public:
    /// It begins with only the picture that the game's settings need.
    explicit Excerpt(const Project& project);
    static Excerpt whole(const Project& project);

    /// In the project's order.
    std::vector<const Item*> items(FileKind kind) const;

    /// With the roles and pictures that it shows. False if it is null, or was there already.
    bool add(const Item* item);
    /// Adds files that may declare one of these names, twice as many at each call. False if there are no more.
    bool addDeclaring(const std::set<std::string>& names);

private:
    void addShownBy(const Json& player);

    const Project& project_;
    bool isWhole_ = false;
    std::array<std::set<const Item*>, fileKindCount> items_;
    std::size_t nextHelping_ = 1;
};

} // namespace footlight
