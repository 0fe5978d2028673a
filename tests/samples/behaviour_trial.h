#pragma once

#include "engine/image/pixels.h"
#include "engine/sim/replay.h"
#include "tests/samples/sample_files.h"
#include "tests/support/games.h"

namespace footlight::test {

/// The empty template, with stock behaviours on a player that is ten pixels square.
class Trial {
public:
    /// `behaviour` may be several, as `a", "b`. `player` holds more of the player's keys, `scene` more of the scene's,
    /// and `others` more players.
    Trial(const std::string& behaviour, const std::string& player, const std::string& scene = R"("walls": [])",
          const std::string& others = {}, const Texts& files = {})
        : world_(gameOf(files, "{" + scene + R"(, "players": [{"name": "p", "sprite": "block", "behaviours": [")" +
                                   behaviour + "\"], " + player + "}" + (others.empty() ? "" : ", ") + others + "]}")) {
    }

    void play(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            world_.step(std::exchange(input_, {}));
            if (world_.fault())
                throw std::runtime_error(toText(*world_.fault()));
        }
    }
    /// The least and the greatest value of a property over the next ticks.
    std::pair<double, double> rangeOf(Property property, int ticks) {
        std::pair range{get(property), get(property)};
        for (int i = 0; i < ticks; ++i) {
            play(1);
            range = {std::min(range.first, get(property)), std::max(range.second, get(property))};
        }
        return range;
    }
    void press(Key key) { input_.push_back({InputEvent::Kind::Press, key}); }
    void release(Key key) { input_.push_back({InputEvent::Kind::Release, key}); }
    void click(Point at) { input_.push_back({InputEvent::Kind::Click, Key::None, at}); }

    QString value(std::string_view code) const {
        return QString::fromStdString(toJsonText(valueOf(evaluate(world_, code))));
    }
    QString values(std::initializer_list<std::string_view> codes) const {
        QStringList all;
        for (const std::string_view code : codes)
            all << value(code);
        return '[' + all.join(", ") + ']';
    }
    bool exists() const { return static_cast<bool>(world_.find("p")); }
    double get(Property property, std::string_view name = "p") const {
        return world_.number(world_.find(name), property);
    }
    /// The corner of its box, which unlike x means the same when it is mirrored.
    QPointF place() const { return {get(Property::Left), get(Property::Top)}; }

private:
    static SharedGame gameOf(Texts texts, const std::string& scene) {
        Json settings = valueOf(parseJson(textAt(samplesFolder() / "empty/game.json")));
        Json inputs = settings["inputs"];
        texts["scenes/main.json"] = scene;
        std::string all;
        for (const auto& [path, text] : texts)
            all += text;
        for (const auto& entry : std::filesystem::directory_iterator(samplesFolder() / "behaviours")) {
            if (all.find('"' + entry.path().stem().string() + '"') == std::string::npos)
                continue;
            const std::string& text = texts["behaviours/" + entry.path().filename().string()] = textAt(entry.path());
            const Json needs = valueOf(parseJson(text))["editor"];
            for (const Json& input : needs["inputs"].items)
                inputs.set(input.key, input);
            if (needs["game_vars"])
                settings.set("vars", needs["game_vars"]);
        }
        texts["game.json"] = toJsonText(settings.set("inputs", inputs));
        texts["sprites/block.png"] = asText(valueOf(encodeImage(blankImage({10, 10}), ImageFormat::Png)));
        if (texts.contains("sprites/mime.json"))
            texts["sprites/mime.png"] = texts["sprites/block.png"];
        return compileClean(Project(filesOf(texts)));
    }

    World world_;
    std::vector<InputEvent> input_;
};

} // namespace footlight::test
