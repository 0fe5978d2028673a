#include "editor/ui/look/thumbnails.h"

#include "editor/document/document.h"
#include "editor/ui/background.h"
#include "editor/ui/look/theme.h"
#include "engine/base/strings.h"

#include <QBitmap>
#include <QTimer>

namespace footlight {
namespace {

using namespace std::chrono_literals;

/// The item's name is folded, since uses may spell it in any letter case.
using Subject = std::pair<ItemRef, int>;

struct Picture {
    enum class Age { Stale, Asked, Fresh };

    QImage image;
    QIcon icon;
    Age age = Age::Stale;
};

bool canHavePicture(FileKind kind) {
    return kind == FileKind::Scene || kind == FileKind::Role || kind == FileKind::Sprite ||
           kind == FileKind::Background || kind == FileKind::Emitter;
}

/// An icon is too small to spend any of it on a frame's clear margin.
QImage withoutMargin(const QImage& picture) {
    if (!picture.hasAlphaChannel())
        return picture;
    const QRect drawn = QRegion(QBitmap::fromImage(picture.createAlphaMask())).boundingRect();
    return drawn.isEmpty() ? QImage() : picture.copy(drawn);
}

bool mayShowIn(const ItemRef& changed, const ItemRef& shown) {
    // A role may be a part of another.
    if (changed.kind == shown.kind && shown.kind != FileKind::Role)
        return foldCase(changed.name) == shown.name;
    if (shown.kind == FileKind::Emitter)
        return changed.kind == FileKind::Sprite;
    if (shown.kind == FileKind::Role)
        return changed.kind == FileKind::Sprite || changed.kind == FileKind::Role || changed.kind == FileKind::Font ||
               changed.kind == FileKind::Emitter;
    return shown.kind == FileKind::Scene && changed.kind != FileKind::Sound && changed.kind != FileKind::Take;
}

} // namespace

struct Thumbnails::State {
    Document& document;
    std::map<Subject, Picture> pictures{};
    std::vector<Subject> wanted{};
    std::set<ItemRef> changedItems{};
    QTimer soon{};
    QTimer settled{};
    BackgroundJob job{};

    const Picture& ask(const ItemRef& item, int frame) {
        const Subject subject{{item.kind, foldCase(item.name)}, frame};
        Picture& picture = pictures[subject];
        if (picture.age == Picture::Age::Stale && canHavePicture(item.kind)) {
            picture.age = Picture::Age::Asked;
            wanted.push_back(subject);
            soon.start();
        }
        return picture;
    }
};

Thumbnails::Thumbnails(Document& document) : state_(new State{document}) {
    state_->soon.setSingleShot(true);
    state_->soon.callOnTimeout(this, &Thumbnails::drawWanted);
    // A stroke or a drag is many changes, and its pictures can wait for its end.
    state_->settled.setSingleShot(true);
    state_->settled.setInterval(200ms);
    state_->settled.callOnTimeout(this, &Thumbnails::forgetChanged);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        for (const FileChange& file : change.files)
            state_->changedItems.insert(ItemRef::ofPath(file.path).value_or(ItemRef{}));
        state_->settled.start();
    });
}

Thumbnails::~Thumbnails() = default;

QImage Thumbnails::picture(const ItemRef& item, int frame) {
    return state_->ask(item, frame).image;
}

QIcon Thumbnails::icon(const ItemRef& item, int frame) {
    const Picture& picture = state_->ask(item, frame);
    return picture.icon.isNull() ? footlight::icon(kindIcon(item.kind)) : picture.icon;
}

void Thumbnails::drawAhead() {
    constexpr std::size_t screenful = 20;
    for (const FileKind kind : {FileKind::Scene, FileKind::Role, FileKind::Sprite, FileKind::Background}) {
        for (const Item& item : state_->document.project().items(kind)) {
            if (state_->wanted.size() < screenful)
                state_->ask(ItemRef::of(item), 0);
        }
    }
    drawWanted();
}

bool Thumbnails::busy() const {
    return !state_->wanted.empty() || state_->job.running() || state_->settled.isActive();
}

void Thumbnails::forgetChanged() {
    const std::set<ItemRef> items = std::exchange(state_->changedItems, {});
    bool any = false;
    for (auto& [subject, picture] : state_->pictures) {
        const ItemRef& shown = subject.first;
        if (std::ranges::any_of(items, [&](const ItemRef& item) { return mayShowIn(item, shown); })) {
            picture.age = Picture::Age::Stale;
            any = true;
        }
    }
    if (any)
        emit changed();
}

void Thumbnails::drawWanted() {
    std::vector<Subject>& wanted = state_->wanted;
    if (wanted.empty() || state_->job.running())
        return;
    // The newest wishes are those still in view.
    constexpr std::ptrdiff_t batchSize = 32;
    const auto first = wanted.end() - std::min(batchSize, std::ssize(wanted));
    const std::vector<Subject> batch(first, wanted.end());
    wanted.erase(first, wanted.end());
    state_->job.start(
        [batch, game = state_->document.stagedGame()](const Progress& progress) {
            std::vector<QImage> images;
            images.reserve(batch.size());
            for (const auto& [item, frame] : batch)
                images.push_back(progress.cancelled() ? QImage()
                                                      : drawThumbnail(game->project, item, frame, game->cache));
            return images;
        },
        [this, batch](const std::vector<QImage>& images) {
            for (std::size_t i = 0; i < batch.size(); ++i) {
                Picture& picture = state_->pictures[batch[i]];
                const bool outdated = picture.age == Picture::Age::Stale;
                picture = {images[i], pixelIcon(withoutMargin(images[i])),
                           outdated ? Picture::Age::Stale : Picture::Age::Fresh};
            }
            emit changed();
            drawWanted();
        });
}

} // namespace footlight
