#include "engine/cues/builtins.h"

#include <algorithm>

namespace footlight {
namespace {

std::vector<BuiltinInfo> makeTable() {
    using B = Builtin;
    using S = BuiltinInfo::Subject;
    using enum BuiltinInfo::Form;
    using enum Type::Base;
    const Parameter value{"value", Number};
    const Parameter degrees{"degrees", Number};
    const Parameter x{.name = "x", .type = Number, .unit = Unit::X};
    const Parameter y{.name = "y", .type = Number, .unit = Unit::Y};
    const Parameter ticks{.name = "ticks", .type = Number, .unit = Unit::Ticks};
    const Parameter volume{.name = "volume", .type = Number, .fallback = "1", .unit = Unit::Share};
    const Parameter who{"who", Text, NameKind::Label};
    const Parameter player{"player", Player};
    const Parameter scene{"scene", Scene};
    const Parameter message{"message", Text, NameKind::Message};
    const Parameter payload{.name = "value", .type = Any, .fallback = "null"};
    const Parameter easing{.name = "easing",
                           .type = Text,
                           .fallback = "'linear'",
                           .choices = {"linear", "in", "out", "in_out", "back", "bounce"}};
    constexpr bool repeats = true;
    // clang-format off
    return {
        {B::Abs, "abs", Function, S::None, Number, {value}, "A number without its sign."_msg, "let speed = abs(vx)"},
        {B::Min, "min", Function, S::None, Number, {value, value}, "The smallest of two or more numbers."_msg, "vy = min(vy, 6)", repeats},
        {B::Max, "max", Function, S::None, Number, {value, value}, "The largest of two or more numbers."_msg, "x = max(x, 0)", repeats},
        {B::Clamp, "clamp", Function, S::None, Number, {value, {"low", Number}, {"high", Number}}, "A number, kept from low to high."_msg, "x = clamp(x, 0, 320)"},
        {B::Floor, "floor", Function, S::None, Number, {value}, "Rounds down."_msg, "let column = floor(x / 16)"},
        {B::Ceil, "ceil", Function, S::None, Number, {value}, "Rounds up."_msg, "let rows = ceil(y / 16)"},
        {B::Round, "round", Function, S::None, Number, {value}, "Rounds to the nearest whole number; halves go away from zero."_msg, "x = round(x)"},
        {B::Sign, "sign", Function, S::None, Number, {value}, "-1, 0 or 1, as the number is negative, zero or positive."_msg, "vx = sign(pointer.x - x)"},
        {B::Sqrt, "sqrt", Function, S::None, Number, {value}, "The square root."_msg, "let speed = sqrt(vx * vx + vy * vy)"},
        {B::Sin, "sin", Function, S::None, Number, {degrees}, "The sine of an angle in degrees."_msg, "y = 100 + 8 * sin(tick * 4)"},
        {B::Cos, "cos", Function, S::None, Number, {degrees}, "The cosine of an angle in degrees."_msg, "vx = 2 * cos(angle)"},
        {B::Atan2, "atan2", Function, S::None, Number, {{"y", Number}, {"x", Number}}, "The angle of a direction, in degrees clockwise from the right."_msg, "angle = atan2(vy, vx)"},
        {B::Random, "random", Function, S::None, Number, {{"low", Number}, {"high", Number}}, "A whole number from low to high, both included."_msg, "x = random(0, 319)"},
        {B::Chance, "chance", Function, S::None, Boolean, {{.name = "share", .type = Number, .unit = Unit::Share}}, "True for this share of the time, from 0 to 1."_msg, "flip_x = chance(0.5)"},
        {B::Held, "held", Function, S::None, Boolean, {{"input", Text, NameKind::Input}}, "Whether an input or key is down."_msg, "vx = held('right') ? 2 : 0"},
        {B::In, "in", Function, S::Machine, Boolean, {{"state", Text, NameKind::State}}, "Whether a state is active."_msg, "visible = in('idle')"},
        {B::All, "all", Function, S::None, Type(Player, 1), {who}, "The scene's players with this name, role or tag, in turn order."_msg, "let foes = all('foe')"},
        {B::Count, "count", Function, S::None, Number, {who}, "How many of the scene's players have this name, role or tag."_msg, "let left_over = count('foe')"},
        {B::Nearest, "nearest", Function, S::Player, Player, {who}, "The nearest other player with this name, role or tag, or null."_msg, "let prey = nearest('foe')"},
        {B::Touching, "touching", Function, S::Player, Boolean, {who}, "Whether its box overlaps, or is stopped by, such a player, a zone or 'wall'."_msg, "opacity = touching('foe') ? 0.5 : 1"},
        {B::Fits, "fits", Function, S::Player, Boolean, {x, y}, "Whether it could stand at a point without being in a wall or a solid player."_msg, "flip_x = not fits(x + 1, y)"},
        {B::Hovered, "hovered", Function, S::Player, Boolean, {}, "Whether the pointer is on its picture."_msg, "frame = hovered() ? 1 : 0"},
        {B::Speaking, "speaking", Function, S::Player, Boolean, {}, "Whether its speech bubble is on the screen."_msg, "frame = speaking() ? 1 : 0"},
        {B::HasAnimation, "has_animation", Function, S::Player, Boolean, {{"name", Text}}, "Whether its sprite has an animation of this name."_msg, "visible = has_animation('walk')"},
        {B::Distance, "distance", Function, S::Player, Number, {player}, "Pixels from its origin to another player's."_msg, "visible = distance(hero) < 50"},
        {B::Exists, "exists", Function, S::None, Boolean, {player}, "Whether a player is there: not null, and not removed."_msg, "visible = exists(hero)"},
        {B::TileAt, "tile_at", Function, S::Player, Number, {x, y}, "The frame number of its tile at a point of the scene, or -1."_msg, "let ground = tile_at(hero.x, hero.bottom)"},
        {B::Len, "len", Function, S::None, Number, {{"list", Any}}, "The number of items in a list, or of characters in a text."_msg, "let size = len(game.bag)"},
        {B::Has, "has", Function, S::List, Boolean, {{"item", Any}}, "Whether a list holds this item."_msg, "visible = game.bag.has('key')"},
        {B::Markup, "markup", Function, S::None, Markup, {{"text", Text}}, "Lets the [tags] in a text take effect when it is shown."_msg, "text = markup(game.bag[0])"},
        {B::Translate, "translate", Function, S::None, Text, {{"text", Text}}, "A text in the current language, or as it is if it has no translation."_msg, "log(translate('key'))"},

        {B::Add, "add", Action, S::List, Nothing, {{"item", Any}}, "Adds an item to the end of a list."_msg, "game.bag.add('key')"},
        {B::RemoveAt, "remove_at", Action, S::List, Nothing, {{"index", Number}}, "Takes an item out of a list. The first has index 0."_msg, "game.bag.remove_at(0)"},
        {B::Send, "send", Action, S::Machine, Nothing, {message, payload}, "Sends a message to every machine, or to one player's. It arrives after this phase of the tick."_msg, "send('scored', 10)"},
        {B::Raise, "raise", Action, S::None, Nothing, {message, payload}, "Sends a message to this machine alone, before anything else happens."_msg, "raise('scored')"},
        {B::Spawn, "spawn", Action, S::None, Player, {{"role", Role}, x, y}, "Adds a player of a role in front of the others, and gives it."_msg, "spawn('bat', x, y)"},
        {B::Remove, "remove", Action, S::Player, Nothing, {}, "Takes a player out of the scene."_msg, "remove()"},
        {B::ToFront, "to_front", Action, S::Player, Nothing, {}, "Draws it in front of the rest of its layer."_msg, "to_front()"},
        {B::ToBack, "to_back", Action, S::Player, Nothing, {}, "Draws it behind the rest of its layer."_msg, "to_back()"},
        {B::Behind, "behind", Action, S::Player, Nothing, {player}, "Draws it directly behind another player, in that player's layer."_msg, "behind(hero)"},
        {B::InFrontOf, "in_front_of", Action, S::Player, Nothing, {player}, "Draws it directly in front of another player, in that player's layer."_msg, "in_front_of(hero)"},
        {B::Clip, "clip", Action, S::Player, Nothing, {x, y, {"width", Number}, {"height", Number}}, "Draws only what of it lies within a rectangle of the scene."_msg, "clip(0, 0, 160, 240)"},
        {B::Unclip, "unclip", Action, S::Player, Nothing, {}, "Draws all of it again."_msg, "unclip()"},
        {B::Emerge, "emerge", Action, S::Player, Nothing, {{"portal", Text, NameKind::Portal}}, "Puts it just beyond a portal, hidden, to walk in."_msg, "emerge('door')"},
        {B::SetTile, "set_tile", Action, S::Player, Nothing, {{"column", Number}, {"row", Number}, {"frame", Number}}, "Changes one of its tiles. -1 empties it."_msg, "set_tile(3, 0, -1)"},
        {B::Play, "play", Action, S::None, Nothing, {{"sound", Sound}, volume}, "Plays a sound once."_msg, "play('thud')"},
        {B::Music, "music", Action, S::None, Nothing, {{"sound", Sound}, volume}, "Loops a sound in place of the current music. null stops it."_msg, "music('theme')"},
        {B::Go, "go", Action, S::None, Nothing, {scene}, "Builds a scene anew at the end of this tick, in place of the current one."_msg, "go('hall')"},
        {B::Open, "open", Action, S::None, Nothing, {scene, {.name = "pause", .type = Boolean, .fallback = "false"}}, "Shows a scene over the current one. With pause, those beneath stand still."_msg, "open('hall', true)"},
        {B::Close, "close", Action, S::None, Nothing, {scene}, "Ends a scene that is open over the current one."_msg, "close('hall')"},
        {B::Quit, "quit", Action, S::None, Nothing, {}, "Ends the game after this tick."_msg, "quit()"},
        {B::ResetSaved, "reset_saved", Action, S::None, Nothing, {}, "Gives every saved variable its first value again."_msg, "reset_saved()"},
        {B::RestoreRemoved, "restore_removed", Action, S::None, Nothing, {}, "Players that have stayed removed are there again when their scenes are next built."_msg, "restore_removed()"},
        {B::Log, "log", Action, S::None, Nothing, {{"value", Any}}, "Writes a value to the log."_msg, "log('at {x}, {y}')"},

        {B::Wait, "wait", TimedAction, S::None, Nothing, {ticks}, "Waits for a number of ticks."_msg, "wait(0.5s)"},
        {B::Tween, "tween", TimedAction, S::Machine, Nothing, {{"what", Text, NameKind::Variable}, {"to", Number}, ticks, easing}, "Changes a property or variable smoothly. It may also be 'game.NAME', 'scene.NAME' or 'camera.x'."_msg, "tween('x', 200, 1s, 'out')"},
        {B::WalkTo, "walk_to", TimedAction, S::Player, Nothing, {x, y, {"speed", Number}}, "Walks to a point. A blocked player goes round walls, to the nearest point that it can reach."_msg, "walk_to(pointer.x, pointer.y, 1.5)"},
        {B::Fade, "fade", TimedAction, S::None, Nothing, {{.name = "darkness", .type = Number, .unit = Unit::Share}, ticks}, "Darkens the screen, from 0, clear, to 1, black. It lasts across scenes."_msg, "fade(1, 0.5s)"},
        {B::Say, "say", TimedAction, S::Machine, Nothing, {{"text", Markup}, {.name = "ticks", .type = Number, .fallback = "0", .unit = Unit::Ticks}}, "Shows a dialogue box, or a speech bubble over a player, for a time or else until a key or click."_msg, "say('Ahoy!')"},
        {B::Choose, "choose", TimedAction, S::None, Number, {{"option", Markup}}, "Asks for one of the options, and gives its index from 0. An empty option is hidden."_msg, "let answer = choose('Yes', 'No')", repeats},

        {B::Tick, "tick", Value, S::None, Number, {}, "The ticks since the game began."_msg, "visible = tick % 30 < 15"},
        {B::StateTicks, "state_ticks", Value, S::None, Number, {}, "The ticks that this state has lasted: 1 in its first update."_msg, "scale = 1 + state_ticks / 60"},
        {B::Arg, "arg", Value, S::None, Any, {}, "The value of the message that is being heard."_msg, "game.score += arg"},
        {B::Self, "self", Value, S::None, Player, {}, "The player that owns this code."_msg, "camera.follow = self"},
        {B::Other, "other", Value, S::None, Player, {}, "The player that was met, or that sent the message; otherwise null."_msg, "other.remove()"},
        {B::NormalX, "normal_x", Value, S::None, Number, {}, "In a hit: -1 or 1, pointing away from what stopped the player at its side; otherwise 0."_msg, "vx = normal_x * 2"},
        {B::NormalY, "normal_y", Value, S::None, Number, {}, "In a hit: -1 for a floor, 1 for a ceiling; otherwise 0."_msg, "vy = normal_y * 4"},
        {B::CameraX, "camera.x", Setting, S::None, Number, {}, "The scene's x at the left of the screen."_msg, "camera.x += 1"},
        {B::CameraY, "camera.y", Setting, S::None, Number, {}, "The scene's y at the top of the screen."_msg, "camera.y = 0"},
        {B::CameraFollow, "camera.follow", Setting, S::None, Player, {}, "The player that is centred, within the scene's size, at the end of each tick; or null."_msg, "camera.follow = hero"},
        {B::PointerX, "pointer.x", Value, S::None, Number, {}, "The pointer's x in the scene."_msg, "x = pointer.x"},
        {B::PointerY, "pointer.y", Value, S::None, Number, {}, "The pointer's y in the scene."_msg, "y = pointer.y"},
        {B::PointerDown, "pointer.down", Value, S::None, Boolean, {}, "Whether the pointer's button is down."_msg, "visible = pointer.down"},
        {B::SceneName, "scene.name", Value, S::None, Scene, {}, "The current scene, whatever is open over it."_msg, "go(scene.name)"},
        {B::SceneWidth, "scene.width", Value, S::None, Number, {}, "The width of this scene."_msg, "x = scene.width / 2"},
        {B::SceneHeight, "scene.height", Value, S::None, Number, {}, "The height of this scene."_msg, "y = scene.height"},
        {B::GameWidth, "game.width", Value, S::None, Number, {}, "The width of the screen."_msg, "x = camera.x + game.width"},
        {B::GameHeight, "game.height", Value, S::None, Number, {}, "The height of the screen."_msg, "y = camera.y + game.height"},
        {B::GameLocale, "game.locale", Setting, S::None, Text, {}, "The translation in use, or '' for the game's own language."_msg, "game.locale = 'de'"},
        {B::GameVolume, "game.volume", Setting, S::None, Number, {}, "The volume of all sound, from 0 to 1."_msg, "game.volume = 0.5"},
    };
    // clang-format on
}

} // namespace

std::span<const BuiltinInfo> builtins() {
    static const std::vector<BuiltinInfo> table = makeTable();
    return table;
}

const BuiltinInfo& describe(Builtin builtin) {
    return builtins()[static_cast<std::size_t>(builtin)];
}

const BuiltinInfo* findBuiltin(std::string_view name) {
    const auto found = std::ranges::find(builtins(), name, &BuiltinInfo::name);
    return found == builtins().end() ? nullptr : &*found;
}

std::span<const TriggerInfo> triggers() {
    using A = TriggerInfo::Argument;
    using N = NameKind;
    // clang-format off
    static const std::vector<TriggerInfo> table{
        {Trigger::Always, "", A::None, N::None, "As soon as its condition holds. That is tried in each tick, and after every event."_msg, ""},
        {Trigger::Press, "press", A::Name, N::Input, "An input, a key or 'any' goes down."_msg, "press space"},
        {Trigger::Release, "release", A::Name, N::Input, "An input, a key or 'any' goes up."_msg, "release space"},
        {Trigger::Click, "click", A::OptionalName, N::Zone, "The pointer is pressed on this player's picture. For a director: in a zone, or anywhere, if no player took the click."_msg, "click"},
        {Trigger::After, "after", A::Ticks, N::None, "Once, when this state has lasted so long."_msg, "after 1.5s"},
        {Trigger::Every, "every", A::Ticks, N::None, "Again and again, with this long between, while this state lasts."_msg, "every 10"},
        {Trigger::Message, "message", A::Name, N::Message, "A message is sent or raised. 'arg' is its value and 'other' its sender."_msg, "message scored"},
        {Trigger::Hit, "hit", A::Name, N::Label, "Its box begins to overlap, or is stopped by, a player (by name, role or tag), a zone or 'wall'."_msg, "hit foe"},
        {Trigger::Part, "part", A::Name, N::Label, "Such a contact ends."_msg, "part foe"},
        {Trigger::Portal, "portal", A::Name, N::Portal, "The player has gone wholly through a portal."_msg, "portal door"},
        {Trigger::Done, "done", A::None, N::None, "This state's steps have ended, or it has reached a final state."_msg, "done"},
        {Trigger::AnimationEnd, "animation_end", A::None, N::None, "An animation that does not loop, or a typewriter, has ended."_msg, "animation_end"},
    };
    // clang-format on
    return table;
}

const TriggerInfo* findTrigger(std::string_view word) {
    const auto found = std::ranges::find(triggers(), word, &TriggerInfo::word);
    return found == triggers().end() ? nullptr : &*found;
}

} // namespace footlight
