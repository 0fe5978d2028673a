#include "engine/sim/storage/stored_variables.h"

#include "engine/cues/code.h"
#include "engine/project/slot_keys.h"
#include "engine/sim/storage/merge.h"
#include "engine/sim/storage/stored_keys.h"
#include "engine/sim/storage/stored_slots.h"

#include <algorithm>

namespace footlight {
namespace {

// No variable has a space in its name.
constexpr std::string_view historyKey = "after renames";
constexpr std::string_view earlierKey = "earlier values";
constexpr std::string_view displacedSuffix = " (replaced)";

/// The values under each name, newest first. There are several once a version has met one that it could not use.
using Entries = std::map<std::string, std::vector<Json>>;

void move(Entries& entries, const std::string& from, const std::string& to) {
    if (const auto moved = entries.extract(from)) {
        std::vector<Json>& values = entries[to];
        values.insert(values.begin(), moved.mapped().begin(), moved.mapped().end());
    }
}

void renameVariables(Entries& entries, std::span<const Rename> renames) {
    for (const auto& [kind, from, to] : renames) {
        if (kind == Rename::savedKind && from != to && entries.contains(from)) {
            move(entries, to, to + std::string(displacedSuffix));
            move(entries, from, to);
        }
    }
}

Entries entriesOf(const Json& stored) {
    Entries entries;
    for (const Json& member : stored.items) {
        if (member.key != historyKey && member.key != earlierKey && member.key != chosenKeysName &&
            member.key != slotsKey && member.key != damagedSlotsKey)
            entries[member.key] = {member};
    }
    for (const Json& earlier : stored[earlierKey].items) {
        for (const Json& value : earlier.items)
            entries[earlier.key].push_back(value);
    }
    return entries;
}

const Json& renamesOf(const Game& game) {
    static const Json none;
    return game.project.settings() ? game.project.settings()->json()["renamed"] : none;
}

/// Stored data, opened for one version of a game.
class Store {
public:
    Store(const Game& game, const Json& stored)
        : names_(agreeOnNames(readRenames(stored[historyKey]), readRenames(renamesOf(game)))),
          values_(game, names_.forGame), entries_(entriesOf(stored)), keys_(game, stored[chosenKeysName], names_) {
        for (const std::string_view key : {slotsKey, damagedSlotsKey}) {
            if (stored[key])
                slots_.set(key, stored[key]);
        }
        renameVariables(entries_, names_.forData);
        // The game's own names go the way that their values went.
        Entries own;
        for (const Variable& variable : game.code->game->variables) {
            if (variable.saved) {
                own[game.nameOf(variable.name)] = {Json::ofNumber(static_cast<double>(variables_.size()))};
                variables_.push_back({game.nameOf(variable.name), {}, variable.type, variable.declaration});
            }
        }
        renameVariables(own, names_.forGame);
        for (const auto& [storedName, indices] : own) {
            for (const Json& index : indices)
                variables_[index.integerOr(0)].storedName = storedName;
        }
        for (const SavedVariable& variable : variables_) {
            for (Json& value : entries_[variable.storedName])
                renameAssets(value, variable.type, names_.forData);
        }
    }

    Json read(bool withFirstValues) {
        Json saved = Json::object();
        for (const SavedVariable& variable : variables_) {
            std::optional<Json> value;
            for (const Json& stored : entries_[variable.storedName]) {
                if (!value)
                    value = values_.toGame(stored, variable.type, *variable.literal);
            }
            if (value)
                saved.set(variable.name, std::move(*value));
            else if (withFirstValues)
                saved.set(variable.name, values_.ofLiteral(*variable.literal, variable.type));
        }
        if (slots_[slotsKey] && !(slots_[slotsKey].is(Json::Kind::Object) && slots_[slotsKey].items.empty()))
            saved.set(slotsKey, slots_[slotsKey]);
        if (Json chosen = keys_.read(); !chosen.items.empty())
            saved.set(chosenKeysName, std::move(chosen));
        return saved;
    }

    void update(const Json& before, const Json& now) {
        for (const SavedVariable& variable : variables_)
            update(entries_[variable.storedName], variable, before[variable.name], now[variable.name]);
        updateStoredSlots(slots_, before, now);
        keys_.update(before[chosenKeysName], now[chosenKeysName]);
    }

    Json toStored() const {
        Json stored = Json::object();
        Json earlier = Json::object();
        for (const auto& [name, values] : entries_) {
            stored.items.emplace_back(values.front()).key = name;
            if (values.size() > 1)
                earlier.items.emplace_back(Json::list({values.begin() + 1, values.end()})).key = name;
        }
        if (!earlier.items.empty())
            stored.set(earlierKey, std::move(earlier));
        for (const Json& member : slots_.items)
            stored.set(member.key, member);
        if (!keys_.toStored().items.empty())
            stored.set(chosenKeysName, keys_.toStored());
        Json history = Json::list();
        for (const Rename& rename : names_.history)
            history.items.push_back(toJson(rename));
        if (!history.items.empty())
            stored.set(historyKey, std::move(history));
        return stored;
    }

private:
    struct SavedVariable {
        std::string name;
        std::string storedName;
        Type type;
        const Json* literal;
    };

    void update(std::vector<Json>& stored, const SavedVariable& variable, const Json& before, const Json& now) {
        const Type type = variable.type;
        if (!stored.empty() && sameValue(before, now))
            return;
        const auto used = std::ranges::find_if(
            stored, [&](const Json& value) { return values_.toGame(value, type, *variable.literal).has_value(); });
        Json newest =
            used == stored.end() ? values_.toStored(now, type) : mergeChange(values_, type, before, now, *used);
        if (used != stored.end())
            stored.erase(used);
        std::erase_if(stored, [&](const Json& value) { return sameValue(value, newest); });
        stored.insert(stored.begin(), std::move(newest));
    }

    NameAgreement names_;
    StoredValues values_;
    Entries entries_;
    StoredKeys keys_;
    Json slots_ = Json::object(); ///< Each slot has its own list of renames.
    std::vector<SavedVariable> variables_;
};

} // namespace

Json readStored(const Game& game, const Json& stored) {
    return Store(game, stored).read(true);
}

Json updateStored(const Game& game, const Json& stored, const Json& before, const Json& now) {
    Store store(game, stored);
    store.update(before, now);
    return store.toStored();
}

Json stampSaved(const Game& game, const Json& saved) {
    Json stamped = saved ? saved : Json::object();
    return std::move(stamped.set(historyKey, renamesOf(game)));
}

Json carrySaved(const Game& game, const Json& stamped) {
    return Store(game, stamped).read(false);
}

} // namespace footlight
