#pragma once

#include <QDialog>

namespace footlight {

class Actions;
class Preferences;

/// The theme changes as it is chosen. Choosing a language ends the dialog, for the caller to reopen it in that
/// language.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr int languageChanged = Accepted + 1;

    /// `actions` is null while no game is open.
    PreferencesDialog(Preferences& preferences, Actions* actions, bool reopened, QWidget* parent);
};

} // namespace footlight
