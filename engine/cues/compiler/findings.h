#pragma once

#include "engine/cues/compiler/code_observer.h"
#include "engine/cues/compiler/held_texts.h"
#include "engine/cues/reference.h"

#include <set>

namespace footlight {

/// The inside of a JSON string, or all of any other value.
Site siteOf(const SourceFile& file, const Json& value);
/// The inside of a member's key.
Site keySiteOf(const SourceFile& file, const Json& member);
/// The opening bracket of an object, so that an editor underlines no more than that.
Site startOf(const SourceFile& file, const Json& object);

/// Abandons the statement, cue or name that is being compiled. `Findings::attempt` catches it.
[[noreturn]] void refuse(Message message, const Site& site);

/// A name as it is written somewhere.
struct Mention {
    std::string name;
    Site site;
    Reference::Context context = Reference::Context::Json;

    static Mention of(const SourceFile& file, const Json& value) { return {value.text, siteOf(file, value)}; }
    static Mention ofKey(const SourceFile& file, const Json& member) { return {member.key, keySiteOf(file, member)}; }
};

/// What compiling learns besides the code: faults, references, and the facts that later checks need.
class Findings {
public:
    explicit Findings(bool keepsReferences = false) : keepsReferences_(keepsReferences) {}

    /// For work whose faults nobody will read.
    void ignoreFaults() { ignoresFaults_ = true; }
    /// Whether one more fault in this file would be reported.
    bool hasRoomIn(const SourceFile* file) const;
    /// Code that several kinds of player share is compiled for each, so a repeat is dropped.
    void report(Diagnostic diagnostic);
    void error(Message message, const Site& site);
    void warn(Message message, const Site& site);
    /// Reports what `work` refuses, and says whether it went through.
    bool attempt(const std::function<void()>& work);
    /// Suggestions cost a search of all names, which a file of nothing but faults is not worth. Completion offers those
    /// of `known` that compile, so it must hold every name that could stand there.
    Message suggest(Message complaint, std::string_view name, std::span<const std::string_view> known);
    /// If not, there is no need to gather the known names.
    bool wantsSuggestion(const Site& site) const;

    /// `thing` is the address of whatever declares it.
    void define(NameKind kind, const void* thing, const Mention& mention);
    void refer(NameKind kind, const void* thing, const Mention& mention);
    /// For a use that may mean any of several things, which then share an identity.
    void refer(NameKind kind, std::span<const Declaration> candidates, const Mention& mention);
    void join(NameKind kind, const void* thing, const void* other);
    void defineField(const RecordField& field, const Mention& mention);
    void defineFile(NameKind kind, const Item& item);
    /// Stands for a file that the game names but lacks.
    const void* missing(FileKind kind, const std::string& name) { return &*missingFiles.emplace(kind, name).first; }
    std::vector<Reference> takeReferences();

    CodeObserver* observer = nullptr;
    /// See `CompileOptions`.
    std::function<void()> checkpoint;

    Diagnostics diagnostics;
    std::set<std::pair<FileKind, std::string>> missingFiles;
    std::set<std::string> undeclared; ///< Names that were looked for in vain among the declarations.
    std::map<Symbol, std::vector<Declaration>> travellers; ///< By name, once that name has been used.
    std::map<const SourceFile*, std::set<const Item*>> uses;
    std::map<Symbol, Site> sent;
    std::map<Symbol, Site> heard;
    std::set<Button> buttons;

    struct WantedType {
        Type type;
        Site site;
    };
    /// What some code uses `arg` as, where only these messages can have given it.
    struct ArgUses {
        std::set<Symbol> messages{};
        std::vector<WantedType> wanted{};
    };
    std::vector<ArgUses> argUses;
    std::map<Symbol, std::set<Type>> sentTypes;

    struct ShownText {
        enum class Place : std::uint8_t { Unknown, Dialogue, OwnPlayer, OtherPlayer };

        std::string key;
        std::string words; ///< Without tags and expressions.
        Site site;
        bool needsTranslation = true;
        std::string markup{}; ///< With its tags, if they count.
        Place place = Place::Unknown;
        const Kind* kind = nullptr;    ///< Whose code it is in.
        const Json* written = nullptr; ///< For a player's `text` in a file.
    };
    std::vector<ShownText> shownTexts;
    HeldTexts heldTexts;
    /// Says where those from the `first` on are shown, unless that is known.
    void placeTexts(std::size_t first, ShownText::Place place, const Kind* kind, const Json* written = nullptr);
    std::set<const Kind*> changeOwnFont;
    bool changesOthersFonts = false;

    /// A director or placed player names a player of another scene, which is right only in a scene that is opened.
    std::vector<std::pair<SceneId, Diagnostic>> strangers;
    std::set<SceneId> opened;
    bool opensAnyScene = false;

    /// A kind names an animation, which one of its sprites must have unless its sprite can change.
    std::vector<std::pair<const Kind*, Mention>> ownAnimations;
    std::set<const Kind*> changeOwnSprite;
    bool changesOthersSprites = false;

    std::set<const Kind*> drivers;

    /// Those that are noticed while code is compiled, and reported only if warnings are wanted.
    std::vector<std::pair<Message, Site>> cautions;
    std::set<const Json*> calledFunctions;
    std::set<const RecordField*> fields;
    /// Fields of values whose type only play can tell. Each may be any field of its name.
    struct LooseField {
        Mention mention;
        bool mustExist = true;
    };
    std::vector<LooseField> looseFields;

private:
    void add(NameKind kind, const void* thing, const Mention& mention, bool defines);
    int identityOf(NameKind kind, const void* thing);
    int rootOf(int identity);

    bool keepsReferences_;
    bool ignoresFaults_ = false;
    int suggestions_ = 0;
    std::map<std::string, std::set<std::pair<Span, std::string>>> reported_;
    std::map<std::pair<NameKind, const void*>, int> identities_;
    std::vector<int> parents_;
    std::vector<Reference> references_;
};

} // namespace footlight
