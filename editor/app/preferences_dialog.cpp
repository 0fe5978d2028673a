#include "editor/app/preferences_dialog.h"

#include "editor/app/language.h"
#include "editor/app/preferences.h"
#include "editor/app/preferences_shortcuts.h"
#include "editor/ui/values/value_editor.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace footlight {

PreferencesDialog::PreferencesDialog(Preferences& preferences, Actions* actions, bool reopened, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Preferences"));
    auto* themes = new QComboBox;
    themes->addItems({tr("Dark"), tr("Light")});
    themes->setCurrentIndex(static_cast<int>(preferences.themeKind()));
    connect(themes, &QComboBox::currentIndexChanged, this, [&preferences](int index) {
        preferences.setThemeKind(static_cast<ThemeKind>(index));
        applyTheme(preferences.themeKind());
    });

    auto* languages = new QComboBox;
    languages->addItem(tr("The system's language"), QString());
    for (const QString& code : Language::available())
        languages->addItem(nameOfLanguage(code), code);
    languages->setCurrentIndex(std::max(0, languages->findData(preferences.language())));
    connect(languages, &QComboBox::currentIndexChanged, this, [this, &preferences, languages] {
        preferences.setLanguage(languages->currentData().toString());
        done(languageChanged);
    });
    auto* note = new QLabel(tr("The translations are machine-made."));
    setLook(note, Look::Dim);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::accept);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(!actions);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 12);
    form->addRow(tr("&Theme"), themes);
    form->addRow(tr("&Language"), languages);
    form->addRow(QString(), note);
    if (actions) {
        auto* heading = new QLabel(tr("Shortcuts"));
        setLook(heading, Look::Heading);
        form->addRow(heading);
        form->addRow(new ShortcutsPage(preferences, *actions));
    }
    form->addRow(buttons);
    (reopened ? languages : themes)->setFocus();
}

} // namespace footlight
