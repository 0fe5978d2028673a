#include "editor/cues/picking/topics.h"

#include <QCoreApplication>

namespace footlight {
namespace {

class Topics {
    Q_DECLARE_TR_FUNCTIONS(Topics)
};

} // namespace

QString titleOf(Topic topic) {
    switch (topic) {
    case Topic::Variables: return Topics::tr("Variables");
    case Topic::Movement: return Topics::tr("Movement");
    case Topic::Looks: return Topics::tr("Looks");
    case Topic::Sound: return Topics::tr("Sound");
    case Topic::Talking: return Topics::tr("Talking");
    case Topic::Players: return Topics::tr("Players");
    case Topic::Input: return Topics::tr("Keys and pointer");
    case Topic::Camera: return Topics::tr("Camera and screen");
    case Topic::Scenes: return Topics::tr("Scenes and game");
    case Topic::Flow: return Topics::tr("Time and order");
    case Topic::Messages: return Topics::tr("Messages");
    case Topic::Maths: return Topics::tr("Arithmetic");
    case Topic::Lists: return Topics::tr("Lists and texts");
    case Topic::Saving: return Topics::tr("Saving");
    }
    return {};
}

QString iconOf(Topic topic) {
    static constexpr std::array icons{"variable", "move",  "sprite", "sound", "bubble", "role",  "keyboard",
                                      "camera",   "scene", "loop",   "flag",  "number", "table", "save"};
    static_assert(icons.size() == static_cast<std::size_t>(Topic::Saving) + 1);
    return QString::fromLatin1(icons[static_cast<std::size_t>(topic)]);
}

QStringList topicTitles() {
    QStringList titles;
    for (int topic = 0; topic <= static_cast<int>(Topic::Saving); ++topic)
        titles << titleOf(static_cast<Topic>(topic));
    return titles;
}

Topic topicOf(const BuiltinInfo& builtin) {
    using enum Builtin;
    static const std::vector<std::pair<Topic, std::vector<Builtin>>> members{
        {Topic::Movement, {WalkTo, Tween, Emerge, DropThrough, Fits, NormalX, NormalY}},
        {Topic::Looks, {ToFront, ToBack, Behind, InFrontOf, Clip, Unclip, Burst, HasAnimation}},
        {Topic::Sound, {Play, Loop, StopSound, Music, GameVolume, GameMusicVolume, GameEffectsVolume, GameBeats}},
        {Topic::Talking, {Say, Speak, Choose, Ask, Speaking, GameTextSpeed, GameSkipping}},
        {Topic::Players,
         {Spawn, Remove, Attach, Detach, All, Count, Nearest, Touching, Sees, FoundAt, MiddleAt, Distance, Exists, Self,
          Other, RestoreRemoved}},
        {Topic::Input,
         {Held, Axis, KeyName, KeyIcon, Hovered, Rebind, ResetKeys, PointerX, PointerY, PointerDown, GameInputs}},
        {Topic::Camera, {Shake, Fade, SceneDarkness, GameImpactStrength, GameFullScreen, GameWidth, GameHeight}},
        {Topic::Flow,
         {Wait, Freeze, In, Tick, StateTicks, Perform, StartSequence, WaitForSequence, SkipSequence, StopSequence,
          Performing}},
        {Topic::Messages, {Send, Raise, Arg, Log}},
        {Topic::Lists, {Len, Markup, Translate, Filled, Slice, Pick, Sum, Split, Join, Upper, Lower, ToNumber}},
        {Topic::Saving, {Save, Load, EraseSave, HasSave, SaveLabel, SaveTime, NewestSave, ResetSaved}}};
    for (const auto& [topic, builtins] : members) {
        if (std::ranges::count(builtins, builtin.builtin) > 0)
            return topic;
    }
    if (builtin.subject == BuiltinInfo::Subject::List)
        return Topic::Lists;
    if (builtin.name.starts_with("camera."))
        return Topic::Camera;
    const bool calculates =
        builtin.form == BuiltinInfo::Form::Function && builtin.subject == BuiltinInfo::Subject::None;
    return calculates ? Topic::Maths : Topic::Scenes;
}

Topic topicOf(PropertyGroup group) {
    return group == PropertyGroup::Motion    ? Topic::Movement
           : group == PropertyGroup::Derived ? Topic::Players
                                             : Topic::Looks;
}

Topic topicOf(const Meaning& value) {
    if (value.property)
        return topicOf(describe(*value.property).group);
    if (const BuiltinInfo* builtin = value.sort == Meaning::Sort::Builtin ? findBuiltin(value.code) : nullptr)
        return topicOf(*builtin);
    return value.sort == Meaning::Sort::Player ? Topic::Players : Topic::Variables;
}

QString keywordsOf(Builtin builtin) {
    switch (builtin) {
    case Builtin::Spawn: return Topics::tr("create make new shoot clone copy");
    case Builtin::Remove: return Topics::tr("delete destroy die kill collect vanish");
    case Builtin::Send: return Topics::tr("broadcast tell signal");
    case Builtin::Attach: return Topics::tr("carry hold stick");
    case Builtin::Burst: return Topics::tr("explode sparkle dust smoke");
    case Builtin::Shake: return Topics::tr("quake rumble");
    case Builtin::Freeze: return Topics::tr("pause hit stop");
    case Builtin::Play: return Topics::tr("noise beep effect");
    case Builtin::Music: return Topics::tr("song tune melody");
    case Builtin::Go: return Topics::tr("level room next win lose switch game over");
    case Builtin::Open: return Topics::tr("menu pause overlay");
    case Builtin::Quit: return Topics::tr("exit end");
    case Builtin::Wait: return Topics::tr("delay sleep pause timer");
    case Builtin::Tween: return Topics::tr("glide slide animate grow move ease");
    case Builtin::WalkTo: return Topics::tr("move go chase follow");
    case Builtin::Fade: return Topics::tr("black dark");
    case Builtin::Say: return Topics::tr("talk speech bubble dialogue");
    case Builtin::Ask: return Topics::tr("type enter name");
    case Builtin::Random: return Topics::tr("dice roll");
    case Builtin::Chance: return Topics::tr("random luck sometimes maybe");
    case Builtin::Held: return Topics::tr("key button pressed");
    case Builtin::Count: return Topics::tr("how many left");
    case Builtin::Distance: return Topics::tr("near far close");
    case Builtin::CameraX: return Topics::tr("pan scroll");
    default: return {};
    }
}

QString keywordsOf(Property property) {
    switch (property) {
    case Property::X: return Topics::tr("position move teleport left right");
    case Property::Y: return Topics::tr("position move teleport up down");
    case Property::Vx: return Topics::tr("move run velocity left right");
    case Property::Vy: return Topics::tr("move fall velocity up down");
    case Property::Sprite: return Topics::tr("costume picture");
    case Property::FlipX: return Topics::tr("mirror face turn round");
    case Property::Scale: return Topics::tr("size grow shrink bigger smaller");
    case Property::Angle: return Topics::tr("rotate turn spin");
    case Property::Opacity: return Topics::tr("transparent ghost");
    case Property::OnFloor: return Topics::tr("ground standing air");
    default: return {};
    }
}

QString keywordsOf(Trigger trigger) {
    switch (trigger) {
    case Trigger::Always: return Topics::tr("if score points lives coins enough all gone reaches");
    case Trigger::Hit: return Topics::tr("hits collides bumps collects");
    case Trigger::Part: return Topics::tr("parts from leaves");
    case Trigger::Press: return Topics::tr("button keyboard");
    case Trigger::Click: return Topics::tr("mouse tap");
    case Trigger::After: return Topics::tr("timer delay wait start begin");
    case Trigger::Every: return Topics::tr("repeat timer always tick");
    default: return {};
    }
}

} // namespace footlight
