#pragma once

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/import/maps/map_imports.h"
#include "engine/draw/draw.h"
#include "tests/editor/import/specimens.h"
#include "tests/support/games.h"

namespace footlight::test {

/// An empty game, and beside it a project for maps. Its tiles.png has four tiles of 2 by 2: red, green, blue, and one
/// that is red at its top left and green at its top right.
struct MapDesk {
    MapDesk() { putPicture("tiles.png", "11223312/11223300"); }

    std::filesystem::path put(const std::string& name, const QString& text) const {
        return put(name, text.toStdString());
    }
    std::filesystem::path put(const std::string& name, const char* text) const { return put(name, std::string(text)); }
    std::filesystem::path put(const std::string& name, const std::string& bytes) const {
        std::filesystem::path path = disk.beside("project/maps/" + name).lexically_normal();
        std::filesystem::create_directories(path.parent_path());
        valueOf(writeFile(path, asBytes(bytes)));
        return path;
    }
    /// Index 0 is clear.
    void putPicture(const std::string& name, std::string_view rows) const {
        const Image image = specimen::picture(rows, {{0, 0, 0, 0}, specimen::red, specimen::green, specimen::blue});
        put(name, std::string(asText(valueOf(encodeImage(image, ImageFormat::Png)))));
    }

    /// Gives what is said of it. Importing as a scene that came from a map refreshes that.
    QString import(const std::filesystem::path& path, const std::string& name = "level") const {
        const importing::SharedOutsideFile file = valueOf(importing::readOutsideFile(path));
        const importing::MapPlan plan = valueOf(planMap(*file->map(), path, name, importing::destinationIn(*document)));
        Edit edit(*document, "Import");
        plan.apply(edit);
        valueOf(edit.commit());
        if (!document->isPlayable())
            throw std::runtime_error(toText(
                *std::ranges::find(document->compilation().diagnostics, Severity::Error, &Diagnostic::severity)));
        const QStringList notes = importing::linesOf(file->map()->notes) + importing::linesOf(plan.merging.notes);
        return notes.join('\n') + importing::overwritingQuestion(plan.merging);
    }
    static QString faultIn(const std::filesystem::path& path) { return errorOf(importing::readOutsideFile(path)); }

    void set(const std::string& file, const JsonPath& path, std::string_view json) const {
        Edit edit(*document, "Set");
        edit.set(file, path, json.empty() ? Json() : valueOf(parseJson(json)));
        valueOf(edit.commit());
    }

    /// Without what the editor remembers.
    QString at(const JsonPath& path, const std::string& file = "scenes/level.json") const {
        Json value = valueAt(document->json(file), path);
        std::erase_if(value.items.values(), [](const Json& member) { return member.key == "editor"; });
        return value ? QString::fromStdString(toJsonText(value)) : QString();
    }
    QString names(const char* list = "players") const {
        QStringList all;
        for (const Json& part : document->json("scenes/level.json")[list].items)
            all << QString::fromStdString(part["name"].text);
        return all.join(' ');
    }
    /// Black is a dot.
    QString looks(const std::string& scene = "level") const {
        const SceneId id = SceneId::at(document->project().find(FileKind::Scene, scene)->index);
        Frame frame(document->game()->scenes[id.index()].size);
        drawScene(World::staged(document->game(), id), {}, frame);
        return specimen::looks(keyed(frame.toImage(), Color()));
    }

    GameOnDisk disk{{{"game.json", R"({"format": 1, "start": "a", "size": [16, 12]})"}, {"scenes/a.json", "{}"}}};
    std::unique_ptr<Document> document = valueOf(Document::open(disk.path()));
};

inline constexpr const char* fourTiles =
    R"(<tileset firstgid="1" name="tiles" tilewidth="2" tileheight="2"><image source="tiles.png"/></tileset>)";

/// A map of two cells in a row.
inline QString tmx(const QString& content, const QString& tileSets = fourTiles, const QString& attributes = {}) {
    return R"(<map orientation="orthogonal" width="2" height="1" tilewidth="2" tileheight="2" )" + attributes + '>' +
           tileSets + content + "</map>";
}

inline QString csvLayer(const QString& cells, const QString& attributes = R"(id="1" name="floor")") {
    return R"(<layer width="2" height="1" )" + attributes + R"(><data encoding="csv">)" + cells + "</data></layer>";
}

inline QString objectLayer(const QString& objects) {
    return R"(<objectgroup id="9" name="things" draworder="index">)" + objects + "</objectgroup>";
}

} // namespace footlight::test
