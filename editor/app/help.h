#pragma once

#include <QDialog>

namespace footlight {

/// The pages of docs/, as they are installed with the program.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Brings up the one that `parent` has, or makes it.
    static void showFor(QWidget* parent);
    static void showAbout(QWidget* parent);

private:
    explicit ManualWindow(QWidget* parent);
};

} // namespace footlight
