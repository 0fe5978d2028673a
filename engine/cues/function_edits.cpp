#include "engine/cues/function_edits.h"

#include "engine/cues/syntax.h"
#include "engine/project/views.h"

#include <algorithm>
#include <map>
#include <set>

namespace footlight {
namespace {

using Form = Syntax::Kind;
using Names = std::vector<std::string>;

void note(Names& names, const std::string& name) {
    if (std::ranges::count(names, name) == 0)
        names.push_back(name);
}

/// Finds the bare names that some actions use without declaring them.
class NameFinder {
public:
    explicit NameFinder(std::span<const Json> actions) { visitList(actions); }

    Names used;
    Names assigned;
    Names changedWithin; ///< An item, a field or a player's value is what changes.
    Names declared;      ///< By `let`s that outlast the actions.
    std::string jump;    ///< The word of one that leads out of them.
    bool isFaulty = false;

private:
    void visitList(std::span<const Json> actions) {
        for (const Json& action : actions) {
            if (action.kind == Json::Kind::Text)
                visitCode(parseStatement(action.text));
            else if (action.kind == Json::Kind::List)
                visitBranch(action);
            else
                visitBlock(action);
        }
    }

    void visitBranch(const Json& branch) {
        const std::size_t outer = declared.size();
        visitList(branch.items);
        declared.resize(outer);
    }

    void visitBlock(const Json& block) {
        const bool isLoop = block["repeat"] || block["each"] || block["while"];
        const std::size_t outer = declared.size();
        for (const Json& member : block.items) {
            if (member.kind == Json::Kind::Text && member.key != "as" && member.key != "note" &&
                member.key != "speaker" && member.key != "mood")
                visitCode(parseExpression(member.text));
        }
        loops_ += isLoop ? 1 : 0;
        for (const Json& member : block.items) {
            if (member.kind != Json::Kind::List)
                continue;
            declared.push_back(block["as"].text);
            visitList(member.items);
            declared.resize(outer);
        }
        loops_ -= isLoop ? 1 : 0;
    }

    void visitCode(const Result<Syntax>& syntax) {
        isFaulty |= !syntax;
        if (syntax)
            visit(*syntax);
    }

    void visit(const Syntax& syntax) {
        const bool isCall = syntax.kind == Form::Call;
        for (const Syntax& part : syntax.parts) {
            if (!isCall || &part != syntax.parts.data() || part.kind != Form::Name)
                visit(part);
        }
        if (syntax.kind == Form::Name && isOuter(syntax.text))
            note(used, syntax.text);
        else if (syntax.kind == Form::Let)
            declared.push_back(syntax.text);
        else if (syntax.kind == Form::Assignment)
            noteChange(syntax.parts[0], assigned);
        else if (syntax.kind == Form::Jump && (syntax.text == "return" || loops_ == 0))
            jump = syntax.text;
        else if (isCall)
            visitCall(syntax);
    }

    void visitCall(const Syntax& call) {
        const BuiltinInfo* info = findBuiltin(call.parts[0].text, call.parts.size() - 1);
        const bool isMember = call.parts[0].kind == Form::Member;
        if (info && isMember && info->subject == BuiltinInfo::Subject::List && info->form == BuiltinInfo::Form::Action)
            noteChange(call.parts[0].parts[0], changedWithin);
        if (info && !isMember && info->builtin == Builtin::Tween && call.parts.size() > 1 &&
            !call.parts[1].parts.empty()) {
            if (const Result<Syntax> target = parseExpression(call.parts[1].parts[0].text)) {
                visit(*target);
                noteChange(*target, assigned);
            }
        }
    }

    void noteChange(const Syntax& target, Names& names) {
        if (target.kind == Form::Member || target.kind == Form::Index)
            noteChange(target.parts[0], changedWithin);
        else if (target.kind == Form::Name && isOuter(target.text))
            note(names, target.text);
    }

    bool isOuter(const std::string& name) const { return std::ranges::count(declared, name) == 0; }

    int loops_ = 0;
};

/// A default that gives a parameter this type.
std::string codeOfType(Type type) {
    using enum Type::Base;
    if (type.isList())
        return type.item() == Any ? "[]" : '[' + codeOfType(type.item()) + ']';
    if (type.isAsset())
        return '{' + std::string(keyOf(type.base)) + ": null}";
    std::string fields;
    for (const RecordField& field : recordFields(type))
        fields.append(fields.empty() ? "" : ", ").append(field.name).append(": ").append(codeOfType(field.type));
    switch (type.base) {
    case Number: return "0";
    case Boolean: return "false";
    case Text: return "''";
    case Markup: return "markup('')";
    case Record: return '{' + fields + '}';
    case Player: return "null";
    default: return "arg";
    }
}

/// Adds where that argument is in each call of this name, with one of the commas beside it.
void findArguments(const Syntax& syntax, const std::function<bool(const Syntax&)>& isCallee, std::size_t index,
                   std::vector<Span>& spans) {
    const std::vector<Syntax>& parts = syntax.parts;
    const std::size_t doomed = syntax.kind == Form::Call && isCallee(parts[0]) ? index + 1 : parts.size();
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i != doomed)
            findArguments(parts[i], isCallee, index, spans);
        else if (i > 1)
            spans.push_back({parts[i - 1].span.end, parts[i].span.end});
        else
            spans.push_back({parts[i].span.begin, i + 1 < parts.size() ? parts[i + 1].span.begin : parts[i].span.end});
    }
}

} // namespace

Result<Extraction> extractFunction(const Inquiry& inquiry, std::span<const Json> actions, std::span<const Json> later,
                                   const std::string& name) {
    const NameFinder inside(actions);
    if (inside.isFaulty)
        return fail("mend the code of these actions first"_msg);
    if (!inside.jump.empty())
        return fail("'%1' would mean something else in a function; leave it out"_msg(inside.jump));

    Json parameters = Json::list();
    std::string arguments;
    Names results;
    for (const std::string& used : inside.used) {
        const std::optional<Meaning> meaning = inquiry.meaningOf(used);
        if (!meaning || meaning->sort != Meaning::Sort::Let)
            continue;
        parameters.items.push_back(Json::ofText(used + " = " + codeOfType(meaning->type)));
        arguments.append(arguments.empty() ? "" : ", ").append(used);
        if (std::ranges::count(inside.assigned, used) > 0 ||
            (std::ranges::count(inside.changedWithin, used) > 0 && meaning->type != Type::Base::Player))
            results.push_back(used);
    }
    const std::size_t changedCount = results.size();
    for (const std::string& used : NameFinder(later).used) {
        if (std::ranges::count(inside.declared, used) > 0)
            results.push_back(used);
    }
    if (results.size() > 1)
        return fail("a function gives one value, but these actions set both '%1' and '%2'"_msg(results[0], results[1]));

    Extraction extraction{Json::object(), name + '(' + arguments + ')'};
    Json body = Json::list({actions.begin(), actions.end()});
    if (!results.empty()) {
        body.items.push_back(Json::ofText("return " + results[0]));
        extraction.call = (changedCount > 0 ? "" : "let ") + results[0] + " = " + extraction.call;
    }
    if (!parameters.items.empty())
        extraction.function.set(FunctionView::parametersKey, std::move(parameters));
    extraction.function.set(FunctionView::actionsKey, std::move(body));
    return extraction;
}

std::vector<CodeChange> withoutArgument(const Compilation& compilation, const Reference& function, std::size_t index) {
    std::map<std::string, std::set<std::uint32_t>> calls;
    int definitions = 0;
    for (const Reference& reference : compilation.references) {
        if (reference.identity == function.identity && reference.defines)
            ++definitions;
        else if (reference.identity == function.identity)
            calls[reference.file].insert(reference.span.begin);
    }
    std::vector<CodeChange> changes;
    for (const auto& entry : calls) {
        const SourceFile& file = *compilation.game->project.source(entry.first);
        for (const std::uint32_t offset : entry.second) {
            const JsonPath path = pathAt(file.root(), offset);
            const Json& written = valueAt(file.root(), path);
            if (definitions > 1 ||
                (!changes.empty() && changes.back().file == entry.first && changes.back().path == path))
                continue;
            const auto isCallee = [&](const Syntax& name) {
                return name.text == function.name &&
                       entry.second.contains(file.spanWithin(written.span, name.textSpan).begin);
            };
            // A trigger's word is no code, and its time is.
            std::string parsed = written.text;
            if (path.back().key == "on")
                std::fill(parsed.begin(), std::ranges::find(parsed, ' '), ' ');
            std::vector<Span> spans;
            for (const auto parse : {parseStatement, parseTemplate}) {
                if (const Result<Syntax> syntax = parse(parsed); syntax && spans.empty())
                    findArguments(*syntax, isCallee, index, spans);
            }
            std::string code = written.text;
            for (const Span& span : std::views::reverse(spans))
                code.erase(span.begin, span.size());
            changes.push_back({entry.first, path, std::move(code)});
        }
    }
    return changes;
}

} // namespace footlight
