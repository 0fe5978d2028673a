#pragma once

#include "editor/document/renumbering.h"
#include "engine/cues/code_uses.h"

namespace footlight {

class Edit;

/// Where a game names one sprite's frames by number: each role's and player's `frame` and `tiles`, and code.
class FrameUses {
public:
    FrameUses(Project project, const Item& sprite);

    /// Makes each mean the same picture as before, as far as that is certain. It must come before the edit's other
    /// changes to scenes, roles and the like.
    void renumber(Edit& edit, const Renumbering& numbers) const;
    // The same in two parts, for an edit that renumbers several sprites.
    /// The numbers in code that change, with their new values.
    std::vector<WrittenNumber> changedInCode(const Renumbering& numbers) const;
    void renumberProperties(Edit& edit, const Renumbering& numbers) const;

    /// The code that works a frame out, or may mean another sprite's.
    const std::vector<Place>& doubts() const { return code_.doubtful; }
    /// That, and the code that asks for a frame that is deleted.
    std::vector<Place> doubts(const Renumbering& numbers) const;
    /// The numbers that name some frames, with one place for all of a layer's tiles.
    std::vector<Place> placesOf(const std::function<bool(int frame)>& isMeant) const;
    /// The highest frame that is named.
    int last() const;

private:
    Project project_;
    std::string sprite_;
    NumberUses code_;
};

} // namespace footlight
