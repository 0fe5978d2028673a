#pragma once

#include "engine/project/json.h"

/// Each of these prints what it finds and gives the exit status.
namespace footlight {

inline constexpr int inputAtFault = 1;
/// Prints why, and gives that status.
int refuse(const Diagnostics& why);
/// As `--json` prints it.
Json problemToJson(const Diagnostic& problem);

struct NewArguments {
    std::string folder{};
    std::string templateName = "empty";
};
int runNewCommand(const NewArguments& arguments);

struct CheckArguments {
    std::string game{};
    bool json = false;
};
int runCheckCommand(const CheckArguments& arguments);

struct TestArguments {
    std::string game{};
    std::string junit{};
};
int runTestCommand(const TestArguments& arguments);

struct TranslationsArguments {
    std::string game{};
    std::string exportTo{};
    std::string importFrom{};
    std::string language{};
};
int runTranslationsCommand(const TranslationsArguments& arguments);

struct RehearseArguments {
    std::string game{};
    std::string until{};
    std::string after{};
    std::optional<double> seconds{};
    long long ticks = 0;
    std::uint64_t seed = 1;
    int cores = 0;
    bool isThorough = false;
    std::string output{};
    bool json = false;
    std::string junit{};
};
int runRehearseCommand(const RehearseArguments& arguments);

int runSchemaCommand(const std::string& folder);

/// Opens the editor's window, with a game in it unless `game` is empty, and returns when it is closed.
int runEditor(int& argc, char** argv, const std::string& game);

} // namespace footlight
