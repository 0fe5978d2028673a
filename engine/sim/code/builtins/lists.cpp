// Lists. A player in place of a list that changes stands for its `tiles`.

#include "engine/base/strings.h"
#include "engine/sim/code/calls.h"
#include "engine/sim/code/formatting.h"
#include "engine/sim/code/items.h"
#include "engine/sim/code/tile_access.h"
#include "engine/sim/code/values.h"

#include <bit>

namespace footlight {
namespace {

std::span<const Value> someItemsOf(const Value& list) {
    if (itemsOf(list).empty())
        fault("this list is empty; ask len(…) first"_msg);
    return list.items();
}

void takeOut(const Call& call, std::size_t position) {
    Value& list = call.object(0);
    call.runtime.spendBytes(std::min(position + 1, list.items().size() - position));
    itemsToChange(call.runtime, list).removeAt(position);
}

std::span<Value> itemsToReorder(const Call& call) {
    Value& list = call.object(0);
    call.runtime.spendBytes(itemsOf(list).size() * itemBytes);
    return itemsToChange(call.runtime, list).all();
}

/// `field` is null to sort by the items themselves.
void sortItems(const Call& call, const std::string* field) {
    struct Keyed {
        double number;
        std::string text;
        std::size_t position;
    };
    const std::span<Value> items = itemsToReorder(call);
    const auto rounds = static_cast<std::size_t>(std::bit_width(items.size()));
    std::vector<Keyed> order;
    order.reserve(items.size());
    Type common;
    for (const Value& item : items) {
        const std::size_t position = field ? positionOfField(item.type(), *field) : 0;
        const Value& key = field ? item.items()[position] : item;
        if (!key.isText() && (!key.type().isScalar() || key.type() == Type::Base::Player))
            fault("%1 has no order to sort by"_msg(describe(key.type())));
        if (!order.empty() && key.type() != common)
            wrongType(common, key.type());
        common = key.type();
        order.push_back({key.number(), key.isText() ? foldCase(key.text()) : "", order.size()});
        call.runtime.spendBytes((order.back().text.size() + 1) * rounds);
    }
    std::ranges::sort(order, [](const Keyed& a, const Keyed& b) {
        if (a.number != b.number)
            return a.number < b.number;
        const int byText = a.text.compare(b.text);
        return byText != 0 ? byText < 0 : a.position < b.position;
    });
    std::vector<Value> sorted;
    sorted.reserve(items.size());
    for (const Keyed& keyed : order)
        sorted.push_back(std::move(items[keyed.position]));
    std::ranges::move(sorted, items.begin());
}

} // namespace

double builtin::len(const Call& call) {
    const Value& counted = call.object(0);
    return static_cast<double>(counted.isText() ? counted.characters().count() : itemsOf(counted).size());
}

bool builtin::has(const Call& call) {
    return indexOf(call) >= 0;
}

double builtin::indexOf(const Call& call) {
    const Value& whole = call.object(0);
    if (!whole.isText())
        return indexIn(call.runtime, whole, call.value(1));
    const std::string_view text = whole.text();
    const std::size_t found = findPart(call.runtime, text, conform(call.world, call.value(1), Text).text());
    return found == std::string_view::npos ? -1 : static_cast<double>(countCharacters(text.substr(0, found)));
}

void builtin::add(const Call& call) {
    if (call.isPlayer(0)) {
        addTileRow(call);
        return;
    }
    Value& list = call.object(0);
    limitList(static_cast<double>(itemsOf(list).size() + 1));
    Value item = asPart(call.world, call.value(1), list.type().item());
    itemsToChange(call.runtime, list).add(std::move(item));
}

void builtin::removeAt(const Call& call) {
    if (call.isPlayer(0)) {
        removeTileRow(call);
        return;
    }
    takeOut(call, positionIn(itemsOf(call.object(0)).size(), call.number(1)));
}

void builtin::removeItem(const Call& call) {
    if (const double index = indexIn(call.runtime, call.object(0), call.value(1)); index >= 0)
        takeOut(call, static_cast<std::size_t>(index));
}

Value builtin::pop(const Call& call) {
    const std::span<const Value> items = someItemsOf(call.object(0));
    Value last = items.back();
    takeOut(call, items.size() - 1);
    return last;
}

void builtin::insert(const Call& call) {
    Value& list = call.object(0);
    const std::size_t count = itemsOf(list).size();
    limitList(static_cast<double>(count + 1));
    const std::size_t position =
        call.number(1) == static_cast<double>(count) ? count : positionIn(count, call.number(1));
    Value item = asPart(call.world, call.value(2), list.type().item());
    call.runtime.spendBytes(count - position);
    itemsToChange(call.runtime, list).insert(position, std::move(item));
}

void builtin::clear(const Call& call) {
    Value& list = call.object(0);
    if (!itemsOf(list).empty())
        list = Value(list.type(), std::vector<Value>());
}

void builtin::reverse(const Call& call) {
    std::ranges::reverse(itemsToReorder(call));
}

void builtin::shuffle(const Call& call) {
    const std::span<Value> items = itemsToReorder(call);
    for (std::size_t left = items.size(); left > 1; --left)
        std::swap(items[left - 1], items[static_cast<std::size_t>(call.runtime.random->below(left))]);
}

void builtin::sort(const Call& call) {
    sortItems(call, nullptr);
}

void builtin::sortBy(const Call& call) {
    sortItems(call, &call.object(1).text());
}

Value builtin::filled(const Call& call) {
    const double count = call.number(0);
    if (count < 0 || count != std::floor(count))
        fault("a list cannot have %1 items"_msg(count));
    limitList(count);
    call.runtime.spendBytes(static_cast<std::size_t>(count) * itemBytes);
    const Type type = call.typeOf(1);
    return {type.list(), std::vector(static_cast<std::size_t>(count), asPart(call.world, call.value(1), type))};
}

Value builtin::slice(const Call& call) {
    const Value& whole = call.object(0);
    const double count = len(call);
    const auto bound = [&](double index) { return static_cast<std::size_t>(std::clamp(index, 0.0, count)); };
    const std::size_t from = bound(call.number(1));
    const std::size_t to = std::max(from, bound(call.has(2) ? call.number(2) : count));
    if (whole.isText()) {
        const std::string_view part = whole.characters().slice(from, to);
        call.runtime.spendBytes(part.size());
        return Value(std::string(part));
    }
    call.runtime.spendBytes((to - from) * itemBytes);
    const std::span<const Value> part = whole.items().subspan(from, to - from);
    return {whole.type(), {part.begin(), part.end()}};
}

Value builtin::pick(const Call& call) {
    const std::span<const Value> items = someItemsOf(call.object(0));
    return items[static_cast<std::size_t>(call.runtime.random->below(items.size()))];
}

double builtin::sum(const Call& call) {
    const std::span<const Value> items = call.object(0).items();
    call.runtime.spendBytes(items.size());
    double total = 0;
    for (const Value& item : items)
        total += item.number();
    return total;
}

} // namespace footlight
