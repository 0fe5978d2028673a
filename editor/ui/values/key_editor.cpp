#include "editor/ui/values/key_editor.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/mac_keys.h"
#include "editor/ui/widgets/search_popup.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPushButton>
#include <QToolButton>

namespace footlight {
namespace {

/// Nothing if the system does not tell the key's position.
std::optional<Key> keyByPosition(const QKeyEvent& event) {
    const QString platform = QGuiApplication::platformName();
    if (platform == "cocoa")
        return keyOfMacCode(event.nativeVirtualKey());
    if (event.nativeScanCode() == 0)
        return std::nullopt;
    if (platform == "windows")
        return keyOfWindowsCode(event.nativeScanCode());
    return keyOfLinuxCode(event.nativeScanCode() - 8); // X11 and Wayland count from 8.
}

std::string nameByMeaning(const QKeyEvent& event) {
    static const std::map<int, const char*> names{
        {Qt::Key_Return, "enter"},     {Qt::Key_Escape, "escape"},      {Qt::Key_Backtab, "tab"},
        {Qt::Key_Shift, "left_shift"}, {Qt::Key_Control, "left_ctrl"},  {Qt::Key_Alt, "left_alt"},
        {Qt::Key_AltGr, "right_alt"},  {Qt::Key_Delete, "delete"},      {Qt::Key_Insert, "insert"},
        {Qt::Key_PageUp, "page_up"},   {Qt::Key_PageDown, "page_down"}, {Qt::Key_CapsLock, "caps_lock"},
        {Qt::Key_Minus, "minus"},      {Qt::Key_Plus, "plus"},          {Qt::Key_Asterisk, "multiply"},
        {Qt::Key_Equal, "equals"},     {Qt::Key_Comma, "comma"},        {Qt::Key_Period, "period"},
        {Qt::Key_Slash, "slash"}};
    const auto found = names.find(event.key());
    return found != names.end() ? found->second : QKeySequence(event.key()).toString().toStdString();
}

} // namespace

Key keyOf(const QKeyEvent& event) {
    if (const std::optional<Key> key = keyByPosition(event))
        return *key;
    const std::string name = nameByMeaning(event);
    const auto onKeypad = event.modifiers().testFlag(Qt::KeypadModifier)
                              ? findKey("keypad_" + (name == "slash" ? "divide" : name))
                              : std::nullopt;
    return onKeypad.value_or(findKey(name).value_or(Key::None));
}

Key keyOf(Qt::MouseButton button) {
    switch (button) {
    case Qt::LeftButton: return Key::PointerLeft;
    case Qt::MiddleButton: return Key::PointerMiddle;
    case Qt::RightButton: return Key::PointerRight;
    default: return Key::None;
    }
}

KeyEditor::KeyEditor(QWidget* parent) : ValueEditor(parent), prompt_(tr("Choose a key")), button_(new QPushButton) {
    button_->setCheckable(true);
    button_->setAutoDefault(false);
    button_->setToolTip(tr("Click, then press the key, the right or middle button, or turn the wheel"));
    button_->setContextMenuPolicy(Qt::PreventContextMenu);
    button_->installEventFilter(this);
    auto* list = new QToolButton;
    list->setIcon(icon("gamepad"));
    list->setAutoRaise(true);
    list->setToolTip(tr("Choose a key, or a button of the pointer or a gamepad, from a list"));
    list->setAccessibleName(list->toolTip());
    addControl(button_);
    addControl(list, 0);
    connect(button_, &QPushButton::toggled, this, [this](bool listening) {
        if (listening)
            button_->setFocus();
        display(value());
    });
    connect(list, &QToolButton::clicked, this, &KeyEditor::showList);
}

void KeyEditor::setPrompt(const QString& prompt) {
    prompt_ = prompt;
    display(value());
}

void KeyEditor::display(const Json& value) {
    button_->setText(button_->isChecked() ? tr("Press a key…") : value.text.empty() ? prompt_ : toQt(value.text));
}

bool KeyEditor::eventFilter(QObject*, QEvent* event) {
    if (!button_->isChecked())
        return false;
    const auto take = [this](Key key) {
        if (key != Key::None) {
            button_->setChecked(false);
            offer(Json::ofText(nameOf(key)));
        }
        return true;
    };
    switch (event->type()) {
    case QEvent::ShortcutOverride: event->accept(); return true;
    case QEvent::KeyPress: return take(keyOf(*static_cast<QKeyEvent*>(event)));
    case QEvent::MouseButtonPress: {
        // A second click stops the listening.
        const Key key = keyOf(static_cast<QMouseEvent*>(event)->button());
        return key != Key::PointerLeft && take(key);
    }
    case QEvent::Wheel: {
        const int turn = static_cast<QWheelEvent*>(event)->angleDelta().y();
        return turn != 0 && take(turn > 0 ? Key::WheelUp : Key::WheelDown);
    }
    case QEvent::FocusOut: button_->setChecked(false); return false;
    default: return false;
    }
}

void KeyEditor::showList() {
    std::vector<KeyInfo> listed(keys().begin(), keys().end());
    // What cannot simply be pressed here comes first, and the many keys of single gamepads last.
    std::ranges::stable_sort(listed, {}, [](const KeyInfo& info) {
        return padNumberOf(info.key) > 0 ? 2 : info.key < Key::PointerLeft ? 1 : 0;
    });
    std::vector<SearchPopup::Choice> choices;
    for (const KeyInfo& info : listed) {
        const char* picture = isOfPointer(info.key)                   ? "select"
                              : deviceOf(info.key) == Device::Gamepad ? "gamepad"
                                                                      : "keyboard";
        choices.push_back({toQt(info.name), toQt(info.name), {}, [picture] { return icon(picture); }});
    }
    auto* popup = new SearchPopup(std::move(choices), this);
    connect(popup, &SearchPopup::chosen, this,
            [this](const QString& name) { offer(Json::ofText(name.toStdString())); });
    popup->setCurrent(toQt(value().text));
    popup->showBelow(this);
}

} // namespace footlight
