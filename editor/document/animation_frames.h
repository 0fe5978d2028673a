#pragma once

#include "editor/document/renumbering.h"
#include "engine/project/project.h"

#include <set>

namespace footlight {

class Edit;

/// The steps of a sprite's animations, for a change to its sheet that does not rewrite its settings whole.
class AnimationFrames {
public:
    /// The sprite must outlive it. It leaves out the animations called `except`.
    explicit AnimationFrames(const Item& sprite, const std::set<std::string>& except = {});

    /// One for each animation that shows such a frame.
    std::vector<Place> placesOf(const std::function<bool(int frame)>& isMeant) const;
    /// A step whose frame is gone shows the one before it. The places of the sprite's points follow too.
    void renumber(Edit& edit, const Renumbering& numbers) const;

private:
    const Item& sprite_;
    std::vector<const Json*> animations_;
};

} // namespace footlight
