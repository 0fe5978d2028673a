#pragma once

#include "editor/document/recovery.h"
#include "engine/base/diagnostic.h"

#include <QCoreApplication>

class QWidget;

namespace footlight {

/// The questions that stand between the user and lost work. Escape always gives Later, which loses nothing.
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
};

} // namespace footlight
