#include "engine/cues/compiler/expectations.h"

#include <algorithm>

namespace footlight {
namespace {

void checkLabelled(Symbol label, const Mention& variable, const Code& code, Findings& findings) {
    const Symbol name = code.symbols.find(variable.name);
    const auto isLabelled = [&](const Declaration& declared) { return declared.kind->hasLabel(label); };
    const auto hasIt = [&](const Declaration& player) { return player.kind->variable(name) != nullptr; };
    if (std::ranges::none_of(code.declared(NameKind::Variable, variable.name), isLabelled) &&
        std::ranges::none_of(code.declared(NameKind::Player, code.symbols[label]), hasIt))
        findings.error("no '%1' has a variable '%2'"_msg(code.symbols[label], variable.name), variable.site);
}

void checkSpawned(const Casting& role, const Mention& variable, const Code& code, Findings& findings) {
    if (!role.kind->variable(code.symbols.find(variable.name)))
        findings.error("the role '%1' has no variable '%2'"_msg(code.symbols[role.name], variable.name), variable.site);
}

} // namespace

void Expectations::expectVariable(const ValueSource& player, const Mention& variable) {
    if (player.kind == ValueSource::Kind::Labelled || player.kind == ValueSource::Kind::Spawned)
        variables_.emplace_back(player, variable);
}

void Expectations::expectType(const ValueSource& value, Type type, const Site& site) {
    if (value.kind == ValueSource::Kind::Arg)
        types_.emplace_back(value, Findings::WantedType{type, site});
}

void Expectations::checkVariables(const Code& code, Findings& findings) const {
    for (const auto& [source, variable] : variables_) {
        if (!lets.stillHolds(source))
            continue;
        if (source.kind == ValueSource::Kind::Labelled)
            checkLabelled({source.id}, variable, code, findings);
        else
            checkSpawned(code.roles[source.id], variable, code, findings);
    }
}

std::vector<Findings::WantedType> Expectations::ofArg() const {
    std::vector<Findings::WantedType> wanted;
    for (const auto& [source, type] : types_) {
        if (lets.stillHolds(source))
            wanted.push_back(type);
    }
    return wanted;
}

} // namespace footlight
