#pragma once

#include "engine/base/diagnostic.h"

#include <QWidget>

class QLabel;

namespace footlight {

class MachinePage;

/// The problems of one row or field, with a button for each variable that it lacks. It hides when there are none.
class ProblemNote : public QWidget {
    Q_OBJECT

public:
    explicit ProblemNote(MachinePage& page);

    void showProblems(std::span<const Diagnostic* const> problems);

private:
    void offerVariables(std::span<const Diagnostic* const> problems);

    MachinePage& page_;
    QLabel* text_;
    QStringList offered_;
};

} // namespace footlight
