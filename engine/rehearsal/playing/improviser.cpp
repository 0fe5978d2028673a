#include "engine/rehearsal/playing/improviser.h"

namespace footlight {
namespace {

constexpr int longestHold = 128;
constexpr int longestWaitForCalm = 600;

/// Holding both of these is much like holding neither.
bool areOpposite(Key a, Key b) {
    constexpr std::array<std::pair<Key, Key>, 6> pairs{{{Key::Left, Key::Right},
                                                        {Key::Up, Key::Down},
                                                        {Key::A, Key::D},
                                                        {Key::W, Key::S},
                                                        {Key::PadLeft, Key::PadRight},
                                                        {Key::PadUp, Key::PadDown}}};
    return std::ranges::any_of(pairs, [&](auto pair) { return pair == std::pair(a, b) || pair == std::pair(b, a); });
}

} // namespace

Improviser::Improviser(const Survey& survey, const World& world, Manner manner, std::uint64_t seed)
    : survey_(survey), random_(seed), manner_(manner), pointer_(world.pointer()) {
    const int now = world.tick();
    nextMove_ = now + (chance(0.1) ? spread(256) : spread(manner_.tempo));
    // What brought it here may well take it further.
    for (const Key key : world.heldKeys()) {
        if (key != Key::PointerLeft)
            held_.push_back({key, now + (chance(0.5) ? longestHold : spread(32))});
    }
    if (world.isPointerDown())
        held_.push_back({Key::None, now + spread(8)});
}

int Improviser::spread(int most) {
    const auto doublings = static_cast<std::uint64_t>(std::bit_width(static_cast<unsigned>(most)));
    const int least = 1 << random_.below(doublings);
    return std::min(most, least + static_cast<int>(random_.below(least)));
}

void Improviser::letGo(const std::function<bool(const Held&)>& which, std::vector<InputEvent>& input) {
    std::erase_if(held_, [&](const Held& held) {
        if (!which(held))
            return false;
        if (held.key == Key::None)
            input.push_back({.kind = InputEvent::Kind::Lift, .position = pointer_});
        else
            input.push_back({.kind = InputEvent::Kind::Release, .key = held.key});
        return true;
    });
}

void Improviser::press(Key key, int until, std::vector<InputEvent>& input) {
    letGo([&](const Held& held) { return held.key == key || areOpposite(held.key, key); }, input);
    if (key == Key::None)
        input.push_back({.kind = InputEvent::Kind::Click, .position = pointer_});
    else
        input.push_back({.kind = InputEvent::Kind::Press, .key = key});
    held_.push_back({key, until});
}

void Improviser::type(std::vector<InputEvent>& input) {
    const std::vector<std::string>& words = survey_.words;
    input.push_back({.kind = InputEvent::Kind::Type,
                     .text = chance(0.75) ? words[random_.below(words.size())]
                                          : std::string(1, static_cast<char>('a' + random_.below(26)))});
}

void Improviser::answer(const Dialogue& dialogue, int tick, std::vector<InputEvent>& input) {
    Key key = Key::Enter;
    if (dialogue.kind == Dialogue::Kind::Rebind) {
        key = Key::Escape;
    } else if (dialogue.kind == Dialogue::Kind::Ask) {
        if (dialogue.typing.text.empty() && chance(0.9))
            type(input);
    } else if (dialogue.isChoice()) {
        constexpr std::uint64_t digits = 9;
        const auto shown = static_cast<std::uint64_t>(
            std::ranges::count_if(dialogue.texts, [](const std::string& text) { return !text.empty(); }));
        // Options that no digit reaches are walked to, and each step is as likely as not to be the last.
        if (shown <= digits)
            key = static_cast<Key>(static_cast<std::uint64_t>(Key::Digit1) + random_.below(shown));
        else if (random_.below(shown / 2) > 0)
            key = manner_.taste % 2 == 0 ? Key::Down : Key::Up;
    }
    press(key, tick + 1, input);
    nextMove_ = tick + 4;
}

void Improviser::move(const WorldState& world, std::vector<InputEvent>& input) {
    const int tick = world.tick + 1;
    nextMove_ = tick + 2 + static_cast<int>(random_.below(2 * manner_.tempo - 3));
    controls_.find(survey_, world, !manner_.shunsMenus);
    const auto isDisliked = [&](const HeardControls::Pressable& pressable) { return !manner_.likes(pressable.key); };
    if (!controls_.clicks.empty() || !std::ranges::all_of(controls_.keys, isDisliked))
        std::erase_if(controls_.keys, isDisliked);

    if (controls_.takesTyping && (controls_.keys.empty() || chance(0.5)))
        type(input);
    const std::size_t heardKeys = controls_.keys.size();
    const std::size_t clickCount = controls_.clicks.size();
    const std::size_t choices = heardKeys + clickCount + (survey_.readsPointer ? 1 : 0);
    if (choices == 0)
        return;
    const std::size_t choice = random_.below(choices);
    if (choice < heardKeys) {
        const auto [key, isHeld] = controls_.keys[choice];
        const bool leads = !hasMoved_ && chance(0.5);
        press(key,
              tick + (!isHeld ? 1
                      : leads ? longestHold
                              : spread(8) * spread(longestHold / 8) + spread(manner_.tempo)),
              input);
    } else if (choice < heardKeys + clickCount) {
        pointer_ = pointOn(world, controls_.clicks[choice - heardKeys], random_);
        press(Key::None, tick + (survey_.pollsPointerButton ? spread(longestHold) : 1), input);
        awaitsCalm_ = manner_.isPatient;
        awaitsUntil_ = tick + longestWaitForCalm;
        if (awaitsCalm_)
            nextMove_ = std::max(nextMove_, tick + 12);
    } else {
        pointer_ = pointOn(world, {Rect::at({}, world.game->size)}, random_);
        input.push_back({.kind = InputEvent::Kind::Pointer, .position = pointer_});
    }
    hasMoved_ = true;
}

void Improviser::play(const WorldState& world, bool isCalm, std::vector<InputEvent>& input) {
    const int tick = world.tick + 1;
    letGo([&](const Held& held) { return held.until <= tick; }, input);
    if (tick < nextMove_)
        return;
    if (const Dialogue* dialogue = world.dialogue(); dialogue && dialogue->waits()) {
        answer(*dialogue, tick, input);
        return;
    }
    awaitsCalm_ &= !isCalm && tick < awaitsUntil_;
    if (!awaitsCalm_)
        move(world, input);
}

} // namespace footlight
