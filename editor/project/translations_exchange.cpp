#include "editor/project/translations_exchange.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/formats/csv_file.h"
#include "editor/formats/po_file.h"
#include "editor/ui/conversions.h"
#include "engine/base/files.h"
#include "engine/base/strings.h"

#include <QRegularExpression>
#include <unordered_set>

namespace footlight {
namespace {

constexpr std::string_view sourceHeading = "text";

struct Words {
    Q_DECLARE_TR_FUNCTIONS(TranslationsPage)
};

using TextMap = std::unordered_map<std::string, std::string>;

TextMap translationsOf(const Project& project, const std::string& locale) {
    TextMap translations;
    if (const Item* item = project.find(FileKind::Strings, locale)) {
        for (const Json& entry : item->json().items)
            translations[entry.key] = entry.textOr();
    }
    return translations;
}

bool isPo(const std::filesystem::path& file) {
    return foldCase(toText(file.extension())).starts_with(".po");
}

/// The language that a heading such as "de", "pt-BR" or "Deutsch (de)" means; empty if none.
std::string localeOf(const Project& project, std::string_view heading) {
    static const QRegularExpression code(R"((?:^|\()([a-z]{2,3})([-_][a-z0-9_-]+)?\)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (const Item* item = project.find(FileKind::Strings, trimmed(heading)))
        return item->name;
    const QRegularExpressionMatch match = code.match(toQt(trimmed(heading)));
    const QString language = match.captured(1).toLower();
    const std::string name = (language + match.captured(2).replace('-', '_')).toStdString();
    if (const Item* item = project.find(FileKind::Strings, name))
        return item->name;
    // Three letters are more often a word, such as "key" or "row", than a language.
    const QLocale::Language known = QLocale::codeToLanguage(language);
    return known != QLocale::AnyLanguage && QLocale::languageToCode(known) == language ? name : std::string();
}

Result<std::vector<PoFile>> readColumns(const Project& project, const CsvRows& rows) {
    const auto isSourceHeading = [](const std::string& cell) { return foldCase(trimmed(cell)) == sourceHeading; };
    const auto headings = std::ranges::find_if(rows, [&](const auto& row) {
        return std::ranges::any_of(row, isSourceHeading) &&
               std::ranges::any_of(row, [&](const std::string& cell) { return !localeOf(project, cell).empty(); });
    });
    if (headings == rows.end())
        return fail("no row has the headings: 'text' over the game's own words, and a code such as 'de' over each "
                    "language"_msg);
    const std::size_t source = std::ranges::find_if(*headings, isSourceHeading) - headings->begin();
    std::vector<PoFile> languages;
    for (std::size_t column = 0; column < headings->size(); ++column) {
        const std::string locale = localeOf(project, (*headings)[column]);
        if (locale.empty() || column == source)
            continue;
        if (std::ranges::count(languages, locale, &PoFile::language) > 0)
            return fail("two columns are headed '%1'"_msg(locale));
        PoFile& language = languages.emplace_back(PoFile{.language = locale});
        for (auto row = headings + 1; row != rows.end(); ++row) {
            if (std::max(source, column) < row->size() && !trimmed((*row)[source]).empty() && *row != *headings)
                language.entries.push_back({fromTextCell((*row)[source]), fromTextCell((*row)[column])});
        }
    }
    return languages;
}

Result<std::vector<PoFile>> readLanguages(const Project& project, const std::filesystem::path& file,
                                          const std::string& wanted) {
    const Result<Bytes> bytes = readFile(file);
    if (!bytes)
        return fail(bytes.error());
    if (!isPo(file)) {
        auto languages = readCsv(*bytes).and_then([&](const CsvFile& csv) { return readColumns(project, csv.rows); });
        if (languages && !wanted.empty())
            std::erase_if(*languages, [&](const PoFile& each) { return each.language != localeOf(project, wanted); });
        if (languages && languages->empty())
            return fail("no column is headed '%1'"_msg(wanted));
        return languages;
    }
    return readPo(*bytes).and_then([&](PoFile catalogue) -> Result<std::vector<PoFile>> {
        // Poedit saves "de" as "de_DE", which the file's name then settles.
        const std::string byName = localeOf(project, toText(file.stem()));
        const std::string byHeader = localeOf(project, catalogue.language);
        const bool goesByName = byHeader.empty() || (!byName.empty() && byHeader.starts_with(byName + '_') &&
                                                     !project.find(FileKind::Strings, byHeader));
        catalogue.language = !wanted.empty() ? wanted : goesByName ? byName : byHeader;
        if (catalogue.language.empty())
            return fail("it does not say its language; name the file after it, as in de.po"_msg);
        return std::vector{std::move(catalogue)};
    });
}

} // namespace

std::vector<std::string> textsToTranslate(const Compilation& compilation) {
    std::vector<std::string> texts = compilation.texts;
    std::unordered_set<std::string> listed(texts.begin(), texts.end());
    for (const Item& item : compilation.game->project.items(FileKind::Strings)) {
        for (const Json& entry : item.json().items) {
            if (entry.is(Json::Kind::Text) && listed.insert(entry.key).second)
                texts.push_back(entry.key);
        }
    }
    return texts;
}

Result<> exportTranslations(const Compilation& compilation, const std::filesystem::path& file,
                            const std::string& locale) {
    const Project& project = compilation.game->project;
    const std::vector<std::string> texts = textsToTranslate(compilation);
    const std::string extension = foldCase(toText(file.extension()));
    if (extension == ".po" || extension == ".pot") {
        PoFile catalogue{compilation.game->title};
        if (extension == ".po")
            catalogue.language = locale.empty() ? localeOf(project, toText(file.stem())) : locale;
        if (extension == ".po" && catalogue.language.empty())
            return fail("a PO file holds one language; name the file after it, as in de.po"_msg);
        TextMap translations = translationsOf(project, catalogue.language);
        for (const std::string& text : texts) {
            if (!text.empty())
                catalogue.entries.push_back({text, translations[text]});
        }
        return writeFile(file, writePo(catalogue));
    }
    if (extension != ".csv")
        return fail("translations are written as .csv, .po or .pot, which '%1' is not"_msg(toText(file.filename())));
    CsvRows rows{{std::string(sourceHeading)}};
    for (const std::string& text : texts)
        rows.push_back({toTextCell(text)});
    const auto addColumn = [&](const std::string& language) {
        TextMap translations = translationsOf(project, language);
        rows[0].push_back(toTextCell(language));
        for (std::size_t row = 1; const std::string& text : texts)
            rows[row++].push_back(toTextCell(translations[text]));
    };
    if (!locale.empty())
        addColumn(locale);
    for (const Item& item : locale.empty() ? project.items(FileKind::Strings) : std::span<const Item>())
        addColumn(item.name);
    return writeFile(file, writeCsv(rows));
}

Result<ImportedTranslations> importTranslations(Document& document, const std::filesystem::path& file,
                                                const std::string& locale) {
    const Project project = document.project();
    const Result<std::vector<PoFile>> languages = readLanguages(project, file, locale);
    if (!languages)
        return fail(languages.error().in(toText(file)));
    // Spreadsheets may trim the spaces around a cell.
    TextMap known;
    const std::vector<std::string> texts = textsToTranslate(document.compilation());
    for (const std::string& text : texts)
        known[std::string(trimmed(text))] = text;
    for (const std::string& text : texts)
        known[text] = text;

    ImportedTranslations imported;
    Edit edit(document, Words::tr("Import translations"));
    for (const PoFile& language : *languages) {
        const Item* item = project.find(FileKind::Strings, language.language);
        if (const Result<> legal = checkFileName(language.language); !legal)
            return fail(legal.error());
        const std::string path = item ? item->path : pathOf(FileKind::Strings, language.language);
        if (!item)
            edit.writeJson(path, Json::object());
        TextMap translations = translationsOf(project, language.language);
        for (const PoFile::Entry& entry : language.entries) {
            const auto found =
                known.find(known.contains(entry.source) ? entry.source : std::string(trimmed(entry.source)));
            const std::string& text = found == known.end() ? entry.source : found->second;
            if (trimmed(entry.translation).empty() || translations[text] == entry.translation)
                continue;
            if (entry.needsWork) {
                ++imported.needingWork;
                continue;
            }
            edit.set(path, {text}, Json::ofText(translations[text] = entry.translation));
            ++imported.changed;
            imported.unknown += found == known.end() ? 1 : 0;
        }
    }
    return edit.commit().map([&] { return imported; });
}

QString summaryOf(const ImportedTranslations& imported) {
    QString summary = Words::tr("Translations taken in: %1.").arg(imported.changed);
    if (imported.unknown > 0)
        summary += ' ' + Words::tr("Of texts that the game does not have: %1.").arg(imported.unknown);
    if (imported.needingWork > 0)
        summary += ' ' + Words::tr("Left out as needing work: %1.").arg(imported.needingWork);
    return summary;
}

} // namespace footlight
