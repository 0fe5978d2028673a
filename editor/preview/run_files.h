#pragma once

class QString;

namespace footlight {

class Preview;

/// Opens a run that someone saved from an exported game, at its last tick.
void openRunFile(Preview& preview, const QString& path);

} // namespace footlight
