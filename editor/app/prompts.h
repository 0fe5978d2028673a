#pragma once

#include "editor/document/recovery.h"
#include "engine/base/diagnostic.h"

#include <QCoreApplication>

class QWidget;

namespace footlight {

class Document;

/// The main window's message boxes, which only ever answer what the user has just done, and the texts of its alerts.
class Prompts {
    Q_DECLARE_TR_FUNCTIONS(footlight::Prompts)

public:
    enum class Closing { Save, Discard, Cancel };

    static Closing saveBeforeClosing(QWidget* parent, const QString& title, bool isOnlyCopy);
    static void openFailed(QWidget* parent, const Diagnostic& why);
    static void about(QWidget* parent);

    static QString conflicts(const Document& document);
    static QString folderLost(const std::filesystem::path& folder);
    static QString unsavedWork(const UnsavedWork& work, bool folderIsAway);
    static QString saveFailed(const Diagnostic& why);
    /// The files that Save As had to leave behind; empty if there are none.
    static QString notCopied(const Document& document);
};

} // namespace footlight
