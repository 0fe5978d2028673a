#include "engine/cues/inquiry.h"

#include "engine/cues/compiler/chart_compiler.h"
#include "engine/cues/compiler/code_place.h"
#include "engine/cues/compiler/half_typed.h"
#include "engine/cues/compiler/lacking_variables.h"

#include <algorithm>
#include <unordered_set>

namespace footlight {
namespace {

using Words = std::vector<std::string>;

const std::string& hole() {
    static const std::string name(Probe::hole);
    return name;
}

std::string signatureOf(const BuiltinInfo& builtin) {
    std::string text = std::string(builtin.name) + '(';
    for (const Parameter& parameter : builtin.parameters) {
        text.append(&parameter == builtin.parameters.data() ? "" : ", ").append(parameter.name);
        if (!parameter.fallback.empty())
            text.append(" = ").append(parameter.fallback);
    }
    return text + (builtin.repeatsLast ? ", …)" : ")");
}

std::string withoutDot(const std::string& qualifier) {
    return qualifier.substr(0, qualifier.rfind('.'));
}

/// Who filters is typing, and types on sooner than read a long list. So of very many names only the shortest are
/// tried, which are the likeliest to be whole.
void shorten(Words& names, const Inquiry::Filter& filter) {
    constexpr std::size_t mostNames = 500;
    if (!filter || names.size() <= mostNames)
        return;
    std::ranges::partial_sort(names, names.begin() + mostNames, {},
                              [](const std::string& name) { return std::pair(name.size(), std::string_view(name)); });
    names.resize(mostNames);
}

/// Those that `accept` takes, once each.
Words keepAccepted(const Words& names, const std::function<bool(const std::string&)>& accept) {
    Words kept;
    std::unordered_set<std::string_view> seen;
    std::ranges::copy_if(names, std::back_inserter(kept),
                         [&](const std::string& name) { return seen.insert(name).second && accept(name); });
    return kept;
}

Words keep(Words names, const Inquiry::Filter& filter, const std::function<bool(const std::string&)>& accept) {
    std::erase_if(names, [&](const std::string& name) { return filter && !filter(name); });
    shorten(names, filter);
    return keepAccepted(names, accept);
}

} // namespace

struct Inquiry::State {
    SharedGame game;
    SharedSource file;
    JsonPath path;
    CodePlace place;
    std::deque<Probe> probes;

    Probe& first() { return probes.front(); }
    bool allAccept(const std::function<bool(Probe&)>& accepts) { return std::ranges::all_of(probes, accepts); }

    std::vector<Declaration> playersMeantBy(std::string_view subject) {
        const Result<Syntax> syntax = parseExpression(subject);
        return syntax ? first().playersMeantBy(*syntax) : std::vector<Declaration>();
    }

    std::vector<SpriteId> spritesOf(std::span<const Declaration> players) const {
        std::vector<SpriteId> sprites;
        for (const Declaration& player : players) {
            if (!player.json)
                return place.sprites;
            const SpriteId sprite = castingOf(*game->code, player).properties.sprite();
            if (sprite && std::ranges::count(sprites, sprite) == 0)
                sprites.push_back(sprite);
        }
        return sprites;
    }

    /// All that might suit, from which the compiler picks.
    Words candidatesFor(const Probe::Quoted& wanted) const {
        const Parameter& parameter = wanted.parameter;
        const NameKind kind = parameter.names == NameKind::None ? namesOf(parameter.type) : parameter.names;
        Words names(parameter.choices.begin(), parameter.choices.end());
        if (kind == NameKind::Animation) {
            const std::vector<SpriteId> sprites = wanted.ofSelf ? place.sprites : spritesOf(wanted.subjects);
            for (const SpriteId sprite : sprites) {
                for (const Animation& animation : game->sprites[sprite.index()].animations)
                    names.push_back(animation.name);
            }
            if (!sprites.empty())
                return names;
        }
        Findings unused;
        for (const std::string_view name : Names(*game, *game->code, unused).known(kind))
            names.emplace_back(name);
        return names;
    }

    Words wordsAfter(const std::string& qualifier, const Filter& filter = {}) {
        Words names = first().run(qualifier + hole(), CodeKind::Expression).known;
        std::erase_if(names, [&](const std::string& name) { return (filter && !filter(name)) || !isIdentifier(name); });
        return names;
    }

    /// The bare names, with the owner's own first, and then those that follow a holder.
    Words allWords(const Filter& filter) {
        Words names = wordsAfter("", filter);
        const Code& code = *game->code;
        const SceneId scene = place.scopes[0].scene;
        const auto rankOf = [&](const std::string& name) {
            if (!code.declared(NameKind::Variable, name).empty())
                return 0;
            if (code.declared(NameKind::Player, name).empty())
                return findProperty(name) ? 1 : findBuiltin(name) ? 2 : 0;
            return scene && code.scenes[scene.index()].playerBySymbol.contains(code.symbols.find(name).value) ? 3 : 4;
        };
        std::array<Words, 5> ranks;
        for (std::string& name : names)
            ranks[rankOf(name)].push_back(std::move(name));
        for (const std::string_view holder : holderWords()) {
            for (const std::string& name : wordsAfter(std::string(holder) + '.')) {
                if (const std::string whole = std::string(holder) + '.' + name; !filter || filter(whole))
                    ranks[findBuiltin(whole) ? 2 : 1].push_back(whole);
            }
        }
        names.clear();
        for (Words& rank : ranks) {
            shorten(rank, filter);
            std::ranges::move(rank, std::back_inserter(names));
        }
        return names;
    }

    bool acceptsCall(const std::string& qualifier, const BuiltinInfo& builtin, CodeKind kind) {
        // Its arguments are refused at once, and that does not count against it.
        std::string call = qualifier + std::string(builtin.name) + '(';
        const std::size_t firstArgument = call.size();
        for (std::size_t i = 0; !builtin.takes(i); ++i)
            call += i > 0 ? ", 0()" : "0()";
        call += ')';
        return (builtin.result != Type() || kind == CodeKind::Statement) && allAccept([&](Probe& probe) {
                   const std::optional<Span> fault = probe.run(call, kind).fault;
                   return !fault || fault->begin >= firstArgument;
               });
    }

    Probe::Outcome openQuotes(const std::string& code, CodeKind kind) {
        Probe::Outcome outcome = first().runAnywhere(code + hole() + endingFor(code, kind), kind);
        // The compiler lets any player be given any animation, but those of its own sprite are the ones to offer.
        if (outcome.quoted && outcome.quoted->parameter.names == NameKind::Animation) {
            const std::vector<Token> tokens = tokenize(code, kind);
            for (std::size_t i = 1; i < tokens.size(); ++i) {
                if (tokens[i].in(code) == describe(Property::Animation).field.key)
                    outcome.quoted->subjects = playersMeantBy(withoutDot(qualifierOf(code, tokens, i)));
            }
        }
        return outcome;
    }
};

Inquiry::Inquiry(SharedGame game, SharedSource file, const JsonPath& path) : state_(std::make_unique<State>()) {
    state_->place = findCodePlace(*game, *file, path, Probe::hole);
    state_->game = std::move(game);
    state_->file = std::move(file);
    state_->path = path;
    for (const Scope& scope : state_->place.scopes)
        state_->probes.emplace_back(*state_->game, scope).enter(state_->place);
}

Inquiry::~Inquiry() = default;

bool Inquiry::ownerIsPlayer() const {
    return state_->place.scopes[0].holder() == Kind::Holder::Player;
}

bool Inquiry::accepts(const std::string& statement) const {
    return state_->allAccept([&](Probe& probe) { return !probe.run(statement, CodeKind::Statement).fault; });
}

std::optional<Meaning> Inquiry::meaningOf(std::string_view code) const {
    const Result<Syntax> syntax = parseExpression(code);
    std::optional<Meaning> meaning;
    const auto isKnown = [&](Probe& probe) {
        const std::optional<Meaning> here = probe.meaningOf(*syntax);
        meaning = meaning ? meaning : here;
        return here.has_value();
    };
    if (!syntax || !state_->allAccept(isKnown))
        return std::nullopt;
    meaning->code = code;
    const std::string assignment = meaning->code + " = " + meaning->code;
    meaning->assignable =
        meaning->sort != Meaning::Sort::Player && !state_->first().run(assignment, CodeKind::Statement).fault;
    return meaning;
}

std::vector<Meaning> Inquiry::valuesAfter(const std::string& qualifier, const Filter& filter) const {
    std::vector<Meaning> values;
    const auto isKnown = [&](const std::string& name) {
        std::optional<Meaning> meaning = meaningOf(qualifier + name);
        if (meaning)
            values.emplace_back(std::move(*meaning)).code = name;
        return meaning.has_value();
    };
    if (qualifier.empty())
        keepAccepted(state_->allWords(filter), isKnown);
    else
        keep(state_->wordsAfter(qualifier), filter, isKnown);
    return values;
}

std::vector<Meaning> Inquiry::callsAfter(const std::string& qualifier, CodeKind kind, const Filter& filter) const {
    std::vector<Meaning> calls;
    const Words known = state_->first().run(qualifier + hole() + "()", CodeKind::Statement).known;
    keep(known, filter, [&](const std::string& name) {
        if (std::optional<Meaning> own = functionCalled(qualifier + name)) {
            const auto isAccepted = [&](Probe& probe) { return !probe.run(qualifier + name + "()", kind).fault; };
            if (state_->allAccept(isAccepted))
                calls.emplace_back(std::move(*own)).code = name;
            return true;
        }
        for (const BuiltinInfo& builtin : builtins()) {
            if (builtin.name == name && state_->acceptsCall(qualifier, builtin, kind)) {
                calls.push_back({.sort = Meaning::Sort::Call,
                                 .code = name,
                                 .type = builtin.result,
                                 .help = builtin.help,
                                 .signature = signatureOf(builtin),
                                 .takesArguments = !builtin.parameters.empty(),
                                 .example = builtin.example});
                break;
            }
        }
        return true;
    });
    return calls;
}

std::optional<Meaning> Inquiry::functionCalled(const std::string& code) const {
    const std::string name = code.substr(code.rfind('.') + 1);
    if (state_->game->code->declared(NameKind::Function, name).empty())
        return std::nullopt;
    const Probe::Outcome outcome = state_->first().runAnywhere(code + "()", CodeKind::Statement);
    if (outcome.calls.empty() || outcome.calls.back().function->key != name)
        return std::nullopt;
    const auto& [signature, json] = outcome.calls.back();
    std::string parameters;
    for (const FunctionParameter& parameter : signature.parameters)
        parameters.append(parameters.empty() ? "" : ", ")
            .append(parameter.name)
            .append(" = ")
            .append(parameter.fallback);
    const Json& note = (*json)["note"];
    return Meaning{.sort = Meaning::Sort::Call,
                   .code = code,
                   .type = signature.result,
                   .help = note ? Message(note.text) : "One of the game's own functions."_msg(),
                   .signature = name + '(' + parameters + ')',
                   .takesArguments = !parameters.empty(),
                   .function = signature};
}

std::vector<Meaning> Inquiry::functions(const std::string& subject) const {
    const Code& code = *state_->game->code;
    const SceneId scene = state_->place.scopes[0].scene;
    std::map<const Kind*, std::string> firstOfKind;
    for (const std::string_view name : code.namesOf(NameKind::Player)) {
        for (const Declaration& player : code.declared(NameKind::Player, name)) {
            if (!scene || player.scene == scene)
                firstOfKind.try_emplace(player.kind, name);
        }
    }
    std::vector<Meaning> found;
    for (const std::string_view name : code.namesOf(NameKind::Function)) {
        const auto add = [&](const std::string& holder) {
            std::optional<Meaning> call = functionCalled((holder.empty() ? "" : holder + '.') + std::string(name));
            if (call)
                found.push_back(std::move(*call));
            return call.has_value();
        };
        const Kind::Holder owner = state_->place.scopes[0].holder();
        const bool isOwn = add("");
        if (owner != Kind::Holder::Game)
            add("game");
        if (owner != Kind::Holder::Director)
            add("scene");
        const auto isOfNamed = [&](const Declaration& one) {
            return firstOfKind.contains(one.kind) && add(firstOfKind[one.kind]);
        };
        if (!(isOwn && ownerIsPlayer()) && (subject.empty() || !add(subject)) &&
            std::ranges::none_of(code.declared(NameKind::Function, name), isOfNamed))
            add("other");
    }
    return found;
}

NameKind Inquiry::kindInQuotes(const std::string& code, CodeKind kind) const {
    const std::optional<Probe::Quoted> quoted = state_->openQuotes(code, kind).quoted;
    return quoted ? quoted->parameter.names : NameKind::None;
}

Words Inquiry::namesInQuotes(const std::string& code, CodeKind kind, const Filter& filter) const {
    const Probe::Outcome outcome = state_->openQuotes(code, kind);
    Words names = outcome.quoted ? state_->candidatesFor(*outcome.quoted) : outcome.known;
    // What `tween` quotes is code, in which a holder may stand.
    if (!outcome.quoted && !names.empty() && code.find(describe(Builtin::Tween).name) != std::string::npos) {
        for (std::string& name : state_->allWords(filter)) {
            if (name.find('.') != std::string::npos)
                names.push_back(std::move(name));
        }
    }
    const std::string ending = endingFor(code, kind);
    return keep(std::move(names), filter, [&](const std::string& name) {
        const std::string upToQuote = code + escapeForQuotes(name);
        return state_->allAccept([&](Probe& probe) {
            const std::optional<Span> fault = probe.runAnywhere(upToQuote + ending, kind).fault;
            // What is wrong after it, or with the whole, is yet to be written.
            return !fault || fault->end > upToQuote.size() + 1;
        });
    });
}

Words Inquiry::names(NameKind kind, std::string_view subject, const Filter& filter) const {
    if (kind == NameKind::Variable)
        return namesInQuotes((subject.empty() ? "" : std::string(subject) + '.') + "tween('", CodeKind::Statement,
                             filter);
    const Probe::Quoted wanted{{.names = kind}, subject.empty(), state_->playersMeantBy(subject)};
    return keep(state_->candidatesFor(wanted), filter, [&](const std::string& name) {
        if (kind != NameKind::Player)
            return state_->allAccept([&](Probe& probe) { return probe.acceptsQuoted(name, wanted); });
        return isIdentifier(name) && !state_->playersMeantBy(name).empty();
    });
}

Words Inquiry::namesAfter(const TriggerInfo& trigger, const Filter& filter) const {
    Words names = state_->candidatesFor({{.names = trigger.names}});
    if (trigger.names == NameKind::Zone)
        names.push_back(state_->game->nameOf(state_->game->code->wholeScene));
    return keep(std::move(names), filter, [&](const std::string& name) {
        return state_->allAccept(
            [&](Probe& probe) { return probe.cueFor(std::string(trigger.word) + ' ' + name).has_value(); });
    });
}

bool Inquiry::canHear(const TriggerInfo& trigger) const {
    return ownerIsPlayer() || !needsPlayer(trigger.trigger);
}

std::vector<SpriteId> Inquiry::spritesOf(std::string_view subject) const {
    return subject.empty() ? state_->place.sprites : state_->spritesOf(state_->playersMeantBy(subject));
}

std::vector<LackingVariable> Inquiry::lacking() const {
    return lackingIn(valueAt(state_->file->root(), state_->path).textOr(), state_->place.kind);
}

std::vector<LackingVariable> Inquiry::lackingIn(std::string_view code, CodeKind kind) const {
    const std::string key = state_->path.empty() ? "" : state_->path.back().key;
    const Type type = key == "each"                                                        ? Type(Type::Base::Any, 1)
                      : key == "choose" || (key == "text" && kind == CodeKind::Expression) ? Type::Base::Text
                      : key == "repeat" || kind == CodeKind::Trigger                       ? Type::Base::Number
                                                                                           : Type::Base::Boolean;
    if (kind == CodeKind::Trigger) {
        const std::vector<Token> tokens = tokenize(code, kind);
        if (tokens.size() < 2 || tokens[1].kind == Token::Kind::Text)
            return {};
        code.remove_prefix(tokens[1].span.begin);
        kind = CodeKind::Expression;
    }
    if (kind == CodeKind::None)
        return {};
    std::vector<LackingVariable> lacking;
    for (const Scope& scope : state_->place.scopes) {
        // A probe of its own, since the search leaves names in it.
        Probe probe(*state_->game, scope);
        probe.enter(state_->place);
        for (LackingVariable& variable : findLackingVariables(probe, code, kind, type)) {
            if (std::ranges::count(lacking, variable.code(), &LackingVariable::code) == 0)
                lacking.push_back(std::move(variable));
        }
    }
    return lacking;
}

} // namespace footlight
