#pragma once

#include "editor/sound/open_sound.h"
#include "editor/sound/tune/tune_edits.h"

#include <set>

namespace footlight::sound {

/// What the parts of one tune's editor share: which pattern and voice are being worked on, and how.
class TuneSession : public QObject {
    Q_OBJECT

public:
    TuneSession(OpenSound& open, QObject* parent);

    OpenSound& sound;

    const Tune& tune() const { return std::get<Tune>(sound.content()); }
    /// Of the order.
    int entry() const { return std::min(entry_, static_cast<int>(tune().order.size()) - 1); }
    const Tune::Pattern& pattern() const { return tune().patternAt(entry()); }
    /// -1 if the tune has none.
    int voiceIndex() const { return std::min(voice_, static_cast<int>(tune().voices.size()) - 1); }
    const Tune::Voice* voice() const { return voiceIndex() < 0 ? nullptr : &tune().voices[voiceIndex()]; }
    bool playsDrums() const { return voice() && !voice()->drums.empty(); }
    bool isMuted(const Tune::Voice& voice) const { return muted_.contains(voice.name); }
    bool isScaleLocked() const { return scaleLocked_; }

    void showEntry(int entry);
    void showVoice(int voice);
    /// Only while listening in the editor.
    void setMuted(const std::string& voice, bool muted);
    void setScaleLocked(bool locked);

    void edit(const QString& label, const std::function<void(Tune&)>& change, const QString& mergeKey = {});
    void editPattern(const QString& label, const std::function<void(Tune::Pattern&)>& change,
                     const QString& mergeKey = {});
    /// Does nothing if there is no voice.
    void editVoice(const QString& label, const std::function<void(Tune::Voice&)>& change, const QString& mergeKey = {});

    /// Sounds one note of the voice, and gives what `SoundAudition::endNote` takes.
    SharedSound tryNote(int key, int length);

signals:
    void changed();
    /// The change is one that can be heard.
    void soundChanged();

private:
    int entry_ = 0;
    int voice_ = 0;
    std::set<std::string> muted_;
    bool scaleLocked_ = true;
};

} // namespace footlight::sound
