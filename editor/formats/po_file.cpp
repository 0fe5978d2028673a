#include "editor/formats/po_file.h"

#include "editor/formats/text_file.h"
#include "engine/base/strings.h"

#include <QString>

namespace footlight {
namespace {

constexpr std::string_view escapeLetters = "ntrabfv\"\\";
constexpr std::string_view escapedBytes = "\n\t\r\a\b\f\v\"\\";

/// Appends what stands between the quotes. False if `quoted` is anything but one string.
bool unquote(std::string_view quoted, std::string& text) {
    if (!quoted.starts_with('"'))
        return false;
    for (std::size_t at = 1; at < quoted.size(); ++at) {
        if (quoted[at] == '"')
            return at + 1 == quoted.size();
        if (quoted[at] != '\\') {
            text += quoted[at];
            continue;
        }
        const std::size_t escape = ++at < quoted.size() ? escapeLetters.find(quoted[at]) : std::string_view::npos;
        if (escape == std::string_view::npos)
            return false;
        text += escapedBytes[escape];
    }
    return false;
}

void appendField(std::string& file, std::string_view keyword, std::string_view text) {
    file.append(keyword).append(text.find('\n') < text.size() ? " \"\"\n\"" : " \"");
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (const std::size_t escape = escapedBytes.find(text[at]); escape != std::string_view::npos)
            (file += '\\') += escapeLetters[escape];
        else
            file += text[at];
        if (text[at] == '\n' && at + 1 < text.size())
            file += "\"\n\"";
    }
    file += "\"\n";
}

std::string headerValue(const std::string& header, const std::string& name) {
    const std::size_t at = ('\n' + header).find('\n' + name + ':');
    if (at == std::string::npos)
        return {};
    const std::string_view rest = std::string_view(header).substr(at + name.size() + 1);
    return std::string(trimmed(rest.substr(0, rest.find('\n'))));
}

class PoReader {
public:
    /// False if it is no line of a catalogue.
    bool read(std::string_view line) {
        if (line.starts_with("#~"))
            needsWork_ = false;
        else if (line.starts_with("#,"))
            needsWork_ = needsWork_ || line.find("fuzzy") != std::string_view::npos;
        if (line.empty() || line.starts_with('#'))
            return true;
        const std::size_t quote = std::min(line.size(), line.find('"'));
        const std::string_view keyword = trimmed(line.substr(0, quote));
        if (keyword == "msgid") {
            field_ = &entries.emplace_back(PoFile::Entry{.needsWork = std::exchange(needsWork_, false)}).source;
        } else if (keyword == "msgstr" || keyword == "msgstr[0]") {
            field_ = entries.empty() ? nullptr : &entries.back().translation;
        } else if (keyword == "msgctxt" || keyword == "msgid_plural" || keyword.starts_with("msgstr[")) {
            field_ = &unused_;
        } else if (!keyword.empty()) {
            return false;
        }
        return field_ && unquote(line.substr(quote), *field_);
    }

    std::vector<PoFile::Entry> entries;

private:
    std::string* field_ = nullptr;
    std::string unused_;
    bool needsWork_ = false;
};

} // namespace

Result<PoFile> readPo(ByteView file) {
    const Result<std::string> text = decodeTextFile(file);
    if (!text)
        return fail(text.error());
    PoReader reader;
    for (int number = 1; const auto line : std::views::split(*text, '\n')) {
        if (!reader.read(trimmed(std::string_view(line.begin(), line.end()))))
            return fail("line %1 is not as a PO file's should be"_msg(number));
        ++number;
    }
    PoFile catalogue;
    for (PoFile::Entry& entry : reader.entries) {
        if (!entry.source.empty()) {
            catalogue.entries.push_back(std::move(entry));
            continue;
        }
        catalogue.project = headerValue(entry.translation, "Project-Id-Version");
        catalogue.language = headerValue(entry.translation, "Language");
    }
    return catalogue;
}

Bytes writePo(const PoFile& catalogue) {
    std::string file;
    appendField(file, "msgid", "");
    appendField(file, "msgstr",
                "Project-Id-Version: " + QString::fromStdString(catalogue.project).simplified().toStdString() +
                    "\nLanguage: " + catalogue.language +
                    "\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n");
    for (const PoFile::Entry& entry : catalogue.entries) {
        file += entry.needsWork ? "\n#, fuzzy\n" : "\n";
        appendField(file, "msgid", entry.source);
        appendField(file, "msgstr", entry.translation);
    }
    return {file.begin(), file.end()};
}

} // namespace footlight
