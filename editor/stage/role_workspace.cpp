#include "editor/stage/role_workspace.h"

#include "editor/document/rename.h"
#include "editor/stage/inspector/player_form.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"

#include "editor/stage/inspector/form_parts.h"
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace footlight {
namespace {

constexpr int pictureSide = 64;
constexpr int iconSide = 24;
constexpr int pageWidth = 820;

} // namespace

RoleWorkspace::RoleWorkspace(StageContext& context, const ItemRef& role)
    : Workspace(context.studio(), role), picture_(new QLabel(this)),
      form_(new PlayerForm(studio(), PlayerForm::For::Role, this)) {
    picture_->setFixedSize(pictureSide, pictureSide);
    picture_->setAlignment(Qt::AlignCenter);
    auto* about = new QLabel(tr("Every player of this role has these values, unless it overrides them."), this);
    about->setWordWrap(true);
    setLook(about, Look::Dim);
    auto* cues = new QPushButton(icon("cue"), tr("Open Its Cues"), this);
    connect(cues, &QPushButton::clicked, this, [this] { studio().navigation().open(item(), ViewId::Cues); });
    auto* parts = new QPushButton(icon("parts"), tr("Edit Its Parts"), this);
    connect(parts, &QPushButton::clicked, this, [this] { studio().navigation().open(item(), ViewId::Parts); });
    auto* uses = new QPushButton(icon("search"), tr("Find Uses"), this);
    connect(uses, &QPushButton::clicked, this, [this] {
        if (const Item* found = item().in(document().project()))
            studio().navigation().showUses(toQt(found->name), findUses(document().compilation(), *found));
    });
    auto* heading = new QHBoxLayout;
    heading->setSpacing(12);
    heading->addWidget(picture_);
    heading->addWidget(about, 1);
    heading->addWidget(cues);
    heading->addWidget(parts);
    heading->addWidget(uses);

    auto* page = new QWidget(this);
    page->setMaximumWidth(pageWidth);
    QVBoxLayout* column = makeColumn(page, 12);
    column->setContentsMargins(16, 12, 16, 12);
    column->addLayout(heading);
    column->addWidget(form_);
    column->addStretch();
    auto* scroll = new QScrollArea(this);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidget(page);
    scroll->setAlignment(Qt::AlignHCenter);
    makeColumn(this)->addWidget(scroll);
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
    Thumbnails& thumbnails = studio().thumbnails();
    const int side = thumbnails.picture(item()).isNull() ? iconSide : pictureSide;
    picture_->setPixmap(thumbnails.icon(item()).pixmap({side, side}, devicePixelRatioF()));
}

} // namespace footlight
