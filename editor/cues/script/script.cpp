#include "editor/cues/script/script.h"

#include "editor/cues/chart/chart.h"
#include "editor/cues/form/statement.h"
#include "editor/ui/conversions.h"
#include "engine/cues/syntax.h"

#include <QRegularExpression>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;
using Kind = ScriptLine::Kind;

/// Lines that are indented further are read as if they were not, to stay within what a file may nest.
constexpr std::size_t longestPath = 48;

Json textOf(const QString& text) {
    return Json::ofText(text.toStdString());
}

Json templateOf(const QString& text) {
    return Json::ofText(quotedTemplate(text.toStdString()));
}

Json statementOf(const ScriptLine& line) {
    const std::string text = templateOf(line.text).text;
    if (line.speaker.isEmpty())
        return Json::ofText("say(" + text + ')');
    const std::string mood = line.mood.isEmpty() ? "" : ", " + quotedText(line.mood.toStdString());
    return Json::ofText("speak(" + quotedText(line.speaker.toStdString()) + ", " + text + mood + ')');
}

/// A block comes without its lists, unless it is written as JSON.
Json actionOf(const QString& code) {
    static const QRegularExpression head(uR"(^(if|while|repeat|each) +(.+?)(?: +as +(\w+))?$)"_s);
    const std::string text = code.toStdString();
    if (const Result<Json> json = parseJson(text); json && (text.starts_with('{') || text.starts_with('"')))
        return *json;
    const QRegularExpressionMatch match = head.match(code);
    // A variable may be called `repeat`.
    const Result<Syntax> statement = parseStatement(text);
    if (!match.hasMatch() || (statement && statement->kind == Syntax::Kind::Assignment))
        return Json::ofText(text);
    Json block = Json::object().set(match.captured(1).toStdString(), textOf(match.captured(2)));
    if (match.hasCaptured(3))
        block.set("as", textOf(match.captured(3)));
    return block;
}

class Reader {
public:
    explicit Reader(const QString& text) {
        for (const QString& line : text.split(u'\n'))
            lines_.push_back(readScriptLine(line));
        script_.paths.resize(lines_.size());
    }

    Script read() {
        script_.steps = list(-1, {});
        return std::move(script_);
    }

private:
    /// The next line that says something, if it is indented further than `outer`.
    const ScriptLine* peek(int outer) {
        while (next_ < lines_.size() && lines_[next_].kind == Kind::Blank)
            ++next_;
        return next_ < lines_.size() && lines_[next_].depth > outer ? &lines_[next_] : nullptr;
    }

    const ScriptLine& take(const JsonPath& path) {
        script_.paths[next_] = path;
        return lines_[next_++];
    }

    Json list(int outer, const JsonPath& path) {
        Json steps = Json::list();
        while (const ScriptLine* line = path.size() < longestPath ? peek(outer) : nullptr) {
            const JsonPath place = path / steps.items.size();
            steps.items.push_back(line->kind == Kind::Action ? action(place) : speech(outer, place));
        }
        return steps;
    }

    Json action(const JsonPath& path) {
        const ScriptLine& line = take(path);
        Json step = actionOf(line.text);
        if (step.kind != Json::Kind::Object || line.text.startsWith(u'{'))
            return step;
        const char* body = step["if"] ? "then" : "do";
        step.set(body, list(line.depth, path / body));
        if (const ScriptLine* after = peek(line.depth - 1);
            step["if"] && after && after->kind == Kind::Action && after->text == u"else") {
            const int depth = take(path / "else").depth;
            step.set("else", list(depth, path / "else"));
        }
        return step;
    }

    /// A line, with any answers to it.
    Json speech(int outer, const JsonPath& path) {
        const ScriptLine question = lines_[next_].kind == Kind::Spoken ? take(path) : ScriptLine();
        Json answers = Json::list();
        for (const ScriptLine* line = peek(outer); line && line->kind == Kind::Answer; line = peek(outer)) {
            const JsonPath place = path / "options" / answers.items.size();
            Json answer = Json::object().set("text", templateOf(take(place).text));
            if (!line->condition.isEmpty())
                answer.set("if", textOf(line->condition));
            if (Json steps = list(line->depth, place / "do"); !steps.items.empty())
                answer.set("do", std::move(steps));
            answers.items.push_back(std::move(answer));
        }
        if (answers.items.empty())
            return statementOf(question);
        Json block = Json::object().set("choose", templateOf(question.text));
        if (!question.speaker.isEmpty())
            block.set("speaker", textOf(question.speaker));
        if (!question.mood.isEmpty())
            block.set("mood", textOf(question.mood));
        return block.set("options", std::move(answers));
    }

    std::vector<ScriptLine> lines_;
    std::size_t next_ = 0;
    Script script_;
};

/// Nothing unless it would be read back as it is.
std::optional<QString> spokenLine(const std::optional<std::string>& speaker, const std::optional<std::string>& mood,
                                  std::string_view code) {
    const std::optional<std::string> text = templateIn(code);
    if (!speaker || !mood || !text || text->find('\n') != std::string::npos)
        return std::nullopt;
    const QString plain = speakerPrefix(toQt(*speaker), toQt(*mood)) + toQt(*text);
    for (const QString& line : {plain, QString(u": "_s + toQt(*text))}) {
        const ScriptLine read = readScriptLine(line);
        if (read.kind == Kind::Spoken && read.speaker == toQt(*speaker) && read.mood == toQt(*mood) &&
            read.text == toQt(*text))
            return line;
    }
    return std::nullopt;
}

std::optional<QString> spokenLine(const std::string& statement) {
    const StatementParts parts = splitStatement(statement);
    if (!parts.builtin || !parts.subject.empty() || !parts.target.empty())
        return std::nullopt;
    if (parts.builtin->builtin == Builtin::Say && parts.values[1] == "0")
        return spokenLine("", "", parts.values[0]);
    if (parts.builtin->builtin == Builtin::Speak && parts.values[0] != "''")
        return spokenLine(plainTextIn(parts.values[0]), plainTextIn(parts.values[2]), parts.values[1]);
    return std::nullopt;
}

/// Whether it is an object with nothing but these texts and lists.
bool hasOnly(const Json& object, const QStringList& texts, const QStringList& lists) {
    return object.kind == Json::Kind::Object && std::ranges::all_of(object.items, [&](const Json& member) {
               return member.kind == Json::Kind::List
                          ? lists.contains(toQt(member.key))
                          : member.kind == Json::Kind::Text && !member.text.empty() &&
                                member.text.find('\n') == std::string::npos && texts.contains(toQt(member.key));
           });
}

std::optional<QString> answerLine(const Json& answer) {
    const std::optional<std::string> text = templateIn(answer["text"].text);
    if (!text || !hasOnly(answer, {u"text"_s, u"if"_s}, {u"do"_s}))
        return std::nullopt;
    const QString condition = toQt(answer["if"].text);
    const QString line = u"- "_s + toQt(*text) + (condition.isEmpty() ? QString() : u" [if %1]"_s.arg(condition));
    const ScriptLine read = readScriptLine(line);
    return read.text == toQt(*text) && read.condition == condition ? std::optional(line) : std::nullopt;
}

void writeList(const Json& steps, int depth, QStringList& lines);

bool writeChoice(const Json& block, int depth, QStringList& lines) {
    const JsonItems& answers = block["options"].items;
    const std::optional<QString> question = spokenLine(block["speaker"].text, block["mood"].text, block["choose"].text);
    if (!question || answers.empty() || !hasOnly(block, {u"choose"_s, u"speaker"_s, u"mood"_s}, {u"options"_s}) ||
        !std::ranges::all_of(answers, [](const Json& answer) { return answerLine(answer).has_value(); }))
        return false;
    lines << QString(depth, u' ') + *question;
    for (const Json& answer : answers) {
        lines << QString(depth + scriptIndent, u' ') + *answerLine(answer);
        writeList(answer["do"], depth + 2 * scriptIndent, lines);
    }
    return true;
}

bool writeBlock(const Json& block, int depth, QStringList& lines) {
    const QString headline = toQt(headlineOf(block));
    const Json head = actionOf(headline);
    const bool isIf = block.member("if") != nullptr;
    QStringList keys;
    for (const Json& member : head.items) {
        if (sameValue(member, block[member.key]))
            keys << toQt(member.key);
    }
    if (keys.isEmpty() || !hasOnly(block, keys, isIf ? QStringList{u"then"_s, u"else"_s} : QStringList{u"do"_s}))
        return false;
    lines << QString(depth, u' ') + u"> "_s + headline;
    writeList(block[isIf ? "then" : "do"], depth + scriptIndent, lines);
    if (!block["else"].items.empty()) {
        lines << QString(depth, u' ') + u"> else"_s;
        writeList(block["else"], depth + scriptIndent, lines);
    }
    return true;
}

void writeList(const Json& steps, int depth, QStringList& lines) {
    // Each indentation adds two steps to a path.
    const bool mayNest = static_cast<std::size_t>(depth / scriptIndent + 2) * 2 < longestPath;
    for (const Json& step : steps.items) {
        const QString indent(depth, u' ');
        const QString code = toQt(step.text);
        const bool isStatement = step.kind == Json::Kind::Text;
        if (const std::optional<QString> line = isStatement ? spokenLine(step.text) : std::nullopt)
            lines << indent + *line;
        else if (isStatement && code == code.trimmed() && !code.contains(u'\n') && code != u"else" &&
                 actionOf(code).text == step.text)
            lines << indent + u"> "_s + code;
        else if (!mayNest || step.kind != Json::Kind::Object ||
                 !(step.member("choose") ? writeChoice(step, depth, lines) : writeBlock(step, depth, lines)))
            lines << indent + u"> "_s + toQt(toJsonText(step));
    }
}

} // namespace

ScriptLine readScriptLine(const QString& line) {
    static const QRegularExpression marked(uR"(^(?:(>)|[-*•](?:\s|$))\s*)"_s);
    static const QRegularExpression conditional(uR"(^(.*?)\s*\[if +(.+)\]$)"_s);
    // A name is a few words, with nothing that only a sentence has.
    static const QRegularExpression named(
        uR"(^(?:((?:[^\s:()\[\]{}!?,"]+ ){0,2}[^\s:()\[\]{}!?,"]+)\s*(?:\(([^()]*)\))?)?(?::(?:\s+|$)|：\s*))"_s);
    ScriptLine read;
    for (; read.start < line.size() && line[read.start].isSpace(); ++read.start)
        read.depth += line[read.start] == u'\t' ? scriptIndent : 1;
    const QString rest = line.trimmed();
    QRegularExpressionMatch match = marked.match(rest);
    if (match.hasMatch()) {
        read.kind = match.hasCaptured(1) ? Kind::Action : Kind::Answer;
    } else if (!rest.isEmpty()) {
        read.kind = Kind::Spoken;
        match = named.match(rest);
        read.speaker = match.captured(1);
        read.mood = match.captured(2).trimmed();
    }
    read.textStart = read.start + static_cast<int>(match.capturedLength());
    read.text = rest.mid(match.capturedLength());
    if (match = conditional.match(read.text); read.kind == Kind::Answer && match.hasMatch()) {
        read.text = match.captured(1);
        read.condition = match.captured(2);
    }
    return read;
}

QString speakerPrefix(const QString& speaker, const QString& mood) {
    return speaker.isEmpty() ? QString() : mood.isEmpty() ? u"%1: "_s.arg(speaker) : u"%1 (%2): "_s.arg(speaker, mood);
}

bool isStranger(const Json& speakers, const ScriptLine& line) {
    const Json& speaker = speakers[line.speaker.toStdString()];
    return !line.speaker.isEmpty() &&
           (!speaker || (!line.mood.isEmpty() && !speaker["moods"].member(line.mood.toStdString())));
}

Script readScript(const QString& text) {
    return Reader(text).read();
}

QString writeScript(const Json& steps) {
    QStringList lines;
    writeList(steps, 0, lines);
    return lines.join(u'\n');
}

} // namespace footlight
