#include "editor/document/derived_game.h"

#include "editor/document/file_versions.h"

namespace footlight {

DerivedGame::DerivedGame(const GameFiles& files) : files_(files) {
    checker_.setMaxThreadCount(1);
}

DerivedGame::~DerivedGame() {
    closing_ = true;
    checker_.waitForDone();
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
    if (!image)
        return fail(image.error().in(std::string(path)));
    return images_[std::string(path)] = *image;
}

Diagnostics DerivedGame::problems() {
    lookForDamage();
    Diagnostics problems = compilation(true).diagnostics;
    for (const auto& [path, damage] : damage_) {
        const auto isKnown = [&](const Diagnostic& known) {
            return known.place.file == damage->place.file && known.severity == Severity::Error;
        };
        if (damage && std::ranges::none_of(problems, isKnown))
            problems.push_back(*damage);
    }
    return problems;
}

void DerivedGame::lookForDamage() {
    for (const FileKind kind : {FileKind::Sprite, FileKind::Background, FileKind::Sound}) {
        for (const Item& item : project().items(kind)) {
            if (!damage_.try_emplace(item.path).second || isPainted(item.content))
                continue;
            checker_.start([this, kind, path = item.path, file = item.content] {
                if (closing_)
                    return;
                const auto forget = [](const auto&) {};
                const Result<> decoded =
                    kind == FileKind::Sound ? cache_->sound(file).map(forget) : file->image().map(forget);
                if (decoded)
                    return;
                QMetaObject::invokeMethod(this, [this, path, file, why = decoded.error()] {
                    if (fileAt(files_, path) != file)
                        return;
                    damage_[path] = why.in(path);
                    emit damageFound();
                });
            });
        }
    }
}

} // namespace footlight
