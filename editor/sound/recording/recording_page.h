#pragma once

#include "editor/sound/recording/waveform_view.h"
#include "editor/sound/sound_page.h"

class QDoubleSpinBox;

namespace footlight {
class EmptyState;
}

namespace footlight::sound {

class SliderRow;

/// Trim, gain and loop points. They are settings beside the recording, which itself never changes.
class RecordingPage : public SoundPage {
    Q_OBJECT

public:
    explicit RecordingPage(OpenSound& sound);

    QString hint() const override;

protected:
    void play() override;
    const SharedSound& lastPlayed() const override { return played_; }

private:
    const RecordingSettings& settings() const { return std::get<RecordingSettings>(sound_.content()); }
    RecordedSound recorded() const { return withSettings(waveform_->file(), settings()); }
    double secondsAt(std::size_t frame) const;

    void addActions();
    QWidget* makeFields();
    void load();
    void follow();

    void setCut(Cut cut, std::size_t frame);
    void trimSilence();
    void normalise();
    void playFrom(std::size_t frame);
    std::optional<double> playedFrame() const;

    WaveformView* view_;
    EmptyState* notice_;
    QWidget* fields_ = nullptr;
    std::array<QDoubleSpinBox*, allCuts.size()> times_{};
    SliderRow* gain_ = nullptr;
    QAction* looping_ = nullptr;
    BackgroundJob loading_;
    SharedFile file_;
    std::shared_ptr<const Waveform> waveform_; ///< Null until it has been read.
    SharedSound played_;
    bool playedAsLoop_ = false;
};

} // namespace footlight::sound
