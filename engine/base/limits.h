#pragma once

#include <cstddef>

/// Input past these is refused. Each lies well above real use; docs/limits.md lists them for users.
namespace footlight::limits {

inline constexpr std::size_t fileBytes = std::size_t{512} << 20;
inline constexpr std::size_t packageBytes = std::size_t{1024} << 20; ///< All files together, unpacked.
inline constexpr std::size_t gameFiles = 100'000;

inline constexpr int jsonDepth = 256;
inline constexpr std::size_t jsonValues = 5'000'000;
inline constexpr int expressionDepth = 200;
inline constexpr std::size_t diagnosticsPerFile = 200;

inline constexpr int stageSide = 8192;
inline constexpr int imageSide = 32'768;
inline constexpr long long imagePixels = 8192LL * 8192;
inline constexpr std::size_t soundSamples = 200'000'000;
inline constexpr int soundChannels = 8;
inline constexpr int lowestSampleRate = 1000;
inline constexpr int highestSampleRate = 384'000;
inline constexpr int soundPitch = 8; ///< Times as high, or as low.
inline constexpr std::size_t soundLoops = 64;
inline constexpr int effectSeconds = 10;
inline constexpr std::size_t curvePoints = 256;
inline constexpr std::size_t tuneVoices = 16;
inline constexpr std::size_t voiceDrums = 32;
inline constexpr int patternBars = 16;
inline constexpr std::size_t tunePatterns = 1024; ///< Both those that it has, and the length of their order.
inline constexpr std::size_t tuneNotes = 100'000; ///< With its markers.
inline constexpr int fontSize = 512;
inline constexpr int coordinate = 100'000'000;
inline constexpr int tickRate = 1000;

inline constexpr int cameraZoom = 8;
inline constexpr int lightRadius = 4096;
inline constexpr std::size_t lights = 1024; ///< On the screen.
inline constexpr int particleSize = 64;
inline constexpr int particleLife = 3600;
inline constexpr int burstParticles = 10'000;
inline constexpr int particlesPerSecond = 60'000;
inline constexpr std::size_t bursts = 4096;            ///< At once, in one scene.
inline constexpr long long drawnParticles = 1'000'000; ///< In one frame of one scene.
inline constexpr int freezeTicks = 600;

inline constexpr std::size_t players = 250'000;
inline constexpr long long tiles = 4096LL * 1024; ///< Of one player.
inline constexpr std::size_t children = 10'000;   ///< Attached to one player.
inline constexpr int attachmentDepth = 256;
inline constexpr std::size_t parts = 1000; ///< Of one player, with theirs.
inline constexpr int partDepth = 16;
inline constexpr int describedTiles = 65'536; ///< Of one sprite, as are the terrains.
inline constexpr std::size_t terrains = 255;
inline constexpr std::size_t openScenes = 64;
inline constexpr std::size_t textBytes = 1 << 20;
inline constexpr int listDepth = 8; ///< Of lists and records.
inline constexpr std::size_t recordFields = 256;
inline constexpr std::size_t tableCells = 2'000'000;
inline constexpr std::size_t parameters = 64;
inline constexpr std::size_t callDepth = 10'000;
inline constexpr std::size_t callCells =
    4'000'000; ///< The `let`s and half-made values of all calls that are under way.
inline constexpr int togetherDepth = 32;
inline constexpr std::size_t listItems = 1'000'000;

inline constexpr int lastSlot = 99;
inline constexpr std::size_t slotValues = 2'000'000;
inline constexpr std::size_t slotBytes = std::size_t{128} << 20; ///< Before it is compressed.

// Within one tick.
inline constexpr long long loopPasses = 20'000'000;
inline constexpr long long copiedBytes = 1LL << 30;
inline constexpr long long searches = 200'000'000; ///< Players and walls that are looked at.
inline constexpr std::size_t pathAreas = 2'000'000;
inline constexpr std::size_t messages = 1'000'000;
inline constexpr std::size_t contacts = 5'000'000;
inline constexpr int cuesPerEvent = 100'000;

} // namespace footlight::limits
