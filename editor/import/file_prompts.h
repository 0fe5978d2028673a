#pragma once

#include "editor/import/outside_file.h"

#include <QCoreApplication>

class QWidget;

namespace footlight {
class Studio;
}

namespace footlight::importing {

/// File dialogs that start where the last one ended.
class FilePrompts {
    Q_DECLARE_TR_FUNCTIONS(FilePrompts)

public:
    /// "Pictures (*.pcx *.png …)".
    static QString filterFor(Medium medium);
    /// One filter for all that can be imported, and then one for each medium.
    static QStringList importFilters();

    /// Empty if the user cancels.
    static QStringList askToOpen(QWidget* parent, const QString& title, const QStringList& filters, bool several);

    struct Destination {
        std::filesystem::path path;
        qsizetype filter;
    };
    /// A name without an extension gets that of the chosen filter.
    static std::optional<Destination> askToSave(QWidget* parent, const QString& title, const QStringList& filters,
                                                const QString& name);
    /// `proceed` is the text of the button that says yes.
    static bool confirm(QWidget* parent, const QString& title, const QString& text, const QString& proceed);
    /// Says in the status bar how it went.
    static void save(Studio& studio, const std::filesystem::path& path, const Result<Bytes>& content);
};

} // namespace footlight::importing
