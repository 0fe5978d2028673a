#pragma once

#include <QObject>
#include <filesystem>
#include <functional>
#include <memory>

namespace footlight {

/// While the result lives, it calls `heard` after any change within the folder. Null but on Windows, where a watch on
/// each inner folder would keep other programs from moving or deleting the outer one.
std::unique_ptr<QObject> watchTree(const std::filesystem::path& folder, const std::function<void()>& heard);

} // namespace footlight
