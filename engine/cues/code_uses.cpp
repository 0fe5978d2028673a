#include "engine/cues/code_uses.h"

#include "engine/cues/compile.h"
#include "engine/cues/compiler/use_collector.h"
#include "engine/project/views.h"

#include <algorithm>
#include <variant>

namespace footlight {
namespace {

using Is = ValueUse::Is;
using Means = WrittenNumber::Means;

/// Whether some code may mean the thing in question, and whether it may mean another of its sort.
struct Verdict {
    bool it = false;
    bool other = false;

    void add(Verdict more) {
        it |= more.it;
        other |= more.other;
    }
};

/// Gives each list of players its verdict once.
class Judge {
public:
    Judge(CastIndex& cast, std::function<Verdict(const Casting&)> judgeOne)
        : cast_(cast), judgeOne_(std::move(judgeOne)) {}

    Verdict operator()(const SharedQuery& query) {
        const Castings& players = cast_.find(*query);
        const auto [verdict, isNew] = verdicts_.try_emplace(&players);
        for (std::size_t i = 0; isNew && i < players.size(); ++i)
            verdict->second.add(judgeOne_(*players[i]));
        return verdict->second;
    }

private:
    CastIndex& cast_;
    std::function<Verdict(const Casting&)> judgeOne_;
    std::map<const Castings*, Verdict> verdicts_;
};

/// Code that several kinds share is met once for each, and is proven only if all agree.
template <typename Use>
class Tally {
public:
    void add(const Site& site, Verdict verdict, const std::optional<Use>& written) {
        Entry& entry = entries_.try_emplace({site.file->path(), site.span()}, Entry{site, {}, written}).first->second;
        entry.verdict.add(verdict);
        if (!written && verdict.it)
            entry.written.reset();
    }

    void report(const std::function<void(const Use&, const Place&)>& prove, std::vector<Place>& doubtful) const {
        const Site* lastDoubt = nullptr;
        for (const auto& [where, entry] : entries_) {
            if (!entry.verdict.it)
                continue;
            if (!entry.verdict.other && entry.written) {
                prove(*entry.written, entry.site.place());
            } else if (!lastDoubt || lastDoubt->file != entry.site.file || lastDoubt->whole != entry.site.whole) {
                doubtful.push_back(entry.site.place());
                lastDoubt = &entry.site;
            }
        }
    }

private:
    struct Entry {
        Site site;
        Verdict verdict;
        std::optional<Use> written;
    };
    std::map<std::pair<std::string_view, Span>, Entry> entries_;
};

NumberUses usesIn(const Tally<WrittenNumber>& tally) {
    NumberUses uses;
    tally.report([&](const WrittenNumber& number,
                     const Place& place) { uses.proven.push_back({number.means, number.value, place}); },
                 uses.doubtful);
    return uses;
}

std::optional<WrittenNumber> writtenAs(Means means, const UseCollector::Number& number) {
    return number.value ? std::optional(WrittenNumber{means, *number.value}) : std::nullopt;
}

bool mayBeSpeltBy(std::span<const std::string> pieces, std::string_view name) {
    if (pieces.size() == 1)
        return name == pieces[0];
    if (!name.starts_with(pieces.front()))
        return false;
    name.remove_prefix(pieces.front().size());
    for (const std::string& piece : pieces.subspan(1, pieces.size() - 2)) {
        const std::size_t at = name.find(piece);
        if (at == std::string_view::npos)
            return false;
        name.remove_prefix(at + piece.size());
    }
    return name.ends_with(pieces.back());
}

bool onlyJoins(std::span<const std::string> pieces) {
    return pieces.size() > 1 && std::ranges::all_of(pieces, [](const std::string& piece) {
               return piece.find_first_not_of("_- ") == std::string::npos;
           });
}

/// The texts among variables' first values.
void forEachFirstText(const Json& value, const Schema* schema, const std::function<void(const Json&)>& visit) {
    schema = schema ? schema->resolve(value) : nullptr;
    if (!schema || (schema->shape == Shape::List && schema->item->shape == Shape::Integer))
        return;
    if (schema->shape == Shape::Literal && value.kind == Json::Kind::Text)
        visit(value);
    for (const Json& item : value.items) {
        const Field* field = schema->field(item.key);
        // What a marker holds is a type or a reference.
        const bool isMarker = schema->shape == Shape::Literal && value.items.size() == 1 &&
                              (item.key == "list" || declaredType(value).value_or(Type()).isAsset());
        if (!isMarker)
            forEachFirstText(item,
                             schema->shape == Shape::Literal ? schema
                             : field                         ? field->schema
                                                             : schema->item,
                             visit);
    }
}

} // namespace

struct CodeUses::State {
    UseCollector found;
    SharedGame game;
    CastIndex cast;
    std::map<const Casting*, std::set<SpriteId>> assignedSprites; ///< None stands for any.
    std::set<const Casting*> neverMade;                           ///< Roles that nothing spawns.

    State(Project project, std::shared_ptr<AssetCache> cache)
        : game(compile(std::move(project), {.takes = true, .cache = std::move(cache), .observer = &found}).game),
          cast(*game->code) {
        std::set<std::pair<const Castings*, SpriteId>> assignments;
        for (const auto& [whose, name] : found.sprites) {
            const Item* sprite = name ? game->project.find(FileKind::Sprite, *name) : nullptr;
            if (sprite || !name)
                assignments.emplace(&cast.find(*whose), sprite ? SpriteId::at(sprite->index) : SpriteId());
        }
        for (const auto& [players, sprite] : assignments) {
            for (const Casting* player : *players)
                assignedSprites[player].insert(sprite);
        }
        for (const Casting& role : game->code->roles)
            neverMade.insert(&role);
        for (const UseCollector::Choice& spawn : found.spawns) {
            if (!spawn.name)
                neverMade.clear();
            else if (const Item* role = game->project.find(FileKind::Role, *spawn.name))
                neverMade.erase(&game->code->roles[role->index]);
        }
    }

    Judge judgeBySprites(const std::function<Verdict(SpriteId)>& judgeSprite) {
        return {cast, [=, this](const Casting& player) {
                    Verdict verdict = player.properties.sprite() ? judgeSprite(player.properties.sprite()) : Verdict();
                    if (const auto assigned = assignedSprites.find(&player); assigned != assignedSprites.end()) {
                        for (const SpriteId sprite : assigned->second)
                            verdict.add(sprite ? judgeSprite(sprite) : Verdict{true, true});
                    }
                    return verdict;
                }};
    }

    /// Of the players whose `name` or `animation` some code may mean.
    Judge judgeOfName(std::span<const Reference> definitions) {
        const Reference& thing = definitions[0];
        std::set<std::string> files;
        for (const Reference& definition : definitions)
            files.insert(definition.file);
        if (thing.kind == NameKind::Animation) {
            return judgeBySprites([=, this](SpriteId sprite) {
                const Item& item = game->project.items(FileKind::Sprite)[sprite.index()];
                const bool has = SpriteView(item.json()).animations().member(thing.name) != nullptr;
                const bool isIt = has && files.contains(item.source->path());
                return Verdict{isIt, has && !isIt};
            });
        }
        return {cast, [=, this](const Casting& player) {
                    const bool has = game->nameOf(player.name) == thing.name && !neverMade.contains(&player);
                    const bool isIt = has && files.contains(player.site.file->path());
                    return Verdict{isIt, has && !isIt};
                }};
    }
};

CodeUses::CodeUses(Project project, std::shared_ptr<AssetCache> cache)
    : state_(std::make_unique<State>(std::move(project), std::move(cache))) {}

CodeUses::~CodeUses() = default;

NumberUses CodeUses::ofFrames(SpriteId sprite) const {
    Judge judge = state_->judgeBySprites([=](SpriteId worn) { return Verdict{worn == sprite, worn != sprite}; });
    Tally<WrittenNumber> tally;
    for (const UseCollector::Number& number : state_->found.numbers) {
        const ValueUse& use = number.use;
        if (use.is != Is::Frame && use.is != Is::Tile)
            continue;
        Verdict verdict = judge(use.whose);
        if (number.copiedFrom) {
            verdict.add(judge(number.copiedFrom));
            // A frame that goes from the sprite to the same sprite is right under any number.
            verdict.it &= verdict.other;
        }
        const Means means = use.isCompared ? Means::ComparedFrame : use.is == Is::Tile ? Means::Tile : Means::Frame;
        tally.add(number.site, verdict, writtenAs(means, number));
    }
    return usesIn(tally);
}

NumberUses CodeUses::ofCells(SceneId scene, std::size_t player, Point shift) const {
    const std::vector<Casting>& players = state_->game->code->scenes[scene.index()].players;
    if (player >= players.size())
        return {};
    std::set<const Casting*> givenTiles;
    for (const SharedQuery& whose : state_->found.givenTiles) {
        const Castings& given = state_->cast.find(*whose);
        givenTiles.insert(given.begin(), given.end());
    }
    Judge judge(state_->cast, [&](const Casting& casting) {
        const bool isLayer = (casting.tiles || givenTiles.contains(&casting)) && !state_->neverMade.contains(&casting);
        return Verdict{&casting == &players[player], isLayer && &casting != &players[player]};
    });
    Tally<WrittenNumber> tally;
    for (const UseCollector::Number& number : state_->found.numbers) {
        const Is is = number.use.is;
        const SharedQuery& whose = number.use.whose;
        if ((is == Is::Column && shift.x != 0) || (is == Is::Row && shift.y != 0))
            tally.add(number.site, judge(whose), writtenAs(is == Is::Column ? Means::Column : Means::Row, number));
        // Most code that asks where just anyone is does not mean a tile layer.
        else if (((is == Is::X && shift.x != 0) || (is == Is::Y && shift.y != 0)) && !state_->cast.isEveryone(*whose))
            tally.add(number.site, judge(whose), std::nullopt);
    }
    return usesIn(tally);
}

TextUses CodeUses::ofName(std::span<const Reference> definitions) const {
    if (definitions.empty())
        return {};
    const Reference& thing = definitions[0];
    Judge judge = state_->judgeOfName(definitions);
    const auto verdictOn = [&](const ValueUse& use) {
        // A spawned player is named after its role.
        const bool isOfPlayer = use.names == NameKind::Animation || use.names == NameKind::Player;
        const bool suits = use.names == thing.kind || (use.names == NameKind::Player && thing.kind == NameKind::Role);
        return !suits ? Verdict() : isOfPlayer ? judge(use.whose) : Verdict{true, false};
    };
    const bool isLoose =
        std::ranges::any_of(state_->found.looseNames, [&](const ValueUse& p) { return verdictOn(p).it; });
    const bool hasNamesake =
        thing.kind == NameKind::Role && !state_->game->code->declared(NameKind::Player, thing.name).empty();

    Tally<std::monostate> tally;
    for (const auto& [use, site, pieces] : state_->found.texts) {
        // Animations are named by joining words, as in doing + '_' + facing. That says nothing of a player or a file.
        const bool isVague = use.is != Is::Name && thing.kind != NameKind::Animation && onlyJoins(pieces);
        if (isVague || !mayBeSpeltBy(pieces, thing.name))
            continue;
        Verdict verdict = use.is == Is::Name ? verdictOn(use) : Verdict{isLoose, true};
        const bool isWhole = pieces.size() == 1;
        if (isWhole && use.isReference && use.names == thing.kind) {
            // It is rewritten as a reference, which is wrong for whoever else has the name.
            if (thing.kind == NameKind::Player && verdict.it && verdict.other)
                tally.add(site, verdict, std::nullopt);
            continue;
        }
        if (thing.kind == NameKind::Role && use.names == NameKind::Player && isWhole)
            verdict = hasNamesake ? Verdict{verdict.it, true} : Verdict{true, false};
        tally.add(site, verdict, isWhole ? std::optional(std::monostate()) : std::nullopt);
    }
    for (const auto& [path, content] : state_->game->project.files()) {
        const SharedSource source = isLoose ? state_->game->project.source(path) : nullptr;
        if (!source)
            continue;
        forEachFirstText(source->root(), schemaOf(roleOfPath(path)->kind), [&](const Json& text) {
            if (text.text == thing.name)
                tally.add(siteOf(*source, text), {true, true}, std::nullopt);
        });
    }
    TextUses uses;
    tally.report([&](std::monostate, const Place& place) { uses.proven.push_back(place); }, uses.doubtful);
    return uses;
}

bool mayBeText(NameKind kind) {
    return kind == NameKind::Animation || kind == NameKind::Variant || kind == NameKind::Player ||
           (fileKindOf(kind) && kind != NameKind::Behaviour && kind != NameKind::Background);
}

} // namespace footlight
