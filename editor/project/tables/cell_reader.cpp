#include "editor/project/tables/cell_reader.h"

#include "editor/ui/conversions.h"
#include "editor/ui/values/literals.h"
#include "engine/base/strings.h"
#include "engine/project/name_kinds.h"

#include <QRegularExpression>

namespace footlight {
namespace {

using enum Type::Base;

QString inQuotes(const QString& text) {
    constexpr int longest = 24;
    return u'“' + text.left(longest).replace('\n', lineBreakSymbol) + (text.size() > longest ? "…”" : "”");
}

/// As a number, a code such as 007 or a very long one would lose digits.
bool isCode(const QString& text) {
    static const QRegularExpression code(R"(^\s*(?:0\d|\d{16,}\s*$))");
    return code.match(text).hasMatch();
}

/// A number, with or without a currency or a unit.
bool looksLikeAmount(const QString& text) {
    static const QRegularExpression amount(R"(^[\s\p{Sc}+(-]*+\d[\d\s.,]*+\S{0,3}\s*$)");
    return amount.match(text).hasMatch() && !isCode(text);
}

/// The first list or record that declares a type.
std::optional<Json> firstStructure(const std::vector<QString>& texts) {
    for (const QString& text : texts) {
        if (!text.startsWith('[') && !text.startsWith('{'))
            return {};
        const Json json = parseJson(text.toStdString()).value_or(Json());
        if (const Result<Type> type = declaredType(json); type && !mayHold(*type, Player))
            return blankLike(json, *type);
    }
    return {};
}

} // namespace

NumberMarks CellReader::marksIn(const CsvRows& rows, bool expectsDecimalCommas) {
    QString seen;
    for (const std::vector<std::string>& row : rows) {
        for (const std::string& cell : row) {
            const bool mayShow = cell.find_first_of(".,") != std::string::npos;
            if (const QChar mark = mayShow ? decimalMarkOf(toQt(cell)) : QChar();
                !mark.isNull() && !seen.contains(mark))
                seen += mark;
        }
    }
    if (seen.size() == 1)
        return {seen, seen == "," ? "." : ","};
    return {expectsDecimalCommas ? "," : "."};
}

std::optional<Json> CellReader::fit(const QString& text, const TableColumn& column) const {
    const QString name = text.trimmed();
    if (column.type.isAsset() && !name.isEmpty() &&
        !project_.find(*fileKindOf(namesOf(column.type)), name.toStdString()))
        return {};
    return literalFromText(text, column.type, column.fallback, marks_);
}

Json CellReader::read(const QString& text, const TableColumn& column, std::size_t row) {
    if (column.type == Text ? text.isEmpty() : text.trimmed().isEmpty()) {
        const Json blank = blankLike(column.fallback, column.type);
        const bool canBeEmpty = column.type == Text || column.type.isAsset() || column.type.isList();
        return canBeEmpty && !sameValue(blank, column.fallback) ? toPlain(blank, column.type) : Json();
    }
    if (const std::optional<Json> literal = fit(text, column))
        return toPlain(*literal, column.type);
    constexpr int mostNamed = 3;
    if (++misfitCount_ <= mostNamed) {
        const bool isAmbiguous = column.type == Number && numberFromText(text);
        firstMisfits_.append((isAmbiguous ? tr("In row %1 of %2, %3 may have decimals or thousands; type it again.")
                                                .arg(QString::number(row), toQt(column.name), inQuotes(text))
                                          : tr("In row %1 of %2, %3 is not %4.")
                                                .arg(QString::number(row), toQt(column.name), inQuotes(text),
                                                     translated(describe(column.type)))));
    }
    return Json::ofText(text.toStdString());
}

TableColumn CellReader::guessColumn(const std::string& name, const std::vector<std::string_view>& cells) {
    TableColumn ofText{name, Text, blankLiteral(Text)};
    std::vector<QString> texts;
    for (const std::string_view cell : cells) {
        if (!trimmed(cell).empty())
            texts.push_back(toQt(cell));
    }
    if (name == nameField || texts.empty())
        return ofText;
    if (std::ranges::all_of(texts, [](const QString& text) { return truthFromText(text).has_value(); }))
        return {name, Boolean, blankLiteral(Boolean)};
    const auto isNoNumber = [](const QString& text) { return !numberFromText(text) || isCode(text); };
    const auto other = std::ranges::find_if(texts, isNoNumber);
    if (other == texts.end())
        return {name, Number, blankLiteral(Number)};
    if (2 * std::ranges::count_if(texts, looksLikeAmount) >= std::ssize(texts))
        note(tr("The column %1 is text, since it holds %2.").arg(toQt(name), inQuotes(*other)));
    std::vector<Json> blanks;
    for (const Type asset : {Sprite, Sound, Role, Scene, Emitter, Font})
        blanks.push_back(blankLiteral(asset));
    if (std::optional<Json> structure = firstStructure(texts))
        blanks = {std::move(*structure)};
    for (const Json& blank : blanks) {
        TableColumn column{name, *declaredType(blank), blank};
        if (std::ranges::all_of(texts, [&](const QString& text) { return fit(text, column).has_value(); }))
            return column;
    }
    return ofText;
}

QStringList CellReader::notes() const {
    QStringList all = notes_ + firstMisfits_;
    if (misfitCount_ > 0)
        all.append(tr("Cells that do not fit, and are kept in red for you to mend: %1.").arg(misfitCount_));
    return all;
}

} // namespace footlight
