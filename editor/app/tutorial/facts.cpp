#include "editor/app/tutorial/facts.h"

#include "editor/cues/code/tokens.h"
#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "engine/project/views.h"

namespace footlight::tutorial {
namespace {

constexpr double elbowRoom = 32;

bool anyWithin(const Json& value, const std::function<bool(const Json&)>& fits) {
    return fits(value) || std::ranges::any_of(value.items, [&](const Json& item) { return anyWithin(item, fits); });
}

bool holdsWord(const Json& code, std::string_view word) {
    const QString text = toQt(code.textOr());
    return std::ranges::any_of(tokenize(text, CodeKind::Statement),
                               [&](const CodeToken& token) { return token.in(text) == toQt(word); });
}

Vec2 placeOf(const Inheritance& player) {
    return {player.value("x")->numberOr(0), player.value("y")->numberOr(0)};
}

double distanceBetween(Vec2 a, Vec2 b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

} // namespace

Facts::Facts(Studio& studio) : studio_(studio), project_(studio.document().project()) {}

const Json& Facts::settings() const {
    const Item* item = project_.settings();
    return *(item ? Written::of(*item) : Written());
}

const Json& Facts::scene() const {
    const Item* item = project_.find(FileKind::Scene, settings()["start"].textOr());
    return *(item ? Written::of(*item) : Written());
}

std::vector<std::size_t> Facts::indicesOf(std::string_view player) const {
    std::vector<std::size_t> indices;
    std::size_t index = 0;
    for (const PlayerView& placed : SceneView(scene()).players()) {
        if (placed.name() == player || placed.role() == player ||
            Inheritance(project_, placed.json()).value("sprite")->textOr() == player)
            indices.push_back(index);
        ++index;
    }
    return indices;
}

std::vector<Inheritance> Facts::players(std::string_view player) const {
    std::vector<Inheritance> found;
    for (const std::size_t index : indicesOf(player))
        found.emplace_back(project_, SceneView(scene()).objects(SceneObject::Kind::Player)[index]);
    return found;
}

bool Facts::standsApart(std::string_view player, std::string_view other) const {
    const std::vector<Inheritance> others = players(other);
    return std::ranges::any_of(players(player), [&](const Inheritance& one) {
        return others.empty() || distanceBetween(placeOf(one), placeOf(others.front())) >= elbowRoom;
    });
}

bool Facts::isNearTop(std::string_view player) const {
    return std::ranges::any_of(players(player), [](const Inheritance& one) { return placeOf(one).y < 2 * elbowRoom; });
}

bool Facts::hasBehaviour(std::string_view player, std::string_view behaviour) const {
    return std::ranges::any_of(players(player), [&](const Inheritance& one) {
        return std::ranges::count(one.behaviours(), behaviour, &Item::name) > 0;
    });
}

bool Facts::hasSetting(std::string_view player, std::string_view variable,
                       const std::function<bool(const Json&)>& fits) const {
    return std::ranges::any_of(players(player), [&](const Inheritance& one) { return fits(*one.variable(variable)); });
}

bool Facts::hasRuleForHero(std::string_view player, std::string_view word) const {
    std::vector<std::string> triggers{"hit hero"};
    for (const Inheritance& hero : players("hero"))
        triggers.push_back("hit " + hero.own()["name"]->text);
    const auto isSuchRule = [&](const Json& cue) {
        return std::ranges::count(triggers, cue["on"].textOr()) > 0 &&
               (word.empty() || anyWithin(cue["do"], [&](const Json& code) { return holdsWord(code, word); }));
    };
    return std::ranges::any_of(players(player), [&](const Inheritance& one) {
        return anyWithin(*one.value(OwnerView::machineKey), isSuchRule);
    });
}

bool Facts::hasRuleWithSound(std::string_view player) const {
    return std::ranges::any_of(project_.items(FileKind::Sound),
                               [&](const Item& sound) { return hasRuleForHero(player, sound.name); });
}

int Facts::paintedCells() const {
    int cells = -1;
    for (const PlayerView& player : SceneView(scene()).players()) {
        for (const Json& row : player.json()[PlayerView::tilesKey].items) {
            const auto painted =
                std::ranges::count_if(row.items, [](const Json& cell) { return cell.numberOr(-1) >= 0; });
            cells = std::max(cells, 0) + static_cast<int>(painted);
        }
    }
    return cells;
}

std::size_t Facts::keysOf(std::string_view track) const {
    std::size_t most = 0;
    for (const Json& sequence : scene()["sequences"].items) {
        for (const Json& one : sequence["tracks"].items) {
            if (one["what"].textOr() == track)
                most = std::max(most, one["keys"].items.size());
        }
    }
    return most;
}

bool Facts::hasOpeningSequence() const {
    return std::ranges::any_of(scene()["sequences"].items,
                               [](const Json& sequence) { return sequence["starts"].booleanOr(false); });
}

bool Facts::hasSpeakersLine() const {
    return anyWithin(SceneView(scene()).machine(),
                     [](const Json& step) { return step["speaker"] || holdsWord(step, "speak"); });
}

bool Facts::hasQuestion() const {
    return anyWithin(SceneView(scene()).machine(), [](const Json& step) { return step["options"].items.size() > 1; });
}

const World* Facts::run() const {
    return studio_.debugging().liveWorld();
}

double Facts::distanceGone(std::string_view player) const {
    for (const Inheritance& placed : players(player)) {
        if (const PlayerId live = run() ? run()->find(placed.own()["name"]->text) : PlayerId())
            return distanceBetween(placeOf(placed),
                                   {run()->number(live, Property::X), run()->number(live, Property::Y)});
    }
    return 0;
}

bool Facts::isHurt(std::string_view player) const {
    return std::ranges::any_of(players(player), [&](const Inheritance& placed) {
        const PlayerId live = run() ? run()->find(placed.own()["name"]->text) : PlayerId();
        return live && run()->variables(Owner::of(live))["health"].numberOr(0) < placed.variable("health")->numberOr(0);
    });
}

bool Facts::hasScored() const {
    return run() && run()->variables(Owner::game())["score"].numberOr(0) > 0;
}

} // namespace footlight::tutorial
