#pragma once

#include "editor/document/file_versions.h"
#include "tests/editor/document/games.h"

namespace footlight::test {

inline constexpr const char* hall = "scenes/hall.json";
inline constexpr const char* hero = "sprites/hero.pcx";

/// Changes two files, renames one, changes only the letter case of another, and adds one in a new folder.
inline FileUpdates bigSave() {
    FileUpdates updates = filesOf({{"game.json", R"({"format": 1, "start": "hall"})"},
                                   {hall, "{}"},
                                   {"sprites/cat.pcx", smallGame()[hero]},
                                   {"sprites/Hero.json", "{}"},
                                   {"roles/cat.json", "{}"}});
    updates[hero] = nullptr;
    updates["sprites/hero.json"] = nullptr;
    return updates;
}

inline Texts afterBigSave() {
    GameFiles files = filesOf(smallGame());
    applyUpdates(files, bigSave());
    return textsOf(files);
}

inline Texts onDisk(const std::filesystem::path& folder) {
    return textsOf(valueOf(listFolder(folder)));
}

} // namespace footlight::test
