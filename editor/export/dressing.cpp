#include "editor/export/dressing.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/icon_picture.h"
#include "player/headless/icon.h"

#include <QBuffer>
#include <QtEndian>

namespace footlight {
namespace {

/// The game's own, or else Footlight's.
QImage iconImage(const Game& game, int side) {
    if (const std::optional<Image> own = iconOf(game, side))
        return viewOf(*own).copy();
    return iconPicture("footlight", side);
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

constexpr int titleRoom = 64; ///< As in player/program/windows.rc.in.

/// In UTF-16, cut or padded with zeros to fill that room.
Bytes versionText(QString text) {
    if (text.size() > titleRoom && text[titleRoom].isLowSurrogate())
        text.truncate(titleRoom - 1);
    Bytes bytes(2 * titleRoom);
    qToLittleEndian<std::uint16_t>(text.utf16(), std::min<qsizetype>(titleRoom, text.size()), bytes.data());
    return bytes;
}

} // namespace

Bytes iconPng(const Game& game, int side) {
    QBuffer png;
    iconImage(game, side).save(&png, "PNG");
    return {png.data().begin(), png.data().end()};
}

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
    const Bytes slot = versionText(QString("{{title}}").leftJustified(titleRoom, '.'));
    const Bytes title = versionText(toQt(game.title));
    for (std::size_t at = 0; (at = asText(player).find(asText(slot), at)) != std::string_view::npos; at += slot.size())
        std::ranges::copy(title, &player[at]);
    return player;
}

Result<Bytes> dressWebPage(ByteView player, const Game& game, ByteView package) {
    // The title goes in last, so that nothing in it is taken for a slot.
    const std::array<std::pair<QByteArray, QByteArray>, 3> fillings{{
        {"{{package}}", QByteArrayView(package).toByteArray().toBase64()},
        {"{{icon}}", QByteArrayView(iconPng(game, 64)).toByteArray().toBase64()},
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
