#include "engine/cues/compile.h"

#include "engine/cues/compiler/arg_checks.h"
#include "engine/cues/compiler/assets.h"
#include "engine/cues/compiler/effects.h"
#include "engine/cues/compiler/functions.h"
#include "engine/cues/compiler/literals.h"
#include "engine/cues/compiler/parts.h"
#include "engine/cues/compiler/scenes.h"
#include "engine/cues/compiler/sequences.h"
#include "engine/cues/compiler/settings.h"
#include "engine/cues/compiler/sounds.h"
#include "engine/cues/compiler/speakers.h"
#include "engine/cues/compiler/takes.h"
#include "engine/cues/compiler/warnings.h"
#include "engine/cues/stage_functions.h"

#include <algorithm>

namespace footlight {
namespace {

class GameCompiler {
public:
    GameCompiler(const Excerpt& excerpt, Game& game, Code& code, Findings& findings)
        : excerpt_(excerpt), game_(game), code_(code), findings_(findings), project_(game.project),
          context_{game, code, code.program, findings, &code.symbols} {}

    void compile() {
        holdFiles();
        Kinds kinds(context_, code_);
        declare(kinds);
        compileFunctions(context_, code_);
        kinds.compileMachines();
        compileSequences(context_, code_);
        kinds.compileTexts(castings_);
        linkSounds(context_);
        for (std::size_t i = 0; i < game_.scenes.size(); ++i)
            linkScene(context_, SceneId::at(i), game_, code_);
        joinTravellers(context_);
        checkOwnAnimations();
        checkLooseFields(code_, findings_);
        checkMessageValues(code_, findings_);
        for (std::size_t i = 0; i < game_.scenes.size(); ++i) {
            code_.scenes[i].mayBeOpened = findings_.opensAnyScene || findings_.opened.contains(SceneId::at(i));
            listUses(SceneId::at(i));
        }
        for (const auto& [scene, diagnostic] : findings_.strangers) {
            if (!code_.scenes[scene.index()].mayBeOpened)
                findings_.report(diagnostic);
        }
    }

    /// Of all code, only the players' texts and some functions run on the stage. The findings then tell what they
    /// named.
    void compileForStage() {
        Kinds kinds(context_, code_);
        declare(kinds);
        findings_.undeclared.clear();
        // Such a function may show a sprite that a variable names.
        const bool arranges = std::ranges::any_of(code_.functions, runsOnStage);
        if (!arranges)
            findings_.uses.clear();
        kinds.compileTexts(castings_);
        compileSequences(context_, code_);
        if (!findings_.calledFunctions.empty() || arranges) {
            compileFunctions(context_, code_);
            compileSequences(context_, code_);
            kinds.compileTexts(castings_);
        }
    }

    void checkTakes() {
        for (const Item& take : project_.items(FileKind::Take))
            checkTakeFile(context_, *take.source);
    }

private:
    void holdFiles() {
        for (const FileKindInfo& kind : fileKinds()) {
            for (const Item& item : project_.items(kind.kind)) {
                if (item.source)
                    code_.sources.push_back(item.source);
            }
        }
        for (const NameKind kind :
             {NameKind::Scene, NameKind::Role, NameKind::Behaviour, NameKind::Background, NameKind::Sprite,
              NameKind::Sound, NameKind::Emitter, NameKind::Font, NameKind::Table, NameKind::Locale}) {
            for (const Item& item : project_.items(*fileKindOf(kind)))
                findings_.defineFile(kind, item);
        }
    }

    void declare(Kinds& kinds) {
        readAssets(excerpt_, game_, code_, findings_);
        static const Item noSettings;
        const Written settings = Written::of(project_.settings() ? *project_.settings() : noSettings);
        readSettings(context_, settings, game_);
        readConversations(context_, settings, game_, code_);
        readTables(context_, excerpt_, code_);
        readEmitters(context_, excerpt_, game_);
        kinds.declareGame(settings);

        const std::span<const Item> roles = project_.items(FileKind::Role);
        code_.roles.resize(roles.size());
        for (const Item& role : roles)
            code_.roles[role.index].name = code_.symbols.intern(role.name);
        for (const Item* role : excerpt_.items(FileKind::Role)) {
            Casting& casting = code_.roles[role->index];
            const Symbol name = casting.name;
            casting = kinds.cast(RoleId::at(role->index), {}, {});
            casting.name = name;
            castings_.push_back(&casting);
        }
        PartCaster parts(context_, kinds, code_);
        for (const Item* role : excerpt_.items(FileKind::Role))
            parts.giveParts(code_.roles[role->index], Written::of(*role), {});
        game_.scenes.resize(project_.items(FileKind::Scene).size());
        code_.scenes.resize(game_.scenes.size());
        for (const Item* scene : excerpt_.items(FileKind::Scene)) {
            declareScene(context_, kinds, parts, SceneId::at(scene->index), game_, code_);
            for (Casting& casting : code_.scenes[scene->index].players)
                castings_.push_back(&casting);
        }
        for (std::vector<Casting>& list : code_.parts) {
            for (Casting& part : list)
                castings_.push_back(&part);
        }
        for (const Item* behaviour : excerpt_.items(FileKind::Behaviour))
            kinds.declareIfUnused(*behaviour);
    }

    /// Code that several kinds share need only suit one of them: it may well ask which it is running for.
    void checkOwnAnimations() {
        std::map<const Kind*, std::set<SpriteId>> worn;
        for (const Casting* casting : castings_) {
            if (casting->properties.sprite())
                worn[casting->kind].insert(casting->properties.sprite());
        }
        struct Use {
            const Mention* mention = nullptr;
            std::set<SpriteId> sprites;
            bool anySprite = false;
        };
        std::map<std::pair<const SourceFile*, Span>, Use> uses;
        for (const auto& [kind, mention] : findings_.ownAnimations) {
            Use& use = uses[{mention.site.file, mention.site.span()}];
            use.mention = &mention;
            use.sprites.insert(worn[kind].begin(), worn[kind].end());
            use.anySprite |= findings_.changesOthersSprites || findings_.changeOwnSprite.contains(kind);
        }
        for (const auto& entry : uses) {
            const Use& use = entry.second;
            const auto sprites =
                use.anySprite ? std::vector<SpriteId>() : std::vector(use.sprites.begin(), use.sprites.end());
            findings_.attempt([&] { context_.names.animation(*use.mention, sprites); });
        }
    }

    void listUses(SceneId scene) {
        std::set<const Item*> used = usedFrom(findings_, project_.items(FileKind::Scene)[scene.index()].source.get());
        SceneInfo& info = game_.scenes[scene.index()];
        for (const Item* item : used) {
            const auto target = SceneId::at(item->index);
            if (item->kind == FileKind::Scene && std::ranges::count(info.portals, target, &Portal::to) == 0)
                info.leadsTo.push_back(target);
        }
        if (project_.settings())
            used.merge(usedFrom(findings_, project_.settings()->source.get()));
        for (const Item* item : used) {
            if (item->kind == FileKind::Sprite)
                code_.scenes[scene.index()].sprites.push_back(SpriteId::at(item->index));
            else if (item->kind == FileKind::Sound)
                code_.scenes[scene.index()].sounds.push_back(SoundId::at(item->index));
        }
    }

    const Excerpt& excerpt_;
    Game& game_;
    Code& code_;
    Findings& findings_;
    const Project& project_;
    const CompileContext context_;
    std::vector<Casting*> castings_;
};

/// Still empty. Only the compiler may change its code.
std::pair<std::shared_ptr<Game>, std::shared_ptr<Code>> newGame(Project project, std::shared_ptr<AssetCache> cache) {
    const auto game = std::make_shared<Game>();
    const auto code = std::make_shared<Code>();
    game->project = std::move(project);
    game->cache = cache ? std::move(cache) : std::make_shared<AssetCache>();
    game->code = code;
    return {game, code};
}

/// A text may name what only another file declares. False if no such file is left to add.
bool addWhatTextsNeed(Excerpt& excerpt, const Findings& findings) {
    bool added = excerpt.addDeclaring(findings.undeclared);
    for (const auto& [file, items] : findings.uses) {
        for (const Item* item : items) {
            const bool isShown = item->kind == FileKind::Sprite || item->kind == FileKind::Emitter;
            added = ((isShown || item->kind == FileKind::Role || item->kind == FileKind::Table) && excerpt.add(item)) ||
                    added;
        }
    }
    return added;
}

} // namespace

Compilation compile(Project project, const CompileOptions& options) {
    const auto [game, code] = newGame(std::move(project), options.cache);
    Findings findings(options.references);
    findings.observer = options.observer;
    findings.checkpoint = options.checkpoint;
    for (const Diagnostic& diagnostic : game->project.diagnostics())
        findings.report(diagnostic);
    const Excerpt everything = Excerpt::whole(game->project);
    GameCompiler compiler(everything, *game, *code, findings);
    compiler.compile();
    code->assignIds();
    code->buttons = findings.buttons;
    code->usesSlots = std::ranges::any_of(code->program.instructions, [](const Instruction& in) {
        return in.op == Op::Call && (static_cast<Builtin>(in.c.index()) == Builtin::Save ||
                                     static_cast<Builtin>(in.c.index()) == Builtin::Load);
    });
    if (options.decodeAssets)
        checkAssetContents(*game, findings);
    const bool playable = !hasErrors(findings.diagnostics);
    if (options.takes)
        compiler.checkTakes();
    // What a faulty file would have used is unknown, so warnings would blame the innocent.
    if (options.warnings && playable) {
        warnAboutGame(*game, findings);
        for (const Chart& chart : code->charts)
            warnAboutChart(*game, chart, findings);
    }
    std::ranges::stable_sort(findings.diagnostics, {},
                             [](const Diagnostic& d) { return std::tie(d.place.file, d.place.span.begin); });
    return {game,
            std::move(findings.diagnostics),
            playable,
            findings.takeReferences(),
            options.references ? translatableTexts(findings) : std::vector<std::string>(),
            {findings.missingFiles.begin(), findings.missingFiles.end()}};
}

SharedGame compileForStage(const Project& project, SceneId scene, std::shared_ptr<AssetCache> cache) {
    Excerpt excerpt(project);
    if (scene)
        excerpt.add(&project.items(FileKind::Scene)[scene.index()]);
    for (;;) {
        const auto [game, code] = newGame(project, std::move(cache));
        cache = game->cache;
        Findings findings;
        findings.ignoreFaults();
        GameCompiler(excerpt, *game, *code, findings).compileForStage();
        code->assignIds();
        if (!addWhatTextsNeed(excerpt, findings))
            return game;
    }
}

Result<std::shared_ptr<const Expression>> compileExpression(const Game& game, SceneId scene, std::string_view code) {
    auto expression = std::make_shared<Expression>();
    Findings findings;
    const CompileContext context{game, *game.code, expression->program, findings};
    const Scope scope{nullptr, scene ? game.code->scenes[scene.index()].director : nullptr};
    const Span whole{0, static_cast<std::uint32_t>(code.size())};
    RoutineCompiler compiler(context, scope);
    expression->routine = compiler.anyValue(code, {nullptr, whole, whole});
    expression->acts = compiler.changesThings();
    if (!findings.diagnostics.empty())
        return fail(findings.diagnostics[0]);
    return expression;
}

} // namespace footlight
