#include "editor/cues/sentences/patterns.h"

#include <QCoreApplication>
#include <map>

namespace footlight {
namespace {

class Patterns {
    Q_DECLARE_TR_FUNCTIONS(Patterns)
};

struct Forms {
    const char* own = nullptr;
    const char* aimed = nullptr;
};

QString lookUp(const std::map<Builtin, Forms>& table, Builtin builtin, bool isAimed) {
    const auto found = table.find(builtin);
    const char* pattern = found == table.end() ? nullptr : isAimed ? found->second.aimed : found->second.own;
    return pattern ? Patterns::tr(pattern) : QString();
}

} // namespace

QString inOrder(const QString& pattern, WordOrder order) {
    const QStringList parts = pattern.split(u'*');
    if (order == WordOrder::Claim || parts.size() != 3)
        return parts.join(QString());
    //: The order of a claim after "if". %2 is its verb, and %1 and %3 are what usually stands before and after that.
    return Patterns::tr("%1 %2 %3").arg(parts[0], parts[1], parts[2]).simplified();
}

QString patternOf(Builtin builtin, bool isAimed) {
    using enum Builtin;
    // clang-format off
    static const std::map<Builtin, Forms> table{
        {Abs, {QT_TRANSLATE_NOOP("Patterns", "%1 without its sign")}},
        {Min, {QT_TRANSLATE_NOOP("Patterns", "the smallest of %1, %2")}},
        {Max, {QT_TRANSLATE_NOOP("Patterns", "the largest of %1, %2")}},
        {Clamp, {QT_TRANSLATE_NOOP("Patterns", "%1 kept from %2 to %3")}},
        {Floor, {QT_TRANSLATE_NOOP("Patterns", "%1 rounded down")}},
        {Ceil, {QT_TRANSLATE_NOOP("Patterns", "%1 rounded up")}},
        {Round, {QT_TRANSLATE_NOOP("Patterns", "%1 rounded")}},
        {Sign, {QT_TRANSLATE_NOOP("Patterns", "the sign of %1")}},
        {Sqrt, {QT_TRANSLATE_NOOP("Patterns", "the square root of %1")}},
        {Sin, {QT_TRANSLATE_NOOP("Patterns", "the sine of %1")}},
        {Cos, {QT_TRANSLATE_NOOP("Patterns", "the cosine of %1")}},
        {Atan2, {QT_TRANSLATE_NOOP("Patterns", "the angle toward %2 across and %1 down")}},
        {Pow, {QT_TRANSLATE_NOOP("Patterns", "%1 to the power of %2")}},
        {Lerp, {QT_TRANSLATE_NOOP("Patterns", "%3 of the way from %1 to %2")}},
        {Approach, {QT_TRANSLATE_NOOP("Patterns", "%1 moved toward %2 by %3")}},
        {Random, {QT_TRANSLATE_NOOP("Patterns", "a random number from %1 to %2")}},
        {Chance, {QT_TRANSLATE_NOOP("Patterns", "a chance of %1 *comes* true")}},
        {Held, {QT_TRANSLATE_NOOP("Patterns", "%1 *is* held down")}},
        {Axis, {QT_TRANSLATE_NOOP("Patterns", "the push from %1 to %2")}},
        {KeyName, {QT_TRANSLATE_NOOP("Patterns", "the name of the key for %1")}},
        {KeyIcon, {QT_TRANSLATE_NOOP("Patterns", "the picture of the key for %1")}},
        {In, {QT_TRANSLATE_NOOP("Patterns", "the state *is* %1"), QT_TRANSLATE_NOOP("Patterns", "%9 *is* in the state %1")}},
        {All, {QT_TRANSLATE_NOOP("Patterns", "each %1"), QT_TRANSLATE_NOOP("Patterns", "each %1 around %9")}},
        {Count, {QT_TRANSLATE_NOOP("Patterns", "the number of %1")}},
        {Nearest, {QT_TRANSLATE_NOOP("Patterns", "the nearest %1"), QT_TRANSLATE_NOOP("Patterns", "the %1 nearest to %9")}},
        {Touching, {QT_TRANSLATE_NOOP("Patterns", "I *am* touching %1"), QT_TRANSLATE_NOOP("Patterns", "%9 *is* touching %1")}},
        {Sees, {QT_TRANSLATE_NOOP("Patterns", "I *can* see %1"), QT_TRANSLATE_NOOP("Patterns", "%9 *can* see %1")}},
        {FoundAt, {QT_TRANSLATE_NOOP("Patterns", "%1 *is* at %2, %3"), QT_TRANSLATE_NOOP("Patterns", "%9 *finds* %1 at %2, %3")}},
        {MiddleAt, {QT_TRANSLATE_NOOP("Patterns", "the middle of %1 at %2, %3")}},
        {Fits, {QT_TRANSLATE_NOOP("Patterns", "I *would* fit at %1, %2"), QT_TRANSLATE_NOOP("Patterns", "%9 *would* fit at %1, %2")}},
        {Hovered, {QT_TRANSLATE_NOOP("Patterns", "the pointer *is* on me"), QT_TRANSLATE_NOOP("Patterns", "the pointer *is* on %9")}},
        {Speaking, {QT_TRANSLATE_NOOP("Patterns", "I am speaking"), QT_TRANSLATE_NOOP("Patterns", "%9 is speaking")}},
        {HasAnimation, {QT_TRANSLATE_NOOP("Patterns", "I *have* the animation %1"), QT_TRANSLATE_NOOP("Patterns", "%9 *has* the animation %1")}},
        {Distance, {QT_TRANSLATE_NOOP("Patterns", "my distance to %1"), QT_TRANSLATE_NOOP("Patterns", "the distance from %9 to %1")}},
        {Exists, {QT_TRANSLATE_NOOP("Patterns", "%1 *is* there")}},
        {TileAt, {QT_TRANSLATE_NOOP("Patterns", "my tile at %1, %2"), QT_TRANSLATE_NOOP("Patterns", "the tile of %9 at %1, %2")}},
        {HasTerrain, {QT_TRANSLATE_NOOP("Patterns", "I *have* %1 at %2, %3"), QT_TRANSLATE_NOOP("Patterns", "%9 *has* %1 at %2, %3")}},
        {Len, {QT_TRANSLATE_NOOP("Patterns", "the length of %1")}},
        {Has, {nullptr, QT_TRANSLATE_NOOP("Patterns", "%9 *holds* %1")}},
        {Markup, {QT_TRANSLATE_NOOP("Patterns", "%1 with its tags")}},
        {Translate, {QT_TRANSLATE_NOOP("Patterns", "%1 translated")}},
        {IndexOf, {nullptr, QT_TRANSLATE_NOOP("Patterns", "the place of %1 in %9")}},
        {Filled, {QT_TRANSLATE_NOOP("Patterns", "a list of %1 times %2")}},
        {Slice, {QT_TRANSLATE_NOOP("Patterns", "the part of %1 from %2")}},
        {Pick, {QT_TRANSLATE_NOOP("Patterns", "any one of %1")}},
        {Sum, {QT_TRANSLATE_NOOP("Patterns", "the sum of %1")}},
        {Split, {QT_TRANSLATE_NOOP("Patterns", "%1 split at %2")}},
        {Join, {QT_TRANSLATE_NOOP("Patterns", "%1 joined by %2")}},
        {Upper, {QT_TRANSLATE_NOOP("Patterns", "%1 in capitals")}},
        {Lower, {QT_TRANSLATE_NOOP("Patterns", "%1 in small letters")}},
        {ToNumber, {QT_TRANSLATE_NOOP("Patterns", "%1 as a number")}},
        {Add, {nullptr, QT_TRANSLATE_NOOP("Patterns", "put %1 at the end of %9")}},
        {RemoveAt, {nullptr, QT_TRANSLATE_NOOP("Patterns", "take item %1 out of %9")}},
        {Send, {QT_TRANSLATE_NOOP("Patterns", "send %1"), QT_TRANSLATE_NOOP("Patterns", "send %1 to %9")}},
        {Raise, {QT_TRANSLATE_NOOP("Patterns", "send %1 to myself")}},
        {Spawn, {QT_TRANSLATE_NOOP("Patterns", "make a new %1 at %2, %3")}},
        {Remove, {QT_TRANSLATE_NOOP("Patterns", "remove me"), QT_TRANSLATE_NOOP("Patterns", "remove %9")}},
        {Attach, {QT_TRANSLATE_NOOP("Patterns", "attach me to %1"), QT_TRANSLATE_NOOP("Patterns", "attach %9 to %1")}},
        {Detach, {QT_TRANSLATE_NOOP("Patterns", "detach me"), QT_TRANSLATE_NOOP("Patterns", "detach %9")}},
        {RemoveItem, {nullptr, QT_TRANSLATE_NOOP("Patterns", "take %1 out of %9")}},
        {Insert, {nullptr, QT_TRANSLATE_NOOP("Patterns", "put %2 into %9 at place %1")}},
        {Pop, {nullptr, QT_TRANSLATE_NOOP("Patterns", "take the last out of %9")}},
        {Clear, {nullptr, QT_TRANSLATE_NOOP("Patterns", "empty %9")}},
        {Reverse, {nullptr, QT_TRANSLATE_NOOP("Patterns", "reverse %9")}},
        {Shuffle, {nullptr, QT_TRANSLATE_NOOP("Patterns", "shuffle %9")}},
        {Sort, {nullptr, QT_TRANSLATE_NOOP("Patterns", "sort %9")}},
        {SortBy, {nullptr, QT_TRANSLATE_NOOP("Patterns", "sort %9 by %1")}},
        {ToFront, {QT_TRANSLATE_NOOP("Patterns", "bring me to the front"), QT_TRANSLATE_NOOP("Patterns", "bring %9 to the front")}},
        {ToBack, {QT_TRANSLATE_NOOP("Patterns", "send me to the back"), QT_TRANSLATE_NOOP("Patterns", "send %9 to the back")}},
        {Behind, {QT_TRANSLATE_NOOP("Patterns", "put me behind %1"), QT_TRANSLATE_NOOP("Patterns", "put %9 behind %1")}},
        {InFrontOf, {QT_TRANSLATE_NOOP("Patterns", "put me in front of %1"), QT_TRANSLATE_NOOP("Patterns", "put %9 in front of %1")}},
        {Clip, {QT_TRANSLATE_NOOP("Patterns", "show me only within %3 by %4 at %1, %2"), QT_TRANSLATE_NOOP("Patterns", "show %9 only within %3 by %4 at %1, %2")}},
        {Unclip, {QT_TRANSLATE_NOOP("Patterns", "show all of me"), QT_TRANSLATE_NOOP("Patterns", "show all of %9")}},
        {Emerge, {QT_TRANSLATE_NOOP("Patterns", "come out of %1"), QT_TRANSLATE_NOOP("Patterns", "let %9 come out of %1")}},
        {SetTile, {QT_TRANSLATE_NOOP("Patterns", "set my tile in column %1, row %2 to %3"), QT_TRANSLATE_NOOP("Patterns", "set the tile of %9 in column %1, row %2 to %3")}},
        {Build, {QT_TRANSLATE_NOOP("Patterns", "build %1 at %2, %3"), QT_TRANSLATE_NOOP("Patterns", "build %1 on %9 at %2, %3")}},
        {Dig, {QT_TRANSLATE_NOOP("Patterns", "dig at %1, %2"), QT_TRANSLATE_NOOP("Patterns", "dig into %9 at %1, %2")}},
        {DropThrough, {QT_TRANSLATE_NOOP("Patterns", "drop through the floor"), QT_TRANSLATE_NOOP("Patterns", "let %9 drop through the floor")}},
        {Burst, {QT_TRANSLATE_NOOP("Patterns", "burst %1 at %2, %3")}},
        {Shake, {QT_TRANSLATE_NOOP("Patterns", "shake the screen by %1 for %2")}},
        {Freeze, {QT_TRANSLATE_NOOP("Patterns", "freeze the game for %1")}},
        {Play, {QT_TRANSLATE_NOOP("Patterns", "play %1"), QT_TRANSLATE_NOOP("Patterns", "play %1 at %9")}},
        {Loop, {QT_TRANSLATE_NOOP("Patterns", "keep playing %1"), QT_TRANSLATE_NOOP("Patterns", "keep playing %1 at %9")}},
        {StopSound, {QT_TRANSLATE_NOOP("Patterns", "stop the sound %1")}},
        {Music, {QT_TRANSLATE_NOOP("Patterns", "play the music %1")}},
        {Go, {QT_TRANSLATE_NOOP("Patterns", "go to the scene %1")}},
        {Open, {QT_TRANSLATE_NOOP("Patterns", "open %1 on top")}},
        {Close, {QT_TRANSLATE_NOOP("Patterns", "close %1")}},
        {Quit, {QT_TRANSLATE_NOOP("Patterns", "quit the game")}},
        {Save, {QT_TRANSLATE_NOOP("Patterns", "save the game in slot %1")}},
        {Load, {QT_TRANSLATE_NOOP("Patterns", "load the game from slot %1")}},
        {EraseSave, {QT_TRANSLATE_NOOP("Patterns", "erase slot %1")}},
        {HasSave, {QT_TRANSLATE_NOOP("Patterns", "slot %1 *holds* a game")}},
        {SaveLabel, {QT_TRANSLATE_NOOP("Patterns", "the label of slot %1")}},
        {SaveTime, {QT_TRANSLATE_NOOP("Patterns", "the date of slot %1")}},
        {NewestSave, {QT_TRANSLATE_NOOP("Patterns", "the newest slot")}},
        {ResetSaved, {QT_TRANSLATE_NOOP("Patterns", "reset the saved data")}},
        {ResetKeys, {QT_TRANSLATE_NOOP("Patterns", "reset the keys")}},
        {RestoreRemoved, {QT_TRANSLATE_NOOP("Patterns", "bring back the removed players")}},
        {Log, {QT_TRANSLATE_NOOP("Patterns", "write %1 to the log")}},
        {Perform, {QT_TRANSLATE_NOOP("Patterns", "perform %1"), QT_TRANSLATE_NOOP("Patterns", "let %9 perform %1")}},
        {StartSequence, {QT_TRANSLATE_NOOP("Patterns", "start %1"), QT_TRANSLATE_NOOP("Patterns", "start %1 of %9")}},
        {WaitForSequence, {QT_TRANSLATE_NOOP("Patterns", "wait for %1"), QT_TRANSLATE_NOOP("Patterns", "wait for %1 of %9")}},
        {SkipSequence, {QT_TRANSLATE_NOOP("Patterns", "skip %1"), QT_TRANSLATE_NOOP("Patterns", "skip %1 of %9")}},
        {StopSequence, {QT_TRANSLATE_NOOP("Patterns", "stop %1"), QT_TRANSLATE_NOOP("Patterns", "stop %1 of %9")}},
        {Performing, {QT_TRANSLATE_NOOP("Patterns", "%1 is playing"), QT_TRANSLATE_NOOP("Patterns", "%9 *is* performing %1")}},
        {Wait, {QT_TRANSLATE_NOOP("Patterns", "wait %1")}},
        {Tween, {QT_TRANSLATE_NOOP("Patterns", "change %1 smoothly to %2 in %3"), QT_TRANSLATE_NOOP("Patterns", "change %1 of %9 smoothly to %2 in %3")}},
        {WalkTo, {QT_TRANSLATE_NOOP("Patterns", "walk to %1, %2 at speed %3"), QT_TRANSLATE_NOOP("Patterns", "walk %9 to %1, %2 at speed %3")}},
        {Fade, {QT_TRANSLATE_NOOP("Patterns", "fade the screen to darkness %1 in %2")}},
        {Say, {QT_TRANSLATE_NOOP("Patterns", "say %1"), QT_TRANSLATE_NOOP("Patterns", "%9 says %1")}},
        {Speak, {QT_TRANSLATE_NOOP("Patterns", "%1 says %2")}},
        {Choose, {QT_TRANSLATE_NOOP("Patterns", "offer the choice of %1")}},
        {Ask, {QT_TRANSLATE_NOOP("Patterns", "ask %1")}},
        {Rebind, {QT_TRANSLATE_NOOP("Patterns", "let a key be chosen for %1")}},
        {Tick, {QT_TRANSLATE_NOOP("Patterns", "the game's ticks")}},
        {StateTicks, {QT_TRANSLATE_NOOP("Patterns", "the ticks in this state")}},
        {Arg, {QT_TRANSLATE_NOOP("Patterns", "the value received")}},
        {Self, {QT_TRANSLATE_NOOP("Patterns", "this player")}},
        {Other, {QT_TRANSLATE_NOOP("Patterns", "the other player")}},
        {NormalX, {QT_TRANSLATE_NOOP("Patterns", "the side of the hit, across")}},
        {NormalY, {QT_TRANSLATE_NOOP("Patterns", "the side of the hit, down")}},
        {CameraX, {QT_TRANSLATE_NOOP("Patterns", "camera x")}},
        {CameraY, {QT_TRANSLATE_NOOP("Patterns", "camera y")}},
        {CameraFollow, {QT_TRANSLATE_NOOP("Patterns", "whom the camera follows")}},
        {CameraZoom, {QT_TRANSLATE_NOOP("Patterns", "camera zoom")}},
        {CameraWidth, {QT_TRANSLATE_NOOP("Patterns", "camera width")}},
        {CameraHeight, {QT_TRANSLATE_NOOP("Patterns", "camera height")}},
        {CameraSmoothing, {QT_TRANSLATE_NOOP("Patterns", "camera smoothing")}},
        {CameraDeadZoneWidth, {QT_TRANSLATE_NOOP("Patterns", "dead zone width")}},
        {CameraDeadZoneHeight, {QT_TRANSLATE_NOOP("Patterns", "dead zone height")}},
        {CameraLookAheadX, {QT_TRANSLATE_NOOP("Patterns", "camera look-ahead x")}},
        {CameraLookAheadY, {QT_TRANSLATE_NOOP("Patterns", "camera look-ahead y")}},
        {CameraRoom, {QT_TRANSLATE_NOOP("Patterns", "camera rooms")}},
        {PointerX, {QT_TRANSLATE_NOOP("Patterns", "pointer x")}},
        {PointerY, {QT_TRANSLATE_NOOP("Patterns", "pointer y")}},
        {PointerDown, {QT_TRANSLATE_NOOP("Patterns", "pointer pressed")}},
        {SceneName, {QT_TRANSLATE_NOOP("Patterns", "the current scene")}},
        {SceneWidth, {QT_TRANSLATE_NOOP("Patterns", "scene width")}},
        {SceneHeight, {QT_TRANSLATE_NOOP("Patterns", "scene height")}},
        {SceneDarkness, {QT_TRANSLATE_NOOP("Patterns", "scene darkness")}},
        {GameImpactStrength, {QT_TRANSLATE_NOOP("Patterns", "strength of shakes")}},
        {GameWidth, {QT_TRANSLATE_NOOP("Patterns", "screen width")}},
        {GameHeight, {QT_TRANSLATE_NOOP("Patterns", "screen height")}},
        {GameLocale, {QT_TRANSLATE_NOOP("Patterns", "game language")}},
        {GameTextSpeed, {QT_TRANSLATE_NOOP("Patterns", "text speed")}},
        {GameSkipping, {QT_TRANSLATE_NOOP("Patterns", "skipping lines")}},
        {GameLocales, {QT_TRANSLATE_NOOP("Patterns", "game languages")}},
        {GameInputs, {QT_TRANSLATE_NOOP("Patterns", "game inputs")}},
        {GameTitle, {QT_TRANSLATE_NOOP("Patterns", "game title")}},
        {GameFullScreen, {QT_TRANSLATE_NOOP("Patterns", "full screen")}},
        {GameVolume, {QT_TRANSLATE_NOOP("Patterns", "overall volume")}},
        {GameMusicVolume, {QT_TRANSLATE_NOOP("Patterns", "music volume")}},
        {GameEffectsVolume, {QT_TRANSLATE_NOOP("Patterns", "effects volume")}},
        {GameBeats, {QT_TRANSLATE_NOOP("Patterns", "the music's beats")}},
    };
    // clang-format on
    return lookUp(table, builtin, isAimed);
}

QString negatedPatternOf(Builtin builtin, bool isAimed) {
    using enum Builtin;
    // clang-format off
    static const std::map<Builtin, Forms> table{
        {Held, {QT_TRANSLATE_NOOP("Patterns", "%1 *is* not held down")}},
        {In, {QT_TRANSLATE_NOOP("Patterns", "the state *is* not %1"), QT_TRANSLATE_NOOP("Patterns", "%9 *is* not in the state %1")}},
        {Touching, {QT_TRANSLATE_NOOP("Patterns", "I *am* not touching %1"), QT_TRANSLATE_NOOP("Patterns", "%9 *is* not touching %1")}},
        {Sees, {QT_TRANSLATE_NOOP("Patterns", "I *cannot* see %1"), QT_TRANSLATE_NOOP("Patterns", "%9 *cannot* see %1")}},
        {Exists, {QT_TRANSLATE_NOOP("Patterns", "%1 *is* gone")}},
        {Has, {nullptr, QT_TRANSLATE_NOOP("Patterns", "%9 *does* not hold %1")}},
    };
    // clang-format on
    return lookUp(table, builtin, isAimed);
}

QString nullPatternOf(Builtin builtin) {
    switch (builtin) {
    case Builtin::Music: return Patterns::tr("stop the music");
    case Builtin::StopSound: return Patterns::tr("stop all sounds");
    default: return {};
    }
}

QString patternOf(Trigger trigger, bool hasArgument, bool ownerIsPlayer) {
    switch (trigger) {
    case Trigger::Always: return Patterns::tr("at once");
    case Trigger::Click:
        if (hasArgument)
            return Patterns::tr("when %1 is clicked");
        return ownerIsPlayer ? Patterns::tr("when I am clicked") : Patterns::tr("when there is a click");
    case Trigger::Press: return Patterns::tr("when %1 is pressed");
    case Trigger::Release: return Patterns::tr("when %1 is released");
    case Trigger::Typed: return Patterns::tr("when a character is typed");
    case Trigger::After: return Patterns::tr("after %1");
    case Trigger::Every: return Patterns::tr("every %1");
    case Trigger::Message: return Patterns::tr("when %1 arrives");
    case Trigger::Hit: return Patterns::tr("when I touch %1");
    case Trigger::Part: return Patterns::tr("when I stop touching %1");
    case Trigger::Squeezed: return Patterns::tr("when I am squeezed");
    case Trigger::Portal: return Patterns::tr("when I have gone through %1");
    case Trigger::Beat: return Patterns::tr("on each beat");
    case Trigger::Done: return Patterns::tr("when this state is done");
    case Trigger::AnimationEnd: return Patterns::tr("when my animation ends");
    case Trigger::Loaded: return Patterns::tr("when a save has been loaded");
    }
    return {};
}

QString patternOfSign(std::string_view sign) {
    static const std::map<std::string_view, const char*> table{
        {"==", QT_TRANSLATE_NOOP("Patterns", "%1 *is* %2")},
        {"!=", QT_TRANSLATE_NOOP("Patterns", "%1 *is* not %2")},
        {"<", QT_TRANSLATE_NOOP("Patterns", "%1 *is* less than %2")},
        {">", QT_TRANSLATE_NOOP("Patterns", "%1 *is* more than %2")},
        {"<=", QT_TRANSLATE_NOOP("Patterns", "%1 *is* at most %2")},
        {">=", QT_TRANSLATE_NOOP("Patterns", "%1 *is* at least %2")},
        {"and", QT_TRANSLATE_NOOP("Patterns", "%1 and %2")},
        {"or", QT_TRANSLATE_NOOP("Patterns", "%1 or %2")},
        {"+", QT_TRANSLATE_NOOP("Patterns", "%1 plus %2")},
        {"-", QT_TRANSLATE_NOOP("Patterns", "%1 minus %2")},
        {"*", QT_TRANSLATE_NOOP("Patterns", "%1 times %2")},
        {"/", QT_TRANSLATE_NOOP("Patterns", "%1 divided by %2")},
        {"%", QT_TRANSLATE_NOOP("Patterns", "%1 modulo %2")},
        {"=", QT_TRANSLATE_NOOP("Patterns", "set %1 to %2")},
        {"+=", QT_TRANSLATE_NOOP("Patterns", "add %2 to %1")},
        {"-=", QT_TRANSLATE_NOOP("Patterns", "take %2 from %1")},
        {"*=", QT_TRANSLATE_NOOP("Patterns", "multiply %1 by %2")},
        {"/=", QT_TRANSLATE_NOOP("Patterns", "divide %1 by %2")},
        {"%=", QT_TRANSLATE_NOOP("Patterns", "keep the remainder of %1 by %2")},
    };
    const auto found = table.find(sign);
    return found == table.end() ? QString() : Patterns::tr(found->second);
}

} // namespace footlight
