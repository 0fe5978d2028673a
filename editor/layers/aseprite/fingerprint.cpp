#include "editor/layers/aseprite/chunks.h"
#include "engine/base/byte_reader.h"
#include "engine/base/byte_writer.h"

#include <charconv>
#include <string>

namespace footlight::aseprite {
namespace {

enum UserDataFlag : std::uint32_t { HasText = 1, HasColor = 2, HasProperties = 4 };

constexpr std::size_t digits = 10;
constexpr std::size_t mapHeadBytes = 8;

/// Its name, its type and the length of its value. It is text, since Aseprite stores numbers as it likes.
Bytes propertyHead() {
    constexpr std::string_view name = "footlight_picture";
    constexpr int textType = 0x000D;
    Bytes head;
    ByteWriter(head).u16(name.size()).text(name).u16(textType).u16(digits);
    return head;
}

/// User data, with the first of its maps of properties apart if that is the user's own.
struct Parts {
    explicit Parts(ByteView userData) {
        ByteReader in(userData);
        flags = in.u32();
        const ByteView afterFlags = in.rest();
        in.skip(flags & HasText ? in.u16() : 0);
        in.skip(flags & HasColor ? 4 : 0);
        textAndColor = afterFlags.first(afterFlags.size() - in.remaining());
        in.skip(4);
        maps = in.u32();
        ByteReader firstMap = in;
        if (maps > 0 && firstMap.u32() == 0) {
            ownProperties = firstMap.u32();
            in = firstMap;
            --maps;
        }
        rest.assign(in.rest().begin(), in.rest().end());
    }

    Bytes joined() const {
        const bool hasOwn = ownProperties > 0;
        const std::uint32_t allFlags = hasOwn || maps > 0 ? flags | HasProperties : flags & ~HasProperties;
        Bytes userData;
        ByteWriter out(userData);
        if (allFlags != 0)
            out.u32(allFlags).bytes(textAndColor);
        if (allFlags & HasProperties)
            out.u32(mapHeadBytes * (hasOwn ? 2 : 1) + rest.size()).u32(maps + (hasOwn ? 1 : 0));
        if (hasOwn)
            out.u32(0).u32(ownProperties);
        out.bytes(allFlags & HasProperties ? rest : Bytes());
        return userData;
    }

    std::uint32_t flags = 0;
    ByteView textAndColor;
    std::uint32_t ownProperties = 0;
    std::uint32_t maps = 0; ///< The others.
    Bytes rest;             ///< The user's properties, and then those maps.
};

} // namespace

Bytes withFingerprint(Bytes userData, std::uint32_t fingerprint) {
    Parts parts(userData);
    const std::string number = std::to_string(fingerprint);
    Bytes property = propertyHead();
    ByteWriter(property).text(std::string(digits - number.size(), '0')).text(number);
    parts.rest.insert(parts.rest.begin(), property.begin(), property.end());
    ++parts.ownProperties;
    return parts.joined();
}

std::optional<std::uint32_t> takeFingerprint(Bytes& userData) {
    Parts parts(userData);
    const Bytes head = propertyHead();
    const std::size_t at = asText(parts.rest).find(asText(head));
    if (parts.ownProperties == 0 || at == std::string_view::npos || at + head.size() + digits > parts.rest.size())
        return std::nullopt;
    const std::string number(asText(parts.rest).substr(at + head.size(), digits));
    std::uint32_t fingerprint = 0;
    std::from_chars(number.data(), number.data() + digits, fingerprint);
    parts.rest.erase(parts.rest.begin() + at, parts.rest.begin() + at + head.size() + digits);
    --parts.ownProperties;
    userData = parts.joined();
    return fingerprint;
}

} // namespace footlight::aseprite
