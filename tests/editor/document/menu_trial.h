#pragma once

#include "editor/document/document.h"
#include "editor/document/ready_made.h"
#include "engine/sim/replay.h"
#include "tests/samples/sample_files.h"
#include "tests/support/games.h"

namespace footlight::test {

inline void addFromLibrary(Document& document, FileKind kind, std::string_view name) {
    const Project library = stockLibrary(samplesFolder());
    Edit edit(document, "Add");
    addReadyMade(edit, library, *library.find(kind, name));
    valueOf(edit.commit());
}

/// Works a game's menus as a person would, with one kind of device.
class MenuTrial {
public:
    enum class Means { Keys, Pad, Pointer };

    MenuTrial(const SharedGame& game, Means device, const StartOptions& options = {})
        : world(game, options), device_(device) {
        wait();
    }

    World world;

    void wait(int ticks = 2) {
        for (int i = 0; i < ticks; ++i)
            step({});
    }
    void step(const std::vector<InputEvent>& input) {
        world.step(input);
        log.insert(log.end(), world.report().log.begin(), world.report().log.end());
        if (world.fault())
            throw std::runtime_error(toText(*world.fault()));
    }
    /// The second is for the gamepad, if it differs by more than its prefix.
    void press(const std::string& key, const std::string& onPad = {}) {
        const Key pressed = findKey(device_ != Means::Pad ? key : onPad.empty() ? "pad1." + key : onPad).value();
        step({{.key = pressed}});
        step({{InputEvent::Kind::Release, pressed}});
        wait();
    }
    /// A share of the way across a player.
    Point pointOf(std::string_view name, double share = 0.5) const {
        const Rect bounds = world.pictureBounds(player(name));
        return Point{bounds.x + static_cast<int>(bounds.width * share), bounds.y + bounds.height / 2} -
               world.viewCorner(player(name));
    }
    void drag(Point from, Point to) {
        step({{.kind = InputEvent::Kind::Click, .position = from}});
        step({{.kind = InputEvent::Kind::Pointer, .position = to}});
        step({{.kind = InputEvent::Kind::Lift, .position = to}});
        wait();
    }
    void tap(Point point) { drag(point, point); }
    /// By the directions alone.
    void reach(std::string_view name) {
        for (int presses = 0; focus() != name; ++presses) {
            if (presses == 12)
                throw std::runtime_error("the focus never comes to " + std::string(name));
            const Point way = pointOf(name) - pointOf(focus());
            press(way.y != 0 ? (way.y < 0 ? "up" : "down") : (way.x < 0 ? "left" : "right"));
        }
    }
    void use(std::string_view name) {
        if (device_ == Means::Pointer) {
            tap(pointOf(name));
            return;
        }
        reach(name);
        press("enter", "pad1.a");
    }
    void slideToLowest(std::string_view name) {
        if (device_ == Means::Pointer) {
            drag(pointOf(name, 0.8), pointOf(name, 0.1));
            return;
        }
        reach(name);
        const Key left = findKey(device_ == Means::Pad ? "pad1.left_stick_left" : "left").value();
        step({{.key = left}});
        wait(90);
        step({{InputEvent::Kind::Release, left}});
    }

    std::string topScene() const {
        return world.game()->project.items(FileKind::Scene)[world.scenes().back().scene.index()].name;
    }
    /// The names of all that have the focus in the scene on top.
    std::string focus() const {
        std::string names;
        for (const ShownScene top = world.scenes().back(); const PlayerId id : top.players) {
            if (world.variables(Owner::of(id))["focused"].booleanOr(false))
                names += world.name(id);
        }
        return names;
    }
    std::string valueOf(std::string_view code) const { return toJsonText(test::valueOf(evaluate(world, code))); }

    std::vector<std::string> log;

private:
    PlayerId player(std::string_view name) const {
        for (const ShownScene top = world.scenes().back(); const PlayerId id : top.players) {
            if (world.name(id) == name)
                return id;
        }
        throw std::runtime_error(topScene() + " has no " + std::string(name));
    }

    Means device_;
};

} // namespace footlight::test
