#pragma once

#include "editor/layers/stack.h"

#include <functional>

/// Changes to the list of layers and to their cels. Lists of layers and of frames are in rising order, and a group
/// stands for its members too. Those that give an `int` give the place of the layer that they have made or moved.
namespace footlight::layers {

/// Just in front of the layer `above`, or at the front of it if that is a group. -1 is in front of all.
int addLayer(Stack& stack, Layer layer, int above);
/// Refuses to leave no layer to paint on.
Result<> removeLayers(Stack& stack, std::span<const int> chosen);
/// The copies' names get `suffix`.
int duplicateLayers(Stack& stack, std::span<const int> chosen, std::string_view suffix);
int groupLayers(Stack& stack, std::span<const int> chosen, std::string name);
/// Its members stay.
void ungroup(Stack& stack, int group);

enum class Drop { Behind, InFront, Inside };
/// Does nothing if the target is among them.
int moveLayers(Stack& stack, std::span<const int> chosen, int target, Drop where);
/// One row up or down the list, going into and out of groups.
int stepLayer(Stack& stack, int layer, bool forward);

/// Makes one layer of what the chosen ones show, which must lie side by side in one group. Hidden layers and
/// references among them stay. Refuses colours that an indexed picture's palette has no room for.
Result<int> mergeLayers(Stack& stack, std::span<const int> chosen);
/// A tilemap becomes a layer that can be painted on.
void makeOrdinary(Stack& stack, int layer);

/// With the members of groups in place of the groups.
std::vector<int> layersWithCels(const Stack& stack, std::span<const int> chosen);
/// All become the first of them that is not empty.
void linkCels(Cels& cels, std::span<const int> frames);
void unlinkCels(Cels& cels, std::span<const int> frames);
/// Each cel of these frames is changed once, and those that are linked to it follow.
void changeCels(Cels& cels, std::span<const int> frames, const std::function<void(Cel&)>& change);
/// Moves them `by.x` frames and `by.y` layers on, in place of what is there. A background keeps its own.
Result<> moveCels(Stack& stack, std::span<const int> chosen, std::span<const int> frames, Point by, bool copy);
void reverseCels(Cels& cels, std::span<const int> frames);
void shift(Cel& cel, Point by);

} // namespace footlight::layers
