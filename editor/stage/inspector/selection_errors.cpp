#include "editor/stage/inspector/selection_errors.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

namespace footlight {

SelectionErrors::SelectionErrors(StageContext& context, QWidget* parent) : QLabel(parent), context_(context) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setLook(this, Look::Error);
    hide();
    // It takes a check of the whole game, which a drag should not have to wait for.
    rest_.setSingleShot(true);
    rest_.setInterval(std::chrono::milliseconds(250));
    rest_.callOnTimeout(this, &SelectionErrors::look);
    connect(&context, &StageContext::settled, &rest_, qOverload<>(&QTimer::start));
}

void SelectionErrors::look() {
    constexpr int mostShown = 2;
    const Document& document = context_.document();
    const SharedLayout layout = context_.layout();
    const Selection& objects = context_.studio().selection().objects();
    QStringList lines;
    if (layout && !objects.empty() && parentWidget()->isVisible()) {
        if (!document.checkSoon()) {
            rest_.start();
            return;
        }
        for (const Diagnostic& problem : document.compilation().diagnostics) {
            const auto holdsIt = [&](SceneObject object) {
                return layout->json(object).span.contains(problem.place.span.begin);
            };
            if (lines.size() < mostShown && problem.severity == Severity::Error &&
                problem.place.file == layout->file() && std::ranges::any_of(objects, holdsIt))
                lines << toSentence(problem);
        }
    }
    lines.removeDuplicates();
    setText(lines.join(u'\n'));
    setVisible(!lines.isEmpty());
}

} // namespace footlight
