// libFuzzer's way in. FOOTLIGHT_FUZZ names the target; run.py sets it, and gathers the seeds.

#include "editor/formats/apng_file.h"
#include "editor/formats/bmfont_file.h"
#include "editor/formats/csv_file.h"
#include "editor/formats/gif_file.h"
#include "editor/formats/layered_artwork.h"
#include "editor/formats/midi_tune.h"
#include "editor/formats/open_raster.h"
#include "editor/formats/palette_file.h"
#include "editor/formats/po_file.h"
#include "editor/formats/sound_file.h"
#include "editor/formats/tga_file.h"
#include "editor/formats/tracker_file.h"
#include "editor/formats/webp_file.h"
#include "editor/import/maps/outside_map.h"
#include "editor/layers/aseprite/file.h"
#include "engine/audio/mixer.h"
#include "engine/audio/sound.h"
#include "engine/cues/compile.h"
#include "engine/draw/draw.h"
#include "engine/image/pixels.h"
#include "engine/project/package.h"
#include "engine/project/packed_sheet.h"
#include "engine/project/sequence_view.h"
#include "engine/project/slot_keys.h"
#include "engine/project/sound/sound_json.h"
#include "engine/project/zip.h"
#include "engine/sim/replay.h"
#include "engine/sim/sequences/moment.h"
#include "engine/sim/slots/packing.h"
#include "engine/text/layout.h"
#include "engine/text/markup.h"

#include <cstdlib>

using namespace footlight;

namespace {

void require(bool holds) {
    if (!holds)
        std::abort();
}

void image(ByteView bytes) {
    const Result<Image> decoded = decodeImage(bytes);
    if (!decoded)
        return;
    require(std::ssize(decoded->pixels) == decoded->size.area() * decoded->bytesPerPixel());
    require(!decoded->indexed() || std::ranges::max(decoded->pixels) < decoded->palette.size());
}

void sound(ByteView bytes) {
    Result<AudioFile> loaded = loadAudioFile(share(asText(bytes)));
    if (!loaded)
        return;
    Mixer mixer(48'000);
    mixer.setLoops(std::array{Mixer::Loop{.sound = shareSound(wholeOf(std::move(*loaded))), .seconds = 1}});
    std::array<float, 1024> samples{};
    mixer.mix(samples);
}

void soundJson(ByteView bytes) {
    const Project project({{"sounds/a.json", fileInMemory(share(asText(bytes)))}});
    const Result<SharedSound> loaded = AssetCache().sound(project, project.items(FileKind::Sound)[0]);
    if (!loaded)
        return;
    Mixer mixer;
    mixer.play(*loaded);
    mixer.setLoops(std::array{Mixer::Loop{.sound = *loaded, .settings = {1, 8}, .seconds = 7}});
    std::array<float, 4096> samples{};
    mixer.mix(samples);
    require(std::ranges::all_of(samples, [](float sample) { return std::fabs(sample) <= 1; }));
}

void midiFile(ByteView bytes) {
    if (const Result<Tune> tune = midi::read(bytes).and_then(midi::toTune))
        require(
            SourceFile("a.json", fileInMemory(share(R"({"tune": )" + toJsonText(toJson(*tune)) + '}')), FileKind::Sound)
                .diagnostics()
                .empty());
}

void palette(ByteView bytes) {
    for (const char* extension : {".gpl", ".pal", ".act", ".hex", ".txt", ".aco"}) {
        const Result<Palette> colors = importing::readPalette(bytes, extension);
        require(!colors || !colors->empty());
        if (colors)
            std::ignore = importing::encodePalette(*colors, extension);
    }
}

/// A picture's layers are kept in such a file, so whatever is read must be read again once it has been written.
void asepriteFile(ByteView bytes) {
    if (const auto artwork = importing::readAseprite(bytes); artwork && layers::checkLimits(*artwork->layers))
        require(aseprite::read(aseprite::write(*artwork->layers)).has_value());
}

void outlineFont(ByteView bytes) {
    const Result<SharedFont> font = Font::load(share(asText(bytes)));
    TextLayout layout;
    for (const int size : {0, 9}) {
        if (font)
            layOutText(
                "AV fi e\u0301 \u0644\u0627 \u0915\u093f", {.font = font->get(), .size = size, .width = 30},
                [](std::string_view) { return nullptr; }, layout);
    }
}

void markup(ByteView bytes) {
    const std::string_view text = asText(bytes);
    for (const Diagnostic& problem : checkMarkup(text).problems)
        require(problem.place.span.end <= text.size());
    TextLayout layout;
    layOutText(text, {.width = 40, .typewriter = 1.5}, [](std::string_view) { return nullptr; }, layout);
    std::string escaped;
    appendEscaped(escaped, text);
    require(checkMarkup(escaped).problems.empty());
}

void play(GameFiles files) {
    const Compilation compilation =
        compile(Project(std::move(files)), {.warnings = true, .references = true, .takes = true});
    const SharedGame& game = compilation.game;
    if (!game->start || game->size.area() > 400 * 400)
        return;
    Frame frame;
    draw(World::staged(game, game->start), frame);
    const Json& first = game->project.items(FileKind::Scene)[game->start.index()].json();
    for (const Json& sequence : first[sequence_keys::sequences].items | std::views::take(2))
        draw(
            momentOf(World::staged(game, game->start), Owner::director(), sequence.key, lengthOfSequence(sequence) / 2),
            frame);
    if (!compilation.playable)
        return;
    for (const Item& file : game->project.items(FileKind::Take)) {
        if (const Result<Take> take = readTake(*game, *file.source); take && take->ticks < 10)
            checkTake(game, *take);
    }
    using enum InputEvent::Kind;
    const std::array<InputEvent, 5> input{
        {{Press, Key::A}, {Click, {}, {1, 1}}, {Send, {}, {}, "m"}, {Press, Key::Enter}, {Release, Key::A}}};
    World world(game, {.observed = true});
    for (const InputEvent& event : input) {
        world = World(world);
        world.step({&event, 1});
        draw(world, frame);
    }
}

GameFiles smallGame() {
    static const GameFiles files{
        {"game.json", fileInMemory(share(std::string_view(R"({"format": 1, "start": "main", "size": [24, 16]})")))},
        {"sprites/tile.png", fileInMemory(share(*encodeImage({{2, 2}, {Color()}, {0, 0, 0, 0}}, ImageFormat::Png)))}};
    return files;
}

void scene(ByteView bytes) {
    GameFiles files = smallGame();
    files["scenes/main.json"] = fileInMemory(share(asText(bytes)));
    files["roles/bat.json"] = fileInMemory(share(std::string_view(R"({"sprite": "tile", "tags": ["foe"]})")));
    files["tables/items.json"] = fileInMemory(share(
        std::string_view(R"({"columns": {"name": "", "n": 1, "icon": {"sprite": null}}, "rows": [{"name": "a"}]})")));
    play(std::move(files));
}

/// Each line is a statement.
void cues(ByteView bytes) {
    Json steps = Json::list();
    for (const auto line : std::views::split(asText(bytes), '\n'))
        steps.items.push_back(Json::ofText({line.begin(), line.end()}));
    scene(asBytes(
        R"j({"players": [{"name": "hero", "functions": {"f": {"with": ["n = 0"], "do": ["x += n", "return [x]"]}}},
                      {"name": "p", "sprite": "tile", "vars": {"n": 1, "l": [[1]], "s": "a", "r": [{"name": "a", "n": 1}]},
                      "functions": {"nap": {"with": ["a = arg"], "do": ["wait(1)", "return a"]}, "f": {"do": )j" +
        toJsonText(steps) + R"(}}, "machine": {"steps": )" + toJsonText(steps) + "}}]}"));
}

/// Each line is a path, a space, and that file's text.
void game(ByteView bytes) {
    GameFiles files = smallGame();
    for (const auto piece : std::views::split(asText(bytes), '\n')) {
        const std::string_view line(piece.begin(), piece.end());
        const std::size_t space = line.find(' ');
        files[std::string(line.substr(0, space))] = fileInMemory(share(line.substr(space + 1)));
    }
    play(std::move(files));
}

void package(ByteView bytes) {
    if (Result<GameFiles> files = openPackage(share(asText(bytes))))
        play(std::move(*files));
}

/// What a slot holds once it is unpacked. It is sealed here, as someone who edits slots could do.
void slot(ByteView bytes) {
    static const SharedGame game = compile(Project(*openFolder("tests/frozen/slot1/game"))).game;
    const Result<Json> contents = parseJson(asText(bytes));
    SaveSlot saved{.packed = Value(contents ? pack(*contents) : std::string(asText(bytes)))};
    saved.seal = sealOf(saved);
    World world(game, {.saved = Json::object().set(slotsKey, Json::object().set("1", toJson(saved)))});
    Frame frame;
    for (const char* key : {"l", "down", "enter", "s", "a", "b"}) {
        world.step(std::array{InputEvent{.key = *findKey(key)}});
        draw(world, frame);
    }
}

void bitmapFont(ByteView bytes) {
    if (const Result<importing::BmFont> font = importing::readBmFont(bytes); font && font->pages.size() < 9) {
        std::map<int, Image> pages;
        for (const auto& [number, name] : font->pages)
            pages[number] = {{8, 8}, {Color()}, Bytes(64)};
        std::ignore = importing::sheetOf(*font, pages);
    }
}

/// The list of layers, which may name the picture "a.png". The target `package` reads damaged ZIP files.
void openRaster(ByteView bytes) {
    const std::vector<ZipEntry> entries{{"stack.xml", fileInMemory(share(asText(bytes)))},
                                        {"a.png", smallGame().at("sprites/tile.png")}};
    if (const Result<Bytes> file = writeZip(entries))
        std::ignore = importing::readOpenRaster(*file);
}

/// A map, and after each zero byte a file that it can name as "1", "2" and so on. The first is also Tiled's project.
class FilesOfMap : public importing::MapFiles {
public:
    explicit FilesOfMap(ByteView bytes) {
        for (const auto part : std::views::split(bytes, 0))
            parts_[std::to_string(parts_.size())] = Bytes(part.begin(), part.end());
    }

    Result<std::filesystem::path> find(const std::filesystem::path&, std::string_view written) const override {
        return std::filesystem::path(written);
    }
    Result<Bytes> read(const std::filesystem::path& file) const override {
        return parts_.contains(file.string()) ? parts_.at(file.string()) : Bytes();
    }
    Result<Image> decodePicture(ByteView) const override { return Image{{16, 16}, {Color()}, Bytes(256)}; }
    std::filesystem::path tiledProject() const override { return parts_.contains("1") ? "1" : ""; }

private:
    std::map<std::string, Bytes> parts_;
};

void tileMap(ByteView bytes) {
    const FilesOfMap files(bytes);
    if (const Result<importing::OutsideMap> map = readMap("0", *files.read("0"), files))
        require(!map->scenes.empty());
}

/// Puts a format's signature back, so that each target stays with its own reader.
void startingWith(std::string_view signature, ByteView bytes, void (*target)(ByteView)) {
    Bytes file(bytes.begin(), bytes.end());
    std::copy_n(signature.begin(), std::min(signature.size(), file.size()), file.begin());
    target(file);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::map<std::string, void (*)(ByteView)> targets{
        {"pcx", [](ByteView bytes) { startingWith("\n", bytes, image); }},
        {"png", [](ByteView bytes) { startingWith("\x89PNG", bytes, image); }},
        {"voc", [](ByteView bytes) { startingWith("Creative Voice File", bytes, sound); }},
        {"wav", [](ByteView bytes) { startingWith("RIFF", bytes, sound); }},
        {"ogg", [](ByteView bytes) { startingWith("OggS", bytes, sound); }},
        {"sound_json", soundJson},
        {"midi", midiFile},
        {"module", [](ByteView bytes) { std::ignore = importing::readTracker(bytes); }},
        {"converted_sound", [](ByteView bytes) { std::ignore = importing::readSound(share(asText(bytes))); }},
        {"aseprite", asepriteFile},
        {"gif", [](ByteView bytes) { std::ignore = importing::readGif(bytes); }},
        {"apng", [](ByteView bytes) { std::ignore = importing::readApng(bytes); }},
        {"open_raster", openRaster},
        {"webp", [](ByteView bytes) { std::ignore = importing::readWebp(bytes); }},
        {"packed_sheet",
         [](ByteView bytes) {
             const auto sheet = parseJson(asText(bytes)).and_then(readPackedSheet);
             if (sheet)
                 std::ignore = unpackFrames(*sheet, blankImage({8, 8}));
         }},
        {"palette", palette},
        {"font", outlineFont},
        {"bmfont", bitmapFont},
        {"tga", [](ByteView bytes) { std::ignore = importing::readTga(bytes); }},
        {"po", [](ByteView bytes) { std::ignore = readPo(bytes).map(writePo); }},
        {"csv", [](ByteView bytes) { std::ignore = std::pair(readCsv(bytes), readTabbed(asText(bytes))); }},
        {"tiled", tileMap},
        {"ldtk", tileMap},
        {"slot", slot},
        {"markup", markup},
        {"cues", cues},
        {"scene", scene},
        {"game", game},
        {"package", package}};
    static const char* const name = std::getenv("FOOTLIGHT_FUZZ");
    targets.at(name ? name : "")({data, size});
    return 0;
}
