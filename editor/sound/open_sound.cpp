#include "editor/sound/open_sound.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/json_differences.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "engine/project/sound/sound_loading.h"

namespace footlight::sound {
namespace {

/// The whole file.
Json jsonOf(const OpenSound::Content& content) {
    Json file = Json::object();
    if (const auto* settings = std::get_if<RecordingSettings>(&content))
        file = toJson(*settings);
    else if (const auto* tune = std::get_if<Tune>(&content))
        file.set(tuneKey, toJson(*tune));
    else if (const auto* effect = std::get_if<Instrument>(&content))
        file.set(effectKey, toJson(*effect));
    return file;
}

bool isSame(const OpenSound::Content& a, const OpenSound::Content& b) {
    return std::visit(
        [&]<typename Kind>(const Kind& one) {
            if constexpr (std::equality_comparable<Kind>)
                return one == std::get<Kind>(b);
            return false;
        },
        a);
}

} // namespace

OpenSound::OpenSound(Studio& ofStudio, ItemRef item, SoundAudition& ofAudition)
    : studio(ofStudio), audition(ofAudition), item_(std::move(item)), cache_(studio.document().stagedGame()->cache),
      content_(read()) {
    connect(&studio.document(), &Document::changed, this, [this](const Change& change) {
        const Item* own = this->item();
        const auto isSound = [](const FileChange& file) {
            return ItemRef::ofPath(file.path).value_or(ItemRef()).kind == FileKind::Sound;
        };
        // A recording may have been replaced by another with the same settings.
        if (own && std::ranges::any_of(change.files, isSound))
            follow(read(), isRecording(*own) && change.find(own->path));
    });
}

const Item* OpenSound::item() const {
    return item_.in(studio.document().project());
}

void OpenSound::set(Content content, const QString& label, const QString& mergeKey) {
    if (!item() || content.index() != content_.index() || isSame(content, content_))
        return;
    const Content before = std::exchange(content_, std::move(content));
    emit changed();
    const std::string file = jsonPathOf(*item());
    Edit edit(studio.document(), label, mergeKey.isEmpty() ? QString() : toQt(file) + mergeKey);
    setDifferences(edit, file, {}, jsonOf(before), jsonOf(content_));
    // An edit must not leave a file that cannot be read, as one past a limit would be.
    if (const Result<> fits = checkSoundJson(edit.json(file)); !fits)
        edit.refuse(Diagnostic{fits.error().message});
    if (!edit.commit())
        follow(read(), false);
}

void OpenSound::endMerging() const {
    studio.document().endMerging();
}

SharedSound OpenSound::playable(Sound sound) {
    if (const Result<> loaded = loadSamples(sound, studio.document().project(), *cache_); !loaded) {
        studio.showError(loaded.error());
        return nullptr;
    }
    return lastPlayable_ = std::make_shared<const Sound>(std::move(sound));
}

OpenSound::Content OpenSound::read() const {
    const Item& own = *item();
    if (own.source && !own.source->diagnostics().empty())
        return own.source->diagnostics().front();
    if (const Result<> fits = checkSoundRole(own); !fits)
        return fits.error();
    if (isRecording(own))
        return readRecordingSettings(own.json());
    if (own.json()[tuneKey])
        return *readTune(own.json()[tuneKey]);
    return readInstrument(own.json()[effectKey]);
}

void OpenSound::follow(Content content, bool evenIfSame) {
    const bool isAnotherKind = content.index() != content_.index() || std::holds_alternative<Diagnostic>(content);
    if (!isAnotherKind && !evenIfSame && isSame(content, content_))
        return;
    content_ = std::move(content);
    if (isAnotherKind)
        emit replaced();
    else
        emit changed();
}

} // namespace footlight::sound
