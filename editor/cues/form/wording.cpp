#include "editor/cues/form/wording.h"

#include "editor/ui/values/value_editor.h"

#include <QCoreApplication>

namespace footlight {
namespace {

class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

using Words = std::map<std::string_view, const char*>;

QString lookUp(const Words& words, std::string_view name) {
    const auto found = words.find(name);
    return found == words.end() ? labelOfKey(name) : Wording::tr(found->second);
}

} // namespace

QString titleOf(Trigger trigger) {
    switch (trigger) {
    case Trigger::Always: return Wording::tr("the condition holds");
    case Trigger::Press: return Wording::tr("a key is pressed");
    case Trigger::Release: return Wording::tr("a key is released");
    case Trigger::Click: return Wording::tr("it is clicked");
    case Trigger::After: return Wording::tr("after a time");
    case Trigger::Every: return Wording::tr("every so often");
    case Trigger::Message: return Wording::tr("a message arrives");
    case Trigger::Hit: return Wording::tr("it hits something");
    case Trigger::Part: return Wording::tr("it parts from something");
    case Trigger::Portal: return Wording::tr("it has passed a portal");
    case Trigger::Done: return Wording::tr("this state is done");
    case Trigger::AnimationEnd: return Wording::tr("the animation ends");
    }
    return {};
}

QString titleOf(const BuiltinInfo& action) {
    static const Words titles{
        {"add", QT_TRANSLATE_NOOP("Wording", "Add to a list")},
        {"remove_at", QT_TRANSLATE_NOOP("Wording", "Take out of a list")},
        {"send", QT_TRANSLATE_NOOP("Wording", "Send a message")},
        {"raise", QT_TRANSLATE_NOOP("Wording", "Raise a message")},
        {"spawn", QT_TRANSLATE_NOOP("Wording", "Spawn a player")},
        {"remove", QT_TRANSLATE_NOOP("Wording", "Remove a player")},
        {"to_front", QT_TRANSLATE_NOOP("Wording", "Bring to the front")},
        {"to_back", QT_TRANSLATE_NOOP("Wording", "Send to the back")},
        {"behind", QT_TRANSLATE_NOOP("Wording", "Go behind")},
        {"in_front_of", QT_TRANSLATE_NOOP("Wording", "Go in front of")},
        {"clip", QT_TRANSLATE_NOOP("Wording", "Clip")},
        {"unclip", QT_TRANSLATE_NOOP("Wording", "Unclip")},
        {"emerge", QT_TRANSLATE_NOOP("Wording", "Emerge from a portal")},
        {"set_tile", QT_TRANSLATE_NOOP("Wording", "Change a tile")},
        {"play", QT_TRANSLATE_NOOP("Wording", "Play a sound")},
        {"music", QT_TRANSLATE_NOOP("Wording", "Play music")},
        {"go", QT_TRANSLATE_NOOP("Wording", "Go to a scene")},
        {"open", QT_TRANSLATE_NOOP("Wording", "Open a scene on top")},
        {"close", QT_TRANSLATE_NOOP("Wording", "Close a scene")},
        {"quit", QT_TRANSLATE_NOOP("Wording", "Quit the game")},
        {"reset_saved", QT_TRANSLATE_NOOP("Wording", "Reset saved data")},
        {"restore_removed", QT_TRANSLATE_NOOP("Wording", "Bring back removed players")},
        {"log", QT_TRANSLATE_NOOP("Wording", "Write to the log")},
        {"wait", QT_TRANSLATE_NOOP("Wording", "Wait")},
        {"tween", QT_TRANSLATE_NOOP("Wording", "Change smoothly")},
        {"walk_to", QT_TRANSLATE_NOOP("Wording", "Walk to a point")},
        {"fade", QT_TRANSLATE_NOOP("Wording", "Fade the screen")},
        {"say", QT_TRANSLATE_NOOP("Wording", "Say")},
        {"choose", QT_TRANSLATE_NOOP("Wording", "Offer a choice")},
    };
    return lookUp(titles, action.name);
}

QString titleOfNoSubject(const BuiltinInfo& action) {
    if (action.subject != BuiltinInfo::Subject::Machine)
        return {};
    switch (action.builtin) {
    case Builtin::Send: return Wording::tr("Everyone");
    case Builtin::Say: return Wording::tr("The dialogue box");
    default: return Wording::tr("This machine");
    }
}

QString labelOfArgumentChoice(std::string_view choice) {
    static const Words labels{
        {"linear", QT_TRANSLATE_NOOP("Wording", "Steady")},
        {"in", QT_TRANSLATE_NOOP("Wording", "Slow at the start")},
        {"out", QT_TRANSLATE_NOOP("Wording", "Slow at the end")},
        {"in_out", QT_TRANSLATE_NOOP("Wording", "Slow at both ends")},
        {"back", QT_TRANSLATE_NOOP("Wording", "Overshoots")},
        {"bounce", QT_TRANSLATE_NOOP("Wording", "Bounces")},
    };
    return labels.contains(choice) ? lookUp(labels, choice) : labelOfChoice(choice);
}

QString labelOfArgument(std::string_view name) {
    static const Words labels{
        {"item", QT_TRANSLATE_NOOP("Wording", "Item")},         {"index", QT_TRANSLATE_NOOP("Wording", "Index")},
        {"message", QT_TRANSLATE_NOOP("Wording", "Message")},   {"value", QT_TRANSLATE_NOOP("Wording", "Value")},
        {"player", QT_TRANSLATE_NOOP("Wording", "Player")},     {"height", QT_TRANSLATE_NOOP("Wording", "Height")},
        {"portal", QT_TRANSLATE_NOOP("Wording", "Portal")},     {"column", QT_TRANSLATE_NOOP("Wording", "Column")},
        {"row", QT_TRANSLATE_NOOP("Wording", "Row")},           {"sound", QT_TRANSLATE_NOOP("Wording", "Sound")},
        {"volume", QT_TRANSLATE_NOOP("Wording", "Volume")},     {"scene", QT_TRANSLATE_NOOP("Wording", "Scene")},
        {"pause", QT_TRANSLATE_NOOP("Wording", "Pause")},       {"what", QT_TRANSLATE_NOOP("Wording", "What")},
        {"easing", QT_TRANSLATE_NOOP("Wording", "Easing")},     {"speed", QT_TRANSLATE_NOOP("Wording", "Speed")},
        {"darkness", QT_TRANSLATE_NOOP("Wording", "Darkness")}, {"option", QT_TRANSLATE_NOOP("Wording", "Option")},
        {"repeat", QT_TRANSLATE_NOOP("Wording", "Times")},      {"each", QT_TRANSLATE_NOOP("Wording", "List")},
        {"while", QT_TRANSLATE_NOOP("Wording", "While")},       {"ticks", QT_TRANSLATE_NOOP("Wording", "Time")},
    };
    return lookUp(labels, name);
}

} // namespace footlight
