#include "editor/cues/code/tokens.h"

#include "editor/ui/look/theme.h"
#include "engine/cues/builtins.h"
#include "engine/project/properties.h"

namespace footlight {
namespace {

using Kind = CodeToken::Kind;

Kind kindOfWord(QStringView word, bool isCalled) {
    for (const char16_t* keyword : {u"and", u"or", u"not", u"let", u"if", u"else", u"repeat", u"each", u"while", u"as",
                                    u"game", u"scene", u"camera", u"pointer"})
        if (word == QStringView(keyword))
            return Kind::Keyword;
    if (word == u"true" || word == u"false" || word == u"null")
        return Kind::Number;
    const std::string name = word.toString().toStdString();
    if (const BuiltinInfo* builtin = findBuiltin(name);
        builtin && (isCalled || builtin->form == BuiltinInfo::Form::Value))
        return isCalled ? Kind::Builtin : Kind::Keyword;
    return findProperty(name) ? Kind::Property : Kind::Name;
}

class Tokenizer {
public:
    explicit Tokenizer(QStringView code) : code_(code) {}

    std::vector<CodeToken> run(CodeKind kind) {
        if (kind == CodeKind::Trigger && !readTrigger())
            return tokens_;
        inText_ = kind == CodeKind::Markup;
        while (at_ < code_.size()) {
            if (inText_)
                readText(at_, kind != CodeKind::Markup || inserts_ > 0);
            else
                readCode();
        }
        return tokens_;
    }

private:
    void add(Kind kind, int begin) {
        if (at_ > begin)
            tokens_.push_back({kind, begin, at_});
    }

    void skip(const auto& wanted) {
        while (at_ < code_.size() && wanted(code_[at_]))
            ++at_;
    }

    /// Whether an expression follows the trigger's word.
    bool readTrigger() {
        skip(isNameCharacter);
        add(Kind::Trigger, 0);
        const TriggerInfo* trigger = findTrigger(code_.first(at_).toString().toStdString());
        if (trigger && trigger->argument == TriggerInfo::Argument::Ticks)
            return true;
        skip([](QChar c) { return c.isSpace(); });
        const int begin = std::exchange(at_, static_cast<int>(code_.size()));
        add(Kind::Text, begin);
        return false;
    }

    void readText(int begin, bool endsAtQuote) {
        while (at_ < code_.size() && code_[at_] != u'{' && (!endsAtQuote || code_[at_] != u'\''))
            at_ += code_[at_] == u'\\' && at_ + 1 < code_.size() ? 2 : 1;
        const bool inserts = at_ < code_.size() && code_[at_] == u'{';
        at_ += at_ < code_.size() && !inserts;
        add(Kind::Text, begin);
        if (inserts) {
            ++inserts_;
            add(Kind::Sign, at_++);
        }
        inText_ = false;
    }

    void readCode() {
        const int begin = at_;
        const QChar first = code_[at_++];
        if (first == u'\'') {
            readText(begin, true);
        } else if (first.isDigit()) {
            skip([](QChar c) { return c.isLetterOrNumber() || c == u'.'; });
            add(Kind::Number, begin);
        } else if (isNameCharacter(first)) {
            skip(isNameCharacter);
            add(kindOfWord(code_.sliced(begin, at_ - begin), code_.sliced(at_).startsWith(u'(')), begin);
        } else if (!first.isSpace()) {
            add(Kind::Sign, begin);
            inText_ = first == u'}' && inserts_ > 0;
            inserts_ -= inText_;
        }
    }

    QStringView code_;
    std::vector<CodeToken> tokens_;
    int at_ = 0;
    int inserts_ = 0;
    bool inText_ = false;
};

} // namespace

std::vector<CodeToken> tokenize(QStringView code, CodeKind kind) {
    return kind == CodeKind::None ? std::vector<CodeToken>() : Tokenizer(code).run(kind);
}

QColor colorOf(CodeToken::Kind kind) {
    switch (kind) {
    case Kind::Property: return theme().teal;
    case Kind::Builtin: return theme().blue;
    case Kind::Keyword: return theme().violet;
    case Kind::Trigger: return theme().orange;
    case Kind::Number: return theme().pink;
    case Kind::Text: return theme().green;
    default: return theme().text;
    }
}

bool isNameCharacter(QChar character) {
    return character.isLetterOrNumber() || character.isMark() || character.isSurrogate() || character == u'_';
}

} // namespace footlight
