#include "editor/document/json_tree.h"

#include "engine/project/integer_row.h"
#include "engine/project/views.h"

namespace footlight {
namespace {

std::string reindented(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t lineBreak = text.find('\n'); lineBreak != std::string_view::npos; lineBreak = text.find('\n')) {
        result.append(text.substr(0, lineBreak + 1));
        text.remove_prefix(lineBreak + 1);
        if (text.starts_with(from)) {
            text.remove_prefix(from.size());
            result.append(to);
        }
    }
    return result.append(text);
}

bool holdsObjects(const Json& value) {
    return value.kind == Json::Kind::Object || (!value.items.row() && std::ranges::any_of(value.items, holdsObjects));
}

/// What `assignItems` would make of a row's text, without a node for each number. There may be more numbers, not fewer.
std::string rewritten(const IntegerRow& row, std::span<const int> numbers) {
    const std::size_t count = row.numbers.size();
    const std::size_t addedAt =
        row.numbers.rend() - std::mismatch(row.numbers.rbegin(), row.numbers.rend(), numbers.rbegin()).first;
    const std::span<const int> added = numbers.subspan(addedAt, numbers.size() - count);
    std::vector<Span> spans;
    while (spans.size() < count)
        spans.push_back(nextNumberIn(row, spans.empty() ? 0 : spans.back().end));
    const std::size_t model = std::clamp<std::size_t>(addedAt, 1, count - 1);
    const std::string separator = row.text.substr(spans[model - 1].end, spans[model].begin - spans[model - 1].end);

    std::string text;
    std::size_t copied = 0;
    const auto copyUpTo = [&](std::size_t offset) {
        text.append(row.text, copied, offset - copied);
        copied = offset;
    };
    for (std::size_t index = 0; index < addedAt; ++index) {
        if (numbers[index] != row.numbers[index]) {
            copyUpTo(spans[index].begin);
            text += std::to_string(numbers[index]);
            copied = spans[index].end;
        }
    }
    copyUpTo(addedAt == 0 ? spans[0].begin : spans[addedAt - 1].end);
    for (const int number : added)
        text += addedAt == 0 ? std::to_string(number) + separator : separator + std::to_string(number);
    return text.append(row.text, copied);
}

} // namespace

JsonTree::JsonTree(WrittenJson file)
    : file_(file), layout_(JsonLayout::of(file)),
      root_(&nodes_.emplace_back(Node{.written = file, .onOwnLine = true})) {}

bool JsonTree::set(const JsonPath& path, const Json& value) {
    // The layout knows a tile map by its key.
    if (!path.empty() && path.back().key == PlayerView::tilesKey && value.key != PlayerView::tilesKey) {
        Json named = value;
        named.key = PlayerView::tilesKey;
        return set(path, named);
    }
    if (Node* node = find(path)) {
        assign(*node, value);
        return true;
    }
    Node* object = path.back().index ? nullptr : reach(parentOf(path), Json::Kind::Object);
    return object && addMember(*object, path.back().key, value);
}

bool JsonTree::insert(const JsonPath& list, std::size_t index, const Json& value) {
    Node* node = reach(list, Json::Kind::List);
    return node && add(*node, std::min(index, node->items.size()), value);
}

bool JsonTree::remove(const JsonPath& path) {
    Node* container = path.empty() ? nullptr : find(parentOf(path));
    const auto index = container ? indexOf(*container, path.back()) : std::nullopt;
    if (index)
        erase(*container, *index);
    return index.has_value();
}

bool JsonTree::move(const JsonPath& item, const JsonPath& list, std::size_t index) {
    const bool intoItself = list.size() >= item.size() && std::equal(item.begin(), item.end(), list.begin());
    Node* moved = intoItself || !item.back().index ? nullptr : find(item);
    Node* to = moved ? reach(list, Json::Kind::List) : nullptr;
    if (!to)
        return false;
    Node* from = find(parentOf(item));
    const std::size_t was = *item.back().index;
    index = std::min(index, to->items.size());
    if (from == to) {
        to->items.erase(to->items.begin() + was);
        to->items.insert(to->items.begin() + (index > was ? index - 1 : index), moved);
        return true;
    }
    erase(*from, was);
    const std::string_view indent = makeRoom(*to, index, *moved->written.value);
    place(*to, index, parse(reindented(textOf(*moved), moved->indent, indent), indent));
    return true;
}

bool JsonTree::reorder(const JsonPath& list, std::span<const std::size_t> order) {
    Node* node = find(list);
    if (!node || node->kind() != Json::Kind::List)
        return false;
    open(*node);
    std::vector<Node*> left = node->items;
    std::vector<Node*> items;
    for (const std::size_t index : order) {
        if (index >= left.size() || !left[index])
            return false;
        items.push_back(std::exchange(left[index], nullptr));
    }
    if (items.size() != left.size())
        return false;
    node->items = std::move(items);
    return true;
}

bool JsonTree::renameKey(const JsonPath& member, std::string_view key) {
    Node* node = member.empty() || member.back().index ? nullptr : find(member);
    if (!node || node->key == key)
        return node != nullptr;
    if (find(parentOf(member) / JsonStep(key)))
        return false;
    std::string text;
    appendJsonString(text, key);
    node->key = key;
    node->keyText = keep(text.append(node->keyText.substr(node->keyText.rfind('"') + 1)));
    return true;
}

std::string JsonTree::text() const {
    std::string out(file_.between(0, file_.value->span.begin));
    out.reserve(file_.source.size());
    write(out, *root_);
    return out.append(file_.source.substr(file_.value->span.end));
}

std::string_view JsonTree::keep(std::string text) {
    return texts_.emplace_back(std::move(text));
}

JsonTree::Node* JsonTree::parse(std::string text, std::string_view indent) {
    std::string_view source = keep(std::move(text));
    Result<Json> value = parseJson(source);
    // Such as a number that is not finite: the file must stay valid.
    if (!value)
        value = parseJson(source = "null");
    return &nodes_.emplace_back(Node{{&values_.emplace_back(std::move(*value)), source}, indent});
}

void JsonTree::open(Node& node) {
    if (node.isOpened())
        return;
    const WrittenJson written = node.written;
    std::string_view indent = node.indent;
    for (const Json& item : written.value->items) {
        const std::string_view gap = node.gaps.emplace_back(written.gap(node.items.size()));
        indent = indentAfter(gap, indent);
        Node& child = nodes_.emplace_back(Node{.written = {&item, written.source}, .indent = indent});
        child.onOwnLine = breaksLine(gap);
        if (node.kind() == Json::Kind::Object) {
            child.key = item.key;
            child.keyText = written.between(item.keySpan.begin, item.span.begin);
        }
        node.items.push_back(&child);
    }
    node.gaps.push_back(written.gap(node.items.size()));
}

std::optional<std::size_t> JsonTree::indexOf(Node& container, const JsonStep& step) {
    if (container.kind() != (step.index ? Json::Kind::List : Json::Kind::Object))
        return {};
    open(container);
    const std::size_t index =
        step.index ? *step.index : std::ranges::find(container.items, step.key, &Node::key) - container.items.begin();
    return index < container.items.size() ? std::optional(index) : std::nullopt;
}

JsonTree::Node* JsonTree::find(const JsonPath& path) {
    Node* node = root_;
    for (const JsonStep& step : path) {
        const auto index = indexOf(*node, step);
        if (!index)
            return nullptr;
        node = node->items[*index];
    }
    return node;
}

JsonTree::Node* JsonTree::reach(const JsonPath& path, Json::Kind last) {
    Node* node = find(path);
    if (!node) {
        Node* object = path.back().index ? nullptr : reach(parentOf(path), Json::Kind::Object);
        node = object ? addMember(*object, path.back().key, Json{last}) : nullptr;
    }
    if (!node || node->kind() != last)
        return nullptr;
    open(*node);
    return node;
}

void JsonTree::assign(Node& node, const Json& value) {
    if (!node.isOpened() && sameValue(*node.written.value, value))
        return;
    const IntegerRow* row = node.isOpened() ? nullptr : node.written.value->items.row();
    if (row && value.items.row() && value.items.size() >= row->numbers.size()) {
        node.written = parse(rewritten(*row, value.items.row()->numbers), node.indent)->written;
        return;
    }
    if (isContainer(value) && node.kind() == value.kind && (!isTileMap(value) || hasRowsOnLines(textOf(node)))) {
        open(node);
        if (value.kind == Json::Kind::List)
            assignItems(node, value);
        else
            assignMembers(node, value);
        return;
    }
    node.written = parse(layout_.write(value, node.indent), node.indent)->written;
    node.gaps.clear();
    node.items.clear();
}

void JsonTree::assignItems(Node& list, const Json& value) {
    // The items that end both lists keep their text, so that adding or removing one does not rewrite those after it.
    std::size_t have = list.items.size();
    std::size_t want = value.items.size();
    while (have > 0 && want > 0 && !list.items[have - 1]->isOpened() &&
           sameValue(*list.items[have - 1]->written.value, value.items[want - 1])) {
        --have;
        --want;
    }
    for (std::size_t index = 0; index < want; ++index) {
        if (index < have)
            assign(*list.items[index], value.items[index]);
        else
            add(list, index, value.items[index]);
    }
    for (; have > want; --have)
        erase(list, have - 1);
}

void JsonTree::assignMembers(Node& object, const Json& value) {
    std::unordered_map<std::string_view, Node*> unwanted;
    for (Node* member : object.items)
        unwanted.emplace(member->key, member);
    for (const Json& member : value.items) {
        if (auto old = unwanted.extract(member.key))
            assign(*old.mapped(), member);
        else
            addMember(object, member.key, member);
    }
    for (std::size_t index = object.items.size(); index-- > 0;) {
        if (unwanted.contains(object.items[index]->key))
            erase(object, index);
    }
}

JsonTree::Node* JsonTree::add(Node& container, std::size_t index, const Json& value) {
    WrittenJson neighbour;
    if (!container.items.empty()) {
        const Node& next = *container.items[index > 0 ? index - 1 : 0];
        // The members of a map, such as `animations`, are alike; those of a file's root are not.
        if (container.kind() == Json::Kind::List || (&container != root_ && !breaksLine(next.written.text())))
            neighbour = next.written;
    }
    const std::string_view indent = makeRoom(container, index, value);
    Node* item = parse(layout_.write(value, indent, neighbour), indent);
    place(container, index, item);
    return item;
}

JsonTree::Node* JsonTree::addMember(Node& object, std::string_view key, const Json& value) {
    // A plain value goes among the others, rather than after a long machine or list of players.
    std::size_t index = object.items.size();
    while (!isContainer(value) && index > 1 && breaksLine(textOf(*object.items[index - 1])))
        --index;
    Node* member = add(object, index, value);
    member->key = key;
    member->keyText = keyText(key);
    return member;
}

std::string_view JsonTree::makeRoom(Node& container, std::size_t index, const Json& value) {
    std::vector<std::string_view>& gaps = container.gaps;
    const std::size_t count = container.items.size();
    const bool isList = container.kind() == Json::Kind::List;
    const bool wantsLines = isList ? holdsObjects(value) : isContainer(value) || &container == root_;
    const bool isOneLine = count == 0 || (!breaksLine(gaps.front()) && !breaksLine(gaps[count - 1]));
    const auto isCrowded = [&] {
        if (count == 0)
            return container.onOwnLine;
        const std::string text = textOf(container);
        return isList && !breaksLine(text) && text.size() + toJsonText(value).size() > jsonLineLength;
    };
    if (wantsLines && isOneLine && isCrowded()) {
        const std::string lineStart = layout_.newline + std::string(container.indent);
        const std::string_view separator = keep("," + lineStart + layout_.indentStep);
        const std::string_view indent = indentAfter(separator, {});
        gaps.assign(count + 2, separator);
        gaps.front() = separator.substr(1);
        gaps.back() = keep(lineStart);
        for (Node* item : container.items) {
            item->indent = indent;
            item->onOwnLine = true;
        }
        return indent;
    }
    if (count == 0) {
        gaps = {{}, {}};
        return container.indent;
    }
    std::string_view separator = layout_.comma;
    if (count > 1)
        separator = gaps[std::clamp<std::size_t>(index, 1, count - 1)];
    else if (breaksLine(gaps.front()))
        separator = keep("," + std::string(gaps.front()));
    gaps.insert(gaps.begin() + std::max<std::size_t>(index, 1), separator);
    return indentAfter(gaps[index], index > 0 ? container.items[index - 1]->indent : container.indent);
}

void JsonTree::place(Node& container, std::size_t index, Node* item) {
    item->onOwnLine = breaksLine(container.gaps[index]);
    container.items.insert(container.items.begin() + index, item);
}

void JsonTree::erase(Node& container, std::size_t index) {
    std::vector<std::string_view>& gaps = container.gaps;
    container.items.erase(container.items.begin() + index);
    if (container.items.empty()) {
        gaps = {std::string_view()};
        return;
    }
    // An item that began a line hands that line to the next one on it.
    const bool isLast = index == container.items.size();
    const bool keepsGapBefore = index == 0 || (!isLast && breaksLine(gaps[index]) && !breaksLine(gaps[index + 1]));
    gaps.erase(gaps.begin() + (keepsGapBefore ? index + 1 : index));
}

std::string_view JsonTree::keyText(std::string_view key) {
    std::string text;
    appendJsonString(text, key);
    return keep(text + layout_.colon);
}

void JsonTree::write(std::string& out, const Node& node) {
    if (!node.isOpened()) {
        out += node.written.text();
        return;
    }
    const bool isObject = node.kind() == Json::Kind::Object;
    out += isObject ? '{' : '[';
    for (std::size_t index = 0; index < node.items.size(); ++index) {
        out.append(node.gaps[index]).append(node.items[index]->keyText);
        write(out, *node.items[index]);
    }
    out.append(node.gaps.back()) += isObject ? '}' : ']';
}

std::string JsonTree::textOf(const Node& node) {
    std::string text;
    write(text, node);
    return text;
}

} // namespace footlight
