#include "editor/ui/studio/debugging.h"

#include "editor/document/document.h"

namespace footlight {

Debugging::Debugging(Document& document) : breakpoints_(document), neverRan_(document) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (breakpoints_.follow(change))
            emit breakpointsChanged();
        if (neverRan_.follow(change))
            emit rehearsalChanged();
    });
}

void Debugging::showRehearsal(std::vector<JsonPlace> neverRan, Squares trodden) {
    if (neverRan == neverRan_.places() && trodden == trodden_)
        return;
    neverRan_.set(std::move(neverRan));
    trodden_ = std::move(trodden);
    emit rehearsalChanged();
}

void Debugging::setLiveWorld(const World* world) {
    liveWorld_ = world;
    emit liveWorldChanged();
}

void Debugging::watchPlayer(PlayerId player) {
    if (std::exchange(watchedPlayer_, player) != player)
        emit watchedPlayerChanged();
}

bool Debugging::hasBreakpoint(const JsonPlace& place) const {
    return std::ranges::find(breakpoints(), place) != breakpoints().end();
}

void Debugging::setBreakpoint(const JsonPlace& place, bool wanted) {
    if (hasBreakpoint(place) == wanted)
        return;
    std::vector<JsonPlace> places = breakpoints();
    if (wanted)
        places.push_back(place);
    else
        std::erase(places, place);
    breakpoints_.set(std::move(places));
    emit breakpointsChanged();
}

} // namespace footlight
