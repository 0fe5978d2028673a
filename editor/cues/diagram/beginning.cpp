#include "editor/cues/diagram/beginning.h"

#include "editor/cues/diagram/view.h"
#include "editor/cues/open_machine.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/widgets/empty_state.h"

#include <QPushButton>

namespace footlight {

bool isBlank(const StateChart& chart) {
    const auto hasActions = [&](std::string_view key) { return !(*chart[rootState].json)[key].items.empty(); };
    return chart.states().size() == 1 && chart.cues().empty() && std::ranges::none_of(actionListKeys, hasActions);
}

QWidget* makeBeginning(DiagramView& view) {
    auto* beginning = new EmptyState(
        QStringLiteral("cue"),
        DiagramView::tr("A rule says what happens, and when:\n“When I touch the hero, play a sound, remove me.”\n\n"
                        "States come later, for what acts differently from time to time."));
    QPushButton* rule = beginning->addButton(DiagramView::tr("Add a Rule"));
    QPushButton* state = beginning->addButton(DiagramView::tr("Add a State"));
    setLook(rule, Look::Primary);
    QObject::connect(rule, &QPushButton::clicked, &view, [&view] { view.machine().addCue(rootState); });
    QObject::connect(state, &QPushButton::clicked, &view, [&view] { view.addStateAt(rootState, {}); });
    beginning->cover(&view);
    return beginning;
}

} // namespace footlight
