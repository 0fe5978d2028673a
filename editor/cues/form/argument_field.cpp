#include "editor/cues/form/argument_field.h"

#include "editor/cues/code/code_field.h"
#include "editor/cues/form/name_picker.h"
#include "editor/cues/form/statement.h"
#include "editor/cues/form/wording.h"
#include "editor/cues/open_machine.h"
#include "editor/cues/picking/composing.h"
#include "editor/cues/picking/value_builder.h"
#include "editor/cues/sentences/code_switch.h"
#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/color_editor.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/widgets/search_popup.h"
#include "engine/cues/syntax.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QShortcut>
#include <QToolButton>

namespace footlight {

using namespace Qt::StringLiterals;
using Base = Type::Base;

namespace {

/// Qt passes a new height outward by one widget in each round of events, so deep parts would be shown squeezed.
void layOutFromInside(QWidget& field) {
    QWidgetList widgets = field.findChildren<QWidget*>();
    std::ranges::reverse(widgets);
    widgets << &field;
    for (QWidget* widget : widgets) {
        if (QLayout* layout = widget->isWindow() ? nullptr : widget->layout()) {
            layout->invalidate();
            layout->activate();
        }
    }
}

} // namespace

ArgumentField::ArgumentField(const Vocabulary& vocabulary, const ValueSlot& slot, QWidget* parent)
    : QWidget(parent), studio_(vocabulary.machine().studio()), vocabulary_(vocabulary), row_(new QHBoxLayout(this)),
      code_(new CodeField(vocabulary, CodeKind::Expression, this)) {
    row_->setContentsMargins({});
    row_->setSpacing(2);
    row_->addWidget(code_, 1, Qt::AlignTop);
    setFocusProxy(code_);
    connect(code_, &CodeField::committed, this, [this](const QString& code) {
        wantsCode_ = wantsCode_ && !builder_;
        emit edited(code.trimmed().toStdString());
    });
    const bool showsCode = CodeSwitch::of(studio_).isOn();
    if (slot.use == ValueSlot::Use::Condition)
        code_->setPlaceholderText(tr("always, or such as: x > 100"));
    else if (slot.use == ValueSlot::Use::Value && (showsCode || slot.parameter.names != NameKind::Variable))
        addPicker(slot.parameter);
    if (!showsCode)
        addBuilder(slot);
    else if (picker_)
        addToggle();
    addHelpers(slot.parameter);
}

void ArgumentField::setName(const QString& name) {
    setAccessibleName(name);
    code_->setAccessibleName(picker_ ? tr("%1, as an expression").arg(name) : name);
    if (builder_)
        builder_->setName(name);
    if (pick_)
        pick_->setAccessibleName(tr("Pick a value: %1").arg(name));
    if (toggle_)
        toggle_->setAccessibleName(tr("Use an expression: %1").arg(name));
    if (picker_)
        (qobject_cast<NamePicker*>(picker_) ? picker_->findChild<NameEditor*>() : picker_)->setAccessibleName(name);
}

void ArgumentField::addBuilder(const ValueSlot& slot) {
    const Parameter& parameter = slot.parameter;
    takesNumbers_ = !picker_ && slot.use == ValueSlot::Use::Value;
    builder_ = new ValueBuilder(vocabulary_, slot, this);
    builder_->hide();
    row_->addWidget(builder_, 1);
    connect(builder_, &ValueBuilder::edited, this, [this](const std::string& code) {
        wantsCode_ = false;
        emit edited(code);
    });
    connect(builder_, &ValueBuilder::codeWanted, this, [this] {
        wantsCode_ = true;
        showOneWay();
        setFocus();
    });
    // A name in quotes cannot be worked out.
    if (picker_ && ((parameter.names != NameKind::None && !parameter.mayBeComputed) || !parameter.choices.empty()))
        return;
    pick_ = addButton(u"variable"_s, tr("Pick a variable or another value"));
    connect(pick_, &QToolButton::clicked, this, [this] {
        for (CodeField* field : findChildren<CodeField*>())
            field->commit();
        builder_->pick(*this, shown_);
    });
    if (!picker_) {
        // Tab goes from number to number, and the list opens as any that drops down does.
        pick_->setFocusPolicy(Qt::NoFocus);
        connect(new QShortcut(Qt::ALT | Qt::Key_Down, code_, nullptr, nullptr, Qt::WidgetShortcut),
                &QShortcut::activated, pick_, &QToolButton::click);
    }
}

void ArgumentField::setNoneText(const QString& text) {
    auto* names = picker_->findChild<NameEditor*>();
    names->setOptional(!text.isEmpty());
    names->setNoneText(text);
}

void ArgumentField::addPicker(const Parameter& parameter) {
    if (parameter.type == Base::Boolean) {
        addChoices({{tr("yes"), "true"}, {tr("no"), "false"}});
    } else if (!parameter.choices.empty()) {
        std::vector<std::pair<QString, std::string>> choices;
        choices.reserve(parameter.choices.size());
        for (const std::string_view choice : parameter.choices)
            choices.emplace_back(labelOfArgumentChoice(choice), quotedText(choice));
        addChoices(choices);
    } else if ((parameter.names != NameKind::None && parameter.names != NameKind::Field) || parameter.type.isAsset() ||
               parameter.type == Base::Player) {
        addNamePicker(parameter);
    } else if (parameter.name == "color") {
        auto* editor = new ColorEditor(this);
        connect(editor, &ValueEditor::finished, this,
                [this, editor] { emit edited(quotedText(editor->value().textOr("#ffffff"))); });
        setPicker(editor, [editor](const std::string& code) {
            const std::optional<std::string> text = plainTextIn(code);
            editor->setValue(text ? Json::ofText(*text) : Json{});
            return text.has_value();
        });
    } else if (parameter.type == Base::Text || parameter.type == Base::Markup || parameter.names == NameKind::Field) {
        addTextField();
    }
}

void ArgumentField::addNamePicker(const Parameter& parameter) {
    const bool isPlayer = parameter.type == Base::Player;
    const NameKind kind = isPlayer                            ? NameKind::Player
                          : parameter.names == NameKind::None ? namesOf(parameter.type)
                                                              : parameter.names;
    const bool isOfSpeech = kind == NameKind::Speaker || kind == NameKind::Mood;
    const std::string none = parameter.name == "subject" ? "" : isOfSpeech ? "''" : "null";
    auto* picker = new NamePicker(studio_, vocabulary_, kind,
                                  parameter.names == NameKind::None || kind == NameKind::Animation || isOfSpeech, this);
    connect(picker, &NamePicker::picked, this, [=, this](const std::string& name) {
        emit edited(name.empty() ? none : isPlayer ? name : quotedText(name));
    });
    setPicker(picker, [=](const std::string& code) {
        const std::optional<std::string> name = code == none         ? std::string()
                                                : !isPlayer          ? plainTextIn(code)
                                                : isIdentifier(code) ? std::optional(code)
                                                                     : std::nullopt;
        picker->showName(name.value_or(""));
        return name.has_value();
    });
}

void ArgumentField::addChoices(const std::vector<std::pair<QString, std::string>>& choices) {
    auto* box = new QComboBox(this);
    for (const auto& [text, code] : choices)
        box->addItem(text, toQt(code));
    connect(box, &QComboBox::activated, this,
            [this, box] { emit edited(box->currentData().toString().toStdString()); });
    setPicker(box, [box](const std::string& code) {
        box->setCurrentIndex(box->findData(toQt(code)));
        return box->currentIndex() >= 0;
    });
}

void ArgumentField::addTextField() {
    auto* field = new CodeField(vocabulary_, CodeKind::Markup, this);
    field->setPlaceholderText(CodeSwitch::of(studio_).isOn() ? tr("Text; {x} inserts a value") : QString());
    connect(field, &CodeField::committed, this,
            [this](const QString& text) { emit edited(quotedTemplate(text.toStdString())); });
    setPicker(field, [field](const std::string& code) {
        const std::optional<std::string> text = templateIn(code);
        field->showCode(toQt(text.value_or("")));
        return text.has_value();
    });
}

void ArgumentField::setPicker(QWidget* picker, std::function<bool(const std::string&)> show) {
    picker_ = picker;
    showInPicker_ = std::move(show);
    row_->insertWidget(0, picker, 1);
}

void ArgumentField::addToggle() {
    toggle_ = addButton(u"code"_s, tr("Use an expression"));
    toggle_->setCheckable(true);
    connect(toggle_, &QToolButton::clicked, this, [this](bool checked) {
        wantsCode_ = checked;
        showOneWay();
        setFocus();
    });
}

void ArgumentField::addHelpers(const Parameter& parameter) {
    if (parameter.unit == Unit::X || parameter.unit == Unit::Y) {
        connect(addButton(u"target"_s, tr("Pick a point on the stage")), &QToolButton::clicked, this, [this] {
            studio_.navigation().pickPoint(this, [this](Point point) { emit pointPicked(point.x, point.y); });
            emit pickingBegan();
        });
    } else if (parameter.unit == Unit::Ticks) {
        addTimeUnit();
    } else if (parameter.unit == Unit::Share) {
        addUnit(tr("0 to 1"));
    } else if (parameter.name == "frame") {
        addFramePicker();
    }
}

QLabel* ArgumentField::addUnit(const QString& text) {
    auto* unit = new QLabel(text, this);
    setLook(unit, Look::Dim);
    row_->addSpacing(4);
    unit->setMinimumHeight(code_->sizeHint().height());
    row_->addWidget(unit, 0, Qt::AlignTop);
    return unit;
}

/// A time is shown in the unit that it was not typed in, too.
void ArgumentField::addTimeUnit() {
    QLabel* unit = addUnit({});
    setToolTip(tr("A number of ticks, such as 30, or of seconds, such as 0.5s"));
    showInHelper_ = [this, unit] {
        const double rate = studio_.document().stagedGame()->tickRate;
        const Result<Syntax> time = parseExpression(shown_);
        if (time && time->kind == Syntax::Kind::Seconds)
            unit->setText(tr("= %n ticks", nullptr, qRound(std::min(time->number * rate, 1e9))));
        else if (time && time->kind == Syntax::Kind::Number && time->number > 0)
            unit->setText(tr("ticks = %1s").arg(time->number / rate, 0, 'g', 3));
        else
            unit->setText(tr("ticks"));
    };
}

void ArgumentField::addFramePicker() {
    const SpriteId worn = vocabulary_.sprite();
    if (!worn)
        return;
    const SharedGame game = studio_.document().lastCheck().game;
    const ItemRef sprite = ItemRef::of(game->project.items(FileKind::Sprite)[worn.index()]);
    const int count = game->sprites[worn.index()].sheet.frameCount();
    QToolButton* button = addButton(u"sprite"_s, tr("Pick a frame"));
    button->setIconSize({24, 24});
    showInHelper_ = [=, this] {
        button->setIcon(studio_.thumbnails().icon(sprite, std::clamp(toQt(shown_).toInt(), 0, std::max(0, count - 1))));
    };
    connect(&studio_.thumbnails(), &Thumbnails::changed, button, showInHelper_);
    connect(button, &QToolButton::clicked, this, [=, this] {
        std::vector<SearchPopup::Choice> frames;
        frames.reserve(count);
        for (int frame = 0; frame < count; ++frame)
            frames.push_back({QString::number(frame), QString::number(frame), {}, [=, this] {
                                  return studio_.thumbnails().icon(sprite, frame);
                              }});
        auto* popup = new SearchPopup(std::move(frames), this);
        popup->setPictureSide(40);
        popup->setCurrent(toQt(shown_));
        connect(&studio_.thumbnails(), &Thumbnails::changed, popup, &SearchPopup::refresh);
        connect(popup, &SearchPopup::chosen, this, [this](const QString& frame) { emit edited(frame.toStdString()); });
        popup->showBelow(this);
    });
}

QToolButton* ArgumentField::addButton(const QString& iconName, const QString& tip) {
    auto* button = new QToolButton(this);
    button->setAutoRaise(true);
    button->setIcon(icon(iconName));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    row_->addWidget(button, 0, Qt::AlignTop);
    return button;
}

void ArgumentField::showCode(const std::string& code) {
    shown_ = code;
    code_->showCode(toQt(code));
    if (showInHelper_)
        showInHelper_();
    fitsPicker_ = picker_ && showInPicker_(code);
    wantsCode_ = wantsCode_ || (toggle_ && !fitsPicker_);
    showOneWay();
}

void ArgumentField::showOneWay() {
    const bool isTyped = shown_.empty() || isPlainNumber(shown_) ? takesNumbers_ : !parseExpression(shown_);
    QWidget* shown = wantsCode_             ? code_
                     : fitsPicker_          ? picker_
                     : builder_ && !isTyped ? builder_
                                            : static_cast<QWidget*>(code_);
    if (shown == builder_)
        builder_->showCode(shown_);
    shown->show();
    // Not `setFocusProxy` for nothing: it would take the focus along.
    if (focusProxy() != shown)
        setFocusProxy(shown);
    for (QWidget* way : std::array<QWidget*, 3>{code_, picker_, builder_}) {
        if (way && way != shown)
            way->hide();
    }
    if (toggle_)
        toggle_->setChecked(wantsCode_);
    if (pick_)
        pick_->setHidden(shown == builder_);
    if (shown == builder_)
        layOutFromInside(*this);
}

} // namespace footlight
