#include "engine/sim/code/values.h"

#include "engine/cues/value_json.h"
#include "engine/sim/cast/players.h"

namespace footlight {
namespace {

using enum Type::Base;

bool isNull(const Value& value) {
    const Type type = value.type();
    return type == Null || ((type == Player || type.isAsset()) && value.number() == nullScalar);
}

bool haveSameFields(Type a, Type b) {
    return a.isRecord() && b.isRecord() &&
           (a == b || std::ranges::equal(recordFields(a), recordFields(b), {}, &RecordField::name, &RecordField::name));
}

} // namespace

void wrongType(Type wanted, Type found) {
    fault("expected %1, but this is %2"_msg(describe(wanted), describe(found)));
}

void numberIsTooLarge() {
    fault("this makes a number that is too large to hold"_msg);
}

Value conform(const WorldState& world, Value value, Type type) {
    const Type has = value.type();
    if (has == type || type == Any || (type == Markup && has == Text))
        return value;
    if (has == Null && (type == Player || type.isAsset()))
        return {type, nullScalar};
    if (has.isAsset() && type == Text)
        return Value(isNull(value) ? "" : itemOf(*world.game, value)->name);
    if (haveSameFields(has, type)) {
        std::vector<Value> values;
        for (const RecordField& field : recordFields(type))
            values.push_back(asPart(world, value.items()[values.size()], field.type));
        return {type, std::move(values)};
    }
    if (!has.isList() || !type.isList())
        wrongType(type, has);
    if (type == Type(Any, 1) && has.base != Nothing)
        return value;
    std::vector<Value> items;
    for (const Value& item : value.items())
        items.push_back(asPart(world, item, type.item()));
    return {type, std::move(items)};
}

void put(Runtime& runtime, const Instruction& in, Value value) {
    if (value.type() != in.type && in.type != Any) {
        if (value.type().isList() && in.type != Type(Any, 1))
            runtime.spendBytes(value.items().size());
        value = conform(*runtime.world, std::move(value), in.type);
    }
    if (in.type.isScalar())
        runtime.number(in.a) = value.number();
    else
        runtime.object(in.a) = std::move(value);
}

bool equal(Runtime& runtime, const Value& a, const Value& b) {
    const auto isNobody = [&](const Value& value) {
        return isNull(value) || (value.type() == Player && isRemoved(*runtime.world, value.number()));
    };
    if (isNull(a) || isNull(b))
        return isNobody(a) && isNobody(b);
    if ((a.type().isList() && b.type().isList()) || haveSameFields(a.type(), b.type())) {
        if (a.items().size() != b.items().size())
            return false;
        runtime.spendPasses(std::ssize(a.items()));
        return std::ranges::equal(a.items(), b.items(),
                                  [&](const Value& x, const Value& y) { return equal(runtime, x, y); });
    }
    if (a.isText() && b.type().isAsset())
        return runtime.world->game->project.find(itemOf(*runtime.world->game, b)->kind, a.text()) ==
               itemOf(*runtime.world->game, b);
    if (b.isText() && a.type().isAsset())
        return equal(runtime, b, a);
    if (a.isText() && b.isText() && a.text().size() == b.text().size())
        runtime.spendBytes(a.text().size());
    return a.type() == b.type() && (a.isText() ? a.text() == b.text() : a.number() == b.number());
}

Json toJson(const WorldState& world, const Value& value) {
    const Type type = value.type();
    if (type.isList()) {
        Json list = Json::list();
        for (const Value& item : value.items())
            list.items.push_back(toJson(world, item));
        return list;
    }
    if (type.isRecord()) {
        Json record = Json::object();
        for (const RecordField& field : recordFields(type))
            record.items.emplace_back(toJson(world, value.items()[record.items.size()])).key = field.name;
        return record;
    }
    if (isNull(value) || (type == Player && !world.cast.holds(toPlayer(value.number()))))
        return Json::null();
    if (type == Player)
        return Json::ofText(nameOf(world, toPlayer(value.number()).slot));
    if (type.isAsset())
        return Json::ofText(itemOf(*world.game, value)->name);
    if (type == Text)
        return Json::ofText(value.text());
    return type == Boolean ? Json::ofBoolean(value.number() != 0) : Json::ofNumber(value.number());
}

std::span<const Value> itemsOf(const Value& list) {
    if (!list.type().isList())
        wrongType({Any, 1}, list.type());
    return list.items();
}

Items& itemsToChange(Runtime& runtime, Value& list) {
    return runtime.change<Items>(list.heap(), itemsOf(list).size() * itemBytes);
}

Value asPart(const WorldState& world, Value value, Type type) {
    if (value.type() == type)
        return value;
    value = conform(world, std::move(value), type);
    // Lists and records of unknown values could otherwise be nested in each other without end.
    if (value.type() != type && mayHold(value.type(), Any))
        fault("a list of mixed values cannot hold another; give it a first item to fix its type"_msg);
    return value;
}

std::size_t positionIn(std::size_t count, double index) {
    if (index < 0 || index >= static_cast<double>(count) || index != std::floor(index))
        fault("there is no item %1 in a list of %2"_msg(index, count));
    return static_cast<std::size_t>(index);
}

} // namespace footlight
