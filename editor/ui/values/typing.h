#pragma once

class QWidget;

namespace footlight {

/// Makes the field that is being typed in hand over its text, as leaving it would, and have that take effect before
/// this returns. Other fields have done so already.
void finishTyping(const QWidget& window);

} // namespace footlight
