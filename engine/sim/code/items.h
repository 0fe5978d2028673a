#pragma once

#include "engine/sim/runtime.h"

/// The instructions on the items of lists, the fields of records and the characters of texts.
namespace footlight {

void makeList(Runtime& runtime, const Instruction& in, std::span<const Argument> parts);
/// GetItem, SetItem and ReachItem.
void accessItem(Runtime& runtime, const Instruction& in);
/// FindField, FindItem and FindRow.
double findPosition(Runtime& runtime, const Instruction& in);

Value joinLists(Runtime& runtime, const Value& first, const Value& second);
/// Where an item first is in a list; -1 if it is not. A text also finds the record of that name.
double indexIn(Runtime& runtime, const Value& list, const Value& item);
/// A fault if no list may be so long.
void limitList(double count);
/// Its position among the values of such a record, or a fault.
std::size_t positionOfField(Type record, const std::string& name);

} // namespace footlight
