#include "tests/editor/cues/machines.h"

#include "engine/audio/wav.h"
#include "engine/image/image_file.h"
#include "engine/image/pixels.h"
#include "tests/support/test.h"

#include <random>

namespace footlight::test {
namespace {

class Inventor {
public:
    Inventor(std::uint64_t seed, int states, int reach) : random_(seed), count_(states), reach_(reach) {}

    Json role() {
        Json role = valueOf(parseJson(R"({"sprite": "dino", "vars": {"jumps": 0, "bag": {"list": "text"}}})"));
        Json machine = Json::object();
        fill(machine, count_, 0);
        role.set("machine", std::move(machine));
        return role;
    }

private:
    int below(int limit) { return static_cast<int>(random_() % limit); }
    const char* pick(std::initializer_list<const char*> options) {
        return options.begin()[below(static_cast<int>(options.size()))];
    }
    static std::string nameOf(int state) {
        return std::array{"state ", "s", "état \"", "l'été "}[state % 4] + std::to_string(state);
    }

    Json actions(bool timed, int depth = 0) {
        Json list = Json::list();
        for (int count = 1 + below(3); count > 0; --count) {
            if (depth < 2 && below(6) == 0) {
                const bool isIf = below(2) == 0;
                Json block = Json::object();
                block.set(isIf ? "if" : "repeat", isIf ? Json::ofText("jumps > 1") : Json::ofNumber(2));
                block.set(isIf ? "then" : "do", actions(timed, depth + 1));
                list.items.push_back(std::move(block));
            } else if (timed && below(2) == 0) {
                list.items.push_back(Json::ofText(pick({"wait(0.5s)", "tween('x', 200, 1s,'out')", "say('It\\'s {x}!')",
                                                        "walk_to(1, 2, 3)", "choose('a', 'b', '')"})));
            } else {
                list.items.push_back(
                    Json::ofText(pick({"jumps+=1", "animation = 'run'", "play('thud', 0.5)", "x = clamp( x, 0, 9 )",
                                       "frame = 1", "bag.add('key')", "visible = not visible", "self.to_front()",
                                       "color = '#ff8800'", "log('x is {x}')", "align = 'left'"})));
            }
        }
        return list;
    }

    Json cue(int source) {
        Json cue = Json::object();
        cue.set("on", Json::ofText(pick({"press jump", "release space", "after 1.5s", "every jumps + 2", "hit wall",
                                         "animation_end", "click"})));
        if (below(3) == 0)
            cue.set("if", Json::ofText(pick({"on_floor", "vy >= 0 and jumps < 2 or held('duck') and not on_floor"})));
        if (below(3) == 0)
            cue.set("do", actions(false));
        if (below(5) > 0)
            cue.set("to", Json::ofText(nameOf(std::clamp(source + below(2 * reach_ + 1) - reach_, 0, count_ - 1))));
        return cue;
    }

    /// Gives it `room` descendants.
    void fill(Json& state, int room, int depth) {
        const int self = made_ - 1;
        for (const char* key : {"enter", "update", "leave", "steps"})
            if (below(5) == 0)
                state.set(key, actions(key == std::string_view("steps")));
        if (below(8) == 0)
            state.set("note", Json::ofText("Two\nlines, <b>plain</b>"));
        Json cues = Json::list();
        for (int count = below(4); count > 0; --count)
            cues.items.push_back(cue(self));
        if (!cues.items.empty())
            state.set("cues", std::move(cues));
        const bool isParallel = room > 1 && depth > 0 && below(4) == 0;
        if (isParallel)
            state.set("parallel", Json::ofBoolean(true));
        Json states = Json::list();
        while (room-- > 0) {
            Json& child = states.items.emplace_back(Json::object());
            child.set("name", Json::ofText(nameOf(made_++)));
            const int inner = depth < 3 && below(4) == 0 ? below(std::min(room, 12) + 1) : 0;
            room -= inner;
            if (inner == 0 && states.items.size() > 1 && depth > 0 && !isParallel && below(8) == 0)
                below(2) == 0 ? child.set("history", Json::ofText(pick({"shallow", "deep"})))
                              : child.set("final", Json::ofBoolean(true));
            else
                fill(child, inner, depth + 1);
        }
        if (!states.items.empty())
            state.set("states", std::move(states));
    }

    std::mt19937_64 random_;
    int count_;
    int reach_;
    int made_ = 0;
};

} // namespace

GameFiles gameWithRole(std::string_view role) {
    const auto text = [](std::string_view content) { return fileInMemory(share(content)); };
    return {
        {"game.json",
         text(
             R"({"format": 1, "start": "track", "vars": {"score": 0}, "inputs": {"jump": ["space"], "duck": ["down"]}})")},
        {"scenes/track.json",
         text(R"({"players": [{"name": "hero", "role": "hero", "x": 40, "y": 84}], "walls": [[0, 100, 320, 20]]})")},
        {heroFile, text(role)},
        {"sprites/dino.png", fileInMemory(share(valueOf(encodeImage(blankImage({64, 16}), ImageFormat::Png))))},
        {"sprites/dino.json", text(R"({"frame_size": [16, 16], "animations": {
            "run": {"frames": [0, 1]}, "duck": {"frames": [2], "box": [0, 8, 16, 8]}, "leap": {"frames": [3]}}})")},
        {"sounds/thud.wav", fileInMemory(share(wav::encode({8000, 1, {0, 900, -900, 0}})))},
    };
}

Json randomRole(std::uint64_t seed, int states, int cuesReach) {
    return Inventor(seed, states, cuesReach).role();
}

} // namespace footlight::test
