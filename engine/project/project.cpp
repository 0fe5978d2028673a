#include "engine/project/project.h"

#include "engine/base/strings.h"

#include <algorithm>

namespace footlight {

const Json& Item::json() const {
    static const Json missing;
    return source ? source->root() : missing;
}

Project::Project(GameFiles files, const Project* previous) : files_(std::move(files)) {
    std::array<std::map<std::string, Item>, fileKindCount> byName;
    const auto clash = [this](const std::string& path, const std::string& other) {
        diagnostics_.push_back({"gives the same name as %1; rename or remove one of them"_msg(other), {path}});
    };
    for (const auto& [path, content] : files_) {
        const std::optional<FileRole> role = roleOfPath(path);
        if (!role)
            continue;
        Item& item = byName[static_cast<std::size_t>(role->kind)][foldCase(role->name)];
        const bool isSettings = role->isJson && describe(role->kind).hasSettings;
        if (isSettings ? item.source != nullptr : item.content != nullptr) {
            clash(path, isSettings ? item.source->path() : item.path);
            continue;
        }
        if (!isSettings)
            item = {role->kind, role->name, path, content, item.source};
        if (role->isJson) {
            item.source = previous ? previous->source(path) : nullptr;
            if (!item.source || item.source->content() != content)
                item.source = std::make_shared<const SourceFile>(path, content, role->kind);
            sources_[path] = item.source;
        }
    }
    for (std::size_t kind = 0; kind < fileKindCount; ++kind) {
        for (auto& [name, item] : byName[kind]) {
            // Settings whose image is gone name nothing. They are kept for when it comes back.
            if (!item.content)
                continue;
            if (item.source && item.kind != FileKind::Take)
                std::ranges::copy(item.source->diagnostics(), std::back_inserter(diagnostics_));
            item.index = items_[kind].size();
            foldedNames_[kind].push_back(name);
            items_[kind].push_back(std::move(item));
        }
    }
    if (!settings())
        diagnostics_.push_back({"is missing, so this is not a game"_msg, {"game.json"}});
}

const Item* Project::find(FileKind kind, std::string_view name) const {
    const auto& names = foldedNames_[static_cast<std::size_t>(kind)];
    const std::string folded = foldCase(name);
    const auto found = std::ranges::lower_bound(names, folded);
    return found != names.end() && *found == folded ? &items(kind)[found - names.begin()] : nullptr;
}

const Item* Project::settings() const {
    return items(FileKind::Game).empty() ? nullptr : items(FileKind::Game).data();
}

SharedSource Project::source(std::string_view path) const {
    const auto found = sources_.find(path);
    return found == sources_.end() ? nullptr : found->second;
}

} // namespace footlight
