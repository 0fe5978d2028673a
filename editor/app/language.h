#pragma once

#include <QStringList>
#include <QTranslator>

namespace footlight {

/// The editor's translation and Qt's own, in force for as long as this lives.
class Language {
public:
    /// Codes such as "de", with English first.
    static QStringList available();
    /// The first of the user's languages that is among `offered`; English if none is.
    static QString closest(const QStringList& preferred, const QStringList& offered);

    /// Empty follows the system.
    void use(const QString& code);

private:
    QTranslator editor_;
    QTranslator qt_;
};

} // namespace footlight
