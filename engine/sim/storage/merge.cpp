#include "engine/sim/storage/merge.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace footlight {
namespace {

constexpr std::size_t unpaired = SIZE_MAX;

/// For each item of one list, its index in another.
using Pairing = std::vector<std::size_t>;

/// Hands out each item of a list once, by its value.
class ItemFinder {
public:
    /// Add them from last to first.
    void add(const Json& item, std::size_t index) { indices_[toJsonText(item)].push_back(index); }

    std::size_t take(const Json& item) {
        const auto found = indices_.find(toJsonText(item));
        if (found == indices_.end() || found->second.empty())
            return unpaired;
        const std::size_t index = found->second.back();
        found->second.pop_back();
        return index;
    }

private:
    std::unordered_map<std::string, std::vector<std::size_t>> indices_;
};

Pairing pairByValue(const std::vector<Json>& items, const std::vector<Json>& before) {
    Pairing pairing(items.size(), unpaired);
    std::vector<bool> taken(before.size());
    ItemFinder finder;
    for (std::size_t i = before.size(); i-- > 0;) {
        taken[i] = i < items.size() && sameValue(items[i], before[i]);
        if (taken[i])
            pairing[i] = i;
        else
            finder.add(before[i], i);
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (pairing[i] == unpaired)
            pairing[i] = finder.take(items[i]);
        if (pairing[i] != unpaired)
            taken[pairing[i]] = true;
    }
    // An inner list that has changed is still the same list.
    for (std::size_t i = 0; i < std::min(items.size(), before.size()); ++i) {
        if (pairing[i] == unpaired && !taken[i] && items[i].is(Json::Kind::List))
            pairing[i] = i;
    }
    return pairing;
}

Pairing pairByPosition(std::size_t count) {
    Pairing pairing(count);
    std::iota(pairing.begin(), pairing.end(), 0);
    return pairing;
}

Json mergeList(StoredValues& values, Type itemType, const std::vector<Json>& before, const std::vector<Json>& now,
               const std::vector<Json>& stored) {
    std::vector<Json> usable;
    std::vector<std::size_t> placeOfUsable;
    for (std::size_t place = 0; place < stored.size(); ++place) {
        if (std::optional<Json> item = values.toGame(stored[place], itemType)) {
            usable.push_back(std::move(*item));
            placeOfUsable.push_back(place);
        }
    }
    // A list that keeps its length is a table, such as the best time of each level.
    const bool isTable = now.size() == before.size() && usable.size() == before.size();
    const Pairing nowToBefore = isTable ? pairByPosition(now.size()) : pairByValue(now, before);
    const Pairing usableToBefore = isTable ? nowToBefore : pairByValue(usable, before);

    ItemFinder added;
    for (std::size_t i = now.size(); i-- > 0;) {
        if (nowToBefore[i] == unpaired)
            added.add(now[i], i);
    }
    Pairing beforeToStored(before.size(), unpaired);
    std::vector<bool> isForeign(stored.size(), true);
    for (std::size_t i = 0; i < usable.size(); ++i) {
        if (usableToBefore[i] != unpaired)
            beforeToStored[usableToBefore[i]] = placeOfUsable[i];
        // What both copies have added is there once.
        isForeign[placeOfUsable[i]] = usableToBefore[i] == unpaired && added.take(usable[i]) == unpaired;
    }

    Json merged = Json::list();
    std::size_t place = 0;
    const auto keepForeign = [&](bool toTheEnd) {
        for (; place < stored.size() && (toTheEnd || place <= merged.items.size()); ++place) {
            if (isForeign[place])
                merged.items.push_back(stored[place]);
        }
    };
    for (std::size_t i = 0; i < now.size(); ++i) {
        keepForeign(false);
        const std::size_t old = nowToBefore[i];
        if (old == unpaired)
            merged.items.push_back(values.toStored(now[i], itemType));
        else if (beforeToStored[old] != unpaired)
            merged.items.push_back(mergeChange(values, itemType, before[old], now[i], stored[beforeToStored[old]]));
    }
    keepForeign(true);
    return merged;
}

} // namespace

Json mergeChange(StoredValues& values, Type type, const Json& before, const Json& now, const Json& stored) {
    if (sameValue(before, now))
        return stored;
    if (type.isList() && stored.is(Json::Kind::List))
        return mergeList(values, type.item(), before.items, now.items, stored.items);
    if (!type.isRecord() || !stored.is(Json::Kind::Object))
        return values.toStored(now, type);
    // Fields that this version lacks stay as they are.
    Json merged = stored;
    for (const RecordField& field : recordFields(type)) {
        const std::string key = values.keyOfField(stored, type, field.name);
        const Json& value = now[field.name];
        merged.set(key, stored[key] ? mergeChange(values, field.type, before[field.name], value, stored[key])
                                    : values.toStored(value, field.type));
    }
    return merged;
}

} // namespace footlight
