#pragma once

#include <QDialog>

namespace footlight {

class Preferences;

/// The theme changes as it is chosen. The caller applies the language afterwards.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(Preferences& preferences, QWidget* parent);
};

} // namespace footlight
