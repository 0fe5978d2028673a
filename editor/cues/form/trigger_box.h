#pragma once

#include "engine/cues/builtins.h"
#include "engine/project/json_path.h"

#include <QComboBox>

namespace footlight {

class MachinePage;
class SearchPopup;

struct TriggerParts {
    const TriggerInfo* trigger = nullptr; ///< Null if its word is unknown.
    std::string argument{};
};
TriggerParts splitTrigger(std::string_view on);
/// The same for a cue's `on` as its form shows it: one that is checked on every tick is one whose condition holds.
TriggerParts shownTrigger(std::string_view on);

/// The kind of a cue's trigger. Its list also takes a whole trigger or a condition, as it is typed.
class TriggerBox : public QComboBox {
    Q_OBJECT

public:
    TriggerBox(MachinePage& page, JsonPath cue);

    void showPopup() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    SearchPopup* openList();
    void take(const QString& choice);
    void askForName(const TriggerInfo& trigger, const QStringList& names);
    /// An empty `on` is removed, and an empty condition leaves the old one. The focus goes on to the key `next`.
    void write(const std::string& on, const char* next, const std::string& condition = {});
    TriggerParts current() const;

    MachinePage& page_;
    JsonPath cue_;
};

} // namespace footlight
