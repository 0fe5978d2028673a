#pragma once

#include "editor/cues/code/tokens.h"
#include "editor/cues/code/vocabulary.h"

namespace footlight {

struct Completion {
    QString text{};
    QString help{};
    CodeToken::Kind kind = CodeToken::Kind::Name;
    QString before{}; ///< What is typed: `before`, then the cursor, then `after`.
    QString after{};
};

struct Completions {
    int begin = 0; ///< One of them replaces the text from here to the cursor.
    std::vector<Completion> options{};

    /// Keeps those that hold what has been typed, with those that start with it first.
    void narrow(QStringView typed);
};

/// What may stand at the end of half-typed code.
Completions completeCode(const Vocabulary& vocabulary, const QString& code, CodeKind kind);

/// Rich text about the word at a position of some code; empty if there is nothing to say.
QString helpOnCode(const Vocabulary& vocabulary, const QString& code, CodeKind kind, int position);

} // namespace footlight
