#pragma once

#include "editor/document/edit.h"

namespace footlight {

/// Where the samples and stock behaviours are: share/footlight, beside the program's folder.
std::filesystem::path stockFolder();

/// The folders under `stock` that hold a game, by name, with "empty" first.
std::vector<std::string> templateNames(const std::filesystem::path& stock = stockFolder());
/// The files of one of those, or of a starter. Any thread may call it.
Result<GameFiles> templateFiles(std::string_view name, const std::filesystem::path& stock = stockFolder());
/// A template's files with an `id` of their own, and with this title unless it is empty.
Result<GameFiles> gameFromTemplate(std::string_view name, std::string_view title,
                                   const std::filesystem::path& stock = stockFolder());
/// Makes a game in a folder that is new or holds no game, titled after the folder.
Result<> createGame(const std::filesystem::path& folder, std::string_view templateName = "empty",
                    const std::filesystem::path& stock = stockFolder());

struct StockBehaviour {
    std::string name;
    std::string text;
    Json json; ///< Its `note` describes it, and `editor` has the `inputs` and `game_vars` that it needs.
};

std::vector<StockBehaviour> stockBehaviours(const std::filesystem::path& stock = stockFolder());
/// Copies it into the game, unless one of its name is there, and adds what it needs and the game lacks.
void addStockBehaviour(Edit& edit, const StockBehaviour& behaviour);
/// The same by name. The edit is refused if neither the game nor the stock has it.
void addStockBehaviour(Edit& edit, std::string_view name);

} // namespace footlight
