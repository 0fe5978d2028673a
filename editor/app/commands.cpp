#include "editor/app/commands.h"

#include "editor/app/junit.h"
#include "editor/app/main_window.h"
#include "editor/cues/json_schema.h"
#include "editor/document/document.h"
#include "editor/document/templates.h"
#include "editor/project/translations_exchange.h"
#include "editor/ui/conversions.h"
#include "engine/base/files.h"
#include "engine/project/package.h"
#include "engine/sim/replay.h"
#include "player/headless/loading.h"

#include <QApplication>
#include <iostream>

namespace footlight {
namespace {

Diagnostics failuresOf(const SharedGame& game, const Item& item) {
    const Result<Take> take = readTake(*game, *item.source);
    if (!take)
        return {take.error()};
    Diagnostics failures;
    for (const TakeFailure& failure : checkTake(game, *take))
        failures.push_back(failure.diagnostic);
    return failures;
}

} // namespace

int refuse(const Diagnostics& why) {
    std::cerr << toLines(why);
    return inputAtFault;
}

Json problemToJson(const Diagnostic& problem) {
    Json entry = Json::object();
    entry.set("file", Json::ofText(problem.place.file));
    entry.set("line", Json::ofNumber(problem.place.line));
    entry.set("column", Json::ofNumber(problem.place.column));
    entry.set("severity", Json::ofText(problem.severity == Severity::Error ? "error" : "warning"));
    entry.set("message", Json::ofText(explain(problem)));
    return entry;
}

int runNewCommand(const NewArguments& arguments) {
    if (const Result<> made = createGame(toPath(arguments.folder), arguments.templateName); !made)
        return refuse({made.error()});
    std::cout << "made a game in " << arguments.folder << '\n';
    return 0;
}

int runCheckCommand(const CheckArguments& arguments) {
    Result<GameFiles> files = openGameFiles(toPath(arguments.game));
    const CompileOptions everything{.warnings = true, .takes = true, .decodeAssets = true};
    const Diagnostics problems =
        files ? compile(Project(std::move(*files)), everything).diagnostics : Diagnostics{files.error()};
    if (arguments.json) {
        Json entries = Json::list();
        std::ranges::transform(problems, std::back_inserter(entries.items), problemToJson);
        std::cout << toJsonText(entries) << '\n';
    } else {
        std::cout << (problems.empty() ? "no problems\n" : toLines(problems));
    }
    return hasErrors(problems) ? inputAtFault : 0;
}

int runTranslationsCommand(const TranslationsArguments& arguments) {
    const Result<std::unique_ptr<Document>> opened = Document::open(toPath(arguments.game));
    if (!opened)
        return refuse({opened.error()});
    Document& document = **opened;
    const auto errors = [&] {
        Diagnostics all = document.compilation().diagnostics;
        std::erase_if(all, [](const Diagnostic& problem) { return problem.severity != Severity::Error; });
        return all;
    };
    // The texts of a faulty file would be missed.
    if (!document.isPlayable())
        return refuse(errors());
    if (arguments.importFrom.empty()) {
        const Result<> done =
            exportTranslations(document.compilation(), toPath(arguments.exportTo), arguments.language);
        return done ? 0 : refuse({done.error()});
    }
    const auto imported = importTranslations(document, toPath(arguments.importFrom), arguments.language);
    if (!imported)
        return refuse({imported.error()});
    if (!document.isPlayable()) {
        std::cerr << toLines(errors());
        return refuse({{"these translations would break the game, so none was taken in"_msg, {arguments.importFrom}}});
    }
    if (const Result<> saved = document.save(); !saved)
        return refuse({saved.error()});
    std::cout << summaryOf(*imported).toStdString() << '\n';
    return 0;
}

int runSchemaCommand(const std::string& folder) {
    const Result<> written = writeJsonSchemas(toPath(folder));
    return written ? 0 : refuse({written.error()});
}

int runTestCommand(const TestArguments& arguments) {
    const auto game = loadPlayable(openGameFiles(toPath(arguments.game)), {.takes = true});
    std::vector<TestCase> results;
    if (game) {
        for (const Item& take : (*game)->project.items(FileKind::Take))
            results.push_back({take.name, failuresOf(*game, take)});
    } else {
        results.push_back({"loading the game", game.error()});
    }
    for (const TestCase& result : results)
        std::cout << (result.failures.empty() ? "pass  " : "FAIL  ") << result.name << '\n' << toLines(result.failures);
    const auto failed = std::ranges::count_if(results, [](const TestCase& result) { return !result.failures.empty(); });
    if (results.empty())
        std::cout << "the game has no takes\n";
    else
        std::cout << std::ssize(results) - failed << " passed, " << failed << " failed\n";
    if (const Result<> written = writeJunit(arguments.junit, game ? (*game)->title : arguments.game, results); !written)
        return refuse({written.error()});
    return failed > 0 ? inputAtFault : 0;
}

int runEditor(int& argc, char** argv, const std::string& game) {
    // A slip in a subcommand's name ends here too, and must not need a display to be told so.
    if (std::error_code unknown; !game.empty() && !std::filesystem::exists(toPath(game), unknown))
        return refuse({{"there is no game or subcommand '%1'; see 'footlight --help'"_msg(game)}});
    const QApplication application(argc, argv);
    MainWindow window;
    window.start(toPath(game));
    return QApplication::exec();
}

} // namespace footlight
