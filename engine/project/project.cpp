#include "engine/project/project.h"

#include "engine/base/strings.h"
#include "engine/project/layer_files.h"

#include <algorithm>

namespace footlight {
namespace {

SharedSource parsed(const std::string& path, const SharedFile& content, FileKind kind, const SharedSource& earlier) {
    if (earlier && earlier->content() == content)
        return earlier;
    return std::make_shared<const SourceFile>(path, content, kind, earlier.get());
}

} // namespace

const Json& Item::json() const {
    static const Json missing;
    return source ? source->root() : missing;
}

/// All that depends only on which files there are.
struct Project::Listing {
    struct Entry {
        FileKind kind = FileKind::Game;
        std::optional<std::size_t> item{};
        // A file that belongs to no item is kept here, such as settings whose image may come back.
        SharedFile content{};
        SharedSource source{};
    };

    std::map<std::string, Entry, std::less<>> byPath;
    std::array<std::vector<std::string>, fileKindCount> foldedNames;
    Diagnostics clashes;
};

Project::Project() : listing_(std::make_shared<Listing>()) {
    items_.fill(std::make_shared<std::vector<Item>>());
}

Project::Project(GameFiles files, const Project* previous) {
    const auto listing = std::make_shared<Listing>();
    std::array<std::map<std::string, Item>, fileKindCount> byName;
    for (auto& [path, content] : files) {
        if (isLayerFile(path))
            continue;
        Listing::Entry& entry = listing->byPath.try_emplace(listing->byPath.end(), path)->second;
        entry.content = std::move(content);
        const std::optional<FileRole> role = roleOfPath(path);
        if (!role)
            continue;
        Item& item = byName[static_cast<std::size_t>(role->kind)][foldCase(role->name)];
        const bool isSettings = role->isJson && describe(role->kind).hasSettings;
        if (isSettings ? item.source != nullptr : item.content != nullptr) {
            const std::string& other = isSettings ? item.source->path() : item.path;
            listing->clashes.push_back({"gives the same name as %1; rename or remove one of them"_msg(other), {path}});
            continue;
        }
        if (!isSettings)
            item = {role->kind, role->name, path, entry.content, item.source};
        if (role->isJson)
            item.source = entry.source =
                parsed(path, entry.content, role->kind, previous ? previous->source(path) : nullptr);
    }
    for (std::size_t kind = 0; kind < fileKindCount; ++kind) {
        std::vector<Item> items;
        for (auto& [name, item] : byName[kind]) {
            // With no recording beside it, a sound's JSON file is the sound.
            if (const SharedSource source = item.source;
                !item.content && static_cast<FileKind>(kind) == FileKind::Sound)
                item = {FileKind::Sound, roleOfPath(source->path())->name, source->path(), source->content(), source};
            if (!item.content)
                continue;
            item.index = items.size();
            listing->byPath[item.path] = {item.kind, item.index};
            if (item.source)
                listing->byPath[item.source->path()] = {item.kind, item.index};
            listing->foldedNames[kind].push_back(name);
            items.push_back(std::move(item));
        }
        items_[kind] = std::make_shared<std::vector<Item>>(std::move(items));
    }
    listing_ = listing;
}

Project Project::with(const GameFiles& updates) const {
    const auto changesAnItem = [this](const GameFiles::value_type& update) {
        const auto entry = listing_->byPath.find(update.first);
        return update.second && entry != listing_->byPath.end() && entry->second.item;
    };
    if (!std::ranges::all_of(updates, changesAnItem)) {
        GameFiles all = updates;
        all.merge(files());
        std::erase_if(all, [](const GameFiles::value_type& file) { return !file.second; });
        return Project(std::move(all), this);
    }
    Project next = *this;
    std::array<std::shared_ptr<std::vector<Item>>, fileKindCount> copies;
    for (const auto& [path, content] : updates) {
        const Listing::Entry& entry = listing_->byPath.at(path);
        const auto kind = static_cast<std::size_t>(entry.kind);
        if (!copies[kind])
            next.items_[kind] = copies[kind] = std::make_shared<std::vector<Item>>(*items_[kind]);
        Item& item = (*copies[kind])[*entry.item];
        if (path == item.path)
            item.content = content;
        if (item.source && path == item.source->path())
            item.source = parsed(path, content, item.kind, item.source);
    }
    return next;
}

GameFiles Project::files() const {
    GameFiles files;
    for (const auto& [path, entry] : listing_->byPath) {
        const Item* item = entry.item ? &items(entry.kind)[*entry.item] : nullptr;
        files.emplace_hint(files.end(), path,
                           !item                ? entry.content
                           : path == item->path ? item->content
                                                : item->source->content());
    }
    return files;
}

const Item* Project::find(FileKind kind, std::string_view name) const {
    const auto& names = listing_->foldedNames[static_cast<std::size_t>(kind)];
    const std::string folded = foldCase(name);
    const auto found = std::ranges::lower_bound(names, folded);
    return found != names.end() && *found == folded ? &items(kind)[found - names.begin()] : nullptr;
}

const Item* Project::settings() const {
    return items(FileKind::Game).empty() ? nullptr : items(FileKind::Game).data();
}

SharedSource Project::source(std::string_view path) const {
    const auto found = listing_->byPath.find(path);
    if (found == listing_->byPath.end())
        return nullptr;
    const Listing::Entry& entry = found->second;
    const SharedSource& source = entry.item ? items(entry.kind)[*entry.item].source : entry.source;
    return source && source->path() == path ? source : nullptr;
}

Diagnostics Project::diagnostics() const {
    Diagnostics diagnostics = listing_->clashes;
    for (const FileKindInfo& kind : fileKinds()) {
        for (const Item& item : items(kind.kind)) {
            if (item.source && item.kind != FileKind::Take)
                std::ranges::copy(item.source->diagnostics(), std::back_inserter(diagnostics));
        }
    }
    if (!settings())
        diagnostics.push_back({"is missing, so this is not a game"_msg, {"game.json"}});
    return diagnostics;
}

} // namespace footlight
