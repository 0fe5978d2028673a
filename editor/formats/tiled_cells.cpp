#include "editor/formats/tiled_file.h"

#include <QByteArray>
#include <algorithm>
#include <charconv>
#include <cmath>
#include <zlib.h>
#include <zstd.h>

namespace footlight::importing {
namespace {

using Cells = std::vector<std::uint32_t>;

constexpr std::size_t bytesPerCell = 4;
constexpr Phrase damaged = "its tiles are damaged, or are more or fewer than its size says"_msg;

bool isSpace(char character) {
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

/// Takes zlib and gzip. It never unpacks more than fits.
bool inflateInto(Bytes& packed, Bytes& plain) {
    constexpr int eitherHeader = 32;
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK)
        return false;
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = plain.data();
    stream.avail_out = static_cast<uInt>(plain.size());
    const bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole;
}

Result<Cells> unpack(Bytes packed, std::string_view compression, std::size_t count) {
    Bytes plain(count * bytesPerCell);
    bool isWhole = false;
    if (compression == "zlib" || compression == "gzip") {
        isWhole = inflateInto(packed, plain);
    } else if (compression == "zstd") {
        isWhole = ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) == plain.size();
    } else if (compression.empty()) {
        isWhole = packed.size() == plain.size();
        plain = std::move(packed);
    } else {
        return fail("its tiles are compressed with '%1', and only zlib, gzip and zstd can be read"_msg(compression));
    }
    if (!isWhole)
        return fail(damaged);
    Cells cells(count);
    const std::uint8_t* byte = plain.data();
    for (std::uint32_t& cell : cells) {
        cell = byte[0] | byte[1] << 8 | byte[2] << 16 | std::uint32_t{byte[3]} << 24;
        byte += bytesPerCell;
    }
    return cells;
}

Result<Cells> readCsv(const std::string& text, std::size_t count) {
    Cells cells;
    const char* const end = text.c_str() + text.size();
    for (const char* at = text.c_str(); at != end;) {
        if (*at == ',' || isSpace(*at)) {
            ++at;
            continue;
        }
        const auto [next, error] = std::from_chars(at, end, cells.emplace_back());
        if (error != std::errc() || cells.size() > count)
            return fail(damaged);
        at = next;
    }
    return cells;
}

Result<Cells> readList(const Json& list) {
    if (const IntegerRow* row = list.items.row(); row && row->lowest >= 0)
        return Cells(row->numbers.begin(), row->numbers.end());
    Cells cells;
    for (const Json& item : list.items) {
        const double number = item.numberOr(-1);
        if (number < 0 || number > UINT32_MAX || number != std::floor(number))
            return fail(damaged);
        cells.push_back(static_cast<std::uint32_t>(number));
    }
    return cells;
}

} // namespace

Result<Bytes> decodeBase64(std::string_view text) {
    std::string letters(text);
    std::erase_if(letters, isSpace);
    const auto bytes =
        QByteArray::fromBase64Encoding(QByteArray::fromStdString(letters), QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes)
        return fail("its Base64 is damaged"_msg);
    return Bytes(bytes.decoded.begin(), bytes.decoded.end());
}

Result<Cells> readTiledCells(const Json& data, std::string_view encoding, std::string_view compression,
                             std::size_t count) {
    if (!encoding.empty() && encoding != "csv" && encoding != "base64")
        return fail("its tiles are encoded as '%1', and only CSV and Base64 can be read"_msg(encoding));
    if (encoding == "base64" && data.is(Json::Kind::Text))
        return decodeBase64(data.text).and_then(
            [&](Bytes packed) { return unpack(std::move(packed), compression, count); });
    Result<Cells> cells = data.is(Json::Kind::List) ? readList(data) : readCsv(data.text, count);
    if (cells && cells->size() != count)
        return fail(damaged);
    return cells;
}

} // namespace footlight::importing
