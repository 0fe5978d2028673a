#include "editor/app/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

namespace footlight {

QStringList Language::available() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name))
        codes.append(file.baseName().section('_', 1));
    codes.removeDuplicates();
    return codes;
}

QString Language::closest(const QStringList& preferred, const QStringList& offered) {
    for (const QString& language : preferred) {
        if (const QString code = language.section('-', 0, 0); offered.contains(code))
            return code;
    }
    return "en";
}

void Language::use(const QString& code) {
    const QString chosen = code.isEmpty() ? closest(QLocale::system().uiLanguages(), available()) : code;
    QCoreApplication::removeTranslator(&editor_);
    QCoreApplication::removeTranslator(&qt_);
    if (!editor_.load(":/translations/footlight_" + chosen))
        return;
    QCoreApplication::installTranslator(&editor_);
    if (chosen != "en" && qt_.load("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qt_);
}

} // namespace footlight
