#pragma once

#include "editor/document/edit.h"
#include "engine/project/project.h"
#include "engine/project/type.h"

#include <functional>

/// Scenes, roles, sprites and the other things that are files.
namespace footlight {

/// "scenes/NAME.json". Without an extension (".png") it has the kind's first.
std::string pathOf(FileKind kind, std::string_view name, std::string_view extension = {});
/// The JSON file that an item has, or would have: a sprite's settings may not exist yet.
std::string jsonPathOf(const Item& item);
/// Its main file, and its settings and its layers if it has any.
std::vector<std::string> pathsOf(const Item& item, const GameFiles& files);
/// The path of a file with another name, in the same folder and with the same extension.
std::string withStem(std::string_view path, std::string_view stem);
/// How references name this kind of file; None for takes and game.json.
NameKind nameKindOf(FileKind kind);

/// Refuses a name that some system cannot give to a file.
Result<> checkFileName(std::string_view name);
/// The same, and one that is taken.
Result<> checkItemName(const Project& project, FileKind kind, std::string_view name);
/// `wanted` if it is free, else "wanted_2", "wanted_3" and so on.
std::string freeName(std::string_view wanted, const std::function<bool(const std::string&)>& isTaken);
/// A name close to `wanted` that `checkItemName` accepts.
std::string freeItemName(const Project& project, FileKind kind, std::string_view wanted);

/// Where the item names itself, the copy names the copy.
void duplicateItem(Edit& edit, const Item& item, std::string_view name);
void removeItem(Edit& edit, const Item& item);

} // namespace footlight
