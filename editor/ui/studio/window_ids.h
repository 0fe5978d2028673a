#pragma once

#include <QString>

namespace footlight {

/// A way to show an item in a tab.
enum class ViewId {
    Usual, ///< Whichever a double click on the item opens.
    Stage,
    Map,
    Role,
    Parts,
    Cues,
    Paint,
    Variants,
    Slices,
    Emitter,
    TileSet,
    Preview,
    Settings,
    Inputs,
    Variables,
    Sound,
    Font,
    Translations,
    Language,
    Table,
};

enum class PanelId { Browser, Cast, Preview, Inspector, Watch, Timeline, Takes, Rehearsal, Problems, Uses, Log };

// These keys are stored in the user's preferences, so they never change.
QString keyOf(ViewId view);
QString keyOf(PanelId panel);
/// The usual one if there is none of this key.
ViewId viewOfKey(const QString& key);

} // namespace footlight
