// Texts, their translations and the log.

#include "engine/sim/code/calls.h"
#include "engine/sim/code/formatting.h"
#include "engine/sim/code/locales.h"

namespace footlight {
namespace {

/// What a line of the log costs besides its text.
constexpr std::size_t logLineBytes = 512;

} // namespace

Value builtin::markup(const Call& call) {
    return translate(call);
}

Value builtin::translate(const Call& call) {
    return Value(std::string(footlight::translate(call.world, call.object(0).text())));
}

Value builtin::gameLocale(const Call& call) {
    WorldState& world = call.world;
    if (call.assigns())
        world.locale = findLocale(*world.game, call.object(0).text());
    return Value(world.locale < 0 ? "" : world.game->project.items(FileKind::Strings)[world.locale].name);
}

void builtin::log(const Call& call) {
    std::string& line = call.world.report.log.emplace_back();
    appendValue(call.world, line, call.value(0));
    call.runtime.spendBytes(line.size() + logLineBytes);
}

} // namespace footlight
