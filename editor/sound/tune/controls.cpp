#include "editor/sound/tune/controls.h"

#include "editor/ui/look/theme.h"

namespace footlight::sound {

QToolButton* makeButton(const QString& picture, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon(picture));
    button->setText(name);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QComboBox* makeChoice(const QString& name) {
    auto* choice = new QComboBox;
    choice->setAccessibleName(name);
    choice->setToolTip(name);
    choice->setFocusPolicy(Qt::TabFocus);
    choice->setMaxVisibleItems(16);
    return choice;
}

QLabel* makeCaption(const QString& text) {
    auto* label = new QLabel(text);
    label->setContentsMargins(4, 0, 2, 0);
    setLook(label, Look::Dim);
    return label;
}

} // namespace footlight::sound
