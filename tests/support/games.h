#pragma once

#include "engine/base/files.h"
#include "engine/project/game_files.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace footlight::test {

/// Each file's bytes by its path.
using Texts = std::map<std::string, std::string>;

inline GameFiles filesOf(const Texts& texts) {
    GameFiles files;
    for (const auto& [path, text] : texts)
        files[path] = fileInMemory(share(text));
    return files;
}

inline Texts textsOf(const GameFiles& files) {
    Texts texts;
    for (const auto& [path, file] : files)
        texts[path] = asText(*valueOf(file->read()));
    return texts;
}

inline std::string textAt(const std::filesystem::path& file) {
    return std::string(asText(valueOf(readFile(file))));
}

/// A game's folder, with a name that is hard on paths, and room beside it.
class GameOnDisk {
public:
    explicit GameOnDisk(const Texts& texts) {
        for (const auto& [file, text] : texts)
            write(file, text);
    }

    std::filesystem::path beside(std::string_view name) const {
        return toPath(home_.path().toStdString()) / toPath(name);
    }
    std::filesystem::path path() const { return beside("Моя игра [1] 'é' 遊戲"); }
    Texts texts() const { return textsOf(valueOf(openFolder(path()))); }

    void write(const std::string& file, std::string_view text) const {
        std::filesystem::create_directories((path() / toPath(file)).parent_path());
        valueOf(writeFile(path() / toPath(file), asBytes(text)));
    }

private:
    QTemporaryDir home_;
};

} // namespace footlight::test
