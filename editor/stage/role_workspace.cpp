#include "editor/stage/role_workspace.h"

#include "editor/document/rename.h"
#include "editor/stage/player_form.h"
#include "editor/ui/conversions.h"
#include "editor/ui/theme.h"
#include "editor/ui/thumbnails.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace footlight {
namespace {

constexpr int pictureSide = 160;
constexpr int formWidth = 420;

} // namespace

RoleWorkspace::RoleWorkspace(StageContext& context, const ItemRef& role)
    : Workspace(context.studio(), role), picture_(new QLabel(this)),
      form_(new PlayerForm(studio(), PlayerForm::For::Role, this)) {
    picture_->setFixedSize(pictureSide, pictureSide);
    picture_->setAlignment(Qt::AlignCenter);
    auto* about = new QLabel(tr("Every player of this role has these values, unless it overrides them."), this);
    about->setWordWrap(true);
    about->setFixedWidth(pictureSide);
    setLook(about, Look::Dim);
    auto* cues = new QPushButton(icon("cue"), tr("Open Its Cues"), this);
    connect(cues, &QPushButton::clicked, this, [this] { studio().open(item(), "cues"); });
    auto* uses = new QPushButton(icon("search"), tr("Find Uses"), this);
    connect(uses, &QPushButton::clicked, this, [this] {
        if (const Item* found = item().in(document().project()))
            studio().showUses(toQt(found->name), findUses(document().compilation(), *found));
    });
    auto* side = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{picture_, about, cues, uses})
        side->addWidget(widget);
    side->addStretch();

    auto* page = new QWidget(this);
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins(16, 16, 16, 16);
    row->setSpacing(24);
    row->addLayout(side);
    form_->setMaximumWidth(formWidth);
    row->addWidget(form_, 1, Qt::AlignTop);
    row->addStretch();
    auto* scroll = new QScrollArea(this);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidget(page);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(scroll);
    setFocusProxy(scroll);

    connect(&context, &StageContext::settled, this, &RoleWorkspace::refresh);
    connect(&studio().thumbnails(), &Thumbnails::changed, this, &RoleWorkspace::refresh);
}

void RoleWorkspace::showEvent(QShowEvent* event) {
    Workspace::showEvent(event);
    refresh();
}

void RoleWorkspace::refresh() {
    const Item* role = isVisible() ? item().in(document().project()) : nullptr;
    if (!role)
        return;
    form_->showValues({role->path, {JsonPath()}});
    picture_->setPixmap(studio().thumbnails().icon(item()).pixmap(picture_->size(), devicePixelRatioF()));
}

} // namespace footlight
