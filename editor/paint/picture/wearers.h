#pragma once

#include "engine/project/project.h"

namespace footlight::paint {

/// A role, which may be spawned, or a player that a scene places.
struct Wearer {
    std::string scene{}; ///< Its scene's file. A role has none, and may come to any scene.
    std::string name{};
    std::string role{};
    std::vector<std::string> tags{};
    std::vector<std::string> behaviours{};
    bool mayShowSprite = false; ///< The one whose frames are in question.
    bool mayShowOther = false;
};

/// Those whom some piece of code may mean.
using Wearers = std::vector<Wearer*>;

enum class Shows { Never, Sometimes, Always };
Shows showsSprite(const Wearers& wearers);

/// Who in a game shows one sprite. Names of files are in folded case.
class Wardrobe {
public:
    Wardrobe(const Project& project, std::string_view sprite);

    /// Notes that cues give them a sprite; nothing stands for one that is only known in play.
    void dress(const Wearers& wearers, std::optional<std::string_view> sprite) const;

    // An empty `scene` stands for any.
    Wearers anyone(std::string_view scene);
    Wearers named(std::string_view name, std::string_view scene);
    /// By name, role or tag.
    Wearers labelled(std::string_view label, std::string_view scene);
    Wearers ofRole(std::string_view role);
    Wearers withBehaviour(std::string_view behaviour);

private:
    void add(Wearer wearer, const Json& own, const Json& role);
    template <typename Predicate>
    Wearers where(std::string_view scene, const Predicate& holds);

    std::string sprite_;
    std::vector<Wearer> all_;
};

} // namespace footlight::paint
