#include "editor/formats/artwork.h"
#include "editor/import/assembly.h"
#include "engine/image/pixels.h"
#include "tests/bench/bench.h"

namespace footlight {
namespace {

Image stripes(Size size, std::uint32_t firstColor) {
    Palette palette;
    for (std::uint32_t index = 0; index < 64; ++index)
        palette.push_back(Color::fromRgb(firstColor + index));
    Image image = blankImage(size, palette);
    for (std::size_t at = 0; at < image.pixels.size(); ++at)
        image.pixels[at] = at / 7 % palette.size();
    return image;
}

void importGif(benchmark::State& state) {
    const int side = static_cast<int>(state.range());
    const Bytes file = importing::encodePicture(stripes({side, side}, 0), ".gif").value();
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(importing::readArtwork(file).value());
}

void importNumberedFiles(benchmark::State& state) {
    std::vector<Image> pictures(state.range());
    for (int frame = 0; Image& picture : pictures) {
        picture = stripes({60 + frame % 5, 64}, frame % 50);
        ++frame;
    }
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(importing::assemble(pictures, {.key = 0}).value());
}

BENCHMARK(importGif)->Arg(256)->Arg(4096)->Unit(benchmark::kMillisecond);
BENCHMARK(importNumberedFiles)->Arg(13)->Arg(1000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace footlight
