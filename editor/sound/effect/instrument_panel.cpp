#include "editor/sound/effect/instrument_panel.h"

#include "editor/document/document.h"
#include "editor/sound/effect/curve_editor.h"
#include "editor/sound/slider_row.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/values/value_editor.h"
#include "engine/project/sound/sound_json.h"

namespace footlight::sound {
namespace {

QLabel* dimLabel(const QString& text) {
    auto* label = new QLabel(text);
    setLook(label, Look::Dim);
    return label;
}

} // namespace

InstrumentPanel::InstrumentPanel(Studio& studio)
    : form_(new QFormLayout), pitch_(new CurveEditor(CurveEditor::Kind::Pitch)),
      volume_(new CurveEditor(CurveEditor::Kind::Volume)), stepped_(new QCheckBox(tr("In steps"))),
      wave_(new QComboBox) {
    auto* side = new QWidget;
    side->setFixedWidth(330);
    side->setLayout(form_);
    form_->setContentsMargins({});
    form_->setVerticalSpacing(8);
    addWaveRows(studio);
    addSliders();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 8, 10, 10);
    row->setSpacing(16);
    row->addLayout(makeCurves(), 1);
    row->addWidget(side);
    setFocusProxy(pitch_);
}

QLayout* InstrumentPanel::makeCurves() {
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    const auto add = [&](CurveEditor* editor, const QString& title, std::vector<double> Instrument::* curve,
                         QWidget* option) {
        auto* flatten = new QToolButton;
        flatten->setText(tr("Flatten"));
        flatten->setAutoRaise(true);
        auto* heading = new QHBoxLayout;
        heading->addWidget(dimLabel(title), 1);
        if (option)
            heading->addWidget(option);
        heading->addWidget(flatten);
        column->addLayout(heading);
        column->addWidget(editor, option ? 3 : 2);
        const auto set = [=, this](const std::vector<double>& points, bool merges) {
            change(editor->accessibleName(), merges, [&](Instrument& instrument) { instrument.*curve = points; });
        };
        connect(editor, &CurveEditor::edited, this, [set](const std::vector<double>& points) { set(points, true); });
        connect(editor, &CurveEditor::finished, this, &InstrumentPanel::finished);
        connect(flatten, &QToolButton::clicked, this, [set, curve] { set(Instrument().*curve, false); });
    };
    add(pitch_, tr("Pitch over time, in semitones"), &Instrument::pitchCurve, stepped_);
    add(volume_, tr("Volume over time"), &Instrument::volumeCurve, nullptr);
    stepped_->setFocusPolicy(Qt::TabFocus);
    stepped_->setToolTip(translated(objectSchema("instrument").field("stepped")->help));
    connect(stepped_, &QCheckBox::clicked, this, [this](bool on) {
        change(stepped_->text(), false, [on](Instrument& instrument) { instrument.stepped = on; });
    });
    return column;
}

void InstrumentPanel::addWaveRows(Studio& studio) {
    for (const std::string_view name : Instrument::waveNames)
        wave_->addItem(labelOfChoice(name));
    wave_->setAccessibleName(tr("Wave"));
    wave_->setFocusPolicy(Qt::TabFocus);
    form_->addRow(tr("Wave"), wave_);
    connect(wave_, &QComboBox::activated, this, [this](int index) {
        change(tr("Wave"), false,
               [index](Instrument& instrument) { instrument.wave = static_cast<Instrument::Wave>(index); });
    });

    sample_ = new NameEditor(studio, NameKind::Sound);
    sample_->setAccessibleName(tr("Sample"));
    sample_->setToolTip(translated(objectSchema("instrument").field("sample")->help));
    sample_->setSoundOrigins({SoundRequest::Origin::Import});
    sample_->setNames([&studio] {
        QStringList names;
        for (const Item& item : studio.document().project().items(FileKind::Sound)) {
            if (isRecording(item))
                names.append(toQt(item.name));
        }
        return names;
    });
    form_->addRow(tr("Sample"), sample_);
    connect(sample_, &ValueEditor::edited, this, [this](const Json& name) {
        change(tr("Sample"), false, [&](Instrument& instrument) {
            // The curves of a wave would make a recording hard to recognise.
            if (instrument.sampleName.empty() && !name.text.empty())
                instrument = {
                    .hertz = std::round(hertzOfKey(60) * 100) / 100, .seconds = 2, .volume = 0.8, .release = 0.1};
            instrument.sampleName = name.text;
        });
    });
}

void InstrumentPanel::addSliders() {
    using enum SliderRow::Scale;
    const auto add = [this](const SliderRow::Spec& spec, const std::function<void(Instrument&, double)>& set) {
        auto* slider = new SliderRow(spec);
        form_->addRow(spec.title, slider);
        connect(slider, &SliderRow::finished, this, &InstrumentPanel::finished);
        connect(slider, &SliderRow::edited, this, [this, set, title = spec.title](double value) {
            change(title, true, [&](Instrument& instrument) { set(instrument, value); });
        });
        return slider;
    };
    const std::initializer_list<SliderRow::Spec> specs{
        {"instrument", "hertz", tr("Pitch"), Octaves, 0, tr(" Hz")},
        {"instrument", "seconds", tr("Length"), Octaves, 2, tr(" s")},
        {"instrument", "volume", tr("Volume"), Percent},
        {"instrument", "tone", tr("Tone"), Percent},
        {"instrument", "noise", tr("Hiss"), Percent},
        {"instrument", "vibrato", tr("Vibrato"), Square, 2},
        {"instrument", "vibrato_rate", tr("Vibrato rate"), Square, 1, tr(" Hz")},
        {"instrument", "release", tr("Release"), Square, 2, tr(" s")}};
    for (const SliderRow::Spec& spec : specs) {
        const auto isIt = [&](const InstrumentNumber& number) { return std::string_view(number.key) == spec.key; };
        const auto value = std::ranges::find_if(instrumentNumbers(), isIt)->value;
        sliders_.emplace_back(add(spec, [value](Instrument& instrument, double to) { instrument.*value = to; }), value);
    }
    repeats_ = add({"instrument", "repeats", tr("Repeats"), Square},
                   [](Instrument& instrument, double to) { instrument.repeats = qRound(to); });
}

void InstrumentPanel::change(const QString& what, bool merges, const std::function<void(Instrument&)>& apply) {
    Instrument changed = instrument_;
    apply(changed);
    emit edited(changed, tr("Set %1").arg(what), merges ? what : QString());
}

void InstrumentPanel::setInstrument(const Instrument& instrument, bool playsNotes) {
    instrument_ = instrument;
    const bool hasSample = !instrument.sampleName.empty();
    pitch_->setCurve(instrument.pitchCurve, instrument.stepped);
    volume_->setCurve(instrument.volumeCurve, false);
    stepped_->setChecked(instrument.stepped);
    wave_->setCurrentIndex(static_cast<int>(instrument.wave));
    wave_->setEnabled(!hasSample);
    sample_->setValue(hasSample ? Json::ofText(instrument.sampleName) : Json());
    repeats_->setValue(instrument.repeats);
    for (const auto& [slider, value] : sliders_) {
        slider->setValue(instrument.*value);
        if (value == &Instrument::hertz)
            slider->setEnabled(playsNotes == hasSample);
    }
}

void InstrumentPanel::setPlayhead(std::optional<double> seconds) {
    const double share = seconds.value_or(0) / instrument_.seconds;
    const bool isWithin = seconds && share < 1;
    pitch_->setPlayhead(isWithin ? std::optional(std::fmod(share * instrument_.repeats, 1)) : std::nullopt);
    volume_->setPlayhead(isWithin ? std::optional(share) : std::nullopt);
}

} // namespace footlight::sound
