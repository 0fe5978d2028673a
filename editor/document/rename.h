#pragma once

#include "editor/document/edit.h"
#include "engine/cues/compile.h"

namespace footlight {

// A thing is given by any one of the compilation's references to it.

/// The name that is written at an offset of a file.
std::optional<Reference> referenceAt(const Compilation& compilation, std::string_view file, std::uint32_t offset);
/// The thing that a JSON value names or, for a member of `vars`, `inputs` or `animations`, that its key does.
std::optional<Reference> referenceAt(const Compilation& compilation, std::string_view file, const JsonPath& path);
std::optional<Reference> referenceTo(const Compilation& compilation, const Item& item);

/// Where a thing is used, by file and line. Its definitions are left out.
std::vector<Place> findUses(const Compilation& compilation, const Reference& thing);
std::vector<Place> findUses(const Compilation& compilation, const Item& item);

/// Is given the text that play may take for the old name, such as `'walk_' + way`, which a rename cannot follow. Unless
/// it gives true, nothing is changed.
using RenameConsent = std::function<bool(const std::vector<Place>& doubts)>;

/// Renames a thing and every use of it, as one step. It is refused, with the reason, if the name is taken, cannot
/// stand where the old one does, or would change what any other name means.
Result<> renameEverywhere(Document& document, const Reference& thing, std::string_view name,
                          const RenameConsent& consent = {});
Result<> renameEverywhere(Document& document, const Item& item, std::string_view name,
                          const RenameConsent& consent = {});

/// Makes everything that names a missing file name another. `missing` is as the uses spell it.
Result<> relink(Document& document, NameKind kind, std::string_view missing, std::string_view name);

struct Respelling {
    const Reference* reference;
    std::string name;
};

/// Part of a file's text with other names in place of some references, which must lie in it. `start` is the part's
/// offset in the file. It fails if a name cannot stand where its reference does.
Result<std::string> respell(std::string_view text, std::uint32_t start, std::vector<Respelling> names);

} // namespace footlight
