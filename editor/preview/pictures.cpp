#include "editor/preview/pictures.h"

#include "editor/export/export.h"
#include "editor/export/take_gif.h"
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

} // namespace footlight
