#include "player/desktop/gamepads.h"

#include "engine/base/log.h"

#include <SDL.h>
#include <array>

namespace footlight {
namespace {

/// One way of one axis, as a button.
struct Lean {
    SDL_GameControllerAxis axis;
    int sign;
    Key key;
};

constexpr std::array<Lean, 10> leans{{
    {SDL_CONTROLLER_AXIS_LEFTX, -1, Key::PadLeftStickLeft},
    {SDL_CONTROLLER_AXIS_LEFTX, 1, Key::PadLeftStickRight},
    {SDL_CONTROLLER_AXIS_LEFTY, -1, Key::PadLeftStickUp},
    {SDL_CONTROLLER_AXIS_LEFTY, 1, Key::PadLeftStickDown},
    {SDL_CONTROLLER_AXIS_RIGHTX, -1, Key::PadRightStickLeft},
    {SDL_CONTROLLER_AXIS_RIGHTX, 1, Key::PadRightStickRight},
    {SDL_CONTROLLER_AXIS_RIGHTY, -1, Key::PadRightStickUp},
    {SDL_CONTROLLER_AXIS_RIGHTY, 1, Key::PadRightStickDown},
    {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, Key::PadLeftTrigger},
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, Key::PadRightTrigger},
}};

std::uint32_t startGamepads() {
    // Buttons go by position, as in browsers: pad.a is the bottom one, even where it is labelled B.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    return SDL_INIT_GAMECONTROLLER;
}

/// SDL's own ids do not outlast a pause, in which it is shut down.
std::string identityOf(SDL_GameController* controller) {
    std::string identity;
    for (const char* part : {SDL_GameControllerName(controller), SDL_GameControllerPath(controller)})
        identity += part ? part : "";
    return identity;
}

} // namespace

class Gamepads::Pad {
public:
    Pad(SDL_GameController* controller, InputQueue& input)
        : controller_(controller), input_(input), number_(input.plugIn(identityOf(controller))) {}
    ~Pad() {
        if (number_)
            input_.unplug(*number_);
        SDL_GameControllerClose(controller_);
    }
    Pad(const Pad&) = delete;
    Pad& operator=(const Pad&) = delete;

    void press(const SDL_ControllerButtonEvent& event) {
        if (number_ && event.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
            input_.setKey(onPad(static_cast<Key>(codeOf(Key::PadA) + event.button), *number_),
                          event.state == SDL_PRESSED);
    }

    void lean(const SDL_ControllerAxisEvent& event) {
        for (const auto& [axis, sign, key] : leans) {
            if (number_ && axis == event.axis)
                input_.lean(onPad(key, *number_), 1.0 * sign * event.value / SDL_JOYSTICK_AXIS_MAX);
        }
    }

private:
    SDL_GameController* controller_;
    InputQueue& input_;
    std::optional<int> number_;
};

Gamepads::Gamepads(InputQueue& input) : input_(input), subsystem_(startGamepads()) {
    if (!subsystem_)
        log::write(log::Category::Input, log::Level::Info, std::string("playing without gamepads: ") + SDL_GetError());
}

Gamepads::~Gamepads() = default;

void Gamepads::poll() {
    if (!subsystem_)
        return;
    SDL_GameControllerUpdate();
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_JOYAXISMOTION, SDL_CONTROLLERSENSORUPDATE) > 0) {
        switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED: plugIn(event.cdevice.which); break;
        case SDL_CONTROLLERDEVICEREMOVED: pads_.erase(event.cdevice.which); break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (pads_.contains(event.cbutton.which))
                pads_[event.cbutton.which]->press(event.cbutton);
            break;
        case SDL_CONTROLLERAXISMOTION:
            if (pads_.contains(event.caxis.which))
                pads_[event.caxis.which]->lean(event.caxis);
            break;
        default: break;
        }
    }
}

void Gamepads::plugIn(int deviceIndex) {
    const int id = SDL_JoystickGetDeviceInstanceID(deviceIndex);
    if (SDL_GameController* controller = pads_.contains(id) ? nullptr : SDL_GameControllerOpen(deviceIndex))
        pads_[id] = std::make_unique<Pad>(controller, input_);
}

} // namespace footlight
