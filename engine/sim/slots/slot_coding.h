#pragma once

#include "engine/project/former_names.h"
#include "engine/sim/runtime.h"

/// Turns the game's ids and values into JSON that names things, and back for any version of the game.
namespace footlight {

[[noreturn]] void tooLargeToSave();

/// Adds a member that the object does not have yet, unless the value is Missing.
void addMember(Json& object, std::string_view key, Json value);
/// Missing for a list or an object with nothing in it.
Json unlessEmpty(Json json);
/// Keeps the sign of a zero.
Json exactNumber(double number);
double numberIn(const Json& json, double fallback = 0);
/// Small enough that two can be added.
int wholeIn(const Json& json, int fallback = 0);
Json playerJson(PlayerId player);
PlayerId playerIn(const Json& json);

class SlotWriter {
public:
    explicit SlotWriter(const WorldState& saved) : world(saved), code(*saved.code) {}

    const WorldState& world;
    const Code& code;

    /// Counts against the limit, since lists that share their items may be far larger than their memory.
    void spend(std::size_t values);

    /// Null for none.
    Json file(FileKind kind, int index) const;
    Json name(Symbol symbol) const;
    Json casting(CastingId id) const;
    /// As one of its castings.
    Json kind(KindId id);
    /// A place of type Any also notes what type the value has.
    Json value(const Value& value, Type place);

private:
    Json ofItsOwnType(const Value& value);

    std::size_t spent_ = 0;
    std::map<KindId, CastingId> castingOfKind_;
};

class SlotReader {
public:
    /// `renamed` is the list that the game had when it was saved.
    SlotReader(WorldState& loaded, const Json& renamed);

    WorldState& world;
    const Code& code;

    using NameTest = std::function<bool(const std::string&)>;
    /// The name itself if it `isKnown`, and else the latest one that is, of those that it has been renamed to.
    std::optional<std::string> follow(const std::string& saved, const NameTest& isKnown) const;
    /// The same for a member of `object`, which does not take the name of another.
    std::optional<std::string> followKey(const Json& object, const Json& member, const NameTest& isKnown) const;

    // These give none for what the game no longer has.
    int file(FileKind kind, const Json& name) const;
    Symbol name(const Json& name, const std::function<bool(Symbol)>& isKnown = {}) const;
    std::optional<CastingId> casting(const Json& json) const;
    /// A field that a record lacks is as in `first`. Items of a list that cannot be used are left out.
    std::optional<Value> value(const Json& json, Type place, const Value& first = {}) const;

private:
    std::optional<Value> ofType(const Json& json, Type type, const Value& first) const;
    Value record(const Json& json, Type type, const Value& first) const;

    Renames renames_;
};

/// Zero, null or empty.
Value blankOf(Type type);
/// Tells types apart, but not records by their fields.
std::string outlineOf(Type type);

} // namespace footlight
