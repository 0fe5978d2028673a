#pragma once

#include "editor/sound/sound_audition.h"
#include "editor/ui/studio/item_ref.h"
#include "engine/project/sound/sound_json.h"

namespace footlight {
class AssetCache;
}

namespace footlight::sound {

/// The sound of one workspace, as a value to read and to replace.
class OpenSound : public QObject {
    Q_OBJECT

public:
    /// A diagnostic says why its file cannot be read.
    using Content = std::variant<Diagnostic, Instrument, Tune, RecordingSettings>;

    OpenSound(Studio& studio, ItemRef item, SoundAudition& audition);

    Studio& studio;
    SoundAudition& audition;

    const std::string& name() const { return item_.name; }
    const Item* item() const;
    const std::shared_ptr<AssetCache>& cache() const { return cache_; }
    const Content& content() const { return content_; }

    /// Makes an undo step. `content` must be of the same kind as before. Steps with one `mergeKey` become one.
    void set(Content content, const QString& label, const QString& mergeKey = {});
    void endMerging() const;

    /// With its samples loaded. If one cannot be, the status bar says so and it is null.
    SharedSound playable(Sound sound);

signals:
    /// The content is of another kind. `changed` does not follow.
    void replaced();
    /// It comes before an edit reaches the document, so that nothing holds up hearing it.
    void changed();

private:
    Content read() const;
    void follow(Content content, bool evenIfSame);

    ItemRef item_;
    std::shared_ptr<AssetCache> cache_;
    Content content_;
    SharedSound lastPlayable_; ///< Keeps its samples in the cache.
};

} // namespace footlight::sound
