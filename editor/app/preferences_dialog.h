#pragma once

#include <QDialog>

namespace footlight {

class Preferences;

/// The theme changes as it is chosen. Choosing a language ends the dialog, for the caller to reopen it in that
/// language.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr int languageChanged = Accepted + 1;

    PreferencesDialog(Preferences& preferences, bool reopened, QWidget* parent);
};

} // namespace footlight
