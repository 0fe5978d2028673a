#include "editor/stage/sequence/key_form.h"

#include "editor/stage/inspector/form_parts.h"
#include "editor/stage/sequence/ease_curve.h"
#include "editor/stage/sequence/track_rows.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/name_editor.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace footlight {

KeyForm::KeyForm(OpenSequence& sequence, QWidget* parent)
    : QWidget(parent), sequence_(sequence), column_(makeColumn(this, 3)), title_(new QLabel), walking_(new QWidget),
      walk_(new NameEditor(sequence.context().studio(), NameKind::Animation)), faces_(new QComboBox),
      ease_(new QComboBox), curve_(new EaseCurve) {
    setFixedWidth(216);
    column_->setContentsMargins(6, 2, 6, 4);
    title_->setTextFormat(Qt::PlainText);
    setLook(title_, Look::Dim);
    walk_->setObjectName("walk");
    walk_->setAccessibleName(tr("Walking animation"));
    walk_->setToolTip(tr("The animation that plays while it is under way"));
    walk_->setNoneText(tr("Glides"));
    walk_->setNames([this] {
        return sequence_.selected().empty() ? QStringList()
                                            : sequence_.animationsOf(sequence_.selected().begin()->track);
    });
    faces_->setAccessibleName(tr("Facing"));
    faces_->setToolTip(tr("Which way its picture faces. It is flipped to face where it goes."));
    faces_->addItem(tr("No turning"), QString());
    faces_->addItem(tr("Faces right"), "right");
    faces_->addItem(tr("Faces left"), "left");
    auto* row = new QHBoxLayout(walking_);
    row->setContentsMargins({});
    row->setSpacing(3);
    walk_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addWidget(walk_, 1);
    faces_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    faces_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    row->addWidget(faces_);
    ease_->setAccessibleName(tr("Easing"));
    ease_->setToolTip(tr("How it gets here from the key before"));
    ease_->addItems({tr("Even"), tr("Slow start"), tr("Slow end"), tr("Slow start and end"), tr("Overshoot"),
                     tr("Bounce"), tr("Jump")});
    ease_->setPlaceholderText(tr("Own curve"));
    for (QWidget* widget : std::initializer_list<QWidget*>{title_, walking_, ease_})
        column_->addWidget(widget);
    column_->addWidget(curve_, 100);
    column_->addStretch(1);

    connect(walk_, &ValueEditor::edited, this, [this](const Json& name) { setOnPaths(sequence_keys::walk, name); });
    connect(faces_, &QComboBox::activated, this, [this](int index) {
        setOnPaths(sequence_keys::faces,
                   index == 0 ? Json() : Json::ofText(faces_->currentData().toString().toStdString()));
    });
    connect(ease_, &QComboBox::activated, this, [this](int index) {
        setEase(index == 0 ? Json() : Json::ofText(easeWords.at(index)));
        sequence_.context().document().endMerging();
    });
    connect(curve_, &EaseCurve::edited, this, &KeyForm::setEase);
    connect(curve_, &EaseCurve::finished, &sequence.context().document(), &Document::endMerging);
    connect(&sequence, &OpenSequence::changed, this, &KeyForm::refresh);
    refresh();
}

void KeyForm::askForValue() {
    if (auto* field = value_ ? value_->findChild<QLineEdit*>() : nullptr) {
        field->setFocus();
        field->selectAll();
    }
}

void KeyForm::refresh() {
    const KeyNames& selected = sequence_.selected();
    const Json& tracks = sequence_.tracks();
    const auto trackOf = [&](const KeyName& key) { return TrackView(findTrack(tracks, key.track)); };
    const bool isOne = selected.size() == 1 && trackOf(*selected.begin()).kind() != TrackKind::Unknown;
    title_->setText(isOne              ? titleOf(selected.begin()->track)
                    : selected.empty() ? tr("No key is selected")
                                       : tr("%n key(s)", nullptr, static_cast<int>(selected.size())));
    showValue(isOne ? std::optional(*selected.begin()) : std::nullopt);

    const auto eased = std::ranges::find_if(selected, [&](const KeyName& key) { return trackOf(key).isEased(); });
    ease_->setVisible(eased != selected.end());
    curve_->setVisible(eased != selected.end());
    if (eased != selected.end()) {
        const CurveKey key = CurveKey::of(findKey(tracks, *eased));
        ease_->setCurrentIndex(key.handles ? -1 : key.ease);
        curve_->setKey(key);
    }
    const bool isPath = !selected.empty() && trackOf(*selected.begin()).kind() == TrackKind::Path;
    walking_->setVisible(isPath);
    if (isPath) {
        const Json& track = findTrack(tracks, selected.begin()->track);
        walk_->setValue(track[sequence_keys::walk] ? track[sequence_keys::walk] : Json::null());
        faces_->setCurrentIndex(std::max(0, faces_->findData(toQt(track[sequence_keys::faces].text))));
    }
}

void KeyForm::showValue(const std::optional<KeyName>& key) {
    if (std::exchange(shownKey_, key) != key) {
        if (ValueEditor* old = std::exchange(value_, nullptr)) {
            // Losing the focus hands over what is half typed, which must not happen in the midst of another change.
            column_->removeWidget(old);
            old->setObjectName({});
            QTimer::singleShot(0, old, [old] {
                old->hide();
                old->deleteLater();
            });
        }
        if (!key)
            return;
        value_ = makeValueEditor(sequence_.context().studio(),
                                 TrackView(findTrack(sequence_.tracks(), key->track)).valueSchema());
        value_->setObjectName("key value");
        value_->setAccessibleName(tr("Value of the key"));
        if (auto* names = qobject_cast<NameEditor*>(value_); names && key->track.what == "animation")
            names->setNames([this, track = key->track] { return sequence_.animationsOf(track); });
        column_->insertWidget(1, value_);
        value_->show();
        connect(value_, &ValueEditor::edited, this, [this, key = *key](const Json& value) {
            Json tracks = sequence_.savedTracks();
            if (!findKey(tracks, key))
                return;
            // A sound, a message or words cannot be nothing, so then the key goes.
            if (value && key.track.what == wordOf(TrackKind::Say))
                setWords(needKey(tracks, key), value, sequence_.tickRate());
            else if (value || findProperty(key.track.what))
                needKey(tracks, key).set(sequence_keys::value, value ? value : defaultValue(key.track.what));
            else
                removeKeys(tracks, {key});
            sequence_.commit(tr("Change key"), tracks, "sequence.value");
        });
        connect(value_, &ValueEditor::finished, &sequence_.context().document(), &Document::endMerging);
    }
    if (value_)
        value_->setValue(findKey(sequence_.tracks(), *key)[sequence_keys::value]);
}

void KeyForm::setEase(const Json& ease) {
    Json tracks = sequence_.savedTracks();
    for (const KeyName& key : sequence_.selected()) {
        if (TrackView(findTrack(tracks, key.track)).isEased())
            setMember(needKey(tracks, key), sequence_keys::ease, ease);
    }
    sequence_.commit(tr("Ease keys"), tracks, "sequence.ease");
}

void KeyForm::setOnPaths(std::string_view key, const Json& value) {
    Json tracks = sequence_.savedTracks();
    for (const KeyName& selected : sequence_.selected()) {
        const bool lacksAnimation = key == sequence_keys::walk && value.is(Json::Kind::Text) &&
                                    !sequence_.animationsOf(selected.track).contains(toQt(value.text));
        if (selected.track.what == wordOf(TrackKind::Path) && !lacksAnimation)
            setMember(needTrack(tracks, selected.track), key, value);
    }
    sequence_.commit(tr("Change walk"), tracks);
}

} // namespace footlight
