#include "editor/paint/picture/frame_code.h"

#include "editor/paint/picture/wearers.h"
#include "engine/cues/syntax.h"

namespace footlight::paint {
namespace {

using Kind = Syntax::Kind;

/// Whom the names in a piece of code stand for.
struct Scope {
    std::string file{};
    std::string scene{};      ///< Its file, if the code runs in one scene alone.
    std::string otherLabel{}; ///< What `other` is called, in a cue for a contact.
    std::function<Wearers()> self{};
    std::map<std::string, std::optional<std::string>> locals{}; ///< Each with the label of what it holds, if known.
};

/// The text of a literal that has nothing inserted.
std::optional<std::string> plainText(const Syntax& value) {
    const bool plain = value.kind == Kind::Text && value.parts.size() == 1 && value.parts[0].kind == Kind::Literal;
    return plain ? std::optional(value.parts[0].text) : std::nullopt;
}

/// The values that a chain of `? :` chooses between.
std::vector<const Syntax*> outcomesOf(const Syntax& value) {
    if (value.kind != Kind::Conditional)
        return {&value};
    std::vector<const Syntax*> outcomes = outcomesOf(value.parts[1]);
    std::ranges::copy(outcomesOf(value.parts[2]), std::back_inserter(outcomes));
    return outcomes;
}

/// `name` or `player.name`.
bool isMember(const Syntax& syntax, std::string_view name) {
    return (syntax.kind == Kind::Name || syntax.kind == Kind::Member) && syntax.text == name;
}

bool isCallOf(const Syntax& syntax, std::string_view name, std::size_t arguments) {
    return syntax.kind == Kind::Call && isMember(syntax.parts[0], name) && syntax.parts.size() > arguments;
}

std::optional<std::string> labelOf(const Syntax& players) {
    const bool names = isCallOf(players, "all", 1) || isCallOf(players, "nearest", 1) || isCallOf(players, "spawn", 1);
    return names ? plainText(players.parts[1]) : std::nullopt;
}

class CodeReader {
public:
    CodeReader(const Project& project, std::string_view sprite) : project_(project), wardrobe_(project, sprite) {}

    std::vector<FrameCode> read() {
        // Cues anywhere may change a player's sprite, so all of those are found first.
        for (const bool dressing : {true, false}) {
            dressing_ = dressing;
            readFiles();
        }
        return std::move(found_);
    }

private:
    void readFiles() {
        for (const FileKind kind :
             {FileKind::Game, FileKind::Role, FileKind::Behaviour, FileKind::Scene, FileKind::Take})
            for (const Item& item : project_.items(kind)) {
                const Json& root = item.json();
                noteVariables(root);
                Scope scope{item.path, kind == FileKind::Scene ? item.path : ""};
                for (std::size_t i = 0; const Json& player : root["players"].items) {
                    noteVariables(player);
                    scope.self = [&] { return wardrobe_.named(player["name"].textOr(), item.path); };
                    readValue(player["machine"], {"players", i++, "machine"}, scope);
                }
                scope.self = [&] {
                    return kind == FileKind::Role        ? wardrobe_.ofRole(item.name)
                           : kind == FileKind::Behaviour ? wardrobe_.withBehaviour(item.name)
                                                         : Wearers();
                };
                for (const char* key : {"machine", "portals", "expect"})
                    readValue(root[key], {key}, scope);
            }
    }

    void noteVariables(const Json& owner) {
        for (const Json& variable : owner["vars"].items)
            variables_.insert(variable.key);
    }

    /// A `let` lasts to the end of its list, so each list and object has a scope of its own.
    void readValue(const Json& value, const JsonPath& path, Scope& outer) {
        static const std::set<std::string_view> holdsCode{"enter",  "update", "leave", "steps", "cues",
                                                          "states", "if",     "do",    "then",  "else",
                                                          "repeat", "each",   "while", "that"};
        if (value.is(Json::Kind::Text))
            readCode(value.text, path, outer);
        if (value.items.empty())
            return;
        Scope scope = outer;
        if (const std::string_view on = value["on"].textOr(); on.starts_with("hit ") || on.starts_with("part "))
            scope.otherLabel = on.substr(on.find(' ') + 1);
        if (const Json& name = value["as"])
            scope.locals[name.text] = labelOf(parseExpression(value["each"].textOr()).value_or(Syntax()));
        for (std::size_t i = 0; i < value.items.size(); ++i) {
            const Json& item = value.items[i];
            if (value.is(Json::Kind::List))
                readValue(item, path / i, scope);
            else if (holdsCode.contains(item.key))
                readValue(item, path / item.key, scope);
        }
    }

    void readCode(const std::string& code, const JsonPath& path, Scope& scope) {
        const auto mentions = [&](const char* word) { return code.find(word) != std::string::npos; };
        if (!mentions("let") && !(dressing_ ? mentions("sprite") : mentions("frame") || mentions("tile")))
            return;
        const Syntax syntax =
            parseStatement(code).or_else([&](const Diagnostic&) { return parseExpression(code); }).value_or(Syntax());
        if (dressing_) {
            noteSprite(syntax, scope);
        } else {
            FrameCode use{scope.file, path, code};
            findFrames(syntax, scope, use);
            std::ranges::sort(use.numbers, {}, [](const FrameNumber& number) { return number.span.begin; });
            if (use.doubtful || !use.numbers.empty())
                found_.push_back(std::move(use));
        }
        if (syntax.kind == Kind::Let)
            scope.locals[syntax.text] = labelOf(syntax.parts[0]);
    }

    /// Whose `member` it is.
    Wearers ownersOf(const Syntax& member, const Scope& scope) {
        if (member.kind == Kind::Name)
            return scope.locals.contains(member.text) ? Wearers() : scope.self();
        const Syntax& owner = member.parts[0];
        std::optional<std::string> label = labelOf(owner);
        if (owner.kind == Kind::Name) {
            if (owner.text == "self")
                return scope.self();
            if (owner.text == "game" || owner.text == "scene")
                return {};
            if (const auto local = scope.locals.find(owner.text); local != scope.locals.end())
                label = local->second;
            else if (owner.text == "other" && !scope.otherLabel.empty())
                label = scope.otherLabel;
            else if (Wearers named = wardrobe_.named(owner.text, scope.scene);
                     !named.empty() && !variables_.contains(owner.text))
                return named;
        }
        return label ? wardrobe_.labelled(*label, scope.scene) : wardrobe_.anyone(scope.scene);
    }

    void noteSprite(const Syntax& statement, const Scope& scope) {
        if (statement.kind != Kind::Assignment || !isMember(statement.parts[0], "sprite"))
            return;
        for (const Syntax* sprite : outcomesOf(statement.parts[1]))
            if (sprite->kind != Kind::Null)
                wardrobe_.dress(ownersOf(statement.parts[0], scope), plainText(*sprite));
    }

    /// The name in `frame` or `tile_at(…)`; null for anything else.
    static const Syntax* frameRead(const Syntax& syntax) {
        return isMember(syntax, "frame") ? &syntax : isCallOf(syntax, "tile_at", 0) ? syntax.parts.data() : nullptr;
    }

    void findFrames(const Syntax& syntax, const Scope& scope, FrameCode& use) {
        const std::vector<Syntax>& parts = syntax.parts;
        const bool compares = syntax.kind == Kind::Binary && (syntax.text == "==" || syntax.text == "!=");
        const bool assigns = syntax.kind == Kind::Assignment && syntax.text == "=";
        if ((compares || assigns) && frameRead(parts[0])) {
            pair(*frameRead(parts[0]), parts[1], {.isCompared = compares}, scope, use);
        } else if (compares && frameRead(parts[1])) {
            pair(*frameRead(parts[1]), parts[0], {.isCompared = true}, scope, use);
        } else if (isCallOf(syntax, "set_tile", 3)) {
            pair(parts[0], parts[3], {.setsTile = true}, scope, use);
        } else {
            const bool tweens = isCallOf(syntax, "tween", 1) && plainText(parts[1]) == "frame";
            if (const Syntax* member = tweens ? parts.data() : frameRead(syntax))
                use.doubtful |= showsSprite(ownersOf(*member, scope)) != Shows::Never;
            for (const Syntax& part : parts)
                findFrames(part, scope, use);
        }
    }

    /// `value` is given to, or compared with, a frame of the owners of `member`.
    void pair(const Syntax& member, const Syntax& value, FrameNumber number, const Scope& scope, FrameCode& use) {
        if (value.kind == Kind::Conditional) {
            findFrames(value.parts[0], scope, use);
            pair(member, value.parts[1], number, scope, use);
            pair(member, value.parts[2], number, scope, use);
            return;
        }
        const Shows shows = showsSprite(ownersOf(member, scope));
        const bool isEmptyTile = value.kind == Kind::Unary && value.parts[0].kind == Kind::Number;
        const Syntax* copied = frameRead(value);
        if (isEmptyTile || (shows == Shows::Always && copied && showsSprite(ownersOf(*copied, scope)) == shows))
            return;
        if (shows == Shows::Always && value.kind == Kind::Number) {
            number.span = value.span;
            number.frame = Json::ofNumber(value.number).integerOr(-1);
            use.numbers.push_back(number);
        } else {
            use.doubtful |= shows != Shows::Never;
            findFrames(value, scope, use);
        }
    }

    const Project& project_;
    Wardrobe wardrobe_;
    bool dressing_ = true;
    std::set<std::string> variables_; ///< One may hide a player of its name.
    std::vector<FrameCode> found_;
};

} // namespace

std::vector<FrameCode> findFrameCode(const Project& project, std::string_view sprite) {
    return CodeReader(project, sprite).read();
}

} // namespace footlight::paint
