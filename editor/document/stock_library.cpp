#include "editor/document/stock_library.h"

#include "editor/document/file_versions.h"
#include "editor/document/items.h"

namespace footlight {

Project stockLibrary(const std::filesystem::path& stock) {
    return Project(listFolder(stock / "library").value_or(GameFiles()));
}

void addStockItem(Edit& edit, const Item& item, std::string_view name) {
    GameFiles files{{item.path, item.content}};
    if (item.source)
        files[item.source->path()] = item.source->content();
    for (const auto& [path, content] : files) {
        if (const Result<SharedBytes> bytes = content->read())
            edit.write(withStem(path, name), *bytes);
        else
            edit.refuse(bytes.error());
    }
}

bool hasStockItem(const Project& game, const Item& item) {
    const Item* own = game.find(item.kind, item.name);
    const Result<SharedBytes> stock = item.content->read();
    return own && stock && textOf(own->content) == asText(**stock);
}

} // namespace footlight
