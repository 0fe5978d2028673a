#include "editor/document/starters.h"

#include "editor/document/items.h"
#include "editor/document/stock_library.h"
#include "engine/cues/compile.h"

namespace footlight {

std::vector<std::string> starterNames(const std::filesystem::path& stock) {
    std::vector<std::string> names = templateNames(stock / "starters");
    for (std::string& name : names)
        name.insert(0, "starters/");
    return names;
}

GameFiles withStockItems(GameFiles files, const std::filesystem::path& stock) {
    GameFiles offered = stockLibrary(stock).files();
    offered.merge(listFolder(stock).value_or(GameFiles()));
    const Project library(offered);
    // One missing item may hide the name of another.
    for (std::size_t before = 0; std::exchange(before, files.size()) != files.size();) {
        const Compilation compiled = compile(Project(files));
        for (const auto& [kind, name] : compiled.missingFiles) {
            if (const Item* item = library.find(kind, name)) {
                for (const std::string& path : pathsOf(*item, offered))
                    files.emplace(path, offered.at(path));
            }
        }
    }
    return files;
}

} // namespace footlight
