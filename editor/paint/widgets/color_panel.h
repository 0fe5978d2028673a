#pragma once

#include "editor/paint/session.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace footlight::paint {

class ColorPicker;

/// The two colours, and the means to change the first: alone, or together with its palette entry.
class ColorPanel : public QWidget {
    Q_OBJECT

public:
    explicit ColorPanel(Session& session);

    /// While it is checked, a change of colour changes the palette.
    QAction* editsPalette() const { return editsPalette_; }

private:
    void refresh();
    void take(Color color);
    void takeText();

    Session& session_;
    QAction* editsPalette_;
    std::array<QToolButton*, 2> wells_{};
    QLineEdit* hex_;
    ColorPicker* picker_;
};

} // namespace footlight::paint
