#include "editor/document/folders.h"

#include "engine/base/strings.h"

#include <algorithm>

namespace footlight {
namespace {

constexpr int deepestFolder = 32;

/// Without empty names and the spaces around names, which someone may have typed.
std::string tidied(std::string_view path) {
    std::string tidy;
    for (int depth = 0; !path.empty() && depth < deepestFolder; ++depth) {
        const std::string_view name = path.substr(0, path.find('/'));
        path.remove_prefix(std::min(path.size(), name.size() + 1));
        tidy = Folders::pathIn(tidy, trimmed(name));
    }
    return tidy;
}

} // namespace

const Json& allFolders(const Project& project) {
    static const Json none;
    return project.settings() ? project.settings()->json()["editor"]["folders"] : none;
}

Folders::Folders(const Project& project, FileKind kind)
    : kind_(kind), file_(project.settings() ? project.settings()->path : "game.json") {
    for (const Json& folder : allFolders(project)[describe(kind).folder].items) {
        add(folder.key);
        for (const Json& item : folder.items) {
            if (item.is(Json::Kind::Text))
                put(item.text, folder.key);
        }
    }
    asRead_ = toJson();
}

std::string Folders::parentOf(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return std::string(path.substr(0, slash == std::string_view::npos ? 0 : slash));
}

std::string Folders::nameOf(std::string_view path) {
    return std::string(path.substr(path.rfind('/') + 1));
}

std::string Folders::pathIn(std::string_view parent, std::string_view name) {
    return std::string(parent).append(parent.empty() || name.empty() ? "" : "/").append(name);
}

bool Folders::isWithin(std::string_view path, std::string_view outer) {
    return path.starts_with(outer) && (path.size() == outer.size() || path[outer.size()] == '/');
}

std::vector<std::string> Folders::paths() const {
    return {paths_.begin(), paths_.end()};
}

std::string Folders::folderOf(std::string_view item) const {
    const auto found = items_.find(foldCase(item));
    return found == items_.end() ? std::string() : found->second.folder;
}

void Folders::add(std::string path) {
    for (path = tidied(path); !path.empty(); path = parentOf(path))
        paths_.insert(path);
}

void Folders::put(std::string_view item, const std::string& path) {
    add(path);
    if (std::string folder = tidied(path); folder.empty())
        items_.erase(foldCase(item));
    else
        items_[foldCase(item)] = {std::string(item), std::move(folder)};
}

void Folders::move(const std::string& path, const std::string& to) {
    const auto moved = [&](const std::string& old) { return isWithin(old, path) ? to + old.substr(path.size()) : old; };
    for (const std::string& old : std::exchange(paths_, {}))
        add(moved(old));
    for (const auto& [key, item] : std::exchange(items_, {}))
        put(item.name, moved(item.folder));
}

Json Folders::toJson() const {
    std::map<std::string, std::vector<Json>> contents;
    for (const auto& [key, item] : items_)
        contents[item.folder].push_back(Json::ofText(item.name));
    Json json = Json::object();
    for (const std::string& path : paths_)
        json.items.emplace_back(Json::list(std::move(contents[path]))).key = path;
    return json;
}

void Folders::write(Edit& edit) const {
    const Json json = toJson();
    if (sameValue(json, asRead_))
        return;
    JsonPath path{"editor", "folders", std::string(describe(kind_).folder)};
    edit.set(file_, path, json);
    // The last folder leaves nothing behind.
    for (; !path.empty() && valueAt(edit.json(file_), path).items.empty(); path.pop_back())
        edit.remove(file_, path);
}

} // namespace footlight
