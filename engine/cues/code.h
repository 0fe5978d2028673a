#pragma once

#include "engine/cues/chart.h"
#include "engine/cues/function.h"
#include "engine/project/properties.h"

#include <deque>
#include <set>
#include <unordered_map>

namespace footlight {

class Symbols {
public:
    Symbol intern(std::string_view name);
    /// None if the game has no such name.
    Symbol find(std::string_view name) const;
    const std::string& operator[](Symbol symbol) const;

private:
    std::deque<std::string> names_;
    std::unordered_map<std::string_view, Symbol> byName_;
};

struct Variable {
    Symbol name{};
    Type type{};
    std::uint32_t cell = 0;
    bool saved = false;
    const Json* declaration = nullptr;
};

using KindId = Id<struct Kind>;
struct Sequence;

/// The variables and machines of the game, of a director, or of all players that are made alike.
struct Kind {
    enum class Holder : std::uint8_t { Game, Director, Player };

    Holder holder = Holder::Player;
    RoleId role{};
    std::vector<Symbol> labels{}; ///< Its role and tags.
    std::vector<Variable> variables{};
    std::vector<const Chart*> charts{};
    TriggerSet triggers{};
    bool drives = false;           ///< Its code sets its own velocity, gravity or `blocked`.
    std::vector<Symbol> watched{}; ///< What its `hit` and `part` cues name.
    std::vector<Symbol> heard{};   ///< What its `message` cues name.
    KindId id{};
    std::unordered_map<int, std::size_t> variableBySymbol{}; ///< Empty while there are few enough to search.
    std::unordered_map<int, FunctionId> functionBySymbol{};
    std::vector<std::shared_ptr<Sequence>> sequences{};

    void add(const Variable& variable);
    const Variable* variable(Symbol name) const;
    /// None if it has no such function.
    FunctionId function(Symbol name) const;
    bool hasLabel(Symbol label) const;
};

/// While all of these are zero, the motion phase has nothing to do for a player.
inline constexpr std::array motionProperties{Property::Vx, Property::Vy, Property::Gravity, Property::Blocked};

/// The properties that are stored as numbers. An animation is its index in the sprite's, or -1.
struct PropertyRow {
    std::array<double, storedPropertyCount> cells{};

    double& operator[](Property property) { return cells[static_cast<std::size_t>(property)]; }
    double operator[](Property property) const { return cells[static_cast<std::size_t>(property)]; }
    bool is(Property property) const { return (*this)[property] != 0; }
    Vec2 position() const { return {(*this)[Property::X], (*this)[Property::Y]}; }
    bool moves() const {
        return std::ranges::any_of(motionProperties, [this](Property property) { return is(property); });
    }
    SpriteId sprite() const { return {static_cast<int>((*this)[Property::Sprite])}; }
    Solidity solidity() const { return static_cast<Solidity>(static_cast<int>((*this)[Property::Solid])); }
};

/// The properties that few players set. A colour is its RGB, a choice its index and a variant its symbol; -1 is none.
struct LookRow {
    std::array<double, lookPropertyCount> cells{};

    double& operator[](Property property) { return cells[static_cast<std::size_t>(property) - firstLookProperty]; }
    double operator[](Property property) const { return cells[static_cast<std::size_t>(property) - firstLookProperty]; }
    bool is(Property property) const { return (*this)[property] != 0; }
    template <typename Choice>
    Choice choice(Property property) const {
        return static_cast<Choice>(static_cast<int>((*this)[property]));
    }
    std::optional<Color> color(Property property) const {
        const double rgb = (*this)[property];
        return rgb < 0 ? std::nullopt : std::optional(Color::fromRgb(static_cast<std::uint32_t>(rgb)));
    }
};

const LookRow& defaultLook();

/// A stored property's number, from a value that fits its schema and is not a name.
double storedValue(Property property, const Json& value);

Message noSuchFrame(const Item& sprite, int frameCount, double frame);
Message noSuchFrame(const Game& game, SpriteId sprite, double frame);

struct TileMap {
    Size size{};            ///< In cells. Short rows are filled with empty ones.
    std::vector<int> cells; ///< Frame numbers, row by row; -1 is empty.

    int at(Point cell) const { return Rect::at({}, size).contains(cell) ? cells[cell.y * size.width + cell.x] : -1; }
};

/// How a player begins: as a scene places it, or as a role spawns it.
struct Casting {
    const Kind* kind = nullptr;
    Symbol name{};
    PropertyRow properties{};
    Cells variables{};
    Shared<TileMap> tiles{};
    Shared<LookRow> look{};
    const Json* text = nullptr; ///< As it is written.
    Routine liveText{};
    Symbol emerge{};
    Site site{};
    /// Null if it has none. A part has none here: its own follow it in the same list.
    const std::vector<Casting>* parts = nullptr;
    int owner = -1; ///< For a part of a part, the index of that in the list.
    Symbol point{}; ///< That holds a part.
};

struct CastingId {
    SceneId scene{}; ///< None for a role's.
    int index = -1;  ///< Among the scene's players, or else among the roles.
    int part = -1;   ///< Among the parts of that, if it is one.

    static CastingId of(RoleId role) { return {{}, role.value}; }
    friend auto operator<=>(CastingId, CastingId) = default;
};

struct SceneCode {
    const Kind* director = nullptr;
    Cells variables{};
    std::vector<Casting> players{};
    std::unordered_map<int, std::size_t> playerBySymbol{};
    std::vector<Routine> portalConditions{};
    std::vector<SpriteId> sprites{}; ///< All that it, its roles and the game's machine name.
    std::vector<SoundId> sounds{};
    bool mayBeOpened = false; ///< Over another scene, whose players its code may then name.
};

struct Translation {
    const SourceFile* file = nullptr;
    std::unordered_map<std::string, const Json*> templates{}; ///< By `translationKey`.
    std::unordered_map<std::string, std::string> plain{};     ///< Those that have no {expression}.
};

struct Table {
    Value rows{}; ///< A list of records; null if the table is at fault.
    std::unordered_map<std::string, std::size_t> rowByName{};
};

/// A player, portal or other thing that is declared under some name.
struct Declaration {
    SceneId scene{};
    const Kind* kind = nullptr;
    const Json* json = nullptr;
    FunctionId function{};
};

/// What the simulation runs. Its pointers lead into itself and into `sources`.
struct Code {
    std::vector<SharedSource> sources;
    Symbols symbols;
    Program program;
    std::deque<Kind> kinds;
    std::deque<Chart> charts;
    // Quicker to index than the deques.
    std::vector<const Kind*> kindsById;
    std::vector<const Chart*> chartsById;

    const Kind* game = nullptr;
    Cells gameVariables;
    std::vector<SceneCode> scenes;
    std::vector<Casting> roles;
    std::deque<std::vector<Casting>> parts; ///< Players of one role share a list.
    std::vector<Translation> translations;
    std::vector<Function> functions;
    bool hasSequences = false;
    bool rolesHaveSequences = false;
    std::vector<Table> tables;
    std::set<std::string> fieldNames; ///< Of all records.
    std::set<Button> buttons;         ///< Every one that the game's code names.

    bool usesSlots = false; ///< Some cue saves or loads.

    // Names that the engine itself looks for.
    Symbol wall = symbols.intern("wall");
    Symbol traveller = symbols.intern("traveller");
    Symbol ladder = symbols.intern("ladder"); ///< A stock behaviour may name it in a game that has none.
    Symbol wholeScene = symbols.intern("scene");

    std::map<std::pair<NameKind, Symbol>, std::vector<Declaration>> declarations;

    /// For players, tags, zones, portals, animations, and the variables, functions and states of all owners.
    std::span<const Declaration> declared(NameKind kind, std::string_view name) const;
    std::vector<std::string_view> namesOf(NameKind kind) const;

    /// Numbers the kinds and charts, once all have been added. A world names them only by these ids.
    void assignIds();
    const Kind& operator[](KindId id) const { return *kindsById[id.index()]; }
    const Function& operator[](FunctionId id) const { return functions[id.index()]; }
    const Chart& operator[](ChartId id) const { return *chartsById[id.index()]; }
    const Casting& operator[](CastingId id) const {
        const Casting& whole =
            (id.scene ? scenes[id.scene.index()].players : roles)[static_cast<std::size_t>(id.index)];
        return id.part < 0 ? whole : (*whole.parts)[static_cast<std::size_t>(id.part)];
    }
};

} // namespace footlight
