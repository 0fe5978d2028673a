#include "editor/app/command_line.h"

#include "editor/app/commands.h"
#include "editor/export/export_command.h"
#include "editor/export/target.h"
#include "editor/import/convert.h"
#include "editor/import/import_command.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

namespace footlight {
namespace {

constexpr int wrongUsage = 2;
constexpr const char* gameHelp = "The game's folder, its game.json, or a package";

/// Each adds its subcommand, and gives what runs it.
using Command = std::function<int()>;

Command addNew(CLI::App& command) {
    auto given = std::make_shared<NewArguments>();
    command.add_option("DIR", given->folder, "A folder that is new or holds no game")->required();
    command
        .add_option(
            "--template", given->templateName,
            "The sample to start from, or starters/ and one of platformer, top_down, point_and_click and cartoon")
        ->capture_default_str();
    return [given] { return runNewCommand(*given); };
}

Command addCheck(CLI::App& command) {
    auto given = std::make_shared<CheckArguments>();
    command.add_option("GAME", given->game, gameHelp)->required();
    command.add_flag("--json", given->json, "Print a JSON list, for other programs");
    return [given] { return runCheckCommand(*given); };
}

Command addTest(CLI::App& command) {
    auto given = std::make_shared<TestArguments>();
    command.add_option("GAME", given->game, gameHelp)->required();
    command.add_option("--junit", given->junit, "Also write the results as JUnit XML")->type_name("FILE");
    return [given] { return runTestCommand(*given); };
}

Command addTranslations(CLI::App& command) {
    auto given = std::make_shared<TranslationsArguments>();
    command.add_option("GAME", given->game, "The game's folder, or its game.json")->required();
    CLI::App* way = command.add_option_group("Direction")->require_option(1);
    way->add_option("--export", given->exportTo, "Write a .csv, .po or .pot file")->type_name("FILE");
    way->add_option("--import", given->importFrom, "Take in a CSV or PO file")->type_name("FILE");
    command.add_option("--language", given->language, "Only this language, such as de")->type_name("CODE");
    return [given] { return runTranslationsCommand(*given); };
}

Command addRehearse(CLI::App& command) {
    auto given = std::make_shared<RehearseArguments>();
    command.add_option("GAME", given->game, gameHelp)->required();
    command.add_option("--until", given->until, "Look for a way to make this hold")->type_name("EXPRESSION");
    command.add_option("--after", given->after, "Begin where this take ends")->type_name("TAKE");
    command.add_flag("--thorough", given->isThorough, "Go on after the answer, to find more faults and dead ends");
    command.add_option("--seconds", given->seconds, "Give up after this long; without --ticks, 30")
        ->check(CLI::PositiveNumber);
    command.add_option("--ticks", given->ticks, "Give up after playing this many, which repeats exactly")
        ->check(CLI::PositiveNumber);
    command.add_option("--seed", given->seed, "Each seed searches in its own way")->capture_default_str();
    command.add_option("--cores", given->cores, "How many to use; without it, all")->check(CLI::PositiveNumber);
    command.add_option("-o,--output", given->output, "Write a take that leads to what it found")->type_name("TAKE");
    command.add_flag("--json", given->json, "Print JSON, for other programs");
    command.add_option("--junit", given->junit, "Also write the results as JUnit XML")->type_name("FILE");
    return [given] { return runRehearseCommand(*given); };
}

Command addSchema(CLI::App& command) {
    auto folder = std::make_shared<std::string>();
    command.add_option("DIR", *folder, "The folder to write them to")->required();
    return [folder] { return runSchemaCommand(*folder); };
}

Command addImport(CLI::App& command) {
    auto given = std::make_shared<ImportArguments>();
    command.add_option("GAME", given->game, "The game's folder, or its game.json")->required();
    command.add_option("FILE", given->files, "Pictures, palettes, sounds, fonts, maps, or folders of them")->required();
    return [given] { return runImportCommand(*given); };
}

Command addConvert(CLI::App& command) {
    auto given = std::make_shared<ConvertArguments>();
    command.add_option("IN", given->input, "A picture, a palette or a sound")->required();
    command.add_option("OUT", given->output, "The file to write; its extension says the format")->required();
    return [given] { return runConvertCommand(*given); };
}

Command addExport(CLI::App& command) {
    auto given = std::make_shared<ExportArguments>();
    std::vector<std::string> targets;
    for (const ExportTargetInfo& target : exportTargets())
        targets.emplace_back(target.key);
    command.add_option("GAME", given->game, gameHelp)->required();
    command.add_option("--target", given->target, "What to make")->required()->check(CLI::IsMember(targets));
    command.add_option("-o,--output", given->output, "The file or folder to write")->required();
    command.add_option("--take", given->take, "For a GIF or video: the take to film");
    command
        .add_option("--seconds", given->seconds, "For a GIF or video without a take: how long the game plays by itself")
        ->check(CLI::Range(1, longestGifSeconds));
    command.add_option("--scale", given->scale, "For a GIF or video: how many times to enlarge it")
        ->check(CLI::Range(1, 16));
    return [given] { return runExportCommand(*given); };
}

} // namespace

int runCommandLine(int argc, char** argv) {
    QCoreApplication::setOrganizationName("footlight");
    QCoreApplication::setApplicationName("footlight");
    QCoreApplication::setApplicationVersion(VERSION);

    CLI::App program("Footlight is a studio for 2D pixel-art games. Without a subcommand, it opens the editor.",
                     "footlight");
    program.set_version_flag("--version", "footlight " VERSION);
    program.allow_windows_style_options(false); // A path may begin with a slash.
    program.require_subcommand(0, 1);
    std::string game;
    program.add_option("GAME", game, gameHelp);

    std::map<const CLI::App*, Command> commands;
    const auto add = [&](const char* name, const char* help, Command (*describe)(CLI::App&)) {
        CLI::App* command = program.add_subcommand(name, help);
        commands[command] = describe(*command);
    };
    add("new", "Make a game", addNew);
    add("check", "Print every error and warning", addCheck);
    add("test", "Replay every take and check what it expects", addTest);
    add("rehearse", "Play a game by itself, to find a way to a goal, faults and holes", addRehearse);
    add("import", "Bring files into a game, such as pictures, sounds and maps of Tiled or LDtk", addImport);
    add("convert", "Convert a picture, a palette or a sound", addConvert);
    add("export", "Make a program, a web page, a package, a GIF or a video", addExport);
    add("translations", "Send a game's texts to translators, or take in their work", addTranslations);
    add("schema", "Write JSON Schemas of the game's files, for text editors", addSchema);

    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? 0 : wrongUsage;
    }
    int argumentsForQt = 1;
    if (program.get_subcommands().empty())
        return runEditor(argumentsForQt, argv, game);
    const QCoreApplication application(argumentsForQt, argv);
    return commands[program.get_subcommands().front()]();
}

} // namespace footlight
