#include "editor/stage/sequence/sequence_panel.h"

#include "editor/stage/inspector/form_parts.h"
#include "editor/stage/sequence/key_form.h"
#include "editor/stage/sequence/track_rows.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/values/number_editor.h"
#include "editor/ui/window/workspace.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace footlight {
namespace {

namespace keys = sequence_keys;

constexpr double longestSeconds = 3600;

QString menuText(const std::string& name) {
    return toQt(name).replace('&', "&&");
}

Json flag(bool isSet) {
    return isSet ? Json::ofBoolean(true) : Json();
}

} // namespace

SequencePanel::SequencePanel(StageContext& context, const ItemRef& item, QWidget* workspace)
    : QWidget(workspace), sequence_(new OpenSequence(context, item, this)), rows_(new TrackRows(*sequence_)),
      form_(new KeyForm(*sequence_)), name_(new QLineEdit),
      seconds_(new NumberEditor({.lowest = 0, .highest = longestSeconds, .step = 0.5})),
      starts_(new QCheckBox(tr("Plays at the start"))) {
    auto* row = new QHBoxLayout;
    row->addWidget(rows_, 1);
    row->addWidget(form_);
    QVBoxLayout* column = makeColumn(this, 0);
    column->addWidget(makeBar());
    column->addLayout(row, 1);
    hide();
    connect(sequence_, &OpenSequence::openedOrClosed, this, [this] { setVisible(sequence_->isOpen()); });
    connect(sequence_, &OpenSequence::changed, this, &SequencePanel::refresh);
}

void SequencePanel::flush() {
    if (auto* field = qobject_cast<QLineEdit*>(focusWidget()); field && field->isModified())
        emit field->editingFinished();
}

QSize SequencePanel::sizeHint() const {
    return {600, 204};
}

QMenu* SequencePanel::makeMenu(QWidget* workspace) {
    auto* menu = new QMenu(tr("Sequences"), workspace);
    menu->setObjectName("sequences");
    menu->setIcon(icon("film"));
    QAction* add = sequence_->context().studio().actions().addTo(
        workspace, {"sequence.new", tr("New Sequence"), "film", {}, Menu::Scene, 1}, [this] { sequence_->create(); });
    connect(menu, &QMenu::aboutToShow, this, [this, menu, add] {
        menu->clear();
        for (const Json& sequence : sequence_->all().items) {
            QAction* action = menu->addAction(menuText(sequence.key), this, [this, name = sequence.key](bool opens) {
                opens ? sequence_->open(name) : sequence_->close();
            });
            action->setCheckable(true);
            action->setChecked(sequence_->isOpen() && sequence_->name() == sequence.key);
        }
        menu->addSeparator();
        menu->addAction(add);
    });
    return menu;
}

QToolBar* SequencePanel::makeBar() {
    QToolBar* bar = makeToolBar(this);
    bar->setAccessibleName(tr("Sequence"));
    const auto add = [&](const ActionSpec& spec, std::function<void()> run) {
        QAction* action = sequence_->context().studio().actions().addTo(this, spec, std::move(run));
        bar->addAction(action);
        return action;
    };
    name_->setObjectName("sequence name");
    name_->setAccessibleName(tr("Name of the sequence"));
    name_->setFixedWidth(104);
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (name_->isModified()) {
            name_->setModified(false);
            sequence_->rename(name_->text().trimmed());
        }
    });
    bar->addWidget(name_);
    play_ = add({.id = "sequence.play", .text = tr("Play the Sequence"), .icon = "play", .checkable = true},
                [this] { sequence_->isPlaying() ? sequence_->pause() : sequence_->play(); });
    record_ = add(
        {.id = "sequence.record", .text = tr("Record the Next Drag as a Path"), .icon = "record", .checkable = true},
        [this] { sequence_->setArmed(!sequence_->isArmed()); });
    record_->setIcon(icon("record", &Theme::error));
    seconds_->setObjectName("sequence length");
    seconds_->setAccessibleName(tr("Length in seconds"));
    seconds_->setToolTip(seconds_->accessibleName());
    seconds_->setFixedWidth(52);
    connect(seconds_, &ValueEditor::edited, this, [this](const Json& seconds) {
        sequence_->setOption(keys::length, Json::ofNumber(std::round(seconds.numberOr(0) * sequence_->tickRate())));
    });
    connect(seconds_, &ValueEditor::finished, &sequence_->context().document(), &Document::endMerging);
    bar->addWidget(seconds_);
    auto* unit = new QLabel(tr("s", "seconds"));
    unit->setContentsMargins(3, 0, 3, 0);
    setLook(unit, Look::Dim);
    bar->addWidget(unit);
    bar->addSeparator();

    QAction* say = add({"sequence.say", tr("Say"), "bubble"}, [this] { addSpeech(); });
    say->setToolTip(tr("Give the selected player words at this moment"));
    static_cast<QToolButton*>(bar->widgetForAction(say))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* menu = new QMenu(tr("Key"), this);
    menu->setObjectName("add key");
    menu->setIcon(icon("add"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillKeyMenu(*menu); });
    bar->addAction(menu->menuAction());
    auto* button = static_cast<QToolButton*>(bar->widgetForAction(menu->menuAction()));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addSeparator();

    starts_->setObjectName("sequence starts");
    connect(starts_, &QCheckBox::clicked, this,
            [this](bool starts) { sequence_->setOption(keys::starts, flag(starts)); });
    bar->addWidget(starts_);
    loops_ = add({.id = "sequence.loops", .text = tr("Again and Again"), .icon = "loop", .checkable = true},
                 [this] { sequence_->setOption(keys::loops, flag(!sequence_->json()[keys::loops].booleanOr(false))); });
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    add({"sequence.delete", tr("Delete the Sequence"), "delete"}, [this] { sequence_->remove(); });
    add({"sequence.close", tr("Close the Sequence"), "close"}, [this] { sequence_->close(); });
    return bar;
}

void SequencePanel::fillKeyMenu(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const std::vector<std::string> players = sequence_->selectedPlayers();
    const auto offer = [this](QMenu& within, const QString& text, const TrackName& track, const Json& value) {
        within.addAction(text, this, [this, track, value] { sequence_->setKeys({{track, value}}); });
    };
    if (!players.empty() || !sequence_->isOfRole())
        menu.addAction(players.empty() ? tr("Camera Is Here") : tr("Stands Here"), this, [this] { addPlaceKeys(); });
    if (players.size() == 1) {
        const TrackName track{players[0], "animation"};
        QMenu* animations = menu.addMenu(tr("Animation"));
        for (const QString& name : sequence_->animationsOf(track))
            offer(*animations, menuText(name.toStdString()), track, Json::ofText(name.toStdString()));
        offer(*animations, tr("None"), track, Json::null());
        offer(menu, tr("Comes to the Front"), TrackName::of(TrackKind::Order, players[0]), Json::ofText("front"));
        offer(menu, tr("Goes to the Back"), TrackName::of(TrackKind::Order, players[0]), Json::ofText("back"));
    }
    menu.addSeparator();
    QMenu* sounds = menu.addMenu(icon("sound"), tr("Sound"));
    for (const QString& name : namesIn(sequence_->context().studio(), NameKind::Sound))
        offer(*sounds, menuText(name.toStdString()), TrackName::of(TrackKind::Sound), Json::ofText(name.toStdString()));
    sounds->setEnabled(!sounds->isEmpty());
    menu.addAction(tr("Message…"), this, [this] { addMessage(); });
    menu.addAction(tr("Fade In"), this, [this] { sequence_->fadeTo(0); });
    menu.addAction(tr("Fade Out"), this, [this] { sequence_->fadeTo(1); });
}

void SequencePanel::addSpeech() {
    const std::vector<std::string> players = sequence_->selectedPlayers();
    const KeyName key{TrackName::of(TrackKind::Say, players.empty() ? std::string() : players[0]), sequence_->tick()};
    if (findKey(sequence_->tracks(), key))
        sequence_->select({key});
    else
        sequence_->setKeys({{key.track, Json::ofText(tr("Hello!").toStdString())}});
    form_->askForValue();
}

void SequencePanel::addMessage() {
    Studio& studio = sequence_->context().studio();
    SearchPopup* popup = makeNamePopup(studio, NameKind::Message, namesIn(studio, NameKind::Message), this);
    connect(popup, &SearchPopup::chosen, this, [this](const QString& name) {
        if (!name.isEmpty())
            sequence_->setKeys({{TrackName::of(TrackKind::Message), Json::ofText(name.toStdString())}});
    });
    popup->showBelow(starts_);
}

void SequencePanel::addPlaceKeys() {
    std::vector<std::pair<TrackName, Json>> values;
    const auto hold = [&](const TrackName& track) { values.emplace_back(track, sequence_->valueNow(track)); };
    for (const std::string& player : sequence_->selectedPlayers())
        hold(TrackName::of(TrackKind::Path, player));
    if (values.empty())
        hold(TrackName::of(TrackKind::Camera));
    sequence_->setKeys(values);
}

void SequencePanel::refresh() {
    const Json& json = sequence_->json();
    if (const QString name = toQt(sequence_->name()); !name_->isModified() && name_->text() != name)
        name_->setText(name);
    if (!sequence_->isPlaying())
        seconds_->setValue(Json::ofNumber(std::round(sequence_->length() / sequence_->tickRate() * 100) / 100));
    starts_->setChecked(json[keys::starts].booleanOr(false));
    loops_->setChecked(json[keys::loops].booleanOr(false));
    loops_->setEnabled(starts_->isChecked() || loops_->isChecked());
    play_->setChecked(sequence_->isPlaying());
    record_->setChecked(sequence_->isArmed());
}

} // namespace footlight
