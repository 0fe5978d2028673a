#pragma once

#include <QStringList>

namespace footlight::importing {

/// In the order of `BlendMode`. Three have only Krita's name.
inline const QStringList openRasterModes{"svg:src-over",   "svg:multiply",   "svg:screen",      "svg:overlay",
                                         "svg:darken",     "svg:lighten",    "svg:color-dodge", "svg:color-burn",
                                         "svg:hard-light", "svg:soft-light", "svg:difference",  "krita:exclusion",
                                         "svg:hue",        "svg:saturation", "svg:color",       "svg:luminosity",
                                         "svg:plus",       "krita:subtract", "krita:divide"};

} // namespace footlight::importing
