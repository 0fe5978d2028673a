#include "editor/ui/look/theme.h"

#include "editor/ui/look/style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPushButton>
#include <QToolTip>

namespace footlight {
namespace {

const Theme dark{.kind = ThemeKind::Dark,
                 .window = 0x23252cU,
                 .base = 0x1b1c22U,
                 .raised = 0x31343eU,
                 .canvas = 0x15161aU,
                 .border = 0x3c404bU,
                 .text = 0xdfe1e8U,
                 .dimText = 0x9499a8U,
                 .accent = 0xf5b04cU,
                 .onAccent = 0x241a08U,
                 .selection = 0x4a4132U,
                 .error = 0xff7b7bU,
                 .warning = 0xe9c860U,
                 .success = 0x7ed491U,
                 .checkerLight = 0x4b4e58U,
                 .checkerDark = 0x3d4049U,
                 .blue = 0x7db4ffU,
                 .teal = 0x5fd0c8U,
                 .green = 0x9ed67eU,
                 .orange = 0xffa670U,
                 .pink = 0xf78fc0U,
                 .violet = 0xbfa0ffU};

const Theme light{.kind = ThemeKind::Light,
                  .window = 0xf1f1f3U,
                  .base = 0xffffffU,
                  .raised = 0xfbfbfcU,
                  .canvas = 0xd9dae0U,
                  .border = 0xc9cbd3U,
                  .text = 0x23252cU,
                  .dimText = 0x636877U,
                  .accent = 0xb25e00U,
                  .onAccent = 0xffffffU,
                  .selection = 0xfae3bdU,
                  .error = 0xc42b2bU,
                  .warning = 0x8f6a00U,
                  .success = 0x1d7d3bU,
                  .checkerLight = 0xf4f4f6U,
                  .checkerDark = 0xcfd0d6U,
                  .blue = 0x1b5fc4U,
                  .teal = 0x087a76U,
                  .green = 0x35771aU,
                  .orange = 0xb34a0bU,
                  .pink = 0xb82a75U,
                  .violet = 0x6f42c9U};

const Theme* current = &dark;

QPalette paletteOf(const Theme& colors) {
    QPalette palette(colors.raised, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, blend(colors.window, colors.text, 0.4));
    }
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::AlternateBase, blend(colors.base, colors.text, 0.03));
    palette.setColor(QPalette::ToolTipBase, colors.raised);
    palette.setColor(QPalette::PlaceholderText, colors.dimText);
    palette.setColor(QPalette::Highlight, colors.selection);
    palette.setColor(QPalette::BrightText, colors.error);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::LinkVisited, colors.accent);
    palette.setColor(QPalette::Mid, colors.border);
    palette.setColor(QPalette::Dark, colors.border);
    palette.setColor(QPalette::Light, colors.border);
    return palette;
}

void scaleFont(QWidget* widget, double factor) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(QFont::DemiBold);
    widget->setFont(font);
}

} // namespace

const Theme& theme() {
    return *current;
}

void applyTheme(ThemeKind kind) {
    current = kind == ThemeKind::Dark ? &dark : &light;
    if (!dynamic_cast<Style*>(QApplication::style())) {
        QApplication::setStyle(new Style);
        // The editor is dense, and some systems' usual size is meant for prose.
        QFont font = QApplication::font();
        const double largest = QGuiApplication::platformName() == "cocoa" ? 12 : 9; // Its points are smaller.
        font.setPointSizeF(std::min(font.pointSizeF(), largest));
        // Wine names a font that is not there, and Qt would take the first that is.
        if (QGuiApplication::platformName() == "windows")
            font.setFamilies({font.family(), "Segoe UI", "Liberation Sans", "Tahoma"});
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(*current));
    QToolTip::setPalette(QApplication::palette());
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Qt's choice there is Courier New, which is too thin at this size.
    if (QGuiApplication::platformName() == "windows")
        font.setFamilies({"Consolas", "DejaVu Sans Mono", font.family()});
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

void setLook(QWidget* widget, Look look) {
    switch (look) {
    case Look::Primary: widget->setProperty(Style::primaryProperty, true); break;
    case Look::Title: scaleFont(widget, 1.6); break;
    case Look::Heading: scaleFont(widget, 1); break;
    case Look::Dim: widget->setForegroundRole(QPalette::PlaceholderText); break;
    case Look::Error: widget->setForegroundRole(QPalette::BrightText); break;
    }
    widget->update();
}

} // namespace footlight
