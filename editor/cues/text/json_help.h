#pragma once

#include "editor/cues/code/completion.h"
#include "editor/cues/text/json_scanner.h"

/// `scanner` is the state at the start of the line.
namespace footlight {

/// The keys, names or code that may stand at a column. What they type is escaped for JSON.
Completions completeJson(const Vocabulary& vocabulary, JsonScanner scanner, const QString& line, int column);

/// Rich text about the key or the word of code at a column; empty if there is nothing to say.
QString helpOnJson(const Vocabulary& vocabulary, JsonScanner scanner, const QString& line, int column);

} // namespace footlight
