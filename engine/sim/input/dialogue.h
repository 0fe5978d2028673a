#pragma once

#include "engine/sim/runtime.h"

/// Opening and closing dialogues, and their turns on the screen.
namespace footlight {

// Each belongs to the running actor's scene, or to the game, and gives the dialogue's id.
/// With a speaker it is a bubble, and with ticks it ends by itself.
int say(Runtime& runtime, std::string_view markup, PlayerId speaker, int ticks);
/// A line in the box, which waits. What `answerOf` gives for it is below 0.
int speak(Runtime& runtime, std::string_view markup, Speech speech);
/// At least one option must not be empty.
int ask(Runtime& runtime, std::span<const std::string> options, Speech speech);
int askForText(Runtime& runtime, std::string_view markup, Typing typing);
/// Without a prompt, nothing is drawn.
int askForKey(Runtime& runtime, std::string_view markup, std::string input);

/// Once there is an answer: the index of the option that was chosen, the text, or whether a key was taken.
std::optional<Value> answerOf(const WorldState& world, int dialogue);
void closeDialogue(WorldState& world, int dialogue);

/// For one from a save slot: keeps its place within its text, which may be set differently now. False if it has none.
bool fitDialogue(const Game& game, Dialogue& dialogue);

/// The dialogue on the screen, if it waits for an answer.
Dialogue* waitingDialogue(WorldState& world);
/// Lays it out, unless it is the last that was.
const DialogueLayout& layoutOf(WorldState& world, const Dialogue& dialogue);
void advanceDialogue(WorldState& world);
/// Readies the dialogue on the screen to be drawn. A speech bubble keeps by its speaker, and on the screen.
void placeDialogue(WorldState& world);

} // namespace footlight
