#include "editor/cues/form/fields.h"

#include "editor/cues/form/argument_field.h"
#include "editor/ui/look/theme.h"

#include <QFormLayout>
#include <QLabel>

namespace footlight {

QFormLayout* addFields(QBoxLayout& column) {
    auto* fields = new QFormLayout;
    fields->setContentsMargins({});
    fields->setHorizontalSpacing(8);
    fields->setVerticalSpacing(4);
    fields->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    column.addLayout(fields);
    return fields;
}

void addField(QFormLayout& fields, const QString& label, QWidget* field) {
    auto* text = new QLabel(label);
    text->setMinimumWidth(44);
    setLook(text, Look::Dim);
    fields.addRow(text, field);
    if (auto* argument = qobject_cast<ArgumentField*>(field))
        argument->setName(label);
    else
        (field->focusProxy() && field->focusProxy()->focusProxy() ? field->focusProxy() : field)
            ->setAccessibleName(label);
}

void alignLabels(QWidget& page) {
    QWidgetList labels;
    int width = 0;
    for (const QFormLayout* fields : page.layout()->findChildren<QFormLayout*>())
        for (int row = 0; row < fields->rowCount(); ++row) {
            labels << fields->itemAt(row, QFormLayout::LabelRole)->widget();
            width = std::max({width, labels.back()->minimumWidth(), labels.back()->sizeHint().width()});
        }
    for (QWidget* label : labels)
        label->setMinimumWidth(width);
}

void addHelp(QBoxLayout& column, const QString& text) {
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    label->setTextFormat(Qt::PlainText);
    setLook(label, Look::Dim);
    column.addWidget(label);
}

} // namespace footlight
