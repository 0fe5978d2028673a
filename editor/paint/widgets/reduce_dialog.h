#pragma once

#include "editor/paint/picture/picture.h"
#include "editor/paint/pixels/reduce.h"
#include "editor/ui/background.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace footlight::paint {

/// Shows a picture with fewer colours before anything is changed.
class ReduceDialog : public QDialog {
    Q_OBJECT

public:
    /// `how` says what becomes of transparency.
    ReduceDialog(QWidget* parent, Picture picture, Reduction how);

    /// Once it has been accepted. Index 0 is the key if `how` keeps clear pixels.
    const Image& reduced() const { return *reduced_; }

private:
    class View;

    void start();
    void showResult();

    SharedImage source_;
    std::optional<std::size_t> colorsNow_;
    bool hadCycles_;
    bool losesTranslucency_ = false;
    Reduction how_;
    SharedImage reduced_;
    View* view_;
    QSpinBox* colors_;
    QComboBox* dithering_;
    QLabel* summary_;
    QPushButton* accept_ = nullptr;
    BackgroundJob job_;
};

} // namespace footlight::paint
