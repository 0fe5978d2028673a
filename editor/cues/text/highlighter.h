#pragma once

#include "editor/cues/text/json_scanner.h"

#include <QSyntaxHighlighter>

namespace footlight {

/// Colours JSON, and the cue language within its strings.
class JsonHighlighter : public QSyntaxHighlighter {
public:
    JsonHighlighter(QTextDocument* document, const Schema* file);

    JsonScanner scannerAt(const QTextBlock& block) const;

protected:
    void highlightBlock(const QString& line) override;

private:
    int numberOf(const JsonScanner& scanner);

    // A block's state is an index here, so that Qt can tell how far down an edit matters.
    std::vector<const JsonScanner*> states_;
    std::map<JsonScanner, int> numbers_;
};

} // namespace footlight
