#include "engine/audio/tune.h"
#include "engine/project/emitter_fields.h"
#include "engine/project/project.h"
#include "engine/project/properties.h"
#include "engine/project/schema_pool.h"
#include "engine/project/sequence_view.h"
#include "engine/project/touch_screen.h"

#include <algorithm>
#include <climits>

namespace footlight {
namespace {

constexpr bool required = true;

/// Every key of every file.
class Tables : private SchemaPool {
public:
    Tables() {
        describeMachines();
        describeGame();
        describeScenes();
        describeImages();
        file(FileKind::Emitter, object("emitter", emitterFields(*this)));
        describeSounds();
        describeFonts();
        describeTakes();
    }

    std::vector<const Schema*> objects;
    std::array<const Schema*, fileKindCount> byKind{};

private:
    Schema* declare(std::string_view title) {
        Schema* schema = add({.shape = Shape::Object, .title = title});
        objects.push_back(schema);
        return schema;
    }

    const Schema* define(Schema* schema, std::vector<Field> fields) {
        schema->fields = std::move(fields);
        schema->fields.push_back({"note", text_, "A remark for people. It does not change play."_msg});
        schema->fields.push_back(
            {"editor", anyObject_, "What the editor remembers, such as a diagram's positions."_msg});
        return schema;
    }

    const Schema* object(std::string_view title, std::vector<Field> fields) {
        return define(declare(title), std::move(fields));
    }

    void file(FileKind kind, const Schema* schema) { byKind[static_cast<std::size_t>(kind)] = schema; }

    // clang-format off
    void describeMachines() {
        Schema* machine = declare("machine");
        Schema* state = declare("state");
        Schema* cue = declare("cue");
        Schema* action = add({.shape = Shape::OneOf});
        const Schema* actions = listOf(action);
        const Schema* targets = oneOf({name(NameKind::State), listOf(name(NameKind::State))});
        const Field body{"do", actions, "The actions of each pass."_msg, "", required};
        action->alternatives = {
            of(Shape::Statement),
            object("if", {
                {"if", expression_, "The condition."_msg, "", required},
                {"then", actions, "The actions if it holds."_msg, "", required},
                {"else", actions, "The actions if it does not."_msg}}),
            object("repeat", {
                {"repeat", expression_, "The number of passes."_msg, "", required},
                {"as", text_, "A name for the number of the pass, from 0."_msg}, body}),
            object("each", {
                {"each", expression_, "A list. There is one pass for each item that it has at the start."_msg, "", required},
                {"as", text_, "A name for the item."_msg}, body}),
            object("while", {{"while", expression_, "There is another pass for as long as this holds."_msg, "", required}, body}),
            object("together", {{"together", listOf(actions), "Lists of steps that run side by side. It ends with the last of them."_msg, "", required}}),
            object("choose", {
                {"choose", expression_, "The question, which stays above the answers. It may be empty."_msg, "", required},
                {"speaker", name(NameKind::Speaker), "Who asks it."_msg},
                {"mood", name(NameKind::Mood), "One of that speaker's moods."_msg},
                {"options", listOf(object("answer", {
                    {"text", expression_, "What the answer says."_msg, "", required},
                    {"if", expression_, "It is offered only if this holds."_msg},
                    {"do", actions, "The steps that follow from it."_msg}})), "The answers."_msg, "", required}}),
        };
        functions_ = {"functions", mapOf(NameKind::Function, object("function", {
            {"do", actions, "Its actions. 'return' ends it, and may give a value."_msg},
            {"with", listOf(text_), "Its parameters, each with the default that fixes its type, such as \"amount = 1\"."_msg}})),
            "Lists of actions that code can call by name."_msg};
        define(cue, {
            {"on", of(Shape::Trigger), "The trigger. Without one, the cue is taken as soon as its condition holds."_msg},
            {"if", expression_, "The cue is taken only if this holds."_msg},
            {"do", actions, "Actions, run between leaving the old states and entering the new."_msg},
            {"to", targets, "The state to go to, or several in different regions of a parallel state."_msg},
            {"reenter", flag_, "Leaves and enters the cue's own state even when going to a state inside it."_msg, "false"}});
        const std::vector<Field> shared{
            {"enter", actions, "Actions run on entry."_msg},
            {"update", actions, "Actions run in each tick while it is active."_msg},
            {"leave", actions, "Actions run on exit."_msg},
            {"steps", actions, "Actions run in order while it is active. Only here may an action take time."_msg},
            {"cues", listOf(cue), "Its rules. The first that fits is taken, and those of inner states come first."_msg},
            {"states", listOf(state), "The states inside it."_msg},
            {"initial", targets, "The inner state to start in, if not the first. For a history, where to go the first time."_msg},
            {"parallel", flag_, "All of its inner states are active at once."_msg, "false"}};
        machine_ = define(machine, shared);
        std::vector<Field> fields{{"name", text_, "Any text, unique within its machine."_msg, "", required}};
        fields.insert(fields.end(), shared.begin(), shared.end());
        fields.push_back({"history", choice({"shallow", "deep"}), "Going here returns to the inner state, or to all the nested states, that its parent was last in."_msg});
        fields.push_back({"final", flag_, "Reaching it makes its parent done."_msg, "false"});
        define(state, fields);
    }

    void describeGame() {
        Schema* game = declare("game");
        const Schema* dialogue = object("dialogue", {
            {"rect", rect(), "Where the box stands on the screen. It grows upward if it must. By default it lies along the bottom."_msg},
            {"padding", integer(0, limits::stageSide), "Pixels between the box's edge and its text."_msg, "6"},
            {"color", color_, "The colour of the text."_msg, "\"#f4f0e4\""},
            {"background", color_, "The colour of the box."_msg, "\"#1c1a2e\""},
            {"border", color_, "The colour of its edge."_msg, "\"#c8c0d8\""},
            {"highlight", color_, "The colour of the chosen option."_msg, "\"#ffd866\""},
            {"frame", nameOrNull(NameKind::Sprite), "A sprite that is cut in thirds both ways and tiled, in place of background and border."_msg, "null"},
            describe(Property::Font).field,
            describe(Property::FontSize).field,
            {"typewriter", describe(Property::Typewriter).field.schema, "Ticks for each character to appear. 0 shows all at once."_msg, "0"},
            {"skip", name(NameKind::Input), "While this is held, lines rush by until there is something to answer."_msg},
            {"backlog", name(NameKind::Input), "This shows what has been said so far."_msg}});
        const Schema* speaker = object("speaker", {
            {"name", text_, "The name that is shown, if not the one that cues use."_msg},
            {"color", color_, "The colour of the name. By default, the dialogue's highlight."_msg},
            {"portrait", name(NameKind::Sprite), "The sprite that is shown with each line. Without a mood, its first frame."_msg},
            {"moods", mapOf(NameKind::Mood, integer(0, INT_MAX)), "Names for other frames of the portrait."_msg},
            {"voice", name(NameKind::Sound), "A blip that is played as a line begins, and again and again while it is typed."_msg},
            {"pitch", number(0.25, 4), "The pitch of the voice. 2 is an octave up."_msg, "1"}});
        const Schema* pressed = name(NameKind::Input);
        const Schema* control = object("touch control", {
            {"kind", choice({"button", "cross", "stick"}), "A cross presses its four ways. A stick leans them, as a gamepad's does."_msg, "\"button\""},
            {"input", pressed, "What a button presses."_msg},
            {"label", text_, "The words on a button, if not the name of what it presses."_msg},
            {"left", pressed, "What a cross or a stick presses that way."_msg},
            {"right", pressed, "What a cross or a stick presses that way."_msg},
            {"up", pressed, "What a cross or a stick presses that way."_msg},
            {"down", pressed, "What a cross or a stick presses that way."_msg},
            {"side", choice({"left", "right"}), "The side of the screen that it keeps to."_msg, "\"right\""},
            {"x", integer(0, touchPad.width / 2.0), "From that side to its middle, in points. A phone is about 390 wide."_msg, "", required},
            {"y", integer(0, touchPad.height), "From the bottom to its middle."_msg, "", required},
            {"size", integer(smallestTouchControl, largestTouchControl), "Its width and height. A finger needs about 48."_msg, "76"}});
        const Schema* rename = object("rename", {
            {"kind", choice({"saved", "input", "scene", "role", "sprite", "sound", "emitter", "font", "field", "name"}), "What was renamed: a saved variable, an asset, a field, an input, or any other name that a save slot holds."_msg, "", required},
            {"from", text_, "Its former name."_msg, "", required},
            {"to", text_, "The name that it was given."_msg, "", required}});
        file(FileKind::Game, define(game, {
            {"format", integer(1, currentFormat), "The version of the game format."_msg, "", required},
            {"id", text_, "Names the game's saved data. A new game gets its own."_msg},
            {"title", text_, "Shown on the window and the web page."_msg},
            {"language", text_, "The language of the game's own texts, such as en or pt_BR. Whoever prefers it gets no translation."_msg},
            {"icon", nameOrNull(NameKind::Sprite), "The sprite whose first frame is the game's icon."_msg, "null"},
            {"size", size(limits::stageSide), "The screen, in pixels."_msg, "[320, 240]"},
            {"fill_screen", flag_, "The picture grows by any factor, and not only by whole numbers. On a phone it always does."_msg, "false"},
            {"tick_rate", number(0.1, limits::tickRate), "Ticks in a second."_msg, "60"},
            {"start", name(NameKind::Scene), "The first scene."_msg, "", required},
            {"inputs", mapOf(NameKind::Input, listOf(name(NameKind::Key))), "Names for what can be pressed, each with its keys and gamepad buttons."_msg},
            {"touch", listOf(control), "The controls on a touch screen. Without this, they are laid out from what the cues use."_msg},
            {"vars", variables_, "Variables that last for the whole game, with their first values."_msg},
            {"saved", variables_, "Variables that also last between runs, with their first values."_msg},
            {"renamed", listOf(rename), "The renames that players' saves follow, oldest first. The editor adds to it; never shorten it."_msg},
            {"dialogue", dialogue, "How 'say' and 'choose' look."_msg},
            {"speakers", mapOf(NameKind::Speaker, speaker), "Those who have lines, by name."_msg},
            functions_,
            {"machine", machine_, "The machine that runs in every scene."_msg}}));
        file(FileKind::Table, object("table", {
            {"columns", mapOf(NameKind::Field, of(Shape::Literal)), "Each column's default, which fixes its type. Rows can be found by a column of text that is called 'name'."_msg, "", required},
            {"rows", listOf(mapOf(NameKind::Field, of(Shape::Anything))), "Each row's values, where they differ from the defaults."_msg}}));
        file(FileKind::Strings, mapOf(NameKind::None, of(Shape::Markup)));
    }

    std::vector<Field> withRoleFields(std::vector<Field> fields) {
        for (const PropertyInfo& property : properties()) {
            if (property.field.schema)
                fields.push_back(property.field);
        }
        fields.push_back({"tags", listOf(name(NameKind::Tag)), "Names that it shares with others, for 'hit', 'all' and the like."_msg});
        fields.push_back({"vars", variables_, "Its variables, with their first values."_msg});
        fields.push_back({"behaviours", listOf(name(NameKind::Behaviour)), "Machines that run beside its own."_msg});
        fields.push_back({"parts", listOf(part_), "Players that come with it and are attached, from back to front. Their x and y are from its origin, and a layer below 0 is behind it."_msg});
        fields.push_back(functions_);
        fields.push_back({"machine", machine_, "Its own machine."_msg});
        return fields;
    }

    Field describeSequences() {
        const Schema* time = integer(0, limits::coordinate);
        const Schema* key = object("key", {
            {"tick", time, "When it is reached, from the start of the sequence."_msg, "", required},
            {"value", of(Shape::Anything), "The property's value, an [x, y], \"front\" or \"back\", words, a sound, a message, or a fade's darkness."_msg, "", required},
            {"ease", oneOf({choice({easeWords.begin(), easeWords.end()}), listOf(number(-1, 2))}), "How it gets here from the key before: by name, or as the heights of a curve's two handles."_msg, "\"linear\""},
            {"via", point(), "Bends the way here through this point."_msg},
            {"ticks", integer(1, limits::coordinate), "How long its words are shown."_msg, "120"}});
        const Schema* track = object("track", {
            {"player", name(NameKind::Player), "Whose track it is: one of the scene's players, or of the role's parts. A role's own has none."_msg},
            {"what", text_, "A property, or path, order, say, sound, message, fade or camera."_msg, "", required},
            {"walk", name(NameKind::Animation), "For a path: the animation that plays while it is under way."_msg},
            {"faces", choice({"right", "left"}), "For a path: the way that its picture faces, if it should be flipped to face where it goes."_msg},
            {"keys", listOf(key), "Its key frames."_msg}});
        return {"sequences", mapOf(NameKind::Sequence, object("sequence", {
            {"length", time, "Its ticks, if it should last longer than its keys."_msg, "0"},
            {"starts", flag_, "It plays by itself when its scene or its player starts."_msg, "false"},
            {"loops", flag_, "When it plays by itself, it does so again and again."_msg, "false"},
            {"tracks", listOf(track), "What it changes."_msg}})),
            "Sets of key frames that cues can perform, by name."_msg};
    }

    void describeScenes() {
        Schema* scene = declare("scene");
        const Field sequences = describeSequences();
        part_ = declare("part");
        define(part_, withRoleFields({
            {"name", text_, "What its owner calls it, as in boss.turret."_msg, "", required},
            {"role", nameOrNull(NameKind::Role), "Gives whatever the part does not set itself."_msg, "null"},
            {"point", nameOrNull(NameKind::Point), "The point of its owner's sprite that holds it. Its x and y are then from there."_msg, "null"}}));
        const Schema* player = object("player", withRoleFields({
            {"name", text_, "Unique within its scene."_msg, "", required},
            {"role", nameOrNull(NameKind::Role), "Gives whatever the player does not set itself."_msg, "null"},
            {"emerge", name(NameKind::Portal), "It starts in this portal, to walk in."_msg}}));
        const Schema* portal = object("portal", {
            {"name", text_, "Unique within its scene."_msg, "", required},
            {"rect", rect(), "The doorway."_msg, "", required},
            {"through", choice({"left", "right", "up", "down"}), "The way out. Whoever walks this way is hidden beyond that edge."_msg, "", required},
            {"to", name(NameKind::Scene), "The scene that a player tagged 'traveller' takes the game to."_msg},
            {"arrive", name(NameKind::Portal), "The portal of that scene from which the traveller emerges."_msg},
            {"transition", choice({"none", "fade", "wipe", "iris", "dissolve", "slide"}), "How this scene gives way to that one. A wipe or a slide goes the traveller's way."_msg, "\"none\""},
            {"transition_ticks", integer(1, limits::coordinate), "How long the transition lasts."_msg, "30"},
            {"if", expression_, "While this is false, the doorway is a wall."_msg}});
        const Schema* zone = object("zone", {
            {"name", text_, "What 'hit', 'part' and 'click' call it. Zones may share a name."_msg, "", required},
            {"rect", rect(), "Its area."_msg, "", required}});
        const Schema* reach = number(0, limits::coordinate);
        const Schema* camera = object("camera", {
            {"follow", nameOrNull(NameKind::Player), "The player that it follows from the start."_msg, "null"},
            {"zoom", integer(1, limits::cameraZoom), "How many times this scene is enlarged. Scenes on top of it are not."_msg, "1"},
            {"smoothing", reach, "How many ticks it lags behind. With 0 it keeps up."_msg, "0"},
            {"dead_zone_width", reach, "The width of a box in which the followed player can move without moving it."_msg, "0"},
            {"dead_zone_height", reach, "The height of a box in which the followed player can move without moving it."_msg, "0"},
            {"look_ahead_x", reach, "How many pixels it looks ahead of a player that goes left or right."_msg, "0"},
            {"look_ahead_y", reach, "How many pixels it looks ahead of a player that goes up or down."_msg, "0"},
            {"room", nameOrNull(NameKind::Zone), "While the followed player is in a zone of this name, it keeps within that zone."_msg, "null"}});
        file(FileKind::Scene, define(scene, {
            {"background", nameOrNull(NameKind::Background), "The picture behind everything."_msg, "null"},
            {"color", color_, "The colour behind everything. A scene that is open over another is clear without one."_msg, "\"#000000\""},
            {"size", size(limits::coordinate), "The area that the camera stays within. By default, the larger of the screen and the background."_msg},
            {"camera", camera, "What it follows, and how."_msg},
            {"sort", choice({"list", "y"}), "Within a layer, players are drawn in the list's order, or by the bottoms of their boxes."_msg, "\"list\""},
            {"darkness", number(0, 1), "How dark it is where no player's light reaches, from 0 to 1."_msg, "0"},
            {"darkness_color", color_, "What full darkness leaves of white."_msg, "\"#000000\""},
            {"music", nameOrNull(NameKind::Sound), "Starts with the scene. null stops the music; without the key it plays on."_msg},
            {"music_fade", number(0, limits::coordinate), "Ticks in which the music that is playing fades into this scene's."_msg, "0"},
            {"opens", listOf(name(NameKind::Scene)), "Scenes, such as a score panel, that are open over it whenever it is shown. They last from one such scene to the next."_msg},
            {"players", listOf(player), "From back to front."_msg},
            {"portals", listOf(portal), "Doorways that hide whoever walks through them."_msg},
            {"walls", listOf(rect()), "Rectangles that stop blocked players."_msg},
            {"zones", listOf(zone), "Named areas."_msg},
            {"vars", variables_, "Variables that last as long as the scene, with their first values."_msg},
            functions_,
            sequences,
            {"machine", machine_, "The director."_msg}}));
        file(FileKind::Role, object("role", withRoleFields({sequences})));
        file(FileKind::Behaviour, object("behaviour", {
            {"vars", variables_, "Its settings. They join its owner's variables, and the owner may override them."_msg},
            {"shares", listOf(text_), "Those of its variables that its owner's other behaviours may have too."_msg},
            {"optional", listOf(text_), "Tags and messages that it names, and that a game need not have."_msg},
            functions_,
            {"machine", machine_, "Runs beside its owner's own machine."_msg}}));
    }

    void describeImages() {
        Schema* sprite = declare("sprite");
        const Schema* index = integer(0, 255);
        const Schema* ticks = integer(1, limits::coordinate);
        const Schema* animation = object("animation", {
            {"frames", listOf(describe(Property::Frame).field.schema), "The frames, in order."_msg, "", required},
            {"ticks", oneOf({ticks, listOf(ticks)}), "How long each frame is shown: one number, or one for each frame."_msg, "6"},
            {"loop", flag_, "It starts again after its last frame."_msg, "true"},
            {"box", oneOf({rect(), listOf(oneOf({rect(), of(Shape::Null)}))}), "The collider while it plays, in place of the sprite's: one, or one for each step, with null for none."_msg}});
        const Field cycles{"cycles", listOf(object("cycle", {
            {"from", index, "The first palette index of the range."_msg, "", required},
            {"to", index, "The last palette index of the range."_msg, "", required},
            {"ticks", ticks, "Ticks between steps."_msg, "4"}})), "Ranges of the palette that rotate, for water, fire and neon."_msg};
        const Schema* tile = object("tile", {
            {"solid", describe(Property::Solid).field.schema, "In a solid layer: how solid this tile is, in place of the layer's."_msg},
            {"box", rect(), "Its collider, in place of the sprite's."_msg},
            {"slope", point(), "The floor's height above the cell's bottom, at its left and right edges. It replaces the box."_msg},
            {"tags", listOf(name(NameKind::Tag)), "Names for 'hit', 'part', 'touching' and 'found_at'."_msg},
            {"animation", name(NameKind::Animation), "One of the sprite's animations, which a layer shows in its place."_msg},
            {"terrains", mapOf(NameKind::Terrain, text_), "For each terrain, the ninths of the tile that it lies on: three rows of # and ., parted by slashes."_msg},
            {"weight", number(0, limits::coordinate), "How often a terrain or a random brush chooses it, against other tiles that would do."_msg, "1"},
            {"made", flag_, "The editor puts it together from its terrain's five painted tiles whenever they change."_msg, "false"}});
        const Schema* terrain = object("terrain", {
            {"joins", choice({"corners", "edges", "both"}), "Which parts of its tiles must agree with their neighbours."_msg, "\"both\""},
            {"flips", flag_, "Its tiles may be flipped where none fits as it is."_msg, "false"},
            {"turns", flag_, "Its tiles may be turned where none fits as it is."_msg, "false"}});
        file(FileKind::Sprite, define(sprite, {
            {"frame_size", size(limits::imageSide), "Frames of this size fill the sheet in rows. Without it the sheet is one frame."_msg},
            {"origin", point(), "The point of the frame that stands at the player's x and y."_msg, "[0, 0]"},
            {"box", rect(), "The collider, within the frame. By default, all of the frame."_msg},
            {"round", flag_, "Its box is a circle for 'hit' and 'touching'."_msg, "false"},
            {"points", mapOf(NameKind::Point, listOf(point())), "Named places that players can be attached to, with one [x, y] for each frame. The last serves for any further frames."_msg},
            {"transparent", oneOf({index, color_, of(Shape::Null)}), "The palette index or colour that is not drawn. By default index 0 of a PCX, or a PNG's own transparency."_msg},
            {"slices", rect(), "The middle of the frame, which is tiled when it is stretched in slices. By default, the middle third."_msg},
            {"variants", mapOf(NameKind::Variant, mapOf(NameKind::None, color_)), "Other colours to show it in, by name. Each gives new colours for some of the image's own."_msg},
            {"animations", mapOf(NameKind::Animation, animation), "Its animations, by name."_msg},
            {"terrains", mapOf(NameKind::Terrain, terrain), "Kinds of ground whose tiles join up by themselves, by name. Later ones lie over earlier ones."_msg},
            {"tiles", mapOf(NameKind::None, tile), "What its frames are as tiles, by number."_msg},
            cycles}));
        file(FileKind::Background, object("background", {cycles}));
    }

    void describeSounds() {
        Schema* sound = declare("sound");
        const Schema* share = number(0, 1);
        const Schema* side = number(-1, 1);
        const Schema* index = integer(0, INT_MAX);
        const Schema* time = number(0, 1.0 * limits::soundSamples / limits::lowestSampleRate);
        const auto anyOf = [&](std::span<const std::string_view> names) { return choice({names.begin(), names.end()}); };
        const Schema* instrument = object("instrument", {
            {"wave", anyOf(Instrument::waveNames), "The shape of its wave."_msg, "\"square\""},
            {"sample", name(NameKind::Sound), "A recording to play in place of the wave."_msg},
            {"hertz", number(20, 12'000), "The pitch of an effect or a drum. With a sample, the pitch that the recording has."_msg, "440"},
            {"seconds", number(0.01, limits::effectSeconds), "How long its curves last, and so an effect or a drum."_msg, "0.3"},
            {"volume", share, "How loud it is."_msg, "0.5"},
            {"pitch_curve", listOf(number(-48, 48)), "Semitones above its pitch, at evenly spaced times. A longer note keeps the last."_msg, "[0]"},
            {"stepped", flag_, "The pitch jumps from each point of its curve to the next, and does not slide."_msg, "false"},
            {"repeats", integer(1, 32), "How many times the pitch curve is played."_msg, "1"},
            {"volume_curve", listOf(share), "Shares of its volume, at evenly spaced times. A longer note keeps the last."_msg, "[1]"},
            {"noise", share, "The share of it that is hiss."_msg, "0"},
            {"tone", side, "Below 0 it is duller, and above 0 thinner."_msg, "0"},
            {"vibrato", number(0, 12), "Semitones by which its pitch wavers."_msg, "0"},
            {"vibrato_rate", number(0, 60), "How many times it wavers in a second."_msg, "6"},
            {"release", number(0, 4), "Seconds in which it dies away after its end."_msg, "0"}});
        const Schema* voice = object("voice", {
            {"name", text_, "Unique within its tune."_msg, "", required},
            {"instrument", instrument, "What plays its notes."_msg},
            {"drums", mapOf(NameKind::None, instrument), "Instruments by name. Its notes name those, in place of pitches."_msg},
            {"volume", share, "How loud it is."_msg, "1"},
            {"pan", side, "From -1, on the left, to 1."_msg, "0"}});
        const Schema* marker = object("marker", {
            {"step", index, "Its step in the pattern, from 0."_msg, "", required},
            {"send", name(NameKind::Message), "A message that goes to every machine when the music gets there."_msg, "", required}});
        const Schema* pattern = object("pattern", {
            {"name", text_, "Unique within its tune."_msg, "", required},
            {"bars", integer(1, limits::patternBars), "How long it is."_msg, "2"},
            {"notes", mapOf(NameKind::None, listOf(text_)), "For each voice, a text for each bar, with a word for each step."_msg},
            {"markers", listOf(marker), "Places that cues hear of."_msg}});
        const Schema* tune = object("tune", {
            {"tempo", number(20, 400), "Beats in a minute."_msg, "120"},
            {"swing", share, "How late every second step is. At 1 that is half a step."_msg, "0"},
            {"beats", integer(1, 16), "Beats in a bar."_msg, "4"},
            {"steps", integer(1, 24), "Steps in a beat."_msg, "4"},
            {"key", anyOf(Tune::keyNames), "The first note of its scale."_msg, "\"C\""},
            {"scale", anyOf(Tune::scaleNames), "The notes that the editor offers. It does not change play."_msg, "\"major\""},
            {"voices", listOf(voice), "Those who play it."_msg},
            {"patterns", listOf(pattern), "Its parts."_msg, "", required},
            {"order", listOf(text_), "The names of patterns, as they are played. By default each is played once."_msg},
            {"loop", index, "The entry of the order, from 0, to which it goes back as music."_msg, "0"}});
        file(FileKind::Sound, define(sound, {
            {"effect", instrument, "Makes this file an effect: one note of this instrument."_msg},
            {"tune", tune, "Makes this file a tune."_msg},
            {"start", time, "Seconds into the recording of the same name at which it starts."_msg, "0"},
            {"end", time, "Seconds into the recording at which it ends."_msg},
            {"loop_start", time, "Seconds into the recording at which its repeats start. By default, as its tags say."_msg},
            {"loop_end", time, "Seconds into the recording at which it goes back. By default, as its tags say."_msg},
            {"gain", number(-40, 24), "Decibels by which the recording is made louder."_msg, "0"}}));
    }

    void describeFonts() {
        const Schema* length = integer(0, limits::fontSize);
        const Schema* shift = integer(-limits::fontSize, limits::fontSize);
        file(FileKind::Font, object("font", {
            {"sprite", name(NameKind::Sprite), "The sheet of letters, one in each frame."_msg, "", required},
            {"characters", text_, "What the frames show, in order. Line breaks do not count."_msg, "", required},
            {"fixed_width", flag_, "Each letter is as wide as its frame, and not just as what is painted in it."_msg, "false"},
            {"spacing", shift, "Pixels after each letter."_msg, "1"},
            {"space_width", length, "The width of a space. By default, half a frame."_msg},
            {"line_height", integer(1, limits::fontSize), "From one line to the next, and the font's usual size. By default, a frame's height."_msg},
            {"baseline", length, "How far below the top of the line its letters stand, beside those of other fonts. By default, a frame's height."_msg},
            {"advances", listOf(length), "For each frame, the pixels from its letter to the next, in place of its width and the spacing."_msg},
            {"origin", add({Shape::Point, {}, -limits::fontSize, limits::fontSize}), "With advances or a fixed width: the point of a frame that stands at the top left of a letter's place."_msg, "[0, 0]"},
            {"kerning", mapOf(NameKind::None, shift), "Pixels to add between two characters, by the pair."_msg}}));
    }

    void describeTakes() {
        Schema* take = declare("take");
        const Schema* tick = integer(0, INT_MAX - 1);
        const Schema* key = name(NameKind::Input);
        const Schema* input = object("input", {
            {"tick", integer(1, INT_MAX - 1), "The tick in which it happens."_msg, "", required},
            {"press", key, "A key or input goes down."_msg},
            {"amount", oneOf({number(0, 1), listOf(number(0, 1))}), "How far it is pressed, as a stick or a trigger is: one number, or one for each tick from this one on. It is down from 0.5."_msg, "1"},
            {"release", key, "A key or input goes up."_msg},
            {"pointer", point(), "The pointer moves to this pixel of the screen."_msg},
            {"click", point(), "The pointer's left button goes down at this pixel."_msg},
            {"lift", point(), "The pointer's left button goes up at this pixel."_msg},
            {"type", text_, "These characters are typed."_msg},
            {"set", text_, "A variable or a property changes at the end of the tick: game.score, scene.open or hero.x."_msg},
            {"to", of(Shape::Anything), "Its new value. A player or an asset is given by its name."_msg},
            {"scene", name(NameKind::Scene), "The scene whose variable or placed player is meant."_msg},
            {"nth", integer(1, limits::players), "Which of the spawned players of that role is meant, from the oldest."_msg, "1"},
            {"clock", text_, "The local time becomes this, such as 2031-05-17 09:30. Save slots are marked with it."_msg},
            {"send", name(NameKind::Message), "A message goes to every machine."_msg}});
        const Schema* expectation = object("expectation", {
            {"tick", tick, "It is checked after this tick."_msg, "", required},
            {"that", expression_, "What must hold, as the scene's director would read it."_msg, "", required}});
        file(FileKind::Take, define(take, {
            {"scene", name(NameKind::Scene), "The scene to start in, if not the game's first."_msg},
            {"seed", integer(0, 0x1p53), "Decides the random numbers."_msg, "1"},
            {"locale", name(NameKind::Locale), "The language to play in, if not the game's own."_msg},
            {"saved", mapOf(NameKind::Variable, of(Shape::Anything)), "Starting values of saved variables."_msg},
            {"ticks", tick, "How long it lasts. By default, until its last input or expectation."_msg},
            {"input", listOf(input), "What is pressed, and when."_msg},
            {"expect", listOf(expectation), "What 'footlight test' checks."_msg}}));
    }
    // clang-format on

    const Schema* text_ = of(Shape::Text);
    const Schema* flag_ = of(Shape::Boolean);
    const Schema* color_ = of(Shape::Color);
    const Schema* expression_ = of(Shape::Expression);
    const Schema* anyObject_ = mapOf(NameKind::None, of(Shape::Anything));
    const Schema* variables_ = mapOf(NameKind::Variable, of(Shape::Literal));
    const Schema* machine_ = nullptr;
    Schema* part_ = nullptr;
    Field functions_{};
};

const Tables& tables() {
    static const Tables all;
    return all;
}

} // namespace

const Schema* schemaOf(FileKind kind) {
    return tables().byKind[static_cast<std::size_t>(kind)];
}

std::span<const Schema* const> objectSchemas() {
    return tables().objects;
}

const Schema& objectSchema(std::string_view title) {
    const auto& objects = tables().objects;
    return *objects.at(std::ranges::find(objects, title, &Schema::title) - objects.begin());
}

} // namespace footlight
