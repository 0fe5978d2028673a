#pragma once

#include "engine/project/json_path.h"

#include <QString>

class QWidget;

namespace footlight {

class Document;
class Studio;
struct Item;
struct Reference;

/// Where the thing that is named at a path is used.
std::vector<Place> usesOf(const Document& document, std::string_view file, const JsonPath& path);

/// The item, then the players and states that the place lies in: "main › ghost › dashing".
QString wayTo(const Document& document, const Place& place);

// Each renames a thing everywhere. It asks first about text that may spell the old name, and the status bar says why
// if the rename is refused. False if nothing was renamed.
bool renameAsking(Studio& studio, const Reference& thing, const std::string& name);
bool renameAsking(Studio& studio, const Item& item, const std::string& name);
/// The thing that is named at a path.
void renameAt(Studio& studio, std::string_view file, const JsonPath& path, const QString& name);

/// True at once if there are no uses. Otherwise it says where they are, and asks.
bool confirmRemoval(Studio& studio, QWidget* parent, const QString& name, const std::vector<Place>& uses);

} // namespace footlight
