#include "editor/ui/values/literal_text.h"

#include "editor/ui/conversions.h"
#include "editor/ui/values/literals.h"
#include "editor/ui/values/value_editor.h"
#include "engine/base/strings.h"

#include <QRegularExpression>

namespace footlight {
namespace {

using Kind = Json::Kind;

constexpr qsizetype longestBrief = 120;

std::optional<Json> listFromItems(const QString& text, Type type) {
    Json list = Json::list();
    for (const QString& item : text.split(',', Qt::SkipEmptyParts)) {
        std::optional<Json> literal = literalFromText(item.trimmed(), type.item());
        if (!literal)
            return {};
        list.items.push_back(std::move(*literal));
    }
    return list;
}

/// Within a list, a record goes by its name and a list by its length.
QString briefOfPart(const Json& part) {
    if (part.kind == Kind::List)
        return QStringLiteral("[%1]").arg(part.items.size());
    if (part.kind != Kind::Object)
        return briefOf(part);
    return part[nameField].textOr().empty() ? '(' + briefOf(part) + ')' : briefOf(part[nameField]);
}

} // namespace

std::optional<double> numberFromText(const QString& text, const NumberMarks& marks) {
    static const QRegularExpression eitherWay(R"(^[+-]?[1-9]\d{0,2}([.,])\d{3}$)");
    static const QRegularExpression grouped(
        R"(^[+-]?[1-9]\d{0,2}([.,' \x{a0}\x{202f}\x{2019}])\d{3}(?:\1\d{3})*+(?:(?!\1)[.,]\d+)?$)");
    QString digits = text.trimmed().replace(u'−', '-');
    if (const QString mark = eitherWay.match(digits).captured(1); !mark.isEmpty()) {
        if (marks.thousands.contains(mark))
            digits.remove(mark);
        else if (!marks.decimal.contains(mark))
            return {};
    } else if (const QString thousands = grouped.match(digits).captured(1); !thousands.isEmpty()) {
        digits.remove(thousands);
    }
    bool isNumber = false;
    const double number = digits.replace(',', '.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QChar decimalMarkOf(const QString& text) {
    const qsizetype last = std::max(text.lastIndexOf('.'), text.lastIndexOf(','));
    return last >= 0 && text.count(text[last]) == 1 && numberFromText(text, {{}, {}}) ? text[last] : QChar();
}

std::optional<bool> truthFromText(const QString& text) {
    static const QStringList yes{"true", "yes", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"};
    static const QStringList no{"false", "no", "falsch", "faux", "falso", "onwaar"};
    const QString word = text.trimmed().toLower();
    if (yes.contains(word) || no.contains(word))
        return yes.contains(word);
    return {};
}

QString textOfPlain(const Json& plain) {
    switch (plain.kind) {
    case Kind::Missing:
    case Kind::Null: return {};
    case Kind::Boolean: return plain.number != 0 ? "TRUE" : "FALSE";
    case Kind::Number: return toQt(formatNumber(plain.number));
    case Kind::Text: return toQt(plain.text);
    default: return toQt(toJsonText(plain));
    }
}

std::optional<Json> literalFromText(const QString& text, Type type, const Json& model, const NumberMarks& marks) {
    if (type == Type::Base::Text)
        return Json::ofText(text.toStdString());
    const QString word = text.trimmed();
    if (word.isEmpty())
        return blankLike(model, type);
    if (type == Type::Base::Number) {
        const std::optional<double> number = numberFromText(word, marks);
        return number ? std::optional(Json::ofNumber(*number)) : std::nullopt;
    }
    if (type == Type::Base::Boolean) {
        const std::optional<bool> truth = word == "0" || word == "1" ? word == "1" : truthFromText(word);
        return truth ? std::optional(Json::ofBoolean(*truth)) : std::nullopt;
    }
    if (type.isScalar())
        return toLiteral(Json::ofText(word.toStdString()), type);
    if (type.isList() && !word.startsWith('[')) {
        const std::optional<Json> list = listFromItems(word, type);
        return list ? toLiteral(*list, type, model) : std::nullopt;
    }
    const Result<Json> parsed = parseJson(word.toStdString());
    return parsed ? toLiteral(*parsed, type, model) : std::nullopt;
}

QString briefOf(const Json& plain) {
    if (plain.kind == Kind::Boolean)
        return plain.number != 0 ? ValueEditor::tr("Yes") : ValueEditor::tr("No");
    if (plain.kind != Kind::List && plain.kind != Kind::Object)
        return textOfPlain(plain).left(4 * longestBrief).replace('\n', lineBreakSymbol);
    if (plain.items.empty())
        return ValueEditor::tr("Empty");
    QString parts;
    for (const Json& part : plain.items) {
        if (&part != &plain.items.front())
            parts += ", ";
        if (parts.size() > longestBrief) {
            parts += u'…';
            break;
        }
        const QString brief = briefOfPart(part);
        parts += (plain.kind == Kind::Object ? toQt(part.key) + ": " : QString()) + (brief.isEmpty() ? "–" : brief);
    }
    return plain.kind == Kind::List ? QStringLiteral("[%1]  %2").arg(plain.items.size()).arg(parts) : parts;
}

} // namespace footlight
