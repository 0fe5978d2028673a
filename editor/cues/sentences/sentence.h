#pragma once

#include "editor/cues/code/tokens.h"
#include "engine/project/type.h"

namespace footlight {

/// Words, with names among them that have pictures. Code in its colours is one too.
class Sentence {
public:
    struct Piece {
        QString text{};
        Token::Kind colored = Token::Kind::Name;
        bool isRemark = false;
        /// A name stands on a chip, with its own picture or else with this icon.
        const char* icon = nullptr;
        NameKind names = NameKind::None;

        bool isName() const { return icon != nullptr; }
    };

    Sentence() = default;
    explicit Sentence(Piece piece) { append(std::move(piece)); }

    static Sentence ofWords(const QString& words, Token::Kind colored = Token::Kind::Name);
    static Sentence ofRemark(const QString& words);
    static Sentence ofName(const QString& name, NameKind kind);
    static Sentence ofCode(const QString& code, CodeKind kind);
    /// With `parts` in place of %1 to %9. What they hold is never read as such a mark.
    static Sentence filled(const QString& pattern, const std::vector<Sentence>& parts);
    static Sentence joined(const std::vector<Sentence>& parts, const QString& between = QStringLiteral(", "));

    const std::vector<Piece>& pieces() const { return pieces_; }
    bool isEmpty() const { return pieces_.empty(); }
    QString text() const;
    /// A name keeps its own spelling.
    Sentence capitalised() const;

    void append(Piece piece);
    Sentence& operator+=(const Sentence& more);

private:
    std::vector<Piece> pieces_;
};

} // namespace footlight
