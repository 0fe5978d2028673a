#pragma once

#include "engine/project/json.h"

#include <QSyntaxHighlighter>

namespace footlight {

class ScriptHighlighter : public QSyntaxHighlighter {
public:
    /// A space of most fonts is too narrow to show what belongs to what, so those that indent are widened.
    static constexpr double indentWidening = 2.2;

    using QSyntaxHighlighter::QSyntaxHighlighter;

    /// Names are shown in their colours.
    void setSpeakers(const Json& speakers);

protected:
    void highlightBlock(const QString& text) override;

private:
    QColor colorOf(const QString& speaker) const;

    Json speakers_;
};

} // namespace footlight
