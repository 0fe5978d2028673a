#pragma once

#include "engine/base/geometry.h"

#include <QDialog>

class QButtonGroup;
class QFormLayout;
class QSpinBox;

namespace footlight::paint {

/// Asks for a width and a height.
class SizeDialog : public QDialog {
    Q_OBJECT

public:
    SizeDialog(QWidget* parent, const QString& title, const QString& explanation, Size size);

    /// Offers to change both sides together.
    void offerProportions();
    /// Asks which side or corner of the old picture stays in place.
    void offerAnchor();

    Size chosenSize() const;
    /// The new frame, in the old one's coordinates.
    Rect chosenWindow() const;

private:
    Size old_;
    QFormLayout* form_;
    QSpinBox* width_;
    QSpinBox* height_;
    QButtonGroup* anchors_;
};

} // namespace footlight::paint
