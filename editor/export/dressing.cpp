#include "editor/export/dressing.h"

#include "editor/ui/conversions.h"
#include "player/headless/icon.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace footlight {
namespace {

/// The game's own, or else Footlight's.
QImage iconImage(const Game& game, int side) {
    if (const std::optional<Image> own = iconOf(game, side))
        return viewOf(*own).copy();
    QImageReader reader(":/icons/footlight.svg");
    reader.setScaledSize({side, side});
    return reader.read();
}

Message playerIsDamaged() {
    return "the ready-made player is damaged; install Footlight again, or run './dev runtimes'"_msg;
}

/// How the BITMAPINFOHEADER of a square, 32-bit icon begins. Its height counts the mask too.
Bytes iconHeaderStart(std::uint32_t side, std::uint32_t headerBytes) {
    constexpr std::uint32_t onePlaneOf32Bits = 1 | 32 << 16;
    const std::array<std::uint32_t, 4> fields{headerBytes, side, 2 * side, onePlaneOf32Bits};
    Bytes bytes(sizeof fields);
    qToLittleEndian<std::uint32_t>(fields.data(), fields.size(), bytes.data());
    return bytes;
}

} // namespace

Result<Bytes> dressWindowsProgram(Bytes player, const Game& game) {
    constexpr int headerBytes = 40;
    // As in cmake/runtimes/blank_icon.sh.
    for (const int side : {16, 32, 48, 256}) {
        const Bytes header = iconHeaderStart(side, headerBytes);
        const std::size_t slot = asText(player).rfind(asText(header));
        if (slot == std::string_view::npos || slot + headerBytes + 4 * side * side > player.size())
            return fail(playerIsDamaged());
        const QImage bottomUp = iconImage(game, side).convertToFormat(QImage::Format_ARGB32).mirrored();
        qToLittleEndian<QRgb>(bottomUp.constBits(), bottomUp.sizeInBytes() / 4, &player[slot + headerBytes]);
    }
    return player;
}

Result<Bytes> dressWebPage(ByteView player, const Game& game, ByteView package) {
    QBuffer png;
    iconImage(game, 64).save(&png, "PNG");
    // The title goes in last, so that nothing in it is taken for a slot.
    const std::array<std::pair<QByteArray, QByteArray>, 3> fillings{{
        {"{{package}}", QByteArrayView(package).toByteArray().toBase64()},
        {"{{icon}}", png.data().toBase64()},
        {"{{title}}", toQt(game.title).toHtmlEscaped().toUtf8()},
    }};
    QByteArray page = QByteArrayView(player).toByteArray();
    for (const auto& [slot, filling] : fillings) {
        if (!page.contains(slot))
            return fail(playerIsDamaged());
        page.replace(slot, filling);
    }
    return Bytes(page.begin(), page.end());
}

} // namespace footlight
