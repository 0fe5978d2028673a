#include "editor/project/touch_form.h"

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/project/phone_preview.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/value_editor.h"
#include "engine/draw/draw.h"
#include "player/headless/usual_touch_controls.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace footlight {
namespace {

using Kind = TouchControl::Kind;

constexpr const char* file = "game.json";
constexpr const char* layoutKey = "touch";

QString kindTitle(Kind kind) {
    return kind == Kind::Button  ? TouchForm::tr("Button")
           : kind == Kind::Cross ? TouchForm::tr("Cross")
                                 : TouchForm::tr("Stick");
}

QString titleOf(const TouchControl& control) {
    return control.kind == Kind::Button && !control.input.empty() ? toQt(control.input) : kindTitle(control.kind);
}

QString settingTitle(std::string_view key) {
    return key == "kind"    ? TouchForm::tr("Kind")
           : key == "size"  ? TouchForm::tr("Size")
           : key == "input" ? TouchForm::tr("Presses")
           : key == "label" ? TouchForm::tr("Label")
                            : labelOfChoice(key);
}

bool appliesTo(std::string_view key, Kind kind) {
    return key == "kind" || key == "size" || (key == "input" || key == "label") == (kind == Kind::Button);
}

} // namespace

TouchForm::TouchForm(Studio& studio)
    : studio_(studio), phones_{new PhonePreview(Qt::Vertical), new PhonePreview(Qt::Horizontal)},
      chooser_(new QComboBox), unreached_(new QLabel) {
    for (PhonePreview* phone : phones_) {
        connect(phone, &PhonePreview::picked, this, &TouchForm::select);
        connect(phone, &PhonePreview::removalWanted, this, &TouchForm::removeSelected);
        connect(phone, &PhonePreview::moved, this, [this](bool onRight, Point at) {
            const Json moved = toJson(TouchControl{.onRight = onRight, .at = at});
            change(tr("Move touch control"), [&](Edit& edit) {
                for (const char* key : {"side", "x", "y"})
                    edit.set(file, {layoutKey, selected_, key}, moved[key]);
            });
        });
    }
    unreached_->setWordWrap(true);
    unreached_->setTextFormat(Qt::PlainText);
    unreached_->setObjectName("unreached");
    setLook(unreached_, Look::Error);

    auto* column = new QVBoxLayout;
    column->addWidget(phones_[1]);
    column->addSpacing(6);
    column->addLayout(makeButtons());
    column->addLayout(makeSettings());
    column->addWidget(unreached_);
    column->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(16);
    column->setSpacing(6);
    row->addWidget(phones_[0], 0, Qt::AlignTop);
    row->addLayout(column);
    row->addStretch();

    connect(&studio.document(), &Document::changed, this, &TouchForm::refresh);
    connect(&studio.document(), &Document::checked, this, &TouchForm::refresh);
}

QLayout* TouchForm::makeButtons() {
    chooser_->setAccessibleName(tr("Touch control"));
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(chooser_, &QComboBox::activated, this, &TouchForm::select);
    auto* adder = new QPushButton(icon("add"), tr("Add…"));
    adder->setAccessibleName(tr("Add a touch control"));
    connect(adder, &QPushButton::clicked, this, [this, adder] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const Kind kind : {Kind::Button, Kind::Cross, Kind::Stick})
            menu->addAction(kindTitle(kind), this, [this, kind] { add(kind); });
        menu->popup(adder->mapToGlobal(adder->rect().bottomLeft()));
    });
    remove_ = new QPushButton(icon("delete"), {});
    remove_->setAccessibleName(tr("Remove touch control"));
    remove_->setToolTip(remove_->accessibleName());
    connect(remove_, &QPushButton::clicked, this, &TouchForm::removeSelected);
    reset_ = new QPushButton(icon("revert"), tr("Automatic"));
    reset_->setToolTip(tr("Forget this layout, and follow what the cues use"));
    connect(reset_, &QPushButton::clicked, this, [this] {
        Edit edit(studio_.document(), tr("Reset touch controls"));
        edit.remove(file, {layoutKey});
        edit.commit();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(chooser_, 1);
    for (QPushButton* button : {remove_, adder, reset_})
        row->addWidget(button);
    return row;
}

QLayout* TouchForm::makeSettings() {
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    for (int place = 0;
         const std::string_view key : {"kind", "size", "input", "label", "left", "right", "up", "down"}) {
        const Field& field = *objectSchema("touch control").field(key);
        const Setting& setting = settings_.emplace_back(
            Setting{key, new QLabel(settingTitle(key)), makeValueEditor(studio_, *field.schema)});
        setting.editor->setObjectName(toQt(key));
        setting.editor->setAccessibleName(setting.label->text());
        setting.editor->setToolTip(translated(field.help));
        setting.editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(setting.label, place / 2, place % 2 * 2);
        grid->addWidget(setting.editor, place / 2, place % 2 * 2 + 1);
        ++place;
        connect(setting.editor, &ValueEditor::edited, this, [this, key](const Json& value) { set(key, value); });
        connect(setting.editor, &ValueEditor::finished, &studio_.document(), &Document::endMerging);
    }
    return grid;
}

void TouchForm::showEvent(QShowEvent*) {
    showPicture();
    refresh();
}

void TouchForm::showPicture() {
    const SharedGame game = studio_.document().stagedGame(studio_.document().json(file)["start"].textOr());
    Frame frame(game->size);
    if (game->start)
        draw(World::staged(game, game->start), frame);
    for (PhonePreview* phone : phones_)
        phone->setPicture(viewOf(frame).copy());
}

void TouchForm::refresh() {
    if (!isVisible())
        return;
    const Json& own = studio_.document().json(file)[layoutKey];
    controls_ = own ? readTouchControls(own) : usualTouchControls(*studio_.document().lastCheck().game);
    reset_->setEnabled(static_cast<bool>(own));
    chooser_->clear();
    for (const TouchControl& control : controls_)
        chooser_->addItem(titleOf(control));
    QStringList names;
    for (const std::string& name : unreachedInputs())
        names << toQt(name);
    unreached_->setText(names.empty() ? QString() : tr("No control presses: %1").arg(names.join(", ")));
    select(std::min<int>(selected_, std::ssize(controls_) - 1));
}

void TouchForm::select(int index) {
    selected_ = index;
    chooser_->setCurrentIndex(index);
    remove_->setEnabled(index >= 0);
    const SharedGame game = studio_.document().lastCheck().game;
    std::vector<TouchControl> shown = controls_;
    for (TouchControl& control : shown)
        control.label = captionOf(*game, control);
    for (PhonePreview* phone : phones_)
        phone->setControls(shown, index);
    const Json values = index >= 0 ? toJson(controls_[index]) : Json();
    for (const Setting& setting : settings_) {
        const bool applies = index >= 0 && appliesTo(setting.key, controls_[index].kind);
        setting.label->setVisible(applies);
        setting.editor->setVisible(applies);
        setting.editor->setValue(values[setting.key]);
    }
}

std::vector<std::string> TouchForm::unreachedInputs() const {
    std::vector<std::string> names = inputsForTouch(*studio_.document().lastCheck().game);
    std::erase(names, "any"); // It needs no control of its own.
    for (const TouchControl& control : controls_) {
        for (const std::string& name : control.inputs())
            std::erase(names, name);
    }
    return names;
}

void TouchForm::change(const QString& label, const std::function<void(Edit&)>& work, const QString& mergeKey) {
    Edit edit(studio_.document(), label, mergeKey);
    if (!studio_.document().json(file)[layoutKey]) {
        Json usual = Json::list();
        for (const TouchControl& control : controls_)
            usual.items.push_back(toJson(control));
        edit.set(file, {layoutKey}, usual);
    }
    work(edit);
    edit.commit();
}

void TouchForm::add(Kind kind) {
    TouchControl control{.kind = kind, .at = {56, 112}};
    if (kind != Kind::Button) {
        control = {kind, false, {96, 104}, 160};
        std::ranges::copy(touchWays, control.ways.begin());
    } else if (const std::vector<std::string> names = unreachedInputs(); !names.empty()) {
        control.input = names.front();
    }
    std::vector<TouchControl> all = controls_;
    if (addWhereFree(all, control))
        control = all.back();
    selected_ = static_cast<int>(controls_.size());
    change(tr("Add touch control"), [&](Edit& edit) { edit.append(file, {layoutKey}, toJson(control)); });
}

void TouchForm::set(std::string_view key, const Json& value) {
    const auto work = [&](Edit& edit) {
        if (value)
            edit.set(file, {layoutKey, selected_, key}, value);
        else
            edit.remove(file, {layoutKey, selected_, key});
        if (key != "kind")
            return;
        // What the form no longer shows could not be mended in it.
        const Kind kind = value.textOr("button") == "button" ? Kind::Button : Kind::Cross;
        for (const Setting& setting : settings_) {
            if (!appliesTo(setting.key, kind))
                edit.remove(file, {layoutKey, selected_, setting.key});
        }
    };
    if (selected_ >= 0)
        change(tr("Set %1").arg(settingTitle(key)), work, "touch " + toQt(key));
}

void TouchForm::removeSelected() {
    change(tr("Remove touch control"), [this](Edit& edit) { edit.remove(file, {layoutKey, selected_}); });
}

} // namespace footlight
