#include "editor/stage/edits/group_names.h"

#include "editor/document/document.h"
#include "editor/document/rename.h"
#include "engine/cues/syntax.h"
#include "engine/cues/tokens.h"

namespace footlight {
namespace {

/// By file, and from its end to its start, so that each leaves the spans of the next as they are.
using Splices = std::map<std::string, std::map<Span, std::string, std::greater<>>>;

/// The places in code where the thing that is defined by this name is used. If it has namesakes that some use may mean
/// too, only those of the staged file.
std::vector<const Reference*> usesInCode(const SceneLayout& layout, const Compilation& compilation,
                                         const std::string& file, const Json& name) {
    std::vector<const Reference*> uses;
    const std::optional<Reference> thing = referenceAt(compilation, file, name.span.begin + 1);
    std::set<std::pair<std::string_view, Span>> definitions;
    for (const Reference& reference : compilation.references) {
        if (!thing || reference.identity != thing->identity)
            continue;
        if (reference.defines)
            definitions.emplace(reference.file, reference.span);
        else if (reference.context == Reference::Context::Identifier)
            uses.push_back(&reference);
    }
    if (definitions.size() > 1)
        std::erase_if(uses, [&](const Reference* use) { return use->file != layout.file(); });
    return uses;
}

std::string memberOf(const std::string& holder, const std::string& name) {
    return holder + '.' + name;
}

void writeSplices(Edit& edit, const Splices& splices) {
    for (const auto& [file, texts] : splices) {
        for (const auto& [span, text] : texts)
            edit.splice(file, span, text);
    }
}

std::string withOwnerNamed(const std::string& code, CodeKind kind, std::string_view owner,
                           const std::map<std::string, std::string>& names) {
    const std::vector<Token> tokens = tokenize(code, kind);
    const auto word = [&](std::size_t index) {
        return std::string(index < tokens.size() ? tokens[index].in(code) : "");
    };
    std::string result;
    std::uint32_t copied = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (!tokens[i].isWord() || word(i) != describe(Property::Parent).field.key || (i > 0 && word(i - 1) == "."))
            continue;
        const bool namesSibling = word(i + 1) == "." && names.contains(word(i + 2));
        result.append(code, copied, tokens[i].span.begin - copied).append(namesSibling ? names.at(word(i + 2)) : owner);
        copied = tokens[namesSibling ? i + 2 : i].span.end;
    }
    return result.append(code, copied);
}

void changeCode(Json& value, const Schema* declared,
                const std::function<std::string(const std::string&, CodeKind)>& change) {
    const Schema* schema = declared ? declared->resolve(value) : nullptr;
    if (!schema || value.items.row())
        return;
    if (const CodeKind kind = codeKindOf(schema);
        value.is(Json::Kind::Text) && kind != CodeKind::None && kind != CodeKind::Trigger)
        value.text = change(value.text, kind);
    for (Json& item : value.items) {
        const Field* field = schema->field(item.key);
        // The parts of a part keep their parent.
        if (item.key != PlayerView::partsKey)
            changeCode(item, field ? field->schema : schema->item, change);
    }
}

} // namespace

Project followGrouping(Edit& edit, const SceneLayout& layout, const Compilation& compilation, std::size_t owner,
                       const PartNames& names) {
    const auto jsonOf = [&](std::size_t player) -> const Json& { return layout.json({ObjectKind::Player, player}); };
    const auto liesIn = [&](const Reference& use, std::size_t player) {
        return use.file == layout.file() && jsonOf(player).span.contains(use.span.begin);
    };
    // Empty outside of the new parts.
    const auto wayToOwner = [&](const Reference& use) {
        std::string way;
        if (std::ranges::none_of(names, [&](const auto& part) { return liesIn(use, part.first); }))
            return way;
        way = "parent";
        for (std::size_t depth = playerOnPath(layout.item().kind, pathAt(layout.item().json(), use.span.begin)).size();
             depth > 2; depth -= 2)
            way += ".parent";
        return way;
    };
    const std::string ownerName(PlayerView(jsonOf(owner)).name());
    Splices splices;
    for (const auto& [player, name] : names) {
        for (const Reference* use : usesInCode(layout, compilation, layout.file(), jsonOf(player)["name"])) {
            const std::string way = wayToOwner(*use);
            // Among a role's parts, `parent.` is there already.
            if (!way.empty())
                splices[use->file][use->span] = layout.isRole() ? name : memberOf(way, name);
            else if (liesIn(*use, owner) && !layout.isRole())
                splices[use->file][use->span] = name;
            else if (isIdentifier(ownerName))
                splices[use->file][use->span] = memberOf(ownerName, name);
        }
    }
    // The role must serve for other players than this one too.
    for (const Reference* use : usesInCode(layout, compilation, layout.file(), jsonOf(owner)["name"])) {
        if (const std::string way = wayToOwner(*use); !way.empty() && !layout.isRole())
            splices[use->file][use->span] = way;
    }
    writeSplices(edit, splices);
    GameFiles changed;
    for (const auto& [file, texts] : splices)
        changed[file] = fileInMemory(share(std::string(edit.text(file))));
    return edit.document().project().with(changed);
}

void followUngrouping(Edit& edit, const SceneLayout& layout, const Compilation& compilation, std::size_t owner,
                      const std::map<std::string, std::string>& names) {
    const Sourced parts = layout.values(owner).value(PlayerView::partsKey);
    const std::string prefix = std::string(layout.name({ObjectKind::Player, owner})) + '.';
    const std::string& holder = parts.file ? parts.file->path() : layout.file();
    // Elsewhere, that name may be of a player in another scene, which keeps its parts.
    const bool isOnlyOne = std::ranges::count_if(compilation.references, [&](const Reference& other) {
                               return other.defines && other.kind == NameKind::Player && other.name + '.' == prefix;
                           }) == 1;
    Splices splices;
    for (const Json& part : parts->items) {
        const std::optional<Reference> thing = referenceAt(compilation, holder, part["name"].span.begin + 1);
        for (const Reference& use : compilation.references) {
            if (!thing || use.identity != thing->identity || use.context != Reference::Context::Identifier ||
                (use.file != layout.file() && !isOnlyOne))
                continue;
            const std::string_view before = layout.project().source(use.file)->text().substr(0, use.span.begin);
            const auto begin = static_cast<std::uint32_t>(before.size() - prefix.size());
            // It must not be the end of a longer name.
            if (before.ends_with(prefix) && wordLength(before.substr(begin - 1)) == 0)
                splices[use.file][{begin, use.span.end}] = names.at(use.name);
        }
    }
    writeSplices(edit, splices);
}

void nameFormerOwner(Json& player, std::string_view owner, const std::map<std::string, std::string>& names) {
    if (isIdentifier(owner))
        changeCode(player, &objectSchema("part"),
                   [&](const std::string& code, CodeKind kind) { return withOwnerNamed(code, kind, owner, names); });
}

} // namespace footlight
