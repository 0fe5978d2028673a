#pragma once

#include "engine/project/project.h"

namespace footlight {

/// A JSON value with the file that holds it. It is false if the value is missing.
struct Written {
    const SourceFile* file = nullptr;
    const Json* json = nullptr;

    static Written of(const Item& item) { return {item.source.get(), &item.json()}; }
    explicit operator bool() const { return json && *json; }
    Written operator[](std::string_view key) const { return {file, json ? &(*json)[key] : nullptr}; }
    const Json& operator*() const;
    const Json* operator->() const { return &**this; }
};

/// From the weakest to the strongest.
enum class Origin { Default, Behaviour, Role, Own };

/// A value that a player has, and where it came from. A default is written nowhere, and so is false.
struct Sourced : Written {
    Origin origin = Origin::Default;
};

/// What a player has, given its role and behaviours. The compiler and the editor both ask here.
class Inheritance {
public:
    /// `own` is a placed player, or a role's file. Its own values are given without a file.
    Inheritance(const Project& project, const Json& own);
    /// Either may be missing: a role alone is what `spawn` makes.
    Inheritance(const Project& project, Written role, Written own) : project_(&project), role_(role), own_(own) {}

    Written role() const { return role_; }
    Written own() const { return own_; }

    /// A property, `tags`, `behaviours`, `parts` or `machine`: its own, or else what it inherits.
    Sourced value(std::string_view key) const;
    /// What it would have without a value of its own.
    Sourced inheritedValue(std::string_view key) const;
    const Json& valueOrDefault(std::string_view key) const;

    /// Those of its list that exist, once each.
    std::vector<const Item*> behaviours() const;
    /// The `vars` objects that give it variables. The first to name one fixes its type, and the last its first value.
    std::vector<Sourced> variableSources() const;
    /// The `functions` objects that give it functions. The last to name one has the one that is called.
    std::vector<Sourced> functionSources() const;
    Sourced variable(std::string_view name) const;
    Sourced inheritedVariable(std::string_view name) const;

private:
    std::vector<Sourced> sourcesOf(std::string_view key) const;

    const Project* project_;
    Written role_;
    Written own_;
};

/// What a property is where nothing sets it. Missing for any other key.
const Json& defaultValue(std::string_view key);

} // namespace footlight
