#include "engine/project/inheritance.h"

#include "engine/project/properties.h"
#include "engine/project/views.h"

#include <algorithm>

namespace footlight {
namespace {

Written roleOf(const Project& project, const Json& player) {
    const std::string_view name = PlayerView(player).role();
    const Item* role = name.empty() ? nullptr : project.find(FileKind::Role, name);
    return role ? Written::of(*role) : Written();
}

} // namespace

const Json& Written::operator*() const {
    static const Json missing;
    return json ? *json : missing;
}

Inheritance::Inheritance(const Project& project, const Json& own)
    : Inheritance(project, roleOf(project, own), {nullptr, &own}) {}

Sourced Inheritance::value(std::string_view key) const {
    const Written own = own_[key];
    return own ? Sourced{own, Origin::Own} : inheritedValue(key);
}

Sourced Inheritance::inheritedValue(std::string_view key) const {
    // A player that sets a frame of its own means it, whatever its role would play.
    if (key == "animation" && own_["frame"])
        return {};
    const Written fromRole = role_[key];
    return fromRole ? Sourced{fromRole, Origin::Role} : Sourced();
}

const Json& Inheritance::valueOrDefault(std::string_view key) const {
    const Sourced found = value(key);
    return found ? *found : defaultValue(key);
}

std::vector<const Item*> Inheritance::behaviours() const {
    std::vector<const Item*> found;
    const Sourced names = value(PlayerView::behavioursKey);
    for (const Json& name : names->items) {
        const Item* behaviour = project_->find(FileKind::Behaviour, name.textOr());
        if (behaviour && std::ranges::count(found, behaviour) == 0)
            found.push_back(behaviour);
    }
    return found;
}

std::vector<Sourced> Inheritance::variableSources() const {
    return sourcesOf(OwnerView::variablesKey);
}

std::vector<Sourced> Inheritance::functionSources() const {
    return sourcesOf(OwnerView::functionsKey);
}

std::vector<Sourced> Inheritance::sourcesOf(std::string_view key) const {
    std::vector<Sourced> sources;
    const auto add = [&](Written owner, Origin origin) {
        if (const Written members = owner[key])
            sources.push_back({members, origin});
    };
    for (const Item* behaviour : behaviours())
        add(Written::of(*behaviour), Origin::Behaviour);
    add(role_, Origin::Role);
    add(own_, Origin::Own);
    return sources;
}

Sourced Inheritance::variable(std::string_view name) const {
    const Written own = own_[OwnerView::variablesKey][name];
    return own ? Sourced{own, Origin::Own} : inheritedVariable(name);
}

Sourced Inheritance::inheritedVariable(std::string_view name) const {
    Sourced strongest;
    for (const Sourced& source : variableSources()) {
        if (source.origin != Origin::Own && source[name])
            strongest = {source[name], source.origin};
    }
    return strongest;
}

const Json& defaultValue(std::string_view key) {
    static const Json defaults = [] {
        Json all = Json::object();
        for (const PropertyInfo& property : properties()) {
            if (!property.field.defaultJson.empty())
                all.set(property.field.key, *parseJson(property.field.defaultJson));
        }
        return all;
    }();
    return defaults[key];
}

} // namespace footlight
