#include "engine/cues/compiler/expectations.h"

#include <algorithm>

namespace footlight {
namespace {

using enum Type::Base;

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

bool mayDoFor(Type sent, Type wanted) {
    // Any list does if it is empty.
    return sent == wanted || sent == Any || (sent.isList() && wanted.isList()) ||
           (sent == Null && (wanted == Player || wanted.isAsset())) || (sent.isAsset() && wanted == Text);
}

} // namespace

void Expectations::expectVariable(const Provenance& player, const Mention& variable) {
    if (player.kind != Provenance::Kind::Unknown)
        expectations_.push_back({player, variable});
}

void Expectations::expectType(const Provenance& value, Type type, const Site& site) {
    if (value.kind == Provenance::Kind::Arg)
        expectations_.push_back({value, {"", site}, type});
}

Provenance Expectations::heldByLet(Provenance first) {
    if (first.kind == Provenance::Kind::Unknown || first.let >= 0)
        return {};
    first.let = static_cast<int>(assignedLets_.size());
    assignedLets_.push_back(false);
    return first;
}

void Expectations::noteAssigned(const Provenance& target) {
    if (target.let >= 0)
        assignedLets_[target.let] = true;
}

void Expectations::check(const Code& code, Findings& findings) const {
    for (const auto& [provenance, variable, type] : expectations_) {
        if (provenance.kind == Provenance::Kind::Labelled && stillHolds(provenance))
            checkLabelled({provenance.id}, variable, code, findings);
        else if (provenance.kind == Provenance::Kind::Spawned && stillHolds(provenance))
            checkSpawned(code.roles[provenance.id], variable, code, findings);
    }
}

void Expectations::checkCue(const Cue& cue, const Expectations& condition, const Expectations& actions,
                            const Code& code, Findings& findings) {
    const bool knowsOther = cue.trigger == Trigger::Hit || cue.trigger == Trigger::Part;
    const bool knowsArg = cue.trigger == Trigger::Message && !condition.comparesArg_ && !actions.comparesArg_;
    for (const Expectations* routine : {&condition, &actions}) {
        for (const auto& [provenance, variable, type] : routine->expectations_) {
            if (provenance.kind == Provenance::Kind::Other && knowsOther && routine->stillHolds(provenance))
                checkLabelled(cue.name, variable, code, findings);
            else if (provenance.kind == Provenance::Kind::Arg && knowsArg && routine->stillHolds(provenance))
                findings.argUses.push_back({cue.name, type, variable.site});
        }
    }
}

void checkMessageValues(const Code& code, Findings& findings) {
    for (const Findings::ArgUse& use : findings.argUses) {
        // A message that no cue sends may come from a program.
        const auto sent = findings.sentTypes.find(use.message);
        if (sent == findings.sentTypes.end() ||
            std::ranges::any_of(sent->second, [&](Type type) { return mayDoFor(type, use.type); }))
            continue;
        const std::string& message = code.symbols[use.message];
        const Type carried = *sent->second.begin();
        findings.error(
            carried == Null
                ? "expected %1, but the message '%2' is sent without a value"_msg(describe(use.type), message)
                : "expected %1, but the message '%2' carries %3"_msg(describe(use.type), message, describe(carried)),
            use.site);
    }
}

} // namespace footlight
