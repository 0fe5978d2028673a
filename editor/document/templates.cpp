#include "editor/document/templates.h"

#include "editor/document/document.h"
#include "editor/document/game_id.h"
#include "editor/document/installation.h"
#include "editor/document/items.h"
#include "editor/document/ready_made.h"
#include "editor/document/save_transaction.h"
#include "editor/document/starters.h"
#include "engine/base/files.h"
#include "engine/base/spelling.h"
#include "engine/base/strings.h"
#include "engine/project/views.h"

#include <QDir>

namespace footlight {
namespace {

namespace fs = std::filesystem;

QDir toQDir(const fs::path& folder) {
    return {QString::fromStdString(toText(folder))};
}

} // namespace

fs::path stockFolder() {
    return installationFolder() / "share" / "footlight";
}

std::vector<std::string> templateNames(const fs::path& stock) {
    std::vector<std::string> names;
    const QDir folder = toQDir(stock);
    for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (folder.exists(name + "/game.json"))
            names.insert(name == "empty" ? names.begin() : names.end(), name.toStdString());
    }
    return names;
}

Result<GameFiles> templateFiles(std::string_view name, const fs::path& stock) {
    const std::vector<std::string> starters = starterNames(stock);
    std::vector<std::string> names = templateNames(stock);
    names.insert(names.end(), starters.begin(), starters.end());
    if (names.empty())
        return fail(Diagnostic{"holds no templates; Footlight is not wholly installed"_msg, {toText(stock)}});
    if (std::ranges::find(names, name) == names.end())
        return fail(withSuggestion("unknown template '%1'"_msg(name), name,
                                   std::vector<std::string_view>(names.begin(), names.end())));
    Result<GameFiles> files = openFolder(stock / toPath(name));
    if (files && std::ranges::find(starters, name) != starters.end())
        return withStockItems(std::move(*files), stock);
    return files;
}

Result<GameFiles> gameFromTemplate(std::string_view name, std::string_view title, const fs::path& stock) {
    Result<GameFiles> files = templateFiles(name, stock);
    if (!files)
        return files;
    Document document(std::move(*files));
    Edit edit(document, {});
    for (const FileKind kind : {FileKind::Sprite, FileKind::Background, FileKind::Role}) {
        for (const Item& item : document.project().items(kind))
            dropStockRemarks(edit, item, jsonPathOf(item));
    }
    edit.set("game.json", {"id"}, Json::ofText(newGameId()));
    if (!title.empty())
        edit.set("game.json", {"title"}, Json::ofText(title));
    return edit.commit().map([&] { return document.files(); });
}

Result<> createGame(const fs::path& folder, std::string_view templateName, const fs::path& stock) {
    const std::string title = QDir(toQDir(folder).absolutePath()).dirName().toStdString();
    return gameFromTemplate(templateName, title, stock).and_then([&](const GameFiles& files) {
        return saveNewGame(folder, files);
    });
}

std::vector<StockBehaviour> stockBehaviours(const fs::path& stock) {
    std::vector<StockBehaviour> behaviours;
    const Project project(openFolder(stock).value_or(GameFiles()));
    for (const Item& item : project.items(FileKind::Behaviour)) {
        if (item.json())
            behaviours.push_back({item.name, std::string(item.source->text()), item.json()});
    }
    return behaviours;
}

void addStockBehaviour(Edit& edit, const StockBehaviour& behaviour) {
    const Project& project = edit.document().project();
    if (project.find(FileKind::Behaviour, behaviour.name))
        return;
    edit.write(pathOf(FileKind::Behaviour, behaviour.name), share(behaviour.text));
    const Item* settings = project.settings();
    for (const Json& input : behaviour.json["editor"]["inputs"].items) {
        const auto hasItsName = [&](const Json& known) { return foldCase(known.key) == foldCase(input.key); };
        if (settings && std::ranges::none_of(settings->json()["inputs"].items, hasItsName))
            edit.set(settings->path, {"inputs", input.key}, input);
    }
    for (const Json& variable : behaviour.json["editor"]["game_vars"].items) {
        if (settings && !OwnerView(settings->json()).variables()[variable.key] &&
            !settings->json()["saved"][variable.key])
            edit.set(settings->path, OwnerView::variablePath(variable.key), variable);
    }
}

void addStockBehaviour(Edit& edit, std::string_view name) {
    if (edit.document().project().find(FileKind::Behaviour, name))
        return;
    const std::vector<StockBehaviour> stock = stockBehaviours();
    if (const auto found = std::ranges::find(stock, name, &StockBehaviour::name); found != stock.end())
        addStockBehaviour(edit, *found);
    else
        edit.refuse({"has no behaviour '%1'"_msg(name), {toText(stockFolder())}});
}

} // namespace footlight
