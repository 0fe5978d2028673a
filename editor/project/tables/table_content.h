#pragma once

#include "editor/ui/values/literal_text.h"
#include "engine/project/json_path.h"
#include "engine/project/project.h"

namespace footlight {

struct TableColumn {
    std::string name{};
    Type type{};
    Json fallback{}; ///< The default, as a literal.

    /// Whether it holds the names by which cues find rows.
    bool namesRows() const { return name == nameField && type == Type::Base::Text; }
};

struct TableCell {
    std::size_t row = 0;
    std::size_t column = 0;

    friend auto operator<=>(TableCell, TableCell) = default;
};

/// One version of a table's file. It outlasts changes to the game, and any thread may read it.
class TableContent {
public:
    /// The file need not exist.
    TableContent(const Project& project, std::string file);

    const std::string& file() const { return file_; }
    /// Missing unless it is valid JSON.
    const Json& json() const;
    /// In the file's order, without those whose default has no type.
    const std::vector<TableColumn>& columns() const { return columns_; }
    std::optional<std::size_t> findColumn(std::string_view name) const;
    std::optional<std::size_t> columnOfNames() const;
    const std::vector<Json>& rows() const;

    /// Missing where the default stands, and past the last row.
    const Json& written(TableCell cell) const;
    /// Nothing if what is written is of another type.
    std::optional<Json> literal(TableCell cell) const;
    /// As the game has it, or else as it is written.
    Json plain(TableCell cell) const;

    static JsonPath pathOfRows();
    static JsonPath pathOfColumns();
    JsonPath pathOfColumn(std::size_t column) const;
    JsonPath pathOfCell(TableCell cell) const;
    /// The cell that an offset of the file lies in.
    std::optional<TableCell> cellAt(std::uint32_t offset) const;

private:
    std::string file_;
    SharedSource source_;
    std::vector<TableColumn> columns_;
};

} // namespace footlight
