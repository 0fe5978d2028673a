#pragma once

#include <string>

/// Each of these prints what it finds and gives the exit status.
namespace footlight {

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

int runSchemaCommand(const std::string& folder);

/// Opens the editor's window, with a game in it unless `game` is empty, and returns when it is closed.
int runEditor(int& argc, char** argv, const std::string& game);

} // namespace footlight
