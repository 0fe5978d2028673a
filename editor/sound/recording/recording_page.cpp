#include "editor/sound/recording/recording_page.h"

#include "editor/sound/slider_row.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/widgets/empty_state.h"
#include "engine/project/asset_cache.h"
#include "engine/project/schema.h"

namespace footlight::sound {

RecordingPage::RecordingPage(OpenSound& sound)
    : SoundPage(sound), view_(new WaveformView), notice_(new EmptyState("sound", {})) {
    addActions();
    notice_->cover(view_->viewport());
    auto* body = new QVBoxLayout;
    body->setContentsMargins(10, 4, 10, 10);
    body->setSpacing(10);
    body->addWidget(view_, 1);
    body->addWidget(makeFields());
    setBody(body);
    setFocusProxy(view_);

    connect(view_, &WaveformView::dragged, this, &RecordingPage::setCut);
    connect(view_, &WaveformView::finished, &sound, &OpenSound::endMerging);
    connect(view_, &WaveformView::clicked, this, &RecordingPage::playFrom);
    connect(&sound, &OpenSound::changed, this, &RecordingPage::follow);
    connect(&sound.audition, &SoundAudition::advanced, this, [this] { view_->setPlayhead(playedFrame()); });
    follow();
}

QString RecordingPage::hint() const {
    return tr("Drag the handles  ·  A click plays from there  ·  The wheel zooms");
}

void RecordingPage::addActions() {
    const auto onceRead = [this](auto run) {
        return [this, run] {
            if (waveform_)
                run();
        };
    };
    looping_ = addToBar({"sound.as_loop", tr("As a Loop"), "loop", {}, Menu::Play, 9, true}, [this] { follow(); });
    looping_->setToolTip(tr("Listen to it as music, which repeats"));
    addToBar({"sound.hear_join", tr("Hear the Join"), "link", {}, Menu::Play, 9}, onceRead([this] {
                 const std::size_t end = frameOf(recorded(), Cut::LoopEnd);
                 looping_->setChecked(true);
                 playFrom(end - std::min<std::size_t>(end, 2LL * waveform_->file()->pcm.rate));
             }))
        ->setToolTip(tr("Listen from just before the loop's end"));
    bar_->addSeparator();
    addToBar({"sound.trim_silence", tr("Trim Silence"), "crop", {}, Menu::Edit, 20},
             onceRead([this] { trimSilence(); }));
    addToBar({"sound.normalise", tr("Normalise"), "sound", {}, Menu::Edit, 20}, onceRead([this] { normalise(); }))
        ->setToolTip(tr("Set the gain so that its loudest part just fits"));
    addToBar({"sound.reset", tr("Reset"), "revert", {}, Menu::Edit, 20}, [this] {
        sound_.set(RecordingSettings(), tr("Reset the sound"));
    })->setToolTip(tr("Play it as its file has it"));
    for (const auto& [command, factor] :
         {std::pair{Common::ZoomIn, 2.0}, {Common::ZoomOut, 0.5}, {Common::ZoomToFit, 0.0}})
        sound_.studio.actions().addTo(this, specOf(command),
                                      [this, by = factor] { view_->zoom(by, view_->width() / 2.0); });
}

QWidget* RecordingPage::makeFields() {
    fields_ = new QWidget;
    auto* grid = new QGridLayout(fields_);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(2);
    int column = 0;
    const auto add = [&](const QString& title, QWidget* field, int stretch) {
        grid->addWidget(new QLabel(title), 0, column);
        grid->addWidget(field, 1, column);
        grid->setColumnStretch(column++, stretch);
    };
    const std::array titles{tr("Start"), tr("End"), tr("Loop start"), tr("Loop end")};
    for (const Cut cut : allCuts) {
        const auto index = static_cast<std::size_t>(cut);
        auto* time = times_[index] = new QDoubleSpinBox;
        time->setAccessibleName(titles[index]);
        time->setDecimals(4);
        time->setSingleStep(0.01);
        time->setSuffix(tr(" s"));
        time->setKeyboardTracking(false);
        connect(time, &QDoubleSpinBox::valueChanged, this,
                [this, cut](double seconds) { setCut(cut, std::llround(seconds * waveform_->file()->pcm.rate)); });
        connect(time, &QDoubleSpinBox::editingFinished, &sound_, &OpenSound::endMerging);
        add(titles[index], time, 0);
    }
    gain_ = new SliderRow({"sound", "gain", tr("Gain"), SliderRow::Scale::Even, 1, tr(" dB")});
    connect(gain_, &SliderRow::edited, this, [this](double decibels) {
        RecordingSettings changed = settings();
        changed.gain = decibels;
        sound_.set(changed, tr("Set the gain"), "gain");
    });
    connect(gain_, &SliderRow::finished, &sound_, &OpenSound::endMerging);
    add(tr("Gain"), gain_, 1);
    return fields_;
}

void RecordingPage::load() {
    file_ = sound_.item()->content;
    waveform_ = nullptr;
    view_->setWaveform(nullptr);
    notice_->setText(tr("Reading…"));
    loading_.start(
        [file = file_, cache = sound_.cache()](Progress& progress) {
            return cache->audioFile(file).map(
                [&](SharedAudioFile audio) { return std::make_shared<const Waveform>(std::move(audio), progress); });
        },
        [this](const Result<std::shared_ptr<const Waveform>>& waveform) {
            if (!waveform) {
                notice_->setText(tr("This sound cannot be played: %1").arg(translated(waveform.error())));
                return;
            }
            view_->setWaveform(waveform_ = *waveform);
            follow();
        });
}

void RecordingPage::follow() {
    if (sound_.item() && sound_.item()->content != file_)
        load();
    notice_->setVisible(!waveform_);
    fields_->setEnabled(waveform_ != nullptr);
    if (!waveform_)
        return;
    const RecordedSound sound = recorded();
    view_->setSound(sound);
    gain_->setValue(settings().gain);
    for (const Cut cut : allCuts) {
        QDoubleSpinBox* time = times_[static_cast<std::size_t>(cut)];
        const QSignalBlocker quiet(time);
        time->setMaximum(secondsAt(sound.file->frames));
        time->setValue(secondsAt(frameOf(sound, cut)));
    }
    if (const std::optional<double> frame = playedFrame())
        playFrom(static_cast<std::size_t>(*frame));
}

double RecordingPage::secondsAt(std::size_t frame) const {
    // Six decimals tell one frame from the next at any rate.
    return std::round(1e6 * static_cast<double>(frame) / waveform_->file()->pcm.rate) / 1e6;
}

void RecordingPage::setCut(Cut cut, std::size_t frame) {
    const RecordedSound now = recorded();
    const std::size_t shortest = std::max(now.file->pcm.rate / 1000, 1);
    const auto before = [&](Cut other) { return std::min(frame, std::max(frameOf(now, other), shortest) - shortest); };
    const auto after = [&](Cut other) { return std::max(frame, frameOf(now, other) + shortest); };
    RecordingSettings changed = settings();
    if (cut == Cut::Start) {
        changed.start = secondsAt(before(Cut::End));
    } else if (cut == Cut::End) {
        changed.end = frame < now.file->frames ? std::optional(secondsAt(after(Cut::Start))) : std::nullopt;
    } else {
        changed.loopStart = secondsAt(cut == Cut::LoopStart ? before(Cut::LoopEnd) : frameOf(now, Cut::LoopStart));
        changed.loopEnd = secondsAt(cut == Cut::LoopEnd ? after(Cut::LoopStart) : frameOf(now, Cut::LoopEnd));
    }
    sound_.set(changed, cut <= Cut::End ? tr("Trim") : tr("Set the loop"), QString::number(static_cast<int>(cut)));
}

void RecordingPage::trimSilence() {
    const FrameRange audible = waveform_->audibleRange();
    RecordingSettings changed = settings();
    changed.start = secondsAt(audible.begin);
    changed.end = audible.end < waveform_->file()->frames ? std::optional(secondsAt(audible.end)) : std::nullopt;
    sound_.set(changed, tr("Trim silence"));
}

void RecordingPage::normalise() {
    constexpr double headroom = 1;
    const double peak = waveform_->peakIn(recorded().trim);
    RecordingSettings changed = settings();
    if (peak > 0)
        changed.gain = std::min(std::round(10 * (-20 * std::log10(peak) - headroom)) / 10,
                                objectSchema("sound").field("gain")->schema->highest);
    sound_.set(changed, tr("Normalise"));
}

void RecordingPage::play() {
    if (waveform_)
        playFrom(0);
}

void RecordingPage::playFrom(std::size_t frame) {
    const RecordedSound sound = recorded();
    const double seconds = secondsAt(frame - std::min(frame, sound.trim.begin));
    played_ = shareSound(sound);
    playedAsLoop_ = looping_->isChecked();
    if (playedAsLoop_)
        sound_.audition.loop(played_, seconds);
    else
        sound_.audition.play(played_, seconds);
}

std::optional<double> RecordingPage::playedFrame() const {
    if (!isPlaying() || !waveform_)
        return {};
    const auto& sound = std::get<RecordedSound>(played_->content);
    const double frame = static_cast<double>(sound.trim.begin) + sound_.audition.seconds() * sound.file->pcm.rate;
    const auto begin = static_cast<double>(frameOf(sound, Cut::LoopStart));
    const auto end = static_cast<double>(frameOf(sound, Cut::LoopEnd));
    return playedAsLoop_ && frame >= end && begin < end ? begin + std::fmod(frame - begin, end - begin) : frame;
}

} // namespace footlight::sound
