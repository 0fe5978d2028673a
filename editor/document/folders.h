#pragma once

#include "editor/document/edit.h"
#include "engine/project/project.h"

#include <map>
#include <set>

namespace footlight {

/// The folders in which the browser shows the items of one kind. They are kept among game.json's `editor` notes, so no
/// name or file changes. A folder is known by its path, such as "enemies/bosses", and the top by the empty one.
class Folders {
public:
    Folders(const Project& project, FileKind kind);

    static std::string parentOf(std::string_view path);
    static std::string nameOf(std::string_view path);
    static std::string pathIn(std::string_view parent, std::string_view name);
    /// Whether a folder is another, or lies inside it.
    static bool isWithin(std::string_view path, std::string_view outer);

    /// Each comes after those that it is in.
    std::vector<std::string> paths() const;
    bool has(const std::string& path) const { return paths_.contains(path); }
    std::string folderOf(std::string_view item) const;

    /// Makes those on the way too.
    void add(std::string path);
    void put(std::string_view item, const std::string& path);
    /// Gives a folder another path, with all that is in it. It joins one that is there.
    void move(const std::string& path, const std::string& to);
    /// What was in it goes to the folder around it.
    void remove(const std::string& path) { move(path, parentOf(path)); }

    /// Does nothing if they are as they were read.
    void write(Edit& edit) const;

private:
    struct Filed {
        std::string name;
        std::string folder;
    };

    Json toJson() const;

    FileKind kind_;
    std::string file_;
    std::set<std::string> paths_;
    std::map<std::string, Filed> items_; ///< Those that are in a folder, by their names with the case folded.
    Json asRead_;
};

/// All kinds' folders, to tell whether they have changed.
const Json& allFolders(const Project& project);

} // namespace footlight
