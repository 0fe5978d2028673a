#include "editor/document/derived_game.h"

#include "editor/document/file_versions.h"

namespace footlight {

DerivedGame::DerivedGame(const GameFiles& files) : files_(files) {
    checker_.setMaxThreadCount(1);
    cache_->setDamageListener([this](const SharedFile& file, const Diagnostic& why) { noteDamageSoon(file, why); });
}

DerivedGame::~DerivedGame() {
    checker_.clear();
    checker_.waitForDone();
    cache_->setDamageListener({});
}

void DerivedGame::invalidate(const Change& change) {
    projectIsStale_ = true;
    if (change.onlyPixels())
        pixelsAreStale_ = true;
    else
        compiled_ = Compiled::No;
    for (const FileChange& file : change.files) {
        images_.erase(file.path);
        damage_.erase(file.path);
        checkedSounds_.erase(file.path);
    }
}

const Project& DerivedGame::project() {
    if (std::exchange(projectIsStale_, false))
        project_ = Project(files_, &project_);
    return project_;
}

const Compilation& DerivedGame::compilation(bool thorough) {
    const Compiled wanted = thorough ? Compiled::Thoroughly : Compiled::Quickly;
    if (compiled_ < wanted) {
        const SharedGame known = compiled_ == Compiled::No || pixelsAreStale_ ? nullptr : compilation_.game;
        compilation_ =
            compile(project(), {.warnings = thorough, .references = thorough, .takes = thorough, .cache = cache_});
        // Views compare the pointer to tell whether the game has changed.
        if (known)
            compilation_.game = known;
        compiled_ = wanted;
    } else if (pixelsAreStale_) {
        auto repainted = std::make_shared<Game>(*compilation_.game);
        repainted->project = project();
        compilation_.game = std::move(repainted);
    }
    pixelsAreStale_ = false;
    if (compilation_.playable)
        lastPlayable_ = compilation_.game;
    return compilation_;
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

Diagnostics DerivedGame::problems() {
    // Compiling reads the header of each image, but nothing of a sound.
    for (const Item& sound : project().items(FileKind::Sound)) {
        if (checkedSounds_.insert(sound.path).second)
            checker_.start([this, file = sound.content] { static_cast<void>(cache_->sound(file)); });
    }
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
