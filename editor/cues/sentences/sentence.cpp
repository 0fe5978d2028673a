#include "editor/cues/sentences/sentence.h"

namespace footlight {
namespace {

const char* iconOf(NameKind kind) {
    switch (kind) {
    case NameKind::Scene: return "scene";
    case NameKind::Player:
    case NameKind::Role:
    case NameKind::Label: return "role";
    case NameKind::Sprite: return "sprite";
    case NameKind::Sound: return "sound";
    case NameKind::Emitter: return "emitter";
    case NameKind::Font: return "font";
    case NameKind::Animation:
    case NameKind::Sequence: return "film";
    case NameKind::Point: return "point";
    case NameKind::Variant: return "palette";
    case NameKind::Zone: return "zone";
    case NameKind::Terrain: return "terrain";
    case NameKind::Portal: return "portal";
    case NameKind::State: return "state";
    case NameKind::Message: return "flag";
    case NameKind::Input:
    case NameKind::Key: return "keyboard";
    case NameKind::Table: return "table";
    case NameKind::Function: return "function";
    case NameKind::Speaker:
    case NameKind::Mood: return "bubble";
    default: return "variable";
    }
}

} // namespace

Sentence Sentence::ofWords(const QString& words, Token::Kind colored) {
    return Sentence({.text = words, .colored = colored});
}

Sentence Sentence::ofRemark(const QString& words) {
    return Sentence({.text = words, .isRemark = true});
}

Sentence Sentence::ofName(const QString& name, NameKind kind) {
    return Sentence({.text = name, .icon = iconOf(kind), .names = kind});
}

Sentence Sentence::ofCode(const QString& code, CodeKind kind) {
    Sentence sentence;
    int copied = 0;
    for (const CodeToken& token : tokenize(code, kind)) {
        sentence.append({code.sliced(copied, token.begin - copied)});
        sentence.append({token.in(code).toString(), token.kind});
        copied = token.end;
    }
    sentence.append({code.sliced(copied)});
    return sentence;
}

Sentence Sentence::filled(const QString& pattern, const std::vector<Sentence>& parts) {
    Sentence sentence;
    qsizetype copied = 0;
    for (qsizetype i = 0; i + 1 < pattern.size(); ++i) {
        const int number = pattern[i] == u'%' ? pattern[i + 1].digitValue() : 0;
        if (number < 1 || number > std::ssize(parts))
            continue;
        sentence.append({pattern.sliced(copied, i - copied)});
        sentence += parts[number - 1];
        copied = i + 2;
    }
    sentence.append({pattern.sliced(copied)});
    return sentence;
}

Sentence Sentence::joined(const std::vector<Sentence>& parts, const QString& between) {
    Sentence sentence;
    for (const Sentence& part : parts) {
        if (!sentence.isEmpty() && !part.isEmpty())
            sentence.append({between});
        sentence += part;
    }
    return sentence;
}

QString Sentence::text() const {
    QString whole;
    for (const Piece& piece : pieces_)
        whole += piece.text;
    return whole;
}

Sentence Sentence::capitalised() const {
    Sentence copy = *this;
    if (!isEmpty() && !pieces_[0].isName())
        copy.pieces_[0].text[0] = pieces_[0].text[0].toUpper();
    return copy;
}

void Sentence::append(Piece piece) {
    if (piece.text.isEmpty())
        return;
    piece.text.replace(u'\n', u' ');
    if (!isEmpty() && !piece.isName() && !pieces_.back().isName() && pieces_.back().colored == piece.colored &&
        pieces_.back().isRemark == piece.isRemark)
        pieces_.back().text += piece.text;
    else
        pieces_.push_back(std::move(piece));
}

Sentence& Sentence::operator+=(const Sentence& more) {
    for (const Piece& piece : more.pieces_)
        append(piece);
    return *this;
}

} // namespace footlight
