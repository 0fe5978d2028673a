#include "editor/stage/open_object.h"

namespace footlight {
namespace {

bool openItem(StageContext& context, FileKind kind, const Json& name, ViewId view = ViewId::Usual) {
    const Item* item = name.is(Json::Kind::Text) ? context.document().project().find(kind, name.text) : nullptr;
    if (item)
        context.studio().navigation().open(ItemRef::of(*item), view);
    return item != nullptr;
}

} // namespace

void openObject(StageContext& context, SceneObject object) {
    const SharedLayout layout = context.layout();
    const Json& json = layout->json(object);
    if (object.kind != ObjectKind::Player)
        openItem(context, FileKind::Scene, json["to"]);
    else if (layout->isText(object.index))
        emit context.textEditRequested(object.index);
    else if (PlayerView(json).machine())
        openCues(context, object.index);
    else if (!openItem(context, FileKind::Role, json["role"],
                       layout->hasParts(object.index) ? ViewId::Parts : ViewId::Usual))
        openItem(context, FileKind::Sprite, json["sprite"]);
}

void openCues(StageContext& context, std::size_t player) {
    const SceneObject object{ObjectKind::Player, player};
    const SharedLayout before = context.layout();
    if (const Json& json = before->json(object); !PlayerView(json).machine()) {
        if (openItem(context, FileKind::Role, json["role"], ViewId::Cues))
            return;
        context.edit(StageContext::tr("Add machine"), [&](Edit& edit, const SceneLayout& layout) {
            edit.set(layout.file(), layout.pathOf(object) / OwnerView::machineKey, Json::object());
        });
    }
    const SharedLayout layout = context.layout();
    context.studio().navigation().goTo(layout->item().source->place(PlayerView(layout->json(object)).machine().span),
                                       ViewId::Cues);
}

void openDirector(StageContext& context) {
    if (const SharedLayout layout = context.layout())
        context.studio().navigation().goTo({layout->file()}, ViewId::Cues);
}

} // namespace footlight
