#include "editor/stage/looks/color_list_editor.h"

#include "editor/stage/inspector/form_parts.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/color_editor.h"

#include <QPushButton>
#include <QToolButton>

namespace footlight {

ColorListEditor::ColorListEditor(QWidget* parent) : ValueEditor(parent) {
    auto* rows = new QWidget;
    column_ = makeColumn(rows, 3);
    auto* add = new QPushButton(icon("add"), tr("Add a Colour"));
    connect(add, &QPushButton::clicked, this, [this] {
        Json colors = value();
        colors.items.push_back(colors.items.empty() ? Json::ofText("#ffffff") : Json(colors.items.back()));
        offer(colors);
    });
    addControl(columnOf({rows, add}));
    setFocusProxy(add);
}

void ColorListEditor::display(const Json& value) {
    while (rows_.size() < value.items.size())
        addRow();
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        rows_[index].whole->setVisible(index < value.items.size());
        rows_[index].color->setValue(value[index]);
        rows_[index].remove->setEnabled(value.items.size() > 1);
    }
}

void ColorListEditor::addRow() {
    const std::size_t index = rows_.size();
    auto* color = new ColorEditor;
    color->setAccessibleName(tr("Colour %1").arg(index + 1));
    auto* remove = new QToolButton;
    remove->setIcon(icon("remove"));
    remove->setAutoRaise(true);
    remove->setToolTip(tr("Remove colour %1").arg(index + 1));
    remove->setAccessibleName(remove->toolTip());
    auto* whole = new QWidget;
    auto* line = new QHBoxLayout(whole);
    line->setContentsMargins({});
    line->setSpacing(2);
    line->addWidget(color);
    line->addWidget(remove);
    column_->addWidget(whole);
    rows_.push_back({whole, color, remove});
    connect(color, &ValueEditor::edited, this, [this, index](const Json& chosen) { change(index, chosen, true); });
    connect(color, &ValueEditor::finished, this, &ValueEditor::finished);
    connect(remove, &QToolButton::clicked, this, [this, index] { change(index, {}, false); });
}

void ColorListEditor::change(std::size_t index, const Json& color, bool moreToCome) {
    Json colors = value();
    std::vector<Json>& items = colors.items.values();
    if (index < items.size() && color)
        items[index] = color;
    else if (index < items.size() && items.size() > 1)
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
    offer(colors, moreToCome);
}

} // namespace footlight
