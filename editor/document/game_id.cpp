#include "editor/document/game_id.h"

#include "engine/project/json.h"

#include <QRegularExpression>
#include <QUuid>

namespace footlight {
namespace {

/// Without its quotes.
Span spanOfId(std::string_view text) {
    if (const Result<Json> settings = parseJson(text)) {
        const Json& id = (*settings)["id"];
        return id.is(Json::Kind::Text) ? Span{id.span.begin + 1, id.span.end - 1} : Span();
    }
    static const QRegularExpression member(R"re("id"\s*:\s*"([^"\\\n]*)")re");
    // Latin-1 keeps the offsets of the bytes.
    const QRegularExpressionMatch found = member.match(QString::fromLatin1(QByteArrayView(text)));
    if (!found.hasMatch())
        return {};
    return {static_cast<std::uint32_t>(found.capturedStart(1)), static_cast<std::uint32_t>(found.capturedEnd(1))};
}

} // namespace

std::string newGameId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

std::string_view writtenId(const SharedFile& settings) {
    const Span id = spanOfId(textOf(settings));
    return textOf(settings).substr(id.begin, id.size());
}

SharedFile withIdReplaced(const SharedFile& settings, std::string_view from, std::string_view to) {
    std::string text(textOf(settings));
    const Span id = spanOfId(text);
    if (from.empty() || text.compare(id.begin, id.size(), from) != 0)
        return settings;
    return fileInMemory(share(text.replace(id.begin, id.size(), to)));
}

} // namespace footlight
