// What page/engine.js calls. The page writes each argument that is not a number into `reserve`'s buffer.
// Text that is returned lasts until the next call; a null pointer says that `lastError` has the cause.

#include "engine/project/package.h"
#include "engine/sim/input/shown_answers.h"
#include "player/headless/language.h"
#include "player/headless/loading.h"
#include "player/headless/saved_data.h"
#include "player/headless/viewport.h"
#include "player/web/fingers.h"
#include "player/web/menu_rows.h"
#include "player/web/web_player.h"

#include <utility>

using namespace footlight;

namespace {

std::optional<WebPlayer> player;
Bytes argument;
std::string reply;

const char* answer(std::string text) {
    reply = std::move(text);
    return reply.c_str();
}

const char* refuse(std::string why) {
    reply = std::move(why);
    return nullptr;
}

Json listOf(Rect rect) {
    Json numbers = Json::list();
    for (const int number : {rect.x, rect.y, rect.width, rect.height})
        numbers.items.push_back(Json::ofNumber(number));
    return numbers;
}

Json jsonOf(const MenuButton& button) {
    Json json = Json::object();
    json.set("words", Json::ofText(button.words));
    json.set("x", Json::ofNumber(button.pixel.x));
    json.set("y", Json::ofNumber(button.pixel.y));
    json.set("wheel", Json::ofNumber(button.wheelNotches));
    if (button.isOn)
        json.set("on", Json::ofBoolean(*button.isOn));
    return json;
}

} // namespace

// Emscripten exports what is marked as used.
extern "C" {

[[gnu::used]] std::uint8_t* reserve(std::size_t size) {
    argument.resize(size);
    return argument.data();
}

[[gnu::used]] const char* lastError() {
    return reply.c_str();
}

[[gnu::used]] const char* loadPackage() {
    const auto game = loadPlayable(openPackage(share(std::exchange(argument, {}))));
    if (!game)
        return refuse(toLines(game.error()));
    player.emplace(*game);
    const Size size = (*game)->size;
    return answer(toJsonText(Json::list({Json::ofNumber(size.width), Json::ofNumber(size.height)})));
}

[[gnu::used]] const char* savedNameAt() {
    return answer(savedDataName(player->game(), asText(argument)));
}

[[gnu::used]] bool gameStoresAnything() {
    return storesAnything(player->game());
}

[[gnu::used]] bool savedIsWhole() {
    return parseSavedData(asText(argument)).has_value();
}

/// The argument is {"locales": [text], "stored": text}.
[[gnu::used]] void startGame(std::uint32_t seed) {
    const Json options = parseJson(asText(argument)).value_or(Json());
    std::vector<std::string> locales;
    for (const Json& locale : options["locales"].items)
        locales.push_back(locale.text);
    player->start({.seed = seed, .locale = chooseLocale(player->game(), locales)},
                  parseSavedData(options["stored"].textOr()).value_or(Json()));
}

[[gnu::used]] int advanceTo(double seconds) {
    return player->advance(seconds);
}

[[gnu::used]] void pauseGame() {
    player->pause();
}

[[gnu::used]] const Color* framePixels() {
    return player->frame().pixels().data();
}

/// The argument is the text that is stored now.
[[gnu::used]] const char* updatedStore() {
    return answer(toJsonText(player->updatedStore(parseSavedData(asText(argument)).value_or(Json()))));
}

[[gnu::used]] void noteStored() {
    player->noteStored();
}

[[gnu::used]] const char* faultText() {
    return answer(player->world().fault() ? toText(apologyFor(*player->world().fault())) : "");
}

[[gnu::used]] const char* runFile() {
    Result<std::string> text = player->runFile();
    return text ? answer(std::move(*text)) : refuse(toText(text.error()));
}

/// Gives [x, y, width, height].
[[gnu::used]] const char* fitInto(int width, int height, bool fill) {
    return answer(
        toJsonText(listOf(fitPicture(player->game().size, {width, height}, fill ? Scaling::Fill : Scaling::Whole))));
}

[[gnu::used]] bool fillsScreen() {
    return scalingOf(player->game()) == Scaling::Fill;
}

/// The argument is a `KeyboardEvent.code`. Empty if games cannot name the key.
[[gnu::used]] const char* keyNameOfCode() {
    return answer(std::string(nameOf(keyOfBrowserCode(asText(argument)))));
}

/// The argument is the key's name. False if games cannot name it.
[[gnu::used]] bool setKey(bool down) {
    const std::optional<Key> key = findKey(asText(argument));
    if (key)
        player->input().setKey(*key, down);
    return key.has_value();
}

/// The argument is the key's name.
[[gnu::used]] bool hearsKey() {
    return player->world().hearsKey(findKey(asText(argument)).value_or(Key::None));
}

[[gnu::used]] bool hearsTyping() {
    return player->world().hearsTyping();
}

[[gnu::used]] bool wantsFullScreen() {
    return player->world().wantsFullScreen();
}

[[gnu::used]] void typeText() {
    player->input().type(asText(argument));
}

[[gnu::used]] void turnWheel(double notches) {
    player->input().turnWheel(notches);
}

/// The argument tells the gamepad from others. Gives its number, or -1 if there are too many.
[[gnu::used]] int plugInPad() {
    return player->input().plugIn(asText(argument)).value_or(-1);
}

[[gnu::used]] void unplugPad(int pad) {
    player->input().unplug(pad);
}

/// The argument is the name of that key on any gamepad.
[[gnu::used]] void leanPad(int pad, double share) {
    player->input().lean(onPad(findKey(asText(argument)).value_or(Key::None), pad), share);
}

[[gnu::used]] void movePointer(int x, int y) {
    player->input().movePointer({x, y});
}

[[gnu::used]] void setPointerButton(int x, int y, bool down) {
    player->input().setPointerButton({x, y}, down);
}

[[gnu::used]] void releaseAll() {
    player->input().releaseAll();
}

[[gnu::used]] void noteTouchScreen() {
    player->noteTouchScreen();
}

[[gnu::used]] const char* touchLayout() {
    return answer(toJsonText(touchLayoutOf(player->world())));
}

/// The argument is the name of an input or a key.
[[gnu::used]] int keyCodeToPress() {
    return codeOf(keyToPress(player->world(), asText(argument)));
}

[[gnu::used]] void leanKey(int code, double share) {
    player->input().lean(static_cast<Key>(code), share);
}

/// Gives [[words, [x, y, width, height]]].
[[gnu::used]] const char* listAnswers() {
    Json rows = Json::list();
    for (const ShownAnswer& shown : shownAnswers(player->world()))
        rows.items.push_back(Json::list({Json::ofText(shown.words), listOf(shown.row)}));
    return answer(toJsonText(rows));
}

/// Gives [[{words, x, y, wheel, on}]].
[[gnu::used]] const char* listMenuRows(int finger) {
    Json rows = Json::list();
    for (const MenuRow& row : menuRowsFor(player->world(), finger)) {
        Json buttons = Json::list();
        for (const MenuButton& button : row)
            buttons.items.push_back(jsonOf(button));
        rows.items.push_back(std::move(buttons));
    }
    return answer(toJsonText(rows));
}

[[gnu::used]] bool onlySelects(int x, int y, int finger) {
    return tapOnlySelects(player->world(), {x, y}, finger);
}

[[gnu::used]] int soundRate() {
    return Mixer::usualRate;
}

[[gnu::used]] void setAudible(bool audible) {
    player->setAudible(audible);
}

[[gnu::used]] const float* mixSound(std::size_t frames) {
    return player->mix(frames).data();
}

[[gnu::used]] const char* traceTake() {
    Result<std::string> lines = player->trace(asText(argument));
    return lines ? answer(std::move(*lines)) : refuse(toText(lines.error()));
}

} // extern "C"
