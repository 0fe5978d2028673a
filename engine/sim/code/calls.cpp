#include "engine/sim/code/calls.h"

#include "engine/base/limits.h"
#include "engine/base/strings.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/cast/z_order.h"
#include "engine/sim/code/easing.h"
#include "engine/sim/code/values.h"
#include "engine/sim/input/dialogue.h"
#include "engine/sim/input/input.h"
#include "engine/sim/machines/settling.h"
#include "engine/sim/saved.h"
#include "engine/sim/scenes/scene_assets.h"
#include "engine/sim/scenes/scenes.h"
#include "engine/sim/space/contacts.h"
#include "engine/sim/space/motion.h"
#include "engine/sim/space/portals.h"
#include "engine/sim/space/walking.h"

namespace footlight {
namespace {

using Base = Type::Base;

Value numberValue(double number) {
    return {Base::Number, number};
}

Value truthValue(bool truth) {
    return {Base::Boolean, truth ? 1.0 : 0.0};
}

Value playerValue(PlayerId player) {
    return {Base::Player, toScalar(player)};
}

double share(double value) {
    return value > 0 ? std::min(value, 1.0) : 0;
}

/// One call. If the builtin has a subject, that is its argument 0.
class Call {
public:
    Call(Runtime& runtime, const Instruction& instruction)
        : runtime_(runtime), world_(*runtime.world), instruction_(instruction),
          builtin_(static_cast<Builtin>(instruction.c.index())),
          arguments_(&runtime.program->arguments[instruction.b.index()]) {}

    std::optional<Value> perform() {
        if (builtin_ <= Builtin::Random)
            return numberValue(calculate());
        if (builtin_ <= Builtin::Translate)
            return query();
        if (builtin_ == Builtin::Spawn)
            return playerValue(spawn(runtime_, {whole(0)}, point(1)));
        if (builtin_ == Builtin::Tween)
            return numberValue(tween());
        if (builtin_ >= Builtin::Tick && !instruction_.flag)
            return read();
        if (builtin_ >= Builtin::Wait && builtin_ < Builtin::Tick) {
            beginWait();
            return std::nullopt;
        }
        instruction_.flag ? assign() : act();
        return Value();
    }

private:
    bool has(int index) const { return arguments_[index].type != Base::Nothing; }
    double number(int index) const { return runtime_.number(arguments_[index].operand); }
    int whole(int index) const { return static_cast<int>(number(index)); }
    Value& object(int index) const { return runtime_.object(arguments_[index].operand); }
    Value value(int index) const { return runtime_.valueAt(arguments_[index].operand, arguments_[index].type); }
    Slot player(int index) const { return requirePlayer(runtime_, number(index)); }
    Vec2 point(int index) const { return {number(index), number(index + 1)}; }
    bool hasSubject() const { return arguments_[0].type == Base::Player; }
    PlayerId addressee() const { return hasSubject() ? world_.cast.idOf(player(0)) : PlayerId(); }
    Stage& stage() const { return *runtime_.actor.stage; }
    const Site& site() const { return runtime_.program->sites[&instruction_ - runtime_.program->instructions.data()]; }

    double calculate() const {
        const double x = number(0);
        switch (builtin_) {
        case Builtin::Abs: return std::fabs(x);
        case Builtin::Min:
        case Builtin::Max: return extreme();
        case Builtin::Clamp: return std::max(number(1), std::min(x, number(2)));
        case Builtin::Floor: return std::floor(x);
        case Builtin::Ceil: return std::ceil(x);
        case Builtin::Round: return std::round(x);
        case Builtin::Sign: return x > 0 ? 1 : x < 0 ? -1 : 0;
        case Builtin::Sqrt:
            if (x < 0)
                fault("a negative number has no square root"_msg);
            return std::sqrt(x);
        case Builtin::Sin: return sinDegrees(x);
        case Builtin::Cos: return cosDegrees(x);
        case Builtin::Atan2: return atan2Degrees(x, number(1));
        default: return random(std::ceil(x), std::floor(number(1)));
        }
    }

    double extreme() const {
        double best = number(0);
        for (int i = 1; has(i); ++i)
            best = builtin_ == Builtin::Min ? std::min(best, number(i)) : std::max(best, number(i));
        return best;
    }

    double random(double low, double high) const {
        if (const double range = high - low; range >= 0 && range < 0x1p53)
            return low + static_cast<double>(runtime_.random->below(static_cast<std::uint64_t>(range) + 1));
        fault("there is no whole number to choose from %1 to %2"_msg(number(0), number(1)));
    }

    Value query() const {
        switch (builtin_) {
        case Builtin::Chance: return truthValue(runtime_.random->fraction() < number(0));
        case Builtin::Held: return truthValue(isHeld(world_, {whole(0)}));
        case Builtin::In: return truthValue(isIn(whole(1)));
        case Builtin::All: return all({whole(0)});
        case Builtin::Count: return numberValue(static_cast<double>(playersCalled(runtime_, {whole(0)}).present));
        case Builtin::Nearest: return playerValue(nearest(player(0), {whole(1)}));
        case Builtin::Touching: return truthValue(isTouching(runtime_, player(0), {whole(1)}));
        case Builtin::Fits: return truthValue(fitsAt(runtime_, player(0), point(1)));
        case Builtin::Hovered: return truthValue(isUnderPointer(world_, player(0)));
        case Builtin::Speaking:
            return truthValue(world_.dialogue() && world_.dialogue()->speaker == world_.cast.idOf(player(0)));
        case Builtin::HasAnimation: return truthValue(findAnimation(world_, player(0), object(1).text()) >= 0);
        case Builtin::Distance: return numberValue(distance(player(0), player(1)));
        case Builtin::Exists: return truthValue(world_.cast.exists(toPlayer(number(0))));
        case Builtin::TileAt: return numberValue(tileAt(player(0), point(1)));
        case Builtin::Len:
            return numberValue(static_cast<double>(object(0).isText() ? countCharacters(object(0).text())
                                                                      : itemsOf(object(0)).size()));
        case Builtin::Has:
            runtime_.spendBytes(itemsOf(object(0)).size());
            return truthValue(std::ranges::any_of(object(0).items(), [this, wanted = value(1)](const Value& item) {
                return equal(runtime_, item, wanted);
            }));
        default: return Value(std::string(translate(world_, object(0).text())));
        }
    }

    /// A state of the running machine comes as the complement of its index, and any other as its symbol.
    bool isIn(int state) const {
        if (state < 0)
            return runtime_.machine->find(~state) != nullptr;
        const Mind& mind = hasSubject() ? world_.cast.minds[player(0)] : runtime_.mindOf(runtime_.actor);
        return std::ranges::any_of(mind.machines, [&](const Machine& machine) {
            return std::ranges::any_of(machine.active, [&](const ActiveState& active) {
                return world_.chartOf(machine)[active.index].name.value == state;
            });
        });
    }

    Value all(Symbol label) const {
        std::vector<Value> players;
        for (const PlayerId member : playersCalled(runtime_, label).members) {
            if (world_.cast.exists(member))
                players.push_back(playerValue(member));
        }
        runtime_.spendBytes(players.size());
        return {Type(Base::Player, 1), std::move(players)};
    }

    double distance(Slot a, Slot b) const {
        return (world_.cast.properties[a].position() - world_.cast.properties[b].position()).length();
    }

    PlayerId nearest(Slot from, Symbol label) const {
        const Cast& cast = world_.cast;
        PlayerId best;
        double least = 0;
        const std::vector<PlayerId>& others = playersCalled(runtime_, label).members;
        runtime_.spendSearches(others.size());
        for (const PlayerId other : others) {
            if (!cast.exists(other) || other.slot == from ||
                cast.identities[other.slot].stage != cast.identities[from].stage)
                continue;
            if (const double away = distance(from, other.slot); !best || away < least) {
                best = other;
                least = away;
            }
        }
        return best;
    }

    int tileAt(Slot slot, Vec2 at) const {
        const TileMap* tiles = tilesOf(world_, slot);
        const Rect cell = tiles ? cellsUnder(world_, slot, {at.x, at.y, at.x, at.y}) : Rect();
        return cell.empty() ? -1 : tiles->at(cell.corner());
    }

    /// Its arguments are the start, the end, the turns so far, the length and the easing.
    double tween() const {
        const double progress = number(2) / wholeTurns(number(3));
        if (progress >= 1)
            return number(1);
        const auto easing = static_cast<Easing>(whole(4));
        const double change = number(1) - number(0);
        // Dividing last keeps whole steps whole.
        return number(0) + (easing == Easing::Linear ? change * number(2) / wholeTurns(number(3))
                                                     : change * ease(easing, progress));
    }

    SceneId scene(int index) const {
        if (number(index) == nullScalar)
            fault("there is no scene here"_msg);
        return {whole(index)};
    }

    void changeList() const {
        Value& list = object(0);
        if (builtin_ == Builtin::RemoveAt) {
            const auto position = static_cast<std::ptrdiff_t>(positionIn(itemsOf(list), number(1)));
            std::vector<Value>& items = itemsToChange(runtime_, list);
            runtime_.spendBytes(items.size() - position);
            items.erase(items.begin() + position);
            return;
        }
        if (itemsOf(list).size() >= limits::listItems)
            fault("this list is longer than the limit of %1 items"_msg(limits::listItems));
        Value item = asItemOf(world_, list.type(), value(1));
        itemsToChange(runtime_, list).push_back(std::move(item));
    }

    void act() const {
        switch (builtin_) {
        case Builtin::Add:
        case Builtin::RemoveAt: changeList(); break;
        case Builtin::Send: send(runtime_, {whole(1)}, value(2), addressee(), site()); break;
        case Builtin::Raise:
            if (runtime_.raised.size() >= limits::messages)
                fault("these messages never settle: more than %1 have been sent at once"_msg(limits::messages));
            runtime_.raised.push_back(
                {.trigger = Trigger::Message, .name = {whole(0)}, .payload = {value(1), toScalar(runtime_.self())}});
            break;
        case Builtin::Remove: dismiss(runtime_, player(0)); break;
        case Builtin::RestoreRemoved: world_.dismissed.clear(); break;
        case Builtin::ToFront:
        case Builtin::ToBack: moveToEnd(world_, player(0), builtin_ == Builtin::ToFront); break;
        case Builtin::Behind:
        case Builtin::InFrontOf: moveBeside(world_, player(0), player(1), builtin_ == Builtin::InFrontOf); break;
        case Builtin::Clip: {
            const Point corner = toPixel(point(1));
            const Point far = toPixel(point(1) + point(3));
            world_.cast.needExtras(player(0)).clip = Rect::between(corner.x, corner.y, far.x, far.y);
            break;
        }
        case Builtin::Unclip: world_.cast.needExtras(player(0)).clip = everywhere; break;
        case Builtin::Emerge: emerge(world_, player(0), {whole(1)}); break;
        case Builtin::SetTile: setTile(runtime_, player(0), toPixel(point(1)), number(3)); break;
        case Builtin::Play:
            runtime_.spendBytes(sizeof(Value) * 32);
            if (number(0) != nullScalar) {
                needSound(world_, {whole(0)});
                world_.report.sounds.push_back({{whole(0)}, share(number(1))});
            }
            break;
        case Builtin::Music: setMusic(world_, {whole(0)}, share(number(1))); break;
        case Builtin::Go: requestDeparture(world_, {scene(0)}); break;
        case Builtin::Open: runtime_.overlays.push_back({scene(0), true, number(1) != 0, site()}); break;
        case Builtin::Close: runtime_.overlays.push_back({scene(0), false, false, site()}); break;
        case Builtin::Quit: requestDeparture(world_, {}); break;
        case Builtin::ResetSaved: resetSaved(world_); break;
        default:
            appendValue(world_, world_.report.log.emplace_back(), value(0));
            runtime_.spendBytes(world_.report.log.back().size() + sizeof(Value) * 16);
        }
    }

    void beginWait() const {
        Steps& steps = *runtime_.steps;
        const bool hasLength = builtin_ == Builtin::Wait || builtin_ == Builtin::Fade;
        steps.waiting = Steps::Waiting::Turn;
        steps.dueTurn = runtime_.machine->book(hasLength ? wholeTurns(number(builtin_ == Builtin::Wait ? 0 : 1)) : 1);
        switch (builtin_) {
        case Builtin::Wait: break;
        case Builtin::Fade:
            world_.fade = {world_.fade.darkness(), share(number(0)), 0, number(1) > 0 ? wholeTurns(number(1)) : 0};
            break;
        case Builtin::WalkTo:
            if (std::isnan(number(3)) || number(3) <= 0)
                fault("the speed must be more than 0"_msg);
            steps.route = planWalk(runtime_, player(0), point(1));
            steps.walker = number(0);
            steps.speed = number(3);
            steps.waiting = Steps::Waiting::Walk;
            break;
        default:
            steps.dialogue = builtin_ == Builtin::Say
                                 ? say(world_, object(1).text(), addressee(), number(2) > 0 ? wholeTurns(number(2)) : 0)
                                 : choose();
            steps.waiting = Steps::Waiting::Dialogue;
        }
    }

    int choose() const {
        std::vector<std::string> options;
        for (int i = 0; has(i); ++i)
            options.push_back(object(i).text());
        if (std::ranges::all_of(options, &std::string::empty))
            fault("every option is empty, so nothing could be chosen"_msg);
        return ask(world_, options);
    }

    double stateTicks() const {
        if (!runtime_.machine)
            return 0;
        if (const ActiveState* active = runtime_.machine->find(runtime_.state))
            return runtime_.machine->turns - active->enteredAt;
        return std::ranges::find(runtime_.turnsOfLeft, runtime_.state, &std::pair<StateIndex, int>::first)->second;
    }

    Value read() const {
        const Payload& payload = *runtime_.payload;
        const Game& game = *world_.game;
        switch (builtin_) {
        case Builtin::Tick: return numberValue(world_.tick);
        case Builtin::StateTicks: return numberValue(stateTicks());
        case Builtin::Arg: return payload.arg;
        case Builtin::Self: return playerValue(runtime_.self());
        case Builtin::Other: return {Base::Player, payload.other};
        case Builtin::NormalX: return numberValue(payload.normal.x);
        case Builtin::NormalY: return numberValue(payload.normal.y);
        case Builtin::CameraX: return numberValue(stage().camera.x);
        case Builtin::CameraY: return numberValue(stage().camera.y);
        case Builtin::CameraFollow: return playerValue(stage().followed);
        case Builtin::PointerX: return numberValue(pointerIn(world_, stage()).x);
        case Builtin::PointerY: return numberValue(pointerIn(world_, stage()).y);
        case Builtin::PointerDown: return truthValue(world_.pointerDown);
        case Builtin::SceneName: return {Base::Scene, static_cast<double>(world_.stages[0].scene.value)};
        case Builtin::SceneWidth: return numberValue(game.scenes[stage().scene.index()].size.width);
        case Builtin::SceneHeight: return numberValue(game.scenes[stage().scene.index()].size.height);
        case Builtin::GameWidth: return numberValue(game.size.width);
        case Builtin::GameHeight: return numberValue(game.size.height);
        case Builtin::GameLocale:
            return Value(world_.locale < 0 ? "" : game.project.items(FileKind::Strings)[world_.locale].name);
        default: return numberValue(world_.soundtrack.volume);
        }
    }

    void assign() const {
        switch (builtin_) {
        case Builtin::CameraX: stage().camera.x = number(0); break;
        case Builtin::CameraY: stage().camera.y = number(0); break;
        case Builtin::CameraFollow: stage().followed = toPlayer(number(0)); break;
        case Builtin::GameLocale: world_.locale = findLocale(*world_.game, object(0).text()); break;
        default: world_.soundtrack.volume = share(number(0));
        }
    }

    Runtime& runtime_;
    WorldState& world_;
    const Instruction& instruction_;
    Builtin builtin_;
    const Argument* arguments_;
};

} // namespace

std::optional<Value> callBuiltin(Runtime& runtime, const Instruction& instruction) {
    return Call(runtime, instruction).perform();
}

int findLocale(const Game& game, std::string_view locale) {
    const auto normal = [](std::string_view name) {
        std::string folded = foldCase(name.substr(0, name.find_first_of(".@")));
        std::ranges::replace(folded, '-', '_');
        return folded;
    };
    const auto languageOf = [](const std::string& name) { return name.substr(0, name.find('_')); };
    const std::string wanted = normal(locale);
    int best = -1;
    int bestFit = 0;
    const std::span<const Item> items = game.project.items(FileKind::Strings);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::string name = normal(items[i].name);
        const int fit = name == wanted                           ? 3
                        : name == languageOf(wanted)             ? 2
                        : languageOf(name) == languageOf(wanted) ? 1
                                                                 : 0;
        if (fit > bestFit) {
            best = static_cast<int>(i);
            bestFit = fit;
        }
    }
    return best;
}

} // namespace footlight
