#include "editor/cues/script/script_highlighter.h"

#include "editor/cues/script/script.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include <QRegularExpression>

namespace footlight {

using namespace Qt::StringLiterals;

void ScriptHighlighter::setSpeakers(const Json& speakers) {
    if (!sameValue(std::exchange(speakers_, speakers), speakers))
        rehighlight();
}

/// It was chosen for the game's box, and must be read on the editor's page.
QColor ScriptHighlighter::colorOf(const QString& speaker) const {
    const QColor own(toQt(speakers_[speaker.toStdString()]["color"].textOr()));
    if (!own.isValid())
        return theme().blue;
    const float lightness =
        theme().kind == ThemeKind::Dark ? std::max(own.lightnessF(), 0.65F) : std::min(own.lightnessF(), 0.3F);
    return QColor::fromHslF(own.hslHueF(), own.hslSaturationF(), lightness);
}

void ScriptHighlighter::highlightBlock(const QString& text) {
    using Kind = ScriptLine::Kind;
    static const QRegularExpression marks(uR"((?<!\\)(?:(\{[^{}]*\}|\[if .+\]$)|\[[^\[\]]+\]))"_s);
    const ScriptLine line = readScriptLine(text);
    const int end = static_cast<int>(text.size());
    QTextCharFormat wide;
    wide.setFontLetterSpacing(100 * indentWidening);
    setFormat(0, line.start, wide);
    QTextCharFormat code;
    code.setForeground(theme().teal);
    code.setFontFamilies({codeFont().family()});
    if (line.kind == Kind::Action) {
        setFormat(line.start, end - line.start, code);
        return;
    }
    QTextCharFormat strong;
    strong.setFontWeight(QFont::DemiBold);
    strong.setForeground(line.kind == Kind::Spoken ? colorOf(line.speaker) : theme().violet);
    setFormat(line.start, (line.kind == Kind::Spoken ? line.textStart : end) - line.start, strong);
    QTextCharFormat tag;
    tag.setForeground(theme().dimText);
    for (const QRegularExpressionMatch& mark : marks.globalMatch(text, line.textStart))
        setFormat(static_cast<int>(mark.capturedStart()), static_cast<int>(mark.capturedLength()),
                  mark.hasCaptured(1) ? code : tag);
}

} // namespace footlight
