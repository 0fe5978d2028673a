#pragma once

#include "editor/document/recovery.h"
#include "engine/base/diagnostic.h"

#include <QCoreApplication>

class QWidget;

namespace footlight {

/// The main window's message boxes. Escape always gives Later, which loses nothing.
class Prompts {
    Q_DECLARE_TR_FUNCTIONS(footlight::Prompts)

public:
    enum class Answer { Yes, No, Later };

    static Answer saveBeforeClosing(QWidget* parent, const QString& title);
    /// No takes the other program's version.
    static Answer keepMine(QWidget* parent, const std::vector<std::string>& files);
    /// No discards it.
    static Answer recover(QWidget* parent, const UnsavedWork& work);
    /// Yes tries again, and No saves elsewhere.
    static Answer saveFailed(QWidget* parent, const Diagnostic& why);
    static void openFailed(QWidget* parent, const Diagnostic& why);
    static void about(QWidget* parent);
};

} // namespace footlight
