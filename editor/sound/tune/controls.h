#pragma once

class QComboBox;
class QLabel;
class QString;
class QToolButton;

/// A click on one of these leaves the focus where it is, so that the keys go on playing notes.
namespace footlight::sound {

QToolButton* makeButton(const QString& picture, const QString& name);
QComboBox* makeChoice(const QString& name);
QLabel* makeCaption(const QString& text);

} // namespace footlight::sound
