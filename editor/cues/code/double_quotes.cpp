#include "editor/cues/code/double_quotes.h"

#include "editor/cues/form/statement.h"

namespace footlight {
namespace {

/// Of the quote that closes the one at `open`; the code's length if none does.
qsizetype closeOf(const QString& code, qsizetype open) {
    qsizetype at = open + 1;
    while (at < code.size() && code[at] != code[open])
        at += code[at] == u'\\' ? 2 : 1;
    return std::min(at, code.size());
}

} // namespace

QString withSingleQuotes(const QString& code) {
    QString result;
    for (qsizetype at = 0; at < code.size();) {
        const qsizetype last = code[at] == u'"' || code[at] == u'\'' ? closeOf(code, at) : at;
        if (code[at] == u'"' && last < code.size()) {
            QString inside = code.mid(at + 1, last - at - 1);
            result += QString::fromStdString(quotedTemplate(inside.replace("\\\"", "\"").toStdString()));
        } else {
            result += code.mid(at, last + 1 - at);
        }
        at = last + 1;
    }
    return result;
}

} // namespace footlight
