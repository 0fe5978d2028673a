#include "editor/document/derived_game.h"

#include "editor/document/file_versions.h"
#include "engine/project/layer_files.h"
#include "engine/project/sound/sound_json.h"

namespace footlight {

DerivedGame::DerivedGame(const GameFiles& files) : files_(files), project_(files) {
    soundChecker_.setMaxThreadCount(1);
    cache_->setDamageListener([this](const SharedFile& file, const Diagnostic& why) { noteDamageSoon(file, why); });
    connect(&checker_, &Checker::finished, this, [this] { adoptCheck({checker_.take(), beingChecked_}); });
}

DerivedGame::~DerivedGame() {
    soundChecker_.clear();
    soundChecker_.waitForDone();
    cache_->setDamageListener({});
}

void DerivedGame::invalidate(const Change& change) {
    ++version_.files;
    for (const FileChange& file : change.files) {
        if (isLayerFile(file.path))
            continue;
        pathsNewerThanProject_.insert(file.path);
        images_.erase(file.path);
        damage_.erase(file.path);
        checkedSounds_.erase(file.path);
    }
    if (change.onlyPixels())
        return;
    ++version_.rules;
    // If every move of a drag cancelled the check before it, the preview would show none of them.
    if (change.cause != Change::Cause::Preview)
        checker_.cancel();
}

const Project& DerivedGame::project() {
    if (!pathsNewerThanProject_.empty()) {
        FileUpdates updates;
        for (const std::string& path : std::exchange(pathsNewerThanProject_, {}))
            updates[path] = fileAt(files_, path);
        project_ = project_.with(updates);
    }
    return project_;
}

SharedGame DerivedGame::stagedGame(std::string_view scene) {
    const Item* item = project().find(FileKind::Scene, scene);
    const SceneId id = item ? SceneId::at(item->index) : SceneId();
    Staged& known = id ? stagedScene_ : stagedSettings_;
    if (known.version.files != version_.files || known.scene != id)
        known = {compileForStage(project(), id, cache_), id, version_};
    return known.game;
}

const Compilation& DerivedGame::compilation(bool thorough) {
    if (!isCurrent(checked_.version) && (thorough || !isCurrent(quick_.version))) {
        if (checker_.isBusy() && isCurrent(beingChecked_)) {
            adoptCheck({checker_.take(), beingChecked_});
        } else if (thorough) {
            checker_.cancel();
            adoptCheck({compileWhole(project(), true, {.cache = cache_}), version_});
        } else {
            quick_ = {compileWhole(project(), false, {.cache = cache_}), version_};
        }
    }
    auto& [compilation, version] = isCurrent(checked_.version) ? checked_ : quick_;
    if (std::exchange(version.files, version_.files) != version_.files) {
        auto repainted = std::make_shared<Game>(*compilation.game);
        repainted->project = project();
        compilation.game = std::move(repainted);
    }
    if (compilation.playable)
        lastPlayable_ = compilation.game;
    return compilation;
}

bool DerivedGame::checkSoon() {
    checkSounds();
    if (isCurrent(checked_.version) || !isLarge(project()))
        return true;
    if (!checker_.isBusy()) {
        beingChecked_ = version_;
        checker_.start(project(), cache_);
    }
    return false;
}

const Compilation& DerivedGame::lastCheck() {
    return checkSoon() || !checked_.compilation.game ? compilation(true) : checked_.compilation;
}

void DerivedGame::adoptCheck(Compiled check) {
    // Views compare the pointer to tell whether the game has changed.
    if (quick_.version.rules == check.version.rules) {
        check.compilation.game = quick_.compilation.game;
        check.version = std::exchange(quick_, {}).version;
    }
    dispose(std::exchange(checked_, std::move(check)).compilation);
    QMetaObject::invokeMethod(this, &DerivedGame::checked, Qt::QueuedConnection);
}

SharedGame DerivedGame::lastPlayableGame() {
    compilation(false);
    return lastPlayable_;
}

Result<SharedImage> DerivedGame::image(std::string_view path) {
    if (const auto known = images_.find(path); known != images_.end())
        return known->second;
    const SharedFile file = fileAt(files_, path);
    if (!file)
        return fail(Diagnostic{"is not in the game"_msg, {std::string(path)}});
    const Result<SharedImage> image = file->image();
    if (!image) {
        noteDamageSoon(file, image.error());
        return fail(image.error().in(std::string(path)));
    }
    return images_[std::string(path)] = *image;
}

void DerivedGame::checkSounds() {
    // Compiling reads the header of each image, but nothing of a sound.
    for (const Item& sound : project().items(FileKind::Sound)) {
        if (isRecording(sound) && checkedSounds_.insert(sound.path).second)
            soundChecker_.start([this, file = sound.content] { static_cast<void>(cache_->audioFile(file)); });
    }
}

Diagnostics DerivedGame::problems() {
    checkSounds();
    Diagnostics problems = compilation(true).diagnostics;
    std::set<std::string> faulty;
    for (const Diagnostic& problem : problems) {
        if (problem.severity == Severity::Error)
            faulty.insert(problem.place.file);
    }
    for (const auto& [path, damage] : damage_) {
        if (!faulty.contains(path))
            problems.push_back(damage);
    }
    return problems;
}

void DerivedGame::noteDamageSoon(const SharedFile& file, const Diagnostic& why) {
    const auto note = [this, file, why] {
        const auto found = std::ranges::find(files_, file, &GameFiles::value_type::second);
        if (found != files_.end() && damage_.try_emplace(found->first, why.in(found->first)).second)
            emit damageFound();
    };
    QMetaObject::invokeMethod(this, note, Qt::QueuedConnection);
}

} // namespace footlight
