#pragma once

#include "editor/sound/sound_page.h"
#include "engine/base/maths.h"

namespace footlight::sound {

class InstrumentPanel;

/// The effect maker. Every change is heard at once.
class EffectPage : public SoundPage {
    Q_OBJECT

public:
    explicit EffectPage(OpenSound& sound);

    QString hint() const override;

protected:
    void play() override;
    const SharedSound& lastPlayed() const override { return played_; }

private:
    const Instrument& effect() const { return std::get<Instrument>(sound_.content()); }
    void follow();

    InstrumentPanel* panel_;
    Random random_;
    SharedSound played_;
    bool dragging_ = false;
};

} // namespace footlight::sound
