#include "editor/cues/text/typing_place.h"

#include "editor/cues/open_machine.h"
#include "editor/document/document.h"

namespace footlight {
namespace {

/// The start of a JSON text, ended with an empty string in place of the one that is being typed.
struct MendedText {
    std::string text;
    std::uint32_t offset = 0; ///< Of that string.
};

MendedText mend(std::string_view start) {
    std::string closers;
    std::optional<std::size_t> quote;
    for (std::size_t at = 0; at < start.size(); ++at) {
        const char sign = start[at];
        if (sign == '"')
            quote = quote ? std::nullopt : std::optional(at);
        else if (quote)
            at += sign == '\\';
        else if (sign == '{' || sign == '[')
            closers += sign == '{' ? '}' : ']';
        else if ((sign == '}' || sign == ']') && !closers.empty())
            closers.pop_back();
    }
    start = start.substr(0, quote.value_or(start.size()));
    return {std::string(start).append("\"\"").append(closers.rbegin(), closers.rend()),
            static_cast<std::uint32_t>(start.size())};
}

} // namespace

Vocabulary TypingPlace::at(std::uint32_t offset) const {
    const Document& document = machine_.document();
    SharedSource file = document.project().source(machine_.file());
    if (!file || machine_.isStale()) {
        const MendedText mended = mend(document.text(machine_.file()).substr(0, offset));
        file = std::make_shared<SourceFile>(machine_.file(), fileInMemory(share(mended.text)), machine_.kind());
        offset = mended.offset;
    }
    JsonPath path = pathAt(file->root(), offset);
    return Vocabulary(machine_).at(std::move(path), std::move(file), [this] { return game(); });
}

SharedGame TypingPlace::game() const {
    const Document& document = machine_.document();
    if (game_)
        return game_;
    const bool isChecked = document.checkSoon();
    if (!machine_.isStale() || !machine_.root()) {
        if (!isChecked)
            return document.lastCheck().game;
        game_ = document.game();
        return game_;
    }
    const SharedGame earlier = isChecked ? nullptr : document.lastCheck().game;
    if (const SharedSource file = earlier ? earlier->project.source(machine_.file()) : nullptr; file && file->root()) {
        game_ = earlier;
    } else {
        const SharedFile lastValid = fileInMemory(share(toJsonText(machine_.root())));
        game_ = compile(document.project().with({{machine_.file(), lastValid}})).game;
    }
    return game_;
}

} // namespace footlight
