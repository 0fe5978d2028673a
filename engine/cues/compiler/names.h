#pragma once

#include "engine/cues/compiler/findings.h"
#include "engine/project/name_kinds.h"

namespace footlight {

/// Whose code is being compiled.
struct Scope {
    const SourceFile* file = nullptr;
    const Kind* kind = nullptr; ///< Null in a take, which may meet any scene's director.
    SceneId scene{};            ///< None if the code may run in any scene.

    Kind::Holder holder() const { return kind ? kind->holder : Kind::Holder::Director; }
};

/// Looks names up, notes each use, and refuses those that the game lacks.
class Names {
public:
    Names(const Game& game, const Code& code, Findings& findings) : game_(game), code_(code), findings_(findings) {}

    /// The index of a scene, sprite or other file.
    int item(NameKind kind, const Mention& mention) const;
    /// The same for a JSON value: -1 if it is no name, and after reporting a wrong one.
    int itemOrNone(NameKind kind, const SourceFile& file, const Json& value) const;
    Button button(const Mention& mention) const;
    Key key(const Mention& mention) const;
    Symbol label(const Mention& mention) const;
    Symbol terrain(const Mention& mention) const;
    Symbol portal(const Mention& mention, SceneId scene) const;
    Symbol placedPlayer(const Mention& mention, SceneId scene) const;
    Symbol zone(const Mention& mention, SceneId scene) const;
    /// Of any sprite.
    Symbol point(const Mention& mention) const;
    void animation(const Mention& mention, std::span<const SpriteId> sprites) const;
    Symbol variant(const Mention& mention) const;
    void speaker(const Mention& mention) const;
    /// With no speaker, anybody's.
    void mood(const Mention& mention, std::string_view speaker) const;
    /// Its position among the record's values.
    std::size_t field(Type record, const Mention& mention) const;
    std::size_t row(int table, const Mention& mention) const;
    /// The players that a bare name may mean; none if it is no player's.
    std::vector<Declaration> players(const Mention& mention, const Scope& scope) const;

    /// Every name of a kind, wherever it may be used.
    std::vector<std::string_view> known(NameKind kind) const;

    /// The declarations that pass `fits`. If there are none, it refuses with a suggestion among those that do.
    std::vector<Declaration> declared(NameKind kind, const Mention& mention, Phrase complaint,
                                      const std::function<bool(const Declaration&)>& fits,
                                      std::vector<std::string_view> alsoKnown = {}) const;

    /// Messages, inputs, tags and zones are one thing for each name in the whole game.
    const void* globalThing(Symbol symbol) const { return &code_.symbols[symbol]; }

private:
    [[noreturn]] void refuseUnknown(NameKind kind, const Mention& mention, Phrase complaint) const;
    /// With no scene, those of all.
    std::span<const Declaration> declaredIn(SceneId scene, NameKind kind, const Mention& mention,
                                            Phrase complaint) const;

    const Game& game_;
    const Code& code_;
    Findings& findings_;
};

} // namespace footlight
