#pragma once

#include "engine/base/bytes.h"
#include "engine/project/json.h"

namespace footlight::importing {

/// Of a tile set: the tiles that it says something of.
inline constexpr std::string_view tiledTilesKey = "tiles";

/// A file of JSON, or one of Tiled's in XML, which is given in the shape of Tiled's JSON. Its truths are then numbers,
/// and a class's value is a list of `properties`.
Result<Json> readMapFile(ByteView file);

/// The global ids, with their flags, that a layer or one of its chunks holds in `data`. There must be `count` of them.
Result<std::vector<std::uint32_t>> readTiledCells(const Json& data, std::string_view encoding,
                                                  std::string_view compression, std::size_t count);

Result<Bytes> decodeBase64(std::string_view text);

} // namespace footlight::importing
