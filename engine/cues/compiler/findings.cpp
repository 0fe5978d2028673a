#include "engine/cues/compiler/findings.h"

#include "engine/base/limits.h"
#include "engine/base/spelling.h"
#include "engine/cues/slips.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace footlight {
namespace {

constexpr int mostSuggestions = 500;

/// A game may have a hundred thousand, so numbers are sorted in place of their files' names.
void sortByPlace(std::vector<Reference>& references) {
    std::map<std::string_view, std::vector<std::tuple<Span, NameKind, std::size_t>>> byFile;
    for (std::size_t i = 0; i < references.size(); ++i)
        byFile[references[i].file].emplace_back(references[i].span, references[i].kind, i);
    std::vector<Reference> sorted;
    sorted.reserve(references.size());
    for (auto& places : std::views::values(byFile)) {
        std::ranges::stable_sort(places);
        for (const auto& [span, kind, index] : places)
            sorted.push_back(std::move(references[index]));
    }
    references = std::move(sorted);
}

} // namespace

Site siteOf(const SourceFile& file, const Json& value) {
    if (value.kind != Json::Kind::Text)
        return {&file, value.span};
    return {&file, value.span, Span{0, static_cast<std::uint32_t>(value.text.size())}};
}

Site keySiteOf(const SourceFile& file, const Json& member) {
    return {&file, member.keySpan, Span{0, static_cast<std::uint32_t>(member.key.size())}};
}

Site startOf(const SourceFile& file, const Json& object) {
    return {&file, {object.span.begin, object.span.begin + 1}};
}

void refuse(Message message, const Site& site) {
    throw Diagnostic{std::move(message), site.place()};
}

bool Findings::hasRoomIn(const SourceFile* file) const {
    const auto inFile = file ? reported_.find(file->path()) : reported_.end();
    return !ignoresFaults_ && (inFile == reported_.end() || inFile->second.size() < limits::diagnosticsPerFile);
}

void Findings::report(Diagnostic diagnostic) {
    if (ignoresFaults_)
        return;
    auto& inFile = reported_[diagnostic.place.file];
    if (inFile.size() < limits::diagnosticsPerFile && inFile.emplace(diagnostic.place.span, explain(diagnostic)).second)
        diagnostics.push_back(std::move(diagnostic));
}

void Findings::error(Message message, const Site& site) {
    if (hasRoomIn(site.file))
        report({std::move(message), site.place()});
}

void Findings::warn(Message message, const Site& site) {
    report({std::move(message), site.place(), Severity::Warning});
}

bool Findings::attempt(const std::function<void()>& work) {
    if (checkpoint)
        checkpoint();
    try {
        work();
        return true;
    } catch (Diagnostic& diagnostic) {
        report(std::move(diagnostic));
        return false;
    }
}

Message Findings::suggest(Message complaint, std::string_view name, std::span<const std::string_view> known) {
    // An observer reads no complaints.
    if (observer) {
        observer->meetUnknown(name, known);
        return complaint;
    }
    if (const std::string_view usual = usualNameFor(name); !usual.empty() && std::ranges::count(known, usual) > 0)
        return withSuggestion(std::move(complaint), usual, std::span(&usual, 1));
    return ++suggestions_ > mostSuggestions ? complaint : withSuggestion(std::move(complaint), name, known);
}

bool Findings::wantsSuggestion(const Site& site) const {
    return observer || (suggestions_ < mostSuggestions && hasRoomIn(site.file));
}

void Findings::define(NameKind kind, const void* thing, const Mention& mention) {
    add(kind, thing, mention, true);
}

void Findings::refer(NameKind kind, const void* thing, const Mention& mention) {
    add(kind, thing, mention, false);
}

void Findings::refer(NameKind kind, std::span<const Declaration> candidates, const Mention& mention) {
    if (!keepsReferences_ || candidates.empty())
        return;
    for (const Declaration& candidate : candidates)
        join(kind, candidates[0].json, candidate.json);
    refer(kind, candidates[0].json, mention);
}

void Findings::join(NameKind kind, const void* thing, const void* other) {
    if (!keepsReferences_)
        return;
    const int root = rootOf(identityOf(kind, thing));
    const int otherRoot = rootOf(identityOf(kind, other));
    parents_[otherRoot] = root;
}

void Findings::defineField(const RecordField& field, const Mention& mention) {
    fields.insert(&field);
    define(NameKind::Field, &field, mention);
}

void Findings::defineFile(NameKind kind, const Item& item) {
    if (keepsReferences_)
        references_.push_back({kind, item.name, identityOf(kind, &item), true, Reference::Context::File, item.path});
}

void Findings::add(NameKind kind, const void* thing, const Mention& mention, bool defines) {
    if (keepsReferences_)
        references_.push_back({kind, mention.name, identityOf(kind, thing), defines, mention.context,
                               mention.site.file->path(), mention.site.span()});
}

int Findings::identityOf(NameKind kind, const void* thing) {
    const auto [found, isNew] = identities_.emplace(std::pair(kind, thing), static_cast<int>(parents_.size()));
    if (isNew)
        parents_.push_back(found->second);
    return found->second;
}

int Findings::rootOf(int identity) {
    while (parents_[identity] != identity)
        identity = parents_[identity] = parents_[parents_[identity]];
    return identity;
}

std::vector<Reference> Findings::takeReferences() {
    const auto where = [](const Reference& r) { return std::tie(r.file, r.span, r.kind); };
    sortByPlace(references_);
    // One place that was compiled for several kinds means all that it meant for any of them.
    for (std::size_t i = 1; i < references_.size(); ++i) {
        if (where(references_[i - 1]) == where(references_[i]))
            parents_[rootOf(references_[i].identity)] = rootOf(references_[i - 1].identity);
    }
    references_.erase(std::ranges::unique(references_, {}, where).begin(), references_.end());
    for (Reference& reference : references_)
        reference.identity = rootOf(reference.identity);
    return std::move(references_);
}

void Findings::placeTexts(std::size_t first, ShownText::Place place, const Kind* kind, const Json* written) {
    for (ShownText& text : std::span(shownTexts).subspan(first)) {
        if (text.place == ShownText::Place::Unknown)
            std::tie(text.place, text.kind, text.written) = std::tie(place, kind, written);
    }
}

} // namespace footlight
