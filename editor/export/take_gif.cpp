#include "editor/export/take_gif.h"

#include "editor/formats/gif_writer.h"
#include "engine/draw/draw.h"
#include "engine/sim/replay.h"

namespace footlight {

int usualGifScale(Size screen) {
    constexpr int usualWidth = 640;
    return std::clamp(usualWidth / std::max(1, screen.width), 1, 4);
}

Result<Bytes> filmTake(World world, const Take& take, int scale, Progress& progress) {
    const SharedGame game = world.game();
    const int first = world.tick();
    GifWriter gif(game->size, scale);
    Frame frame;
    for (; !world.fault(); stepWith(world, take.input)) {
        if (progress.cancelled())
            return fail("the export was cancelled"_msg);
        draw(world, frame);
        gif.add(frame.pixels(), 1 / game->tickRate);
        if (world.status() == World::Status::Quit || world.tick() >= take.ticks)
            return gif.finish();
        progress.setFraction(1.0 * (world.tick() - first) / (take.ticks - first));
    }
    return fail(*world.fault());
}

} // namespace footlight
