#pragma once

class QBoxLayout;
class QFormLayout;
class QString;
class QWidget;

namespace footlight {

/// Labelled rows, spaced as all of the form's are.
QFormLayout* addFields(QBoxLayout& column);
/// The label also becomes the field's accessible name.
void addField(QFormLayout& fields, const QString& label, QWidget* field);
/// Gives the labels of all of a page's own fields one width, so that the fields line up.
void alignLabels(QWidget& page);

/// Dim, wrapped text.
void addHelp(QBoxLayout& column, const QString& text);

} // namespace footlight
