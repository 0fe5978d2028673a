#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/import/maps/map_imports.h"
#include "engine/base/files.h"
#include "engine/base/maths.h"
#include "engine/image/pixels.h"
#include "tests/bench/bench.h"

#include <QTemporaryDir>
#include <future>

namespace footlight {
namespace {

constexpr int side = 1000;

enum class Spelling { Csv, Zlib, Json };

std::string mapText(Spelling spelling) {
    Random random(1);
    std::string numbers;
    QByteArray bytes;
    for (int cell = 0; cell < side * side; ++cell) {
        const auto id = static_cast<char>(1 + random.below(64));
        const bool flips = random.below(10) == 0;
        numbers += (cell > 0 ? "," : "") + std::to_string(id + (flips ? 0x8000'0000U : 0));
        bytes.append(id).append(2, '\0').append(flips ? '\x80' : '\0');
    }
    if (spelling == Spelling::Json)
        return R"({"orientation": "orthogonal", "width": 1000, "height": 1000, "tilewidth": 16, "tileheight": 16,
                   "tilesets": [{"firstgid": 1, "name": "land", "tilewidth": 16, "tileheight": 16, "image": "land.png"}],
                   "layers": [{"type": "tilelayer", "name": "floor", "width": 1000, "height": 1000, "data": [)" +
               numbers + "]}]}";
    const std::string data = spelling == Spelling::Csv ? R"(encoding="csv">)" + numbers
                                                       : R"(encoding="base64" compression="zlib">)" +
                                                             qCompress(bytes).mid(4).toBase64().toStdString();
    return R"(<map orientation="orthogonal" width="1000" height="1000" tilewidth="16" tileheight="16">
              <tileset firstgid="1" name="land" tilewidth="16" tileheight="16"><image source="land.png"/></tileset>
              <layer name="floor" width="1000" height="1000"><data )" +
           data + "</data></layer></map>";
}

void require(const Result<>& done) {
    if (!done)
        throw std::runtime_error(toText(done.error()));
}

/// From the file to a scene that the stage can show. As in the editor, a worker reads and plans, so the CPU time is
/// what is left for the window's thread.
void importMillionTiles(benchmark::State& state, Spelling spelling) {
    const QTemporaryDir folder;
    const std::filesystem::path map = toPath(folder.path().toStdString()) / "map.tmx";
    require(writeFile(map, asBytes(mapText(spelling))));
    require(writeFile(map.parent_path() / "land.png", encodeImage(blankImage({128, 128}), ImageFormat::Png).value()));
    for ([[maybe_unused]] const auto pass : state) {
        Document document(
            GameFiles{{"game.json", fileInMemory(share(std::string_view(R"({"format": 1, "start": "map"})")))}});
        const auto read = [&, destination = importing::destinationIn(document)] {
            return planMap(*importing::readOutsideFile(map).value()->map(), map, "map", destination);
        };
        Edit edit(document, {});
        std::async(std::launch::async, read).get().value().apply(edit);
        require(edit.commit());
        benchmark::DoNotOptimize(document.stagedGame("map"));
    }
}

BENCHMARK_CAPTURE(importMillionTiles, csv, Spelling::Csv)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(importMillionTiles, zlib, Spelling::Zlib)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(importMillionTiles, json, Spelling::Json)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace footlight
