#pragma once

#include "engine/cues/meaning.h"

#include <QStringList>

/// The groups of the lists that actions and values are picked from, and the plain words that find them.
namespace footlight {

enum class Topic {
    Variables,
    Movement,
    Looks,
    Sound,
    Talking,
    Players,
    Input,
    Camera,
    Scenes,
    Flow,
    Messages,
    Maths,
    Lists,
    Saving
};

QString titleOf(Topic topic);
QString iconOf(Topic topic);
/// In their order.
QStringList topicTitles();

Topic topicOf(const BuiltinInfo& builtin);
Topic topicOf(PropertyGroup group);
Topic topicOf(const Meaning& value);

/// What people might call it who do not know its name.
QString keywordsOf(Builtin builtin);
QString keywordsOf(Property property);
QString keywordsOf(Trigger trigger);

} // namespace footlight
