#pragma once

#include "editor/import/assembly.h"
#include "editor/import/outside_file.h"
#include "engine/project/project.h"

namespace footlight {
class Progress;
}

namespace footlight::importing {

/// One thing that is to be brought into the game.
struct Arrival {
    std::vector<SharedOutsideFile> files{}; ///< Several only for numbered pictures, in the order of their numbers.
    FileKind kind = FileKind::Sprite;
    std::string name{};
    Recipe recipe{};
    bool compress = false;   ///< A sound is stored as Ogg.
    SharedImage recolored{}; ///< For a palette: the picture of this name. Without one it starts a sprite.
    bool wanted = true;
    bool asTerrain = true; ///< If it looks like one.

    Medium medium() const { return files[0]->medium(); }
    /// Of all its files.
    std::vector<const Image*> pictures() const;
};

struct Delivery {
    std::vector<SharedOutsideFile> files{};
    Diagnostics faults{}; ///< One for each file that could not be read.
};

/// A folder stands for the files of known kinds that lie directly in it.
Delivery readOutsideFiles(std::span<const std::filesystem::path> paths, Progress& progress);

/// Which runs of numbered pictures become one sprite. `Likely` spares those that look like backgrounds.
enum class Joining { Likely, All, None };

/// What each file probably is, under a name that is free.
std::vector<Arrival> propose(std::vector<SharedOutsideFile> files, const Project& project, Size screen,
                             Joining joining);
/// The files from which what is wanted can be refreshed.
std::vector<std::filesystem::path> sourcesOf(std::span<const Arrival> arrivals);
bool hasNumberedPictures(std::vector<SharedOutsideFile> files);

} // namespace footlight::importing
