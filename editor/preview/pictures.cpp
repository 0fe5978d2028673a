#include "editor/preview/pictures.h"

#include "editor/document/document.h"
#include "editor/export/export.h"
#include "editor/export/take_gif.h"
#include "editor/export/take_video.h"
#include "editor/import/file_prompts.h"
#include "editor/preview/preview.h"
#include "editor/ui/conversions.h"
#include "engine/draw/draw.h"

namespace footlight {
namespace {

using importing::FilePrompts;

QString fileNameFor(const Game& game) {
    return toQt(safeFileName(game.title, ExportTarget::Gif));
}

} // namespace

void saveScreenshot(Preview& preview, QWidget* parent) {
    preview.pause();
    const World world = preview.playback()->world();
    const auto to = FilePrompts::askToSave(parent, Preview::tr("Save Screenshot"), {Preview::tr("PNG (*.png)")},
                                           fileNameFor(*world.game()) + '-' + QString::number(world.tick()));
    if (!to)
        return;
    Frame frame;
    draw(world, frame);
    FilePrompts::save(preview.studio(), to->path, encodeImage(frame.toImage(), ImageFormat::Png));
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
    const auto to =
        FilePrompts::askToSave(parent, title, {Preview::tr("Animated GIF (*.gif)")}, fileNameFor(*first.game()));
    Result<Bytes> gif;
    const auto film = [&](Progress& progress) {
        gif = filmTake(first, take, usualGifScale(first.game()->size), progress);
    };
    if (to && runWithProgress(parent, Preview::tr("Making the GIF…"), film))
        FilePrompts::save(preview.studio(), to->path, gif);
}

void saveVideo(Studio& studio, const std::string& takeName, QWidget* parent) {
    const auto to =
        FilePrompts::askToSave(parent, Preview::tr("Save “%1” as a Video").arg(toQt(takeName)),
                               {Preview::tr("MP4 video (*.mp4)"), Preview::tr("WebM video (*.webm)")}, toQt(takeName));
    if (!to)
        return;
    const ExportRequest request{.target = ExportTarget::Video,
                                .output = to->path,
                                .gameFolder = studio.document().folder(),
                                .take = takeName,
                                .scale = usualVideoScale(studio.document().stagedGame()->size)};
    tl::expected<Exported, Diagnostics> exported;
    const auto film = [&, files = studio.document().files()](Progress& progress) {
        exported = exportGame(files, request, progress);
    };
    if (!runWithProgress(parent, Preview::tr("Making the video…"), film))
        return;
    if (exported)
        studio.showStatus(Preview::tr("Saved %1").arg(toQt(to->path)));
    else
        studio.showError(exported.error().front());
}

} // namespace footlight
