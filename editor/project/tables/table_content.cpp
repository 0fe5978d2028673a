#include "editor/project/tables/table_content.h"

#include "editor/ui/values/literals.h"
#include "engine/project/views.h"

namespace footlight {
namespace {

const Json missing;

} // namespace

TableContent::TableContent(const Project& project, std::string file)
    : file_(std::move(file)), source_(project.source(file_)) {
    for (const Json& column : TableView(json()).columns().items) {
        if (const Result<Type> type = declaredType(column); type && column)
            columns_.push_back({column.key, *type, column});
    }
}

const Json& TableContent::json() const {
    return source_ ? source_->root() : missing;
}

std::optional<std::size_t> TableContent::findColumn(std::string_view name) const {
    const auto found = std::ranges::find(columns_, name, &TableColumn::name);
    if (found == columns_.end())
        return {};
    return static_cast<std::size_t>(found - columns_.begin());
}

std::optional<std::size_t> TableContent::columnOfNames() const {
    const std::optional<std::size_t> column = findColumn(nameField);
    return column && columns_[*column].namesRows() ? column : std::nullopt;
}

const std::vector<Json>& TableContent::rows() const {
    return TableView(json()).rows().items;
}

const Json& TableContent::written(TableCell cell) const {
    const Json* value = cell.row < rows().size() ? rows()[cell.row].member(columns_[cell.column].name) : nullptr;
    return value ? *value : missing;
}

std::optional<Json> TableContent::literal(TableCell cell) const {
    return toLiteral(written(cell), columns_[cell.column].type, columns_[cell.column].fallback);
}

Json TableContent::plain(TableCell cell) const {
    const std::optional<Json> value = literal(cell);
    return value ? toPlain(*value, columns_[cell.column].type) : written(cell);
}

JsonPath TableContent::pathOfRows() {
    return {TableView::rowsKey};
}

JsonPath TableContent::pathOfColumns() {
    return {TableView::columnsKey};
}

JsonPath TableContent::pathOfColumn(std::size_t column) const {
    return pathOfColumns() / columns_[column].name;
}

JsonPath TableContent::pathOfCell(TableCell cell) const {
    return pathOfRows() / cell.row / columns_[cell.column].name;
}

std::optional<TableCell> TableContent::cellAt(std::uint32_t offset) const {
    const JsonPath path = pathAt(json(), offset);
    if (path.size() < 3 || path[0].key != TableView::rowsKey || !path[1].index)
        return {};
    const std::optional<std::size_t> column = findColumn(path[2].key);
    return column ? std::optional(TableCell{*path[1].index, *column}) : std::nullopt;
}

} // namespace footlight
