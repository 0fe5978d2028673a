#include "editor/preview/run/input_json.h"

#include <map>

namespace footlight {
namespace {

using EventKind = InputEvent::Kind;

/// After a stick has stood still for longer, a new entry is shorter than repeating its amount.
constexpr int longestRest = 8;

/// One event, or those of one stick in the ticks from the first on.
struct Entry {
    const TimedInput* first;
    std::vector<Amount> amounts{};

    int lastTick() const { return first->tick + static_cast<int>(amounts.size()) - 1; }
    bool canTake(const TimedInput& timed) const {
        return timed.tick > lastTick() && timed.tick - lastTick() <= longestRest &&
               timed.event.newAmount() != amounts.back();
    }
};

std::vector<Entry> entriesOf(std::span<const TimedInput> input) {
    std::vector<Entry> entries;
    std::map<Key, std::size_t> moving;
    std::size_t lastEntry = 0;
    for (const TimedInput& timed : input) {
        const InputEvent& event = timed.event;
        const Amount amount = event.newAmount();
        // A tick's events are read back in the order of their entries.
        const bool isFirstOfTick = &timed == input.data() || (&timed)[-1].tick != timed.tick;
        const auto own = event.isOfKey() ? moving.find(event.key) : moving.end();
        if (own != moving.end() && (isFirstOfTick || own->second > lastEntry) && entries[own->second].canTake(timed)) {
            lastEntry = own->second;
            Entry& entry = entries[lastEntry];
            entry.amounts.resize(timed.tick - entry.first->tick, Amount(entry.amounts.back()));
            entry.amounts.push_back(amount);
            continue;
        }
        lastEntry = entries.size();
        entries.push_back({&timed, {amount}});
        if (amount && amount != Amount::full())
            moving[event.key] = lastEntry;
        else
            moving.erase(event.key);
    }
    return entries;
}

void addAssignment(Json& json, const Assignment& assignment) {
    json.set("set", Json::ofText(assignment.place()));
    if (!assignment.scene.empty())
        json.set("scene", Json::ofText(assignment.scene));
    if (assignment.nth > 0)
        json.set("nth", Json::ofNumber(assignment.nth));
    json.set("to", assignment.value);
}

Json jsonOf(const Entry& entry) {
    const InputEvent& event = entry.first->event;
    Json json = Json::object().set("tick", Json::ofNumber(entry.first->tick));
    const Json position = Json::list({Json::ofNumber(event.position.x), Json::ofNumber(event.position.y)});
    switch (event.kind) {
    case EventKind::Press: json.set("press", Json::ofText(nameOf(event.key))); break;
    case EventKind::Release: json.set("release", Json::ofText(nameOf(event.key))); break;
    case EventKind::Pointer: json.set("pointer", position); break;
    case EventKind::Click: json.set("click", position); break;
    case EventKind::Lift: json.set("lift", position); break;
    case EventKind::Send: json.set("send", Json::ofText(event.message)); break;
    case EventKind::Type: json.set("type", Json::ofText(event.text)); break;
    case EventKind::Clock: json.set("clock", Json::ofText(event.text)); break;
    case EventKind::Set: addAssignment(json, *event.assignment); break;
    }
    if (event.kind == EventKind::Press && event.amount != Amount::full()) {
        Json shares = Json::list();
        for (const Amount amount : entry.amounts)
            shares.items.push_back(Json::ofNumber(amount.share()));
        json.set("amount", shares.items.size() == 1 ? shares[0] : shares);
    }
    return json;
}

} // namespace

Json toJson(std::span<const TimedInput> input) {
    Json list = Json::list();
    for (const Entry& entry : entriesOf(input))
        list.items.push_back(jsonOf(entry));
    return list;
}

} // namespace footlight
