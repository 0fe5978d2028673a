#include "editor/stage/looks/item_workspace.h"

#include "editor/document/items.h"
#include "editor/stage/inspector/form_parts.h"
#include "editor/ui/conversions.h"
#include "editor/ui/widgets/empty_state.h"

#include <QPushButton>

namespace footlight {

ItemWorkspace::ItemWorkspace(StageContext& context, const ItemRef& item)
    : Workspace(context.studio(), item), body_(new QWidget(this)), column_(makeColumn(body_, 0)),
      notice_(new EmptyState("error", {}, this)) {
    QVBoxLayout* whole = makeColumn(this, 0);
    whole->addWidget(body_);
    whole->addWidget(notice_);
    notice_->hide();
    connect(notice_->addButton(tr("Show the Error")), &QPushButton::clicked, this,
            [this] { studio().navigation().goTo(fault_); });
    connect(&context, &StageContext::settled, this, &ItemWorkspace::refresh);
}

std::string ItemWorkspace::file() const {
    const Item* found = item().in(document().project());
    return found && found->source ? found->source->path() : pathOf(item().kind, item().name, ".json");
}

void ItemWorkspace::refresh() {
    const Item* found = isVisible() ? item().in(document().project()) : nullptr;
    if (!found)
        return;
    const bool isBroken = found->source && !found->json() && !found->source->diagnostics().empty();
    const Result<> shown = isBroken ? Result<>(fail(found->source->diagnostics().front())) : showItem(*found);
    body_->setVisible(shown.has_value());
    notice_->setVisible(!shown);
    if (!shown) {
        fault_ = shown.error().place;
        notice_->setText(tr("This cannot be shown: %1").arg(translated(shown.error())));
    }
}

void ItemWorkspace::showEvent(QShowEvent* event) {
    Workspace::showEvent(event);
    refresh();
}

} // namespace footlight
