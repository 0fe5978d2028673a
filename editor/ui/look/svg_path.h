#pragma once

#include <QPainterPath>
#include <optional>

namespace footlight {

/// The outline that the `d` of an SVG path describes. Nothing if that is faulty.
std::optional<QPainterPath> readSvgPath(const QString& data);

} // namespace footlight
