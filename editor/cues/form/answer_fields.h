#pragma once

#include "editor/cues/form/page.h"

class QFormLayout;

/// The fields of a `choose` block.
namespace footlight {

/// Its question, speaker and mood. Gives the first field.
QWidget* addQuestionFields(MachinePage& page, QFormLayout& fields, const JsonPath& block);
/// An answer's text and condition, with a button that removes it.
QWidget* makeAnswerFields(MachinePage& page, const JsonPath& answer);
QWidget* makeAddAnswerButton(MachinePage& page, const JsonPath& answers);

} // namespace footlight
