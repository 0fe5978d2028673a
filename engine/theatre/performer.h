#pragma once

#include "engine/sim/world.h"

#include <stdexcept>

/// The class API: C++ objects that take part in the same World as a game's machines.
namespace footlight::theatre {

/// A game that cannot be loaded, a name that it lacks, or a call at a time when it has no meaning.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Received {
    Json value;
    PlayerId sender; ///< None for the game, a director or a take.
};

using TimerId = Id<struct TimerTag>;

class Company;

/// What directors and players have in common. Its objects act after the machines, in the order they were attached.
class Performer {
public:
    Performer();
    virtual ~Performer();
    Performer(const Performer&) = delete;
    Performer& operator=(const Performer&) = delete;

    /// Whether its scene is running, or its player is there.
    bool onStage() const;

    /// `update` runs once in so many ticks, counted from now. The default is 1.
    void setInterval(int ticks);

    // Handlers last for the object's life, so register them in its constructor. An input is the game's, or a key.
    template <typename Self>
    void onPress(std::string_view input, void (Self::*handler)()) {
        onButton(true, input, bind(handler));
    }
    template <typename Self>
    void onRelease(std::string_view input, void (Self::*handler)()) {
        onButton(false, input, bind(handler));
    }
    /// The handler is given each character that is typed, in UTF-8.
    template <typename Self>
    void onTyped(void (Self::*handler)(const std::string&)) {
        listenToTyping(bind(handler));
    }
    template <typename Self>
    void onMessage(std::string_view name, void (Self::*handler)(const Received&)) {
        listen(name, bind(handler));
    }

    // Timers end when it leaves the stage.
    template <typename Self>
    TimerId after(int ticks, void (Self::*handler)()) {
        return startTimer(ticks, false, bind(handler));
    }
    template <typename Self>
    TimerId every(int ticks, void (Self::*handler)()) {
        return startTimer(ticks, true, bind(handler));
    }
    void cancel(TimerId timer);

    const World& world() const;
    bool held(std::string_view input) const;
    /// From -1 to 1: how far the second is pressed, less how far the first is.
    double axis(std::string_view negative, std::string_view positive) const;
    bool hasSave(int slot) const;
    /// One of its own, or one of the game's as "game.score".
    Json variable(std::string_view name) const;

    // These change the world, so they belong in `start`, `update` and handlers.
    void setVariable(std::string_view name, const Json& value);
    /// To every machine and every object.
    void send(std::string_view message, const Json& value = Json::null());
    void send(PlayerId to, std::string_view message, const Json& value = Json::null());
    void play(std::string_view sound, double volume = 1, double pitch = 1, double pan = 0);
    /// An empty name stops every effect.
    void stopSound(std::string_view sound);
    /// An empty name stops the music.
    void music(std::string_view sound, double volume = 1, double fadeTicks = 0);
    PlayerId spawn(std::string_view role, Vec2 position);
    void burst(std::string_view emitter, Vec2 position);
    void shake(double pixels, int ticks);
    void freeze(int ticks);
    /// Of the scene at the bottom, from 0 to 1.
    void setDarkness(double darkness);
    /// How much of every shake and flash is shown, from 0 to 1.
    void setImpactStrength(double strength);
    void go(std::string_view scene, const TransitionStyle& transition = {});
    void quit();
    // As in cues. A slot does not hold the members of C++ objects: after a load, each starts again on its scene or
    // player.
    void save(int slot, std::string label = {});
    void load(int slot);
    void eraseSave(int slot);

protected:
    /// Runs each time that it comes on stage.
    virtual void start() {}
    virtual void update() {}

private:
    friend class Company;
    friend class Player;
    struct Part;

    template <typename Self, typename... Arguments>
    std::function<void(Arguments...)> bind(void (Self::*handler)(Arguments...)) {
        return [this, handler](Arguments... arguments) { (static_cast<Self*>(this)->*handler)(arguments...); };
    }
    void onButton(bool down, std::string_view input, std::function<void()> handler);
    void listen(std::string_view message, std::function<void(const Received&)> handler);
    void listenToTyping(std::function<void(const std::string&)> handler);
    TimerId startTimer(int ticks, bool repeats, std::function<void()> handler);
    Company& company() const;

    std::unique_ptr<Part> part_;
};

/// Derive from this to run a scene.
class Director : public Performer {};

/// Derive from this to move a player. It is a handle: all that it shows and changes lives in the World.
class Player : public Performer {
public:
    /// None while it is off stage.
    PlayerId id() const;

    Vec2 position() const;
    int frame() const;
    Box box() const;
    /// Any property, by the name and in the form that files use.
    Json get(std::string_view property) const;

    void set(std::string_view property, const Json& value);
    void moveTo(Vec2 position);
    void moveBy(Vec2 distance);
    void setFrame(int frame);
    void setAnimation(std::string_view name);
    void setVisible(bool visible);
    /// In scene coordinates.
    void clip(Rect area);
    void unclip();
    void toFront();
    void toBack();
    void behind(std::string_view player);
    void inFrontOf(std::string_view player);
    /// As the action does. Without a point it stays where it is.
    void attachTo(PlayerId parent, std::string_view point = {});
    void detach();
    /// None unless it is attached.
    PlayerId parent() const;
    /// None if it has no such part, or that has been removed or detached.
    PlayerId partCalled(std::string_view name) const;
    void remove();

private:
    PlayerId self() const;
    void moveBeside(std::string_view player, bool inFront);
};

} // namespace footlight::theatre
