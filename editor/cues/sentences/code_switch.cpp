#include "editor/cues/sentences/code_switch.h"

#include "editor/ui/studio/studio.h"

#include <QSettings>

namespace footlight {
namespace {

constexpr const char* settingKey = "cues/showCode";

} // namespace

CodeSwitch::CodeSwitch(Studio& studio) : QObject(&studio), isOn_(QSettings().value(settingKey).toBool()) {}

CodeSwitch& CodeSwitch::of(Studio& studio) {
    auto* found = studio.findChild<CodeSwitch*>(QString(), Qt::FindDirectChildrenOnly);
    return found ? *found : *new CodeSwitch(studio);
}

void CodeSwitch::set(bool on) {
    if (std::exchange(isOn_, on) == on)
        return;
    QSettings().setValue(settingKey, on);
    emit changed(on);
}

} // namespace footlight
