#pragma once

#include "editor/formats/csv_file.h"
#include "editor/project/tables/table_content.h"

#include <QCoreApplication>

namespace footlight {

/// Turns text from a spreadsheet into the values of cells, and notes what does not fit.
class CellReader {
    Q_DECLARE_TR_FUNCTIONS(CellReader)

public:
    CellReader(const Project& project, NumberMarks marks) : project_(project), marks_(std::move(marks)) {}

    /// How these cells write numbers, if any of them shows it.
    static NumberMarks marksIn(const CsvRows& rows, bool expectsDecimalCommas);

    /// A plain value, or Missing for the default. What does not fit is kept as text, for the user to mend.
    Json read(const QString& text, const TableColumn& column, std::size_t row);
    /// A column that all of these cells fit. Each is as a spreadsheet has it, with the apostrophe that marks text.
    TableColumn guessColumn(const std::string& name, const std::vector<std::string_view>& cells);
    /// A literal; nothing if the text is of another type, or names an asset that the game lacks.
    std::optional<Json> fit(const QString& text, const TableColumn& column) const;

    void note(const QString& sentence) { notes_.append(sentence); }
    /// Sentences for the user.
    QStringList notes() const;

private:
    const Project& project_;
    NumberMarks marks_;
    QStringList notes_;
    QStringList firstMisfits_;
    int misfitCount_ = 0;
};

} // namespace footlight
