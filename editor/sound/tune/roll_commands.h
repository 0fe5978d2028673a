#pragma once

class QAction;

namespace footlight::sound {

class PianoRoll;
class TuneSession;

/// Copying, deleting and the like, and the popup for markers. Gives the action that sets a marker at the cursor.
QAction* addRollCommands(TuneSession& session, PianoRoll& roll);

} // namespace footlight::sound
