#include "editor/preview/pictures.h"

#include "editor/export/take_gif.h"
#include "editor/preview/preview.h"
#include "editor/ui/conversions.h"
#include "engine/base/files.h"
#include "engine/draw/draw.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace footlight {
namespace {

/// Small games are enlarged, because most viewers would blur them.
constexpr int usualGifWidth = 640;

QString askWhereToSave(QWidget* parent, const World& world, const QString& title, const QString& filter,
                       const QString& suffix) {
    static QString folder = QStandardPaths::writableLocation(QStandardPaths::PicturesLocation);
    QFileDialog dialog(parent, title, QDir(folder).exists() ? folder : QDir::homePath(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(QStringLiteral("%1-%2.%3")
                          .arg(toQt(world.game()->nameOf(world.scene())), QString::number(world.tick()), suffix));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().value(0);
    folder = QFileInfo(path).path();
    return path;
}

void save(Studio& studio, const QString& path, const Result<Bytes>& content) {
    const Result<> saved = content.and_then([&](const Bytes& bytes) { return writeFile(toPath(path), bytes); });
    if (saved)
        studio.showStatus(Preview::tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    else
        studio.showError(saved.error());
}

} // namespace

void saveScreenshot(Preview& preview, QWidget* parent) {
    preview.pause();
    const World world = preview.playback()->world();
    const QString path =
        askWhereToSave(parent, world, Preview::tr("Save Screenshot"), Preview::tr("PNG images (*.png)"), "png");
    if (path.isEmpty())
        return;
    Frame frame;
    draw(world, frame);
    save(preview.studio(), path, encodeImage(frame.toImage(), ImageFormat::Png));
}

void saveGif(Preview& preview, TickRange range, QWidget* parent) {
    preview.pause();
    const Recording& recording = preview.playback()->recording();
    const World first = recording.at(range.first);
    Take take = recording.take();
    take.ticks = recording.at(range.last).fault() ? range.last - 1 : range.last;
    const double rate = first.game()->tickRate;
    const QString title =
        Preview::tr("Save %1 to %2 as a GIF").arg(clockText(range.first, rate, 1), clockText(range.last, rate, 1));
    const QString path = askWhereToSave(parent, first, title, Preview::tr("GIF animations (*.gif)"), "gif");
    Result<Bytes> gif;
    const auto film = [&](Progress& progress) {
        gif = filmTake(first, take, std::clamp(usualGifWidth / first.game()->size.width, 1, 4), progress);
    };
    if (!path.isEmpty() && runWithProgress(parent, Preview::tr("Making the GIF…"), film))
        save(preview.studio(), path, gif);
}

} // namespace footlight
