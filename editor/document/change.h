#pragma once

#include "engine/base/diagnostic.h"
#include "engine/base/geometry.h"

namespace footlight {

struct FileChange {
    enum class Kind {
        Text,     ///< Of a JSON file.
        Pixels,   ///< Of an image whose size is as before. Its palette may have changed too.
        Layers,   ///< Of the file with a picture's layers, which the game does not read.
        Replaced, ///< Anything else: a sound, or an image of another size.
        Added,
        Removed,
    };

    Kind kind = Kind::Text;
    std::string path{};
    Span before{}; ///< For Text: this part of the old text became `after` in the new one.
    Span after{};
    Rect dirty{}; ///< For Pixels. All of the image if its palette changed.
    /// A renamed file is Removed under its old path and Added under its new one, and each gives the other's here.
    std::string otherPath{};

    /// Where a part of the old text now stands. What was replaced stands for its replacement.
    Span follow(Span old) const;
};

/// What one step did to a game's files.
struct Change {
    enum class Cause {
        Edit,
        Preview, ///< An edit is being shown before it is committed, or has been taken back.
        Undo,
        Redo,
        Reload,
    };

    Cause cause = Cause::Edit;
    std::vector<FileChange> files{};

    /// Null if that file is as it was.
    const FileChange* find(std::string_view path) const;
    /// Then `World::repaint` is enough to follow it.
    bool onlyPixels() const;
    bool addsOrRemoves() const;
};

} // namespace footlight
