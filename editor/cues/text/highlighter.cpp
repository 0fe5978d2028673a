#include "editor/cues/text/highlighter.h"

#include "editor/ui/look/theme.h"

namespace footlight {

JsonHighlighter::JsonHighlighter(QTextDocument* document, const Schema* file) : QSyntaxHighlighter(document) {
    numberOf(JsonScanner(file));
}

int JsonHighlighter::numberOf(const JsonScanner& scanner) {
    const auto [entry, isNew] = numbers_.try_emplace(scanner, static_cast<int>(states_.size()));
    if (isNew)
        states_.push_back(&entry->first);
    return entry->second;
}

JsonScanner JsonHighlighter::scannerAt(const QTextBlock& block) const {
    return *states_[std::max(0, block.previous().userState())];
}

void JsonHighlighter::highlightBlock(const QString& line) {
    // Qt lays out a line of very many formats slowly, and no one reads such a line.
    constexpr int mostColouredColumns = 2000;
    JsonScanner scanner = scannerAt(currentBlock());
    for (const JsonToken& token : scanner.scan(line)) {
        if (token.begin > mostColouredColumns)
            break;
        const int length = token.end - token.begin;
        const CodeKind code = token.kind == JsonToken::Kind::String ? codeKindOf(token.schema) : CodeKind::None;
        if (token.kind == JsonToken::Kind::Word)
            setFormat(token.begin, length, colorOf(CodeToken::Kind::Number));
        else if (token.kind == JsonToken::Kind::String && code == CodeKind::None)
            setFormat(token.begin, length, colorOf(CodeToken::Kind::Text));
        else if (token.kind != JsonToken::Kind::Key || token.field)
            setFormat(token.begin, length, theme().dimText);
        if (code != CodeKind::None)
            for (const CodeToken& word : tokenize(codeIn(token.content(line)), code))
                setFormat(token.begin + 1 + word.begin, word.end - word.begin, colorOf(word.kind));
    }
    setCurrentBlockState(numberOf(scanner));
}

} // namespace footlight
