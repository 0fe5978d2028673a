#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

namespace footlight {

enum class ThemeKind { Dark, Light };

/// Read these when painting. Each widget gets a QEvent::PaletteChange when they change.
struct Theme {
    ThemeKind kind;
    QColor window; ///< Bars and panels.
    QColor base;   ///< Text fields, lists and code.
    QColor raised; ///< Buttons, cards and state boxes.
    QColor canvas; ///< Around the stage, a picture or a diagram.
    QColor border;
    QColor text;
    QColor dimText;
    QColor accent;    ///< Selections, handles and the focus.
    QColor onAccent;  ///< Text on the accent.
    QColor selection; ///< Behind selected rows and text.
    QColor error;
    QColor warning;
    QColor success;
    QColor checkerLight;
    QColor checkerDark;
    // For code, tracks and overlays. Each can be read on `base`.
    QColor blue;
    QColor teal;
    QColor green;
    QColor orange;
    QColor pink;
    QColor violet;
};

const Theme& theme();
/// Sets the style and palette of the whole application.
void applyTheme(ThemeKind kind);

/// `share` runs from 0, which gives `from`, to 1.
QColor blend(const QColor& from, const QColor& to, double share);

QFont codeFont();

/// editor/ui/icons/NAME.svg, drawn in the theme's colour of the moment unless one is given.
QIcon icon(const QString& name, QColor color = {});
/// In a colour that follows the theme: `icon("error", &Theme::error)`.
QIcon icon(const QString& name, QColor Theme::* color);

/// Primary is for a button, and the others are for labels.
enum class Look { Primary, Title, Heading, Dim, Error };
void setLook(QWidget* widget, Look look);

} // namespace footlight
