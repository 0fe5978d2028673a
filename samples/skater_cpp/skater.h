#pragma once

#include "engine/theatre/theatre.h"

#include <utility>

using namespace footlight;

struct Leg {
    Vec2 step;
    int moves;
    const char* behind; ///< Whom she goes just behind; "" for the front, and null to stay where she is.
    double drop;
};

inline constexpr std::array<Leg, 8> legs{{{{5, 0}, 24, "", 35},
                                          {{0, -3}, 11, nullptr, 35},
                                          {{-5, 0}, 24, "near", 25},
                                          {{0, -3}, 11, nullptr, 15},
                                          {{5, 0}, 24, "far", 15},
                                          {{0, 3}, 11, nullptr, 15},
                                          {{-5, 0}, 24, "near", 25},
                                          {{0, 3}, 11, nullptr, 35}}};

class Skater : public theatre::Player {
public:
    Skater() { onPress("enter", &Skater::breakIce); }

private:
    void update() override {
        if (sinking_)
            return;
        if (moves_++ < legs[leg_].moves) {
            moveBy(legs[leg_].step);
            return;
        }
        leg_ = (leg_ + 1) % legs.size();
        moves_ = 0;
        setFrame(static_cast<int>(leg_));
        setVariable("drop", Json::ofNumber(legs[leg_].drop));
        if (const char* other = legs[leg_].behind)
            *other == '\0' ? toFront() : behind(other);
    }

    void breakIce() {
        if (std::exchange(sinking_, true))
            return;
        moveBy({-10, legs[leg_].drop});
        setAnimation("splash");
        play("splash");
        after(9, &Skater::vanish);
    }

    void vanish() {
        setFrame(10);
        send("sunk");
    }

    std::size_t leg_ = 0;
    int moves_ = 0;
    bool sinking_ = false;
};

class Pond : public theatre::Director {
public:
    Pond() { onMessage("sunk", &Pond::countDown); }

private:
    void countDown(const theatre::Received&) { after(93, &Pond::quit); }
};

/// Takes only pictures and sounds from the game's folder.
inline void setStage(theatre::Theatre& theatre) {
    theatre.newScene("pond", "pond");
    theatre.place("pond", {"far", "cast", {180, 100}, 8});
    theatre.place("pond", {"near", "cast", {140, 130}, 9});
    theatre.place("pond", {"skater", "cast", {90, 145}, 0, R"({"vars": {"drop": 35}})"});
    theatre.place("pond", {"hint", "", {160, 227}, 0, R"({"layer": 1, "align": "center", "color": "#d5d5f2",
        "text": "Whatever you do, don't press [color=#ffc247]Enter[/color]."})"});
    theatre.attach<Skater>("skater");
    theatre.direct<Pond>("pond");
}
