#include "editor/project/game_page.h"

#include "editor/document/document.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/widgets/empty_state.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedLayout>

namespace footlight {

GamePage::GamePage(Studio& studio) : Workspace(studio, {}), sections_(new QVBoxLayout) {
    sections_->setSpacing(4);
    auto* sheet = new QWidget;
    sheet->setMaximumWidth(820);
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(24, 18, 24, 0);
    column->addLayout(sections_);
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setAlignment(Qt::AlignHCenter);
    scroller->setWidget(sheet);
    setFocusProxy(scroller);

    auto* broken = new EmptyState("error", tr("game.json is not valid JSON at the moment."));
    connect(broken->addButton(tr("Show the Error")), &QPushButton::clicked, this, [this] {
        const SharedSource source = document().project().source(file);
        if (source && !source->diagnostics().empty())
            this->studio().navigation().goTo(source->diagnostics().front().place);
    });
    auto* stack = new QStackedLayout(this);
    stack->addWidget(broken);
    stack->addWidget(scroller);
    const auto showIfValid = [this, stack] {
        stack->setCurrentIndex(document().json(file).kind == Json::Kind::Object ? 1 : 0);
    };
    showIfValid();
    connect(&document(), &Document::changed, this, [this, showIfValid](const Change& change) {
        if (change.find(file)) {
            showIfValid();
            refresh();
        }
    });
}

void GamePage::addSection(const QString& heading, const QString& explanation, QWidget* content) {
    auto* title = new QLabel(heading);
    setLook(title, Look::Heading);
    auto* remark = new QLabel(explanation);
    remark->setWordWrap(true);
    setLook(remark, Look::Dim);
    sections_->addWidget(title);
    sections_->addWidget(remark);
    sections_->addSpacing(6);
    sections_->addWidget(content);
    sections_->addSpacing(22);
}

} // namespace footlight
