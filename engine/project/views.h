#pragma once

#include "engine/project/json_path.h"

#include <span>

/// Thin typed views of a game's JSON, so that the layout of its files is spelt in one place. A view borrows its value.
/// What a file lacks, or its schema refused, is Missing or empty.
namespace footlight {

/// An entry in one of a scene's lists.
struct SceneObject {
    enum class Kind { Player, Portal, Wall, Zone };

    Kind kind = Kind::Player;
    std::size_t index = 0;

    /// The one in which a path of a scene's file lies.
    static std::optional<SceneObject> onPath(const JsonPath& path);
    static JsonPath listPath(Kind kind);
    JsonPath path() const { return listPath(kind) / index; }
    friend auto operator<=>(SceneObject, SceneObject) = default;
};

/// A state, or a machine, which is the state around all of its others.
class StateView {
public:
    static constexpr std::string_view statesKey = "states";
    static constexpr std::string_view cuesKey = "cues";

    explicit StateView(const Json& json) : json_(&json) {}

    const Json& json() const { return *json_; }
    std::string_view name() const { return json()["name"].textOr(); }
    const Json& states() const { return json()[statesKey]; }
    const Json& cues() const { return json()[cuesKey]; }

private:
    const Json* json_;
};

/// One member of an owner's `functions`.
class FunctionView {
public:
    static constexpr std::string_view parametersKey = "with";
    static constexpr std::string_view actionsKey = "do";

    explicit FunctionView(const Json& json) : json_(&json) {}

    const Json& parameters() const { return (*json_)[parametersKey]; }
    const Json& actions() const { return (*json_)[actionsKey]; }

private:
    const Json* json_;
};

class TableView {
public:
    static constexpr std::string_view columnsKey = "columns";
    static constexpr std::string_view rowsKey = "rows";

    explicit TableView(const Json& json) : json_(&json) {}

    /// An object of defaults, by name.
    const Json& columns() const { return (*json_)[columnsKey]; }
    /// A list of objects, which may leave out any column.
    const Json& rows() const { return (*json_)[rowsKey]; }

private:
    const Json* json_;
};

/// What has variables and a machine: the game, a scene, a role, a behaviour or a placed player.
class OwnerView {
public:
    static constexpr std::string_view variablesKey = "vars";
    static constexpr std::string_view machineKey = "machine";
    static constexpr std::string_view functionsKey = "functions";

    explicit OwnerView(const Json& json) : json_(&json) {}

    const Json& json() const { return *json_; }
    /// An object of those that are written here. inheritance.h has all of a player's.
    const Json& variables() const { return json()[variablesKey]; }
    const Json& machine() const { return json()[machineKey]; }
    /// An object of those that are written here, by name.
    const Json& functions() const { return json()[functionsKey]; }

    /// From the owner.
    static JsonPath variablePath(std::string_view name) { return {variablesKey, name}; }

private:
    const Json* json_;
};

/// What a placed player or a role says itself. inheritance.h adds what it inherits.
class PlayerView : public OwnerView {
public:
    static constexpr std::string_view behavioursKey = "behaviours";
    static constexpr std::string_view tilesKey = "tiles";
    static constexpr std::string_view partsKey = "parts";

    using OwnerView::OwnerView;

    /// A list. Faulty entries are included, so that indices agree with the file's.
    const Json& parts() const { return json()[partsKey]; }
    std::string_view name() const { return json()["name"].textOr(); }
    /// Empty if it has none.
    std::string_view role() const { return json()["role"].textOr(); }
};

class SceneView : public OwnerView {
public:
    static constexpr std::string_view opensKey = "opens";

    using OwnerView::OwnerView;

    /// Faulty entries are included, so that indices agree with the file's.
    std::span<const Json> objects(SceneObject::Kind kind) const;
    bool contains(SceneObject object) const { return object.index < objects(object.kind).size(); }
    std::vector<PlayerView> players() const;
    std::span<const Json> portals() const { return objects(SceneObject::Kind::Portal); }
};

/// The settings beside a sprite's picture.
class SpriteView {
public:
    static constexpr std::string_view animationsKey = "animations";
    static constexpr std::string_view variantsKey = "variants";
    static constexpr std::string_view pointsKey = "points";

    explicit SpriteView(const Json& json) : json_(&json) {}

    /// An object, by name.
    const Json& animations() const { return (*json_)[animationsKey]; }
    /// An object, by name.
    const Json& points() const { return (*json_)[pointsKey]; }
    static JsonPath animationPath(std::string_view name) { return {animationsKey, name}; }
    /// An object, by name, of objects that give a new colour for an old one.
    const Json& variants() const { return (*json_)[variantsKey]; }
    static JsonPath variantPath(std::string_view name) { return {variantsKey, name}; }

private:
    const Json* json_;
};

} // namespace footlight
