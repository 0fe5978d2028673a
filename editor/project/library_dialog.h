#pragma once

#include "engine/project/project.h"

#include <QDialog>

class QListWidget;

namespace footlight {

class Studio;

/// Shows the library's sprites or backgrounds side by side, and copies those that are picked into the game.
class LibraryDialog : public QDialog {
    Q_OBJECT

public:
    LibraryDialog(Studio& studio, FileKind kind, QWidget* parent);

    void accept() override;

private:
    Studio& studio_;
    FileKind kind_;
    Project library_;
    QListWidget* pictures_;
};

} // namespace footlight
