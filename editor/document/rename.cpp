#include "editor/document/rename.h"

#include "editor/document/checker.h"
#include "editor/document/document.h"
#include "editor/document/file_versions.h"
#include "editor/document/folders.h"
#include "editor/document/items.h"
#include "editor/document/long_work.h"
#include "editor/document/rename_record.h"
#include "engine/base/strings.h"
#include "engine/cues/code_uses.h"
#include "engine/cues/syntax.h"

#include <QCoreApplication>
#include <deque>

namespace footlight {
namespace {

using Context = Reference::Context;

Result<std::string> spelling(const Reference& reference, std::string_view name) {
    if (reference.context == Context::Identifier && !isIdentifier(name))
        return fail(Diagnostic{"cues use this name, so it must be a word of letters, digits and underscores"_msg});
    std::string quoted;
    appendJsonString(quoted, reference.context == Context::Quoted ? escapeForQuotes(name) : std::string(name));
    return quoted.substr(1, quoted.size() - 2);
}

void sortByPlace(std::vector<Respelling>& names) {
    const auto begin = [](const Respelling& name) { return name.reference->span.begin; };
    std::ranges::sort(names, {}, begin);
    const auto repeats = std::ranges::unique(names, {}, begin);
    names.erase(repeats.begin(), repeats.end());
}

/// Names that are written anew, and files that get another name. Until `commit` it reads only its own copies, so it can
/// be worked out on any thread.
class Renaming {
public:
    explicit Renaming(Document& document)
        : document_(document), files_(document.files()), project_(document.project()),
          compilation_(document.compilation()) {}
    ~Renaming() { dispose(std::move(compilation_)); }

    const Compilation& compilation() const { return compilation_; }
    const Project& project() const { return project_; }

    void add(const Reference& reference, std::string_view name) {
        record_.note(reference, name);
        if (reference.context != Context::File)
            names_[reference.file].push_back({&reference, std::string(name)});
    }

    /// Adds the plain texts that are certain to be this thing's name, and gives those that may be.
    std::vector<Place> addTexts(const Reference& thing, std::string_view name) {
        if (!mayBeText(thing.kind))
            return {};
        std::vector<Reference> definitions;
        std::ranges::copy_if(compilation_.references, std::back_inserter(definitions),
                             [&](const Reference& other) { return other.defines && other.identity == thing.identity; });
        TextUses uses = CodeUses(project_, compilation_.game->cache).ofName(definitions);
        for (const Place& place : uses.proven)
            add(plainTexts_.emplace_back(Reference{.context = Context::Quoted, .file = place.file, .span = place.span}),
                name);
        return std::move(uses.doubtful);
    }

    void addFiles(const Item& item, std::string_view name) {
        for (const std::string& path : pathsOf(item, files_))
            paths_[path] = withStem(path, name);
        Folders& folders = folders_.try_emplace(item.kind, project_, item.kind).first->second;
        if (const std::string folder = folders.folderOf(item.name); !folder.empty()) {
            folders.put(item.name, {});
            folders.put(name, folder);
        }
    }

    Result<> writeTexts() {
        for (auto& [path, names] : names_) {
            sortByPlace(names);
            const Result<std::string> text = respell(textOf(fileAt(files_, path)), 0, names);
            if (!text)
                return fail(text.error());
            texts_[path] = share(*text);
            std::int64_t shift = 0;
            for (const auto& [reference, name] : names) {
                shift += std::ssize(*spelling(*reference, name)) - reference->span.size();
                shifts_[path][reference->span.begin] = shift;
            }
        }
        return {};
    }

    /// Compiles the renamed game, which is the one sure way to find every clash and every name that is now hidden.
    /// With `mayJoin`, the name may come to be what others already say.
    Result<> checkMeaning(std::string_view name, bool mayJoin) const {
        const Compilation after = compile(Project(renamedFiles(), &project_),
                                          {.references = true, .takes = true, .cache = compilation_.game->cache});
        // A fault of one file, such as a repeated key, is the cause of those that it leads to in others.
        const Diagnostics ofSingleFiles = after.game->project.diagnostics();
        for (const Diagnostics* found : {&ofSingleFiles, &after.diagnostics}) {
            // Its line would be that of a text which nobody has seen.
            if (const Diagnostic* error = firstNewError(*found))
                return fail(
                    Diagnostic{"'%1' cannot be used here"_msg(name)}.because({error->message, {error->place.file}}));
        }
        if (mayJoin)
            return {};
        std::map<std::tuple<std::string_view, std::int64_t, NameKind>, int> identities;
        for (const Reference& reference : after.references)
            identities[{reference.file, reference.span.begin, reference.kind}] = reference.identity;
        // A name that meant nothing loses nothing. A message is the one thing that is never defined.
        std::set<int> meaningful;
        for (const Reference& reference : compilation_.references) {
            if (reference.defines || reference.kind == NameKind::Message || reference.kind == NameKind::Input)
                meaningful.insert(reference.identity);
        }
        std::map<int, int> earlier;
        for (const Reference& reference : compilation_.references) {
            if (!meaningful.contains(reference.identity))
                continue;
            const auto same = identities.find({newPath(reference.file), newOffset(reference), reference.kind});
            if (same == identities.end() ||
                earlier.try_emplace(same->second, reference.identity).first->second != reference.identity)
                return fail("'%1' already means something else"_msg(name));
        }
        // What is built in has no references, so a use of it that the thing takes over shows as one more.
        if (compilation_.playable && after.references.size() > compilation_.references.size())
            return fail("'%1' already means something else"_msg(name));
        return {};
    }

    Result<> commit(const QString& label) {
        if (document_.files() != files_)
            return fail("the game was changed by something else meanwhile"_msg);
        Edit edit(document_, label);
        for (const auto& [path, text] : texts_)
            edit.write(path, text);
        for (const auto& [from, to] : paths_)
            edit.renameFile(from, to);
        for (const auto& [kind, folders] : folders_)
            folders.write(edit);
        record_.write(edit);
        return edit.commit();
    }

private:
    const std::string& newPath(const std::string& path) const {
        const auto renamed = paths_.find(path);
        return renamed == paths_.end() ? path : renamed->second;
    }

    std::int64_t newOffset(const Reference& reference) const {
        const auto file = shifts_.find(reference.file);
        if (file == shifts_.end())
            return reference.span.begin;
        const auto next = file->second.lower_bound(reference.span.begin);
        return reference.span.begin + (next == file->second.begin() ? 0 : std::prev(next)->second);
    }

    GameFiles renamedFiles() const {
        GameFiles files;
        for (const auto& [path, content] : files_)
            files[newPath(path)] = texts_.contains(path) ? fileInMemory(texts_.at(path)) : content;
        return files;
    }

    const Diagnostic* firstNewError(const Diagnostics& after) const {
        std::multiset<std::pair<std::string_view, int>> known;
        for (const Diagnostic& diagnostic : compilation_.diagnostics) {
            if (diagnostic.severity == Severity::Error)
                known.emplace(newPath(diagnostic.place.file), diagnostic.place.line);
        }
        for (const Diagnostic& diagnostic : after) {
            if (diagnostic.severity == Severity::Error &&
                !known.extract({diagnostic.place.file, diagnostic.place.line}))
                return &diagnostic;
        }
        return nullptr;
    }

    Document& document_;
    GameFiles files_;
    Project project_;
    Compilation compilation_;
    RenameRecord record_{*compilation_.game};
    std::map<std::string, std::vector<Respelling>> names_;
    std::deque<Reference> plainTexts_;
    std::map<std::string, std::string> paths_;
    std::map<FileKind, Folders> folders_;
    std::map<std::string, SharedBytes> texts_;
    /// For each file, how far the text after each new name has moved.
    std::map<std::string, std::map<std::uint32_t, std::int64_t>> shifts_;
};

/// The uses in such a file are not known, and would be left behind.
Result<> checkNoBrokenFileUses(const Project& project, std::string_view name) {
    for (const auto& [path, content] : project.files()) {
        const SharedSource source = project.source(path);
        if (source && source->root().kind == Json::Kind::Missing && source->text().find(name) != std::string_view::npos)
            return fail(Diagnostic{"may use '%1' but is not valid JSON; mend it first"_msg(name), {path}});
    }
    return {};
}

Result<> rename(Document& document, const std::optional<Reference>& thing, const Item* item, std::string_view name,
                const RenameConsent& consent) {
    const std::string old = item ? item->name : thing->name;
    if (old == name)
        return {};
    if (trimmed(name).empty())
        return fail("a name cannot be empty"_msg);
    Renaming renaming(document);
    if (item) {
        const bool onlyCase = document.project().find(item->kind, name) == item;
        if (Result<> free = onlyCase ? checkFileName(name) : checkItemName(document.project(), item->kind, name); !free)
            return free;
        renaming.addFiles(*item, name);
    }
    for (const Reference& reference : renaming.compilation().references) {
        if (!thing || reference.identity != thing->identity)
            continue;
        renaming.add(reference, name);
        // A role and a player may share a name that `hit` uses for both.
        if (const std::optional<FileRole> role = roleOfPath(reference.file); role && reference.context == Context::File)
            renaming.addFiles(*document.project().find(role->kind, role->name), name);
    }
    // Naming a new portal "west" is just how one makes a role's `portal west` apply to it.
    const bool isPlaced =
        thing && (thing->kind == NameKind::Player || thing->kind == NameKind::Portal || thing->kind == NameKind::Zone);
    const bool mayJoin = isPlaced && findUses(renaming.compilation(), *thing).empty();
    const QString label = QCoreApplication::translate("Rename", "Rename %1 to %2")
                              .arg(QString::fromStdString(old), QString::fromUtf8(name.data(), name.size()));
    std::vector<Place> doubts;
    const auto prepare = [&, wanted = std::string(name)](const LongWork::Report& report) {
        const auto goOn = [&](double done) { return report(done) ? Result<>() : fail(LongWork::cancellation()); };
        if (thing)
            doubts = renaming.addTexts(*thing, wanted);
        return checkNoBrokenFileUses(renaming.project(), old)
            .and_then([&] { return renaming.writeTexts(); })
            .and_then([&] { return goOn(0.4); })
            .and_then([&] { return renaming.checkMeaning(wanted, mayJoin); })
            .and_then([&] { return goOn(1); });
    };
    return LongWork::of(document)
        .run(label, workOfCompiling(renaming.compilation().references.size()), prepare)
        .and_then([&] { return doubts.empty() || !consent || consent(doubts) ? renaming.commit(label) : Result<>(); });
}

template <typename Predicate>
std::optional<Reference> firstReference(const Compilation& compilation, const Predicate& matches) {
    const auto found = std::ranges::find_if(compilation.references, matches);
    return found == compilation.references.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::optional<Reference> referenceAt(const Compilation& compilation, std::string_view file, std::uint32_t offset) {
    return firstReference(compilation, [&](const Reference& reference) {
        return reference.context != Context::File && reference.span.contains(offset) && reference.file == file;
    });
}

std::optional<Reference> referenceAt(const Compilation& compilation, std::string_view file, const JsonPath& path) {
    const SharedSource source = compilation.game->project.source(file);
    if (!source)
        return {};
    const Json& value = valueAt(source->root(), path);
    const auto byKey =
        value.keySpan.size() > 0 ? referenceAt(compilation, file, value.keySpan.begin + 1) : std::nullopt;
    return byKey || value.kind != Json::Kind::Text ? byKey : referenceAt(compilation, file, value.span.begin + 1);
}

std::optional<Reference> referenceTo(const Compilation& compilation, const Item& item) {
    return firstReference(compilation, [&](const Reference& reference) {
        return reference.context == Context::File && reference.file == item.path;
    });
}

std::vector<Place> findUses(const Compilation& compilation, const Reference& thing) {
    std::map<std::pair<std::string_view, Span>, Place> places;
    for (const Reference& use : compilation.references) {
        if (use.identity != thing.identity || use.defines)
            continue;
        if (const SharedSource source = compilation.game->project.source(use.file))
            places[{use.file, use.span}] = source->place(use.span);
    }
    const auto sorted = std::views::values(places);
    return {sorted.begin(), sorted.end()};
}

std::vector<Place> findUses(const Compilation& compilation, const Item& item) {
    const std::optional<Reference> thing = referenceTo(compilation, item);
    return thing ? findUses(compilation, *thing) : std::vector<Place>();
}

Result<> renameEverywhere(Document& document, const Reference& thing, std::string_view name,
                          const RenameConsent& consent) {
    const Compilation& compilation = document.compilation();
    // The reference may come from an earlier compilation, whose identities mean nothing now.
    const std::optional<Reference> current = firstReference(compilation, [&](const Reference& reference) {
        return reference.span == thing.span && reference.kind == thing.kind && reference.file == thing.file &&
               reference.name == thing.name;
    });
    if (!current)
        return fail("'%1' is no longer there"_msg(thing.name));
    const std::optional<Reference> file = firstReference(compilation, [&](const Reference& reference) {
        return reference.identity == current->identity && reference.context == Context::File;
    });
    const std::optional<FileRole> role = file ? roleOfPath(file->file) : std::nullopt;
    return rename(document, current, role ? document.project().find(role->kind, role->name) : nullptr, name, consent);
}

Result<> renameEverywhere(Document& document, const Item& item, std::string_view name, const RenameConsent& consent) {
    const Item* current = document.project().find(item.kind, item.name);
    if (!current || item.kind == FileKind::Game)
        return fail("'%1' cannot be renamed"_msg(item.name));
    return rename(document, referenceTo(document.compilation(), *current), current, name, consent);
}

Result<> relink(Document& document, NameKind kind, std::string_view missing, std::string_view name) {
    Renaming renaming(document);
    const std::string wanted = foldCase(missing);
    for (const Reference& reference : renaming.compilation().references) {
        if (reference.kind == kind && foldCase(reference.name) == wanted)
            renaming.add(reference, name);
    }
    const QString label =
        QCoreApplication::translate("Rename", "Relink %1").arg(QString::fromUtf8(missing.data(), missing.size()));
    return renaming.writeTexts().and_then([&] { return renaming.commit(label); });
}

Result<std::string> respell(std::string_view text, std::uint32_t start, std::vector<Respelling> names) {
    sortByPlace(names);
    std::string result;
    std::uint32_t copied = 0;
    for (const auto& [reference, name] : names) {
        const Result<std::string> written = spelling(*reference, name);
        if (!written)
            return written;
        result.append(text.substr(copied, reference->span.begin - start - copied)).append(*written);
        copied = reference->span.end - start;
    }
    return result.append(text.substr(copied));
}

} // namespace footlight
