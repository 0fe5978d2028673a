#include "editor/ui/values/key_editor.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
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
    if (event.nativeScanCode() == 0 || platform == "cocoa")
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

KeyEditor::KeyEditor(QWidget* parent) : ValueEditor(parent), prompt_(tr("Choose a key")), button_(new QPushButton) {
    button_->setCheckable(true);
    button_->setAutoDefault(false);
    button_->setToolTip(tr("Click, then press the key"));
    button_->installEventFilter(this);
    auto* list = new QToolButton;
    list->setIcon(icon("gamepad"));
    list->setAutoRaise(true);
    list->setToolTip(tr("Choose a gamepad button or a key from a list"));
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
    switch (event->type()) {
    case QEvent::ShortcutOverride: event->accept(); return true;
    case QEvent::KeyPress:
        if (const Key key = keyOf(*static_cast<QKeyEvent*>(event)); key != Key::None) {
            button_->setChecked(false);
            offer(Json::ofText(nameOf(key)));
        }
        return true;
    case QEvent::FocusOut: button_->setChecked(false); return false;
    default: return false;
    }
}

void KeyEditor::showList() {
    std::vector<SearchPopup::Choice> choices;
    for (const KeyInfo& key : keys()) {
        const bool onPad = key.key >= Key::PadA;
        choices.push_back(
            {toQt(key.name), toQt(key.name), {}, [onPad] { return icon(onPad ? "gamepad" : "keyboard"); }});
    }
    std::ranges::stable_partition(choices, [](const auto& choice) { return choice.id.startsWith("pad."); });
    auto* popup = new SearchPopup(std::move(choices), this);
    connect(popup, &SearchPopup::chosen, this,
            [this](const QString& name) { offer(Json::ofText(name.toStdString())); });
    popup->setCurrent(toQt(value().text));
    popup->showBelow(this);
}

} // namespace footlight
