#pragma once

#include "engine/project/type.h"

#include <QString>

/// Values as they are typed into a cell, and as spreadsheets write them.
namespace footlight {

/// A line break is shown as its symbol where a single line must hold it.
inline constexpr QChar lineBreakSymbol = u'↵';

/// How to read a number such as 1,234 or 1.234, which may be either. With any other mark it is no number.
struct NumberMarks {
    QString decimal = ".,";
    QString thousands{};
};

std::optional<double> numberFromText(const QString& text, const NumberMarks& marks = {});
/// The decimal mark of a number that can be read in only one way, such as 2,5. Null for any other text.
QChar decimalMarkOf(const QString& text);
/// Takes TRUE and FALSE in the languages of common spreadsheets, and yes and no.
std::optional<bool> truthFromText(const QString& text);

/// Of a plain value. A list or a record is JSON.
QString textOfPlain(const Json& plain);
/// A literal; nothing if the text is no value of the type. A list may also be items with commas between them.
std::optional<Json> literalFromText(const QString& text, Type type, const Json& model = {},
                                    const NumberMarks& marks = {});

/// A short line about a plain value: "[3]  sword, potion, key".
QString briefOf(const Json& plain);

} // namespace footlight
