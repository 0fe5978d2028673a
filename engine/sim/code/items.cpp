#include "engine/sim/code/items.h"

#include "engine/base/limits.h"
#include "engine/sim/code/values.h"

namespace footlight {
namespace {

using enum Type::Base;

Value characterAt(const Characters& text, double index) {
    if (index < 0 || index >= static_cast<double>(text.count()) || index != std::floor(index))
        fault("there is no character %1 in a text of %2"_msg(index, text.count()));
    const auto position = static_cast<std::size_t>(index);
    return Value(std::string(text.slice(position, position + 1)));
}

double rowOf(const Runtime& runtime, std::size_t table, const std::string& name) {
    const auto& rows = runtime.world->code->tables[table].rowByName;
    const auto found = rows.find(name);
    if (found == rows.end())
        fault("the table '%1' has no row '%2'; ask has(…) first"_msg(
            runtime.world->game->project.items(FileKind::Table)[table].name, name));
    return static_cast<double>(found->second);
}

} // namespace

void makeList(Runtime& runtime, const Instruction& in, std::span<const Argument> parts) {
    std::vector<Value> items;
    items.reserve(parts.size());
    for (const Argument& part : parts)
        items.push_back(asPart(*runtime.world, runtime.valueAt(part.operand, part.type), part.type));
    runtime.spendBytes(items.size() * itemBytes);
    runtime.object(in.a) = Value(in.type, std::move(items));
}

void accessItem(Runtime& runtime, const Instruction& in) {
    Value& whole = runtime.object(in.b);
    const bool changes = in.op == Op::SetItem || (in.op == Op::ReachItem && in.flag);
    if (whole.isText() && !changes) {
        runtime.character = characterAt(whole.characters(), runtime.number(in.c));
        if (in.op == Op::GetItem)
            put(runtime, in, runtime.character);
        else
            runtime.reach(runtime.character);
        return;
    }
    const bool isField = whole.type().isRecord() && (in.flag || in.op == Op::ReachItem);
    const std::size_t count = (isField ? whole.items() : itemsOf(whole)).size();
    const std::size_t position = positionIn(count, runtime.number(in.c));
    if (in.op == Op::SetItem) {
        const Type type = !isField         ? whole.type().item()
                          : in.type == Any ? recordFields(whole.type())[position].type
                                           : in.type;
        Value item = asPart(*runtime.world, runtime.valueAt(in.a, in.type), type);
        runtime.change<Items>(whole.heap(), count * itemBytes)[position] = std::move(item);
    } else if (in.op == Op::GetItem) {
        put(runtime, in, whole.items()[position]);
    } else {
        runtime.reach(changes ? runtime.change<Items>(whole.heap(), count * itemBytes)[position]
                              : whole.items()[position]);
    }
}

double findPosition(Runtime& runtime, const Instruction& in) {
    const Value& key = runtime.object(in.c);
    if (in.op == Op::FindRow)
        return rowOf(runtime, in.b.index(), key.text());
    const Value& whole = runtime.object(in.b);
    if (in.op == Op::FindField)
        return in.flag && !whole.type().isRecord() ? -1
                                                   : static_cast<double>(positionOfField(whole.type(), key.text()));
    if (!key.isText() || !hasNamedItems(whole.type()))
        return conform(*runtime.world, key, Number).number();
    const double position = indexIn(runtime, whole, key);
    if (position < 0)
        fault("this list has no record called '%1'; ask has(…) first"_msg(key.text()));
    return position;
}

Value joinLists(Runtime& runtime, const Value& first, const Value& second) {
    const std::size_t count = first.items().size() + itemsOf(second).size();
    if (first.type().base == Nothing)
        return second;
    limitList(static_cast<double>(count));
    runtime.spendBytes(count * itemBytes);
    std::vector<Value> items;
    items.reserve(count);
    items.assign(first.items().begin(), first.items().end());
    for (const Value& item : second.items())
        items.push_back(asPart(*runtime.world, item, first.type().item()));
    return {first.type(), std::move(items)};
}

double indexIn(Runtime& runtime, const Value& list, const Value& item) {
    const std::span<const Value> items = itemsOf(list);
    const bool isByName = item.isText() && hasNamedItems(list.type());
    const std::size_t name = isByName ? positionOfField(list.type().item(), std::string(nameField)) : 0;
    runtime.spendBytes(items.size());
    const auto found = std::ranges::find_if(
        items, [&](const Value& each) { return equal(runtime, isByName ? each.items()[name] : each, item); });
    return found == items.end() ? -1 : static_cast<double>(found - items.begin());
}

void limitList(double count) {
    if (count > limits::listItems)
        fault("this list is longer than the limit of %1 items"_msg(limits::listItems));
}

std::size_t positionOfField(Type record, const std::string& name) {
    const RecordField* field = record.isRecord() ? findField(record, name) : nullptr;
    if (!field)
        fault("this is %1, which has no field '%2'"_msg(describe(record), name));
    return static_cast<std::size_t>(field - recordFields(record).data());
}

} // namespace footlight
