#include "editor/paint/widgets/size_dialog.h"

#include "editor/paint/widgets/controls.h"
#include "editor/ui/look/theme.h"
#include "engine/base/limits.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QRadioButton>

namespace footlight::paint {

SizeDialog::SizeDialog(QWidget* parent, const QString& title, const QString& explanation, Size size)
    : QDialog(parent), old_(size), form_(new QFormLayout),
      width_(makeNumberBox(tr("Width"), 1, limits::imageSide, tr(" px"))),
      height_(makeNumberBox(tr("Height"), 1, limits::imageSide, tr(" px"))), anchors_(new QButtonGroup(this)) {
    setWindowTitle(title);
    auto* text = new QLabel(explanation);
    text->setWordWrap(true);
    setLook(text, Look::Dim);
    for (const auto& [box, value] : {std::pair(width_, size.width), std::pair(height_, size.height)}) {
        box->setValue(value);
        box->setKeyboardTracking(true);
        form_->addRow(box->accessibleName(), box);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(text);
    column->addLayout(form_);
    column->addWidget(buttons);
    setMinimumWidth(300);
    width_->setFocus();
    width_->selectAll();
}

void SizeDialog::offerProportions() {
    auto* keep = new QCheckBox(tr("Keep proportions"));
    keep->setChecked(true);
    form_->addRow(QString(), keep);
    setTabOrder(height_, keep);
    const auto link = [&](QSpinBox* changed, QSpinBox* other, double ratio) {
        connect(changed, &QSpinBox::valueChanged, other, [=](int value) {
            if (keep->isChecked())
                showValue(other, static_cast<int>(std::lround(value * ratio)));
        });
    };
    link(width_, height_, 1.0 * old_.height / old_.width);
    link(height_, width_, 1.0 * old_.width / old_.height);
}

void SizeDialog::offerAnchor() {
    const QStringList names{tr("Top left"), tr("Top"),         tr("Top right"), tr("Left"),        tr("Centre"),
                            tr("Right"),    tr("Bottom left"), tr("Bottom"),    tr("Bottom right")};
    auto* grid = new QGridLayout;
    for (int i = 0; i < names.size(); ++i) {
        auto* button = new QRadioButton;
        button->setAccessibleName(names[i]);
        button->setToolTip(names[i]);
        button->setChecked(i == 0);
        anchors_->addButton(button, i);
        grid->addWidget(button, i / 3, i % 3);
    }
    grid->setColumnStretch(3, 1);
    form_->addRow(tr("Keep at"), grid);
    setTabOrder(height_, anchors_->button(0));
}

Size SizeDialog::chosenSize() const {
    return {width_->value(), height_->value()};
}

Rect SizeDialog::chosenWindow() const {
    const Size size = chosenSize();
    const int anchor = std::max(0, anchors_->checkedId());
    return Rect::at({(old_.width - size.width) * (anchor % 3) / 2, (old_.height - size.height) * (anchor / 3) / 2},
                    size);
}

} // namespace footlight::paint
