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
    case Trigger::Click: return Wording::tr("there is a click");
    case Trigger::Typed: return Wording::tr("a character is typed");
    case Trigger::After: return Wording::tr("after a time");
    case Trigger::Every: return Wording::tr("every so often");
    case Trigger::Message: return Wording::tr("a message arrives");
    case Trigger::Hit: return Wording::tr("I touch something");
    case Trigger::Part: return Wording::tr("I stop touching something");
    case Trigger::Squeezed: return Wording::tr("I am squeezed");
    case Trigger::Portal: return Wording::tr("I have passed a portal");
    case Trigger::Beat: return Wording::tr("the tune reaches a beat");
    case Trigger::Loaded: return Wording::tr("a save has been loaded");
    case Trigger::Done: return Wording::tr("this state is done");
    case Trigger::AnimationEnd: return Wording::tr("the animation ends");
    }
    return {};
}

QString titleOfNoSubject(const BuiltinInfo& action) {
    if (action.subject != BuiltinInfo::Subject::Machine)
        return {};
    switch (action.builtin) {
    case Builtin::Send: return Wording::tr("Everyone");
    case Builtin::Play:
    case Builtin::Loop: return Wording::tr("No particular place");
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

QString titleOfJump(std::string_view word) {
    return word == "break"      ? Wording::tr("Leave the loop (break)")
           : word == "continue" ? Wording::tr("Go on to the next pass (continue)")
                                : Wording::tr("Return");
}

QString helpOfJump(std::string_view word) {
    return word == "break"      ? Wording::tr("Ends the loop around it at once.")
           : word == "continue" ? Wording::tr("Skips the rest of this pass of the loop around it.")
                                : Wording::tr("Ends this function or this list at once. A function may give a value.");
}

QString labelOfArgument(std::string_view name) {
    static const Words labels{
        {"item", QT_TRANSLATE_NOOP("Wording", "Item")},
        {"index", QT_TRANSLATE_NOOP("Wording", "Index")},
        {"message", QT_TRANSLATE_NOOP("Wording", "Message")},
        {"value", QT_TRANSLATE_NOOP("Wording", "Value")},
        {"player", QT_TRANSLATE_NOOP("Wording", "Player")},
        {"height", QT_TRANSLATE_NOOP("Wording", "Height")},
        {"portal", QT_TRANSLATE_NOOP("Wording", "Portal")},
        {"column", QT_TRANSLATE_NOOP("Wording", "Column")},
        {"row", QT_TRANSLATE_NOOP("Wording", "Row")},
        {"sound", QT_TRANSLATE_NOOP("Wording", "Sound")},
        {"pitch", QT_TRANSLATE_NOOP("Wording", "Pitch")},
        {"pan", QT_TRANSLATE_NOOP("Wording", "Pan")},
        {"fade", QT_TRANSLATE_NOOP("Wording", "Fade")},
        {"volume", QT_TRANSLATE_NOOP("Wording", "Volume")},
        {"scene", QT_TRANSLATE_NOOP("Wording", "Scene")},
        {"pause", QT_TRANSLATE_NOOP("Wording", "Pause")},
        {"what", QT_TRANSLATE_NOOP("Wording", "What")},
        {"easing", QT_TRANSLATE_NOOP("Wording", "Easing")},
        {"speed", QT_TRANSLATE_NOOP("Wording", "Speed")},
        {"darkness", QT_TRANSLATE_NOOP("Wording", "Darkness")},
        {"option", QT_TRANSLATE_NOOP("Wording", "Option")},
        {"repeat", QT_TRANSLATE_NOOP("Wording", "Times")},
        {"each", QT_TRANSLATE_NOOP("Wording", "List")},
        {"input", QT_TRANSLATE_NOOP("Wording", "Input")},
        {"prompt", QT_TRANSLATE_NOOP("Wording", "Prompt")},
        {"question", QT_TRANSLATE_NOOP("Wording", "Question")},
        {"longest", QT_TRANSLATE_NOOP("Wording", "Most characters")},
        {"letters", QT_TRANSLATE_NOOP("Wording", "Letters on screen")},
        {"field", QT_TRANSLATE_NOOP("Wording", "Field")},
        {"while", QT_TRANSLATE_NOOP("Wording", "While")},
        {"low", QT_TRANSLATE_NOOP("Wording", "Lowest")},
        {"high", QT_TRANSLATE_NOOP("Wording", "Highest")},
        {"from", QT_TRANSLATE_NOOP("Wording", "From")},
        {"share", QT_TRANSLATE_NOOP("Wording", "Share")},
        {"degrees", QT_TRANSLATE_NOOP("Wording", "Degrees")},
        {"exponent", QT_TRANSLATE_NOOP("Wording", "Exponent")},
        {"goal", QT_TRANSLATE_NOOP("Wording", "Goal")},
        {"step", QT_TRANSLATE_NOOP("Wording", "Step")},
        {"negative", QT_TRANSLATE_NOOP("Wording", "One way")},
        {"positive", QT_TRANSLATE_NOOP("Wording", "Other way")},
        {"state", QT_TRANSLATE_NOOP("Wording", "State")},
        {"who", QT_TRANSLATE_NOOP("Wording", "What")},
        {"range", QT_TRANSLATE_NOOP("Wording", "Range")},
        {"terrain", QT_TRANSLATE_NOOP("Wording", "Terrain")},
        {"list", QT_TRANSLATE_NOOP("Wording", "List")},
        {"count", QT_TRANSLATE_NOOP("Wording", "Times")},
        {"separator", QT_TRANSLATE_NOOP("Wording", "Separator")},
        {"otherwise", QT_TRANSLATE_NOOP("Wording", "Otherwise")},
        {"slot", QT_TRANSLATE_NOOP("Wording", "Slot")},
        {"label", QT_TRANSLATE_NOOP("Wording", "Label")},
        {"pixels", QT_TRANSLATE_NOOP("Wording", "Pixels")},
        {"sequence", QT_TRANSLATE_NOOP("Wording", "Sequence")},
        {"turned", QT_TRANSLATE_NOOP("Wording", "Turned")},
        {"ticks", QT_TRANSLATE_NOOP("Wording", "Time")},
    };
    return lookUp(labels, name);
}

} // namespace footlight
