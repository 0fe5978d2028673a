#include "editor/stage/open_object.h"

namespace footlight {
namespace {

bool openItem(StageContext& context, FileKind kind, const Json& name, const QString& view = {}) {
    const Item* item = name.is(Json::Kind::Text) ? context.document().project().find(kind, name.text) : nullptr;
    if (item)
        context.studio().open(ItemRef::of(*item), view);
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
    else if (json["machine"])
        openCues(context, object.index);
    else if (!openItem(context, FileKind::Role, json["role"]))
        openItem(context, FileKind::Sprite, json["sprite"]);
}

void openCues(StageContext& context, std::size_t player) {
    const SceneObject object{ObjectKind::Player, player};
    const SharedLayout before = context.layout();
    if (const Json& json = before->json(object); !json["machine"]) {
        if (openItem(context, FileKind::Role, json["role"], "cues"))
            return;
        context.edit(StageContext::tr("Add machine"), [&](Edit& edit, const SceneLayout& layout) {
            edit.set(layout.file(), object.path() / "machine", Json::object());
        });
    }
    const SharedLayout layout = context.layout();
    context.studio().goTo(layout->item().source->place(layout->json(object)["machine"].span), "cues");
}

void openDirector(StageContext& context) {
    if (const SharedLayout layout = context.layout())
        context.studio().goTo({layout->file()}, "cues");
}

} // namespace footlight
