#pragma once

#include "engine/base/files.h"
#include "engine/cues/compile.h"

namespace footlight::test {

/// One of the small games of games.json, which holds each game's files by path, and its goal.
struct RehearsedGame {
    RehearsedGame(const std::filesystem::path& checkout, std::string_view name) {
        const Json all = *parseJson(asText(*readFile(checkout / "tests/engine/rehearsal/games.json")));
        goal = all[name]["goal"].text;
        for (const Json& file : all[name].items) {
            if (file.key != "goal")
                texts[file.key] = toJsonText(file);
        }
    }

    SharedGame compiled() const {
        GameFiles files;
        for (const auto& [path, text] : texts)
            files[path] = fileInMemory(share(text));
        const Compilation compilation = compile(Project(files));
        if (!compilation.playable)
            throw std::runtime_error(toText(compilation.diagnostics[0]));
        return compilation.game;
    }

    std::string goal;
    std::map<std::string, std::string> texts;
};

} // namespace footlight::test
