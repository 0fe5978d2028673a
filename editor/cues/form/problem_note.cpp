#include "editor/cues/form/problem_note.h"

#include "editor/cues/code/new_variables.h"
#include "editor/cues/form/page.h"
#include "editor/cues/open_machine.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace footlight {

using namespace Qt::StringLiterals;

ProblemNote::ProblemNote(MachinePage& page) : QWidget(&page), page_(page), text_(new QLabel(this)) {
    text_->setWordWrap(true);
    text_->setTextFormat(Qt::RichText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(text_);
    hide();
}

void ProblemNote::showProblems(std::span<const Diagnostic* const> problems) {
    QStringList lines;
    for (const Diagnostic* problem : problems) {
        const QColor color = problem->severity == Severity::Error ? theme().error : theme().warning;
        lines << u"<font color='%1'>%2</font>"_s.arg(color.name(), toSentence(*problem).toHtmlEscaped());
    }
    text_->setText(lines.join(u"<br>"_s));
    offerVariables(problems);
    setVisible(!problems.empty());
}

void ProblemNote::offerVariables(std::span<const Diagnostic* const> problems) {
    std::vector<LackingVariable> variables;
    QStringList names;
    for (const Diagnostic* problem : problems) {
        if (problem->severity != Severity::Error)
            continue;
        const JsonPath path = pathAt(page_.machine().root(), problem->place.span.begin);
        for (LackingVariable& variable : page_.vocabulary().at(path).ask().lacking())
            if (!names.contains(toQt(variable.code())))
                names << toQt(variables.emplace_back(std::move(variable)).code());
    }
    // A button must outlast the press on it, which may be what hands over a field and so brings new problems.
    if (std::exchange(offered_, names) == names)
        return;
    qDeleteAll(findChildren<QPushButton*>());
    for (const LackingVariable& variable : variables) {
        auto* button = new QPushButton(icon(u"add"_s), tr("Add the Variable %1").arg(toQt(variable.code())), this);
        button->setAccessibleName(button->text());
        button->setToolTip(plainToolTip(button->text()));
        layout()->addWidget(button);
        connect(button, &QPushButton::clicked, &page_, [&page = page_, variable] {
            page.restructure(
                tr("Add variable"), [&](Edit& edit) { declare(edit, page.machine(), variable); }, page.focus());
        });
    }
}

} // namespace footlight
