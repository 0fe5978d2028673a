#pragma once

#include "editor/ui/studio/item_ref.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QSpinBox;

namespace footlight {

class Studio;
class ValueEditor;

/// Asks for a new item's name, and a picture's size or a role's sprite; then makes it and opens it.
class NewItemDialog : public QDialog {
    Q_OBJECT

public:
    /// Without a name, it proposes one.
    NewItemDialog(Studio& studio, const ItemRef& proposal, QWidget* parent);

    static QString titleFor(FileKind kind);
    void accept() override;

private:
    Studio& studio_;
    FileKind kind_;
    QLineEdit* name_;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
    ValueEditor* sprite_ = nullptr;
    QLabel* fault_;
};

} // namespace footlight
