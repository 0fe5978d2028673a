#pragma once

#include "engine/cues/compile.h"

#include <QString>
#include <filesystem>

/// A game's translations, on their way to translators and back: as CSV for a spreadsheet, or as PO for Poedit.
namespace footlight {

class Document;

/// Every text that the game shows, and then those that only some language has.
std::vector<std::string> textsToTranslate(const Compilation& compilation);

/// The file's extension says the format. A CSV file has every language, unless one is named. A PO file has one, which
/// the game need not have yet, and a .pot file none.
Result<> exportTranslations(const Compilation& compilation, const std::filesystem::path& file,
                            const std::string& locale = {});

struct ImportedTranslations {
    int changed = 0;
    int needingWork = 0; ///< These were left out, since the translator has marked them as unsure.
    int unknown = 0;     ///< Of the changed: those whose text the game does not have.
};

/// As one step. It adds languages that are new, and never empties a translation.
Result<ImportedTranslations> importTranslations(Document& document, const std::filesystem::path& file,
                                                const std::string& locale = {});
/// A sentence or three, in the user's language.
QString summaryOf(const ImportedTranslations& imported);

} // namespace footlight
