#include "editor/document/json_layout.h"

#include "engine/project/views.h"

namespace footlight {
namespace {

bool isModelFor(WrittenJson neighbour, const Json& value) {
    return neighbour.value && neighbour.value->kind == value.kind && !neighbour.value->items.empty();
}

WrittenJson counterpart(WrittenJson neighbour, const Json& container, const Json& item) {
    if (!isModelFor(neighbour, container))
        return {};
    const bool isMember = container.kind == Json::Kind::Object;
    return {isMember ? neighbour.value->member(item.key) : &neighbour.value->items.front(), neighbour.source};
}

bool hasItemsOnLines(WrittenJson container) {
    for (std::size_t index = 0; index < container.value->items.size(); ++index) {
        if (!breaksLine(container.gap(index)))
            return false;
    }
    return true;
}

bool isRowOfNumbers(const Json& value) {
    return value.kind == Json::Kind::List &&
           std::ranges::all_of(value.items, [](const Json& item) { return item.kind == Json::Kind::Number; });
}

bool holdsTileMap(const Json& value) {
    return isTileMap(value) || (!value.items.row() && std::ranges::any_of(value.items, holdsTileMap));
}

} // namespace

bool hasRowsOnLines(std::string_view text) {
    const std::size_t row = text.find('[', 1);
    return row != std::string_view::npos && breaksLine(text) && !breaksLine(text.substr(row, text.find(']') - row));
}

bool isTileMap(const Json& value) {
    return value.key == PlayerView::tilesKey && value.kind == Json::Kind::List && value.items.size() > 1 &&
           value.items.front().kind == Json::Kind::List;
}

std::string_view indentAfter(std::string_view gap, std::string_view otherwise) {
    const std::size_t lineBreak = gap.rfind('\n');
    if (lineBreak == std::string_view::npos)
        return otherwise;
    const std::string_view line = gap.substr(lineBreak + 1);
    return line.substr(0, line.find(','));
}

std::string_view WrittenJson::gap(std::size_t index) const {
    const std::vector<Json>& items = value->items;
    const std::uint32_t begin = index == 0 ? value->span.begin + 1 : items[index - 1].span.end;
    if (index == items.size())
        return between(begin, value->span.end - 1);
    return between(begin, (value->kind == Json::Kind::Object ? items[index].keySpan : items[index].span).begin);
}

JsonLayout JsonLayout::of(WrittenJson file) {
    JsonLayout layout;
    if (file.source.find("\r\n") != std::string_view::npos)
        layout.newline = "\r\n";
    if (file.value->kind != Json::Kind::Object || file.value->items.empty())
        return layout;
    const Json& first = file.value->items.front();
    if (const std::string_view colon = file.between(first.keySpan.end, first.span.begin); !breaksLine(colon))
        layout.colon = colon;
    if (layout.colon == ":")
        layout.comma = ",";
    if (const std::string_view indent = indentAfter(file.gap(0), {}); !indent.empty())
        layout.indentStep = indent;
    return layout;
}

std::string JsonLayout::write(const Json& value, std::string_view indent, WrittenJson neighbour) const {
    if (value.items.empty())
        return toJsonText(value);
    if (value.items.row() && !neighbour.value && comma == ", ")
        return toJsonText(value);
    if (holdsTileMap(value) || (isModelFor(neighbour, value) && hasItemsOnLines(neighbour)))
        return itemsOnLines(value, indent, neighbour);
    std::string line = oneLine(value, neighbour);
    if (indent.size() + value.key.size() + line.size() <= jsonLineLength || isRowOfNumbers(value))
        return line;
    return itemsOnLines(value, indent, neighbour);
}

std::string JsonLayout::writeFile(const Json& value) const {
    return (value.items.empty() ? toJsonText(value) : itemsOnLines(value, {}, {})) + newline;
}

std::string JsonLayout::keyOf(const Json& container, const Json& item) const {
    if (container.kind != Json::Kind::Object)
        return {};
    std::string text;
    appendJsonString(text, item.key);
    return text + colon;
}

std::string JsonLayout::oneLine(const Json& value, WrittenJson neighbour) const {
    if (value.items.empty())
        return toJsonText(value);
    const bool isObject = value.kind == Json::Kind::Object;
    const bool modelled = isModelFor(neighbour, value);
    const std::string_view padding = modelled && neighbour.gap(0) == " " ? " " : "";
    const bool tight = modelled && neighbour.value->items.size() > 1 && neighbour.gap(1) == ",";
    std::string text = isObject ? "{" : "[";
    for (const Json& item : value.items) {
        text += &item == &value.items.front() ? padding : tight ? std::string_view(",") : std::string_view(comma);
        text += keyOf(value, item) + oneLine(item, counterpart(neighbour, value, item));
    }
    return text.append(padding) + (isObject ? "}" : "]");
}

std::string JsonLayout::itemsOnLines(const Json& value, std::string_view indent, WrittenJson neighbour) const {
    const bool isObject = value.kind == Json::Kind::Object;
    const std::string inner = std::string(indent) + indentStep;
    std::string text = isObject ? "{" : "[";
    for (const Json& item : value.items) {
        if (&item != &value.items.front())
            text += ',';
        text += newline + inner + keyOf(value, item) + write(item, inner, counterpart(neighbour, value, item));
    }
    return (text + newline).append(indent) + (isObject ? "}" : "]");
}

} // namespace footlight
