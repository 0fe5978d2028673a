#pragma once

#include <QString>
#include <functional>

class QWidget;

namespace footlight {

class Document;
class Progress;

/// Returns once `isOver`. Meanwhile windows are painted and timers run, but keys and clicks are kept for later. After
/// a moment a dialog shows the progress, with Cancel.
void waitWithProgress(QWidget* parent, const QString& label, Progress& progress, const std::function<bool()>& isOver);

/// Has the document's `LongWork` done by `runWithProgress`.
void showProgressOf(Document& document);

/// Call it before a command asks for `Document::compilation`, and the window lives on while a vast game is checked.
/// Gives false if the user has cancelled, or the game has changed meanwhile.
bool awaitCheck(const Document& document);

} // namespace footlight
