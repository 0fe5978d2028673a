#pragma once

#include "editor/import/frame_matching.h"
#include "editor/import/import_edits.h"
#include "engine/cues/game.h"

#include <QString>

namespace footlight {
class Document;
}

namespace footlight::importing {

/// The sprite whose picture an arrival replaces, if there is one. A sheet of another size gives frames new numbers.
class ReplacedSheet {
public:
    /// The arrival must outlive it.
    ReplacedSheet(const Document& document, const Arrival& arrival, Purpose purpose);

    /// Looks for the old frames in the new picture. This is the slow part, which any thread may do.
    void findFramesIn(const Prepared& prepared);

    /// Renumbers what names their frames, and gives what may be wrong even so. It must be the start of the edit.
    static std::vector<Place> follow(Edit& edit, std::span<const ReplacedSheet> sheets);
    /// What to tell the user of those.
    static QString warning();

private:
    const Arrival* arrival_;
    SharedImage before_;
    SpriteInfo from_;
    bool keepsFrameSize_ = false;
    bool takesWholePicture_ = false;
    std::optional<FrameMatch> match_;
};

} // namespace footlight::importing
