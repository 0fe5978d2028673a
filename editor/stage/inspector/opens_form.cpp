#include "editor/stage/inspector/opens_form.h"

#include "editor/stage/canvas/scene_stack.h"
#include "editor/stage/inspector/form_parts.h"
#include "editor/ui/conversions.h"
#include "editor/ui/values/name_editor.h"
#include "engine/base/limits.h"

namespace footlight {

OpensForm::OpensForm(StageContext& context, QWidget* parent)
    : QWidget(parent), context_(context), opens_(new FieldRows(context.studio(), false, this)),
      beneath_(new FieldRows(context.studio(), false, this)), room_(new NameEditor(context.studio(), NameKind::Scene)) {
    room_->setNone(Json::null());
    room_->setNames([this] { return otherScenes(); });
    beneath_->add(roomBeneathPath(), tr("Preview over"),
                  tr("A scene without a colour or a background is clear while it is open over another. The stage shows "
                     "this one beneath it. It does not change the game."),
                  room_);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(opens_);
    column->addWidget(beneath_);
}

void OpensForm::showValues(const SceneLayout& layout) {
    const std::size_t count = std::min(layout.item().json()[SceneView::opensKey].items.size(), limits::openScenes);
    if (std::exchange(rowCount_, count + 1) != count + 1) {
        opens_->clear();
        for (std::size_t index = 0; index <= count; ++index)
            addRow(index, index == count);
    }
    const FormSubject subject{layout.file(), {JsonPath()}};
    opens_->showValues(subject);
    beneath_->showValues(subject);
    const Item* room = roomBeneath(layout);
    room_->setValue(room ? Json::ofText(room->name) : Json());
    beneath_->setVisible(mayBeClear(layout) && layout.project().items(FileKind::Scene).size() > 1);
}

void OpensForm::addRow(std::size_t index, bool adds) {
    const Field& field = *objectSchema("scene").field(SceneView::opensKey);
    auto* editor = new NameEditor(context_.studio(), NameKind::Scene);
    editor->setNames([this] { return otherScenes(); });
    editor->setNoneText(adds ? tr("None") : tr("Do not open it"));
    opens_->add({field.key, index}, index == 0 ? tr("Opens") : tr("Also opens"), translated(field.help), editor);
    editor->setObjectName(QStringLiteral("opens %1").arg(index));
    opens_->setWriter(editor, [this, index](Edit& edit, const JsonPath&, const Json& name) {
        const SharedLayout layout = context_.layout();
        const std::size_t count = layout->item().json()[SceneView::opensKey].items.size();
        const JsonPath list{SceneView::opensKey};
        if (!name)
            edit.remove(layout->file(), count == 1 && index == 0 ? list : list / index);
        else if (index < count)
            edit.set(layout->file(), list / index, name);
        else
            edit.append(layout->file(), list, name);
    });
}

QStringList OpensForm::otherScenes() const {
    const SharedLayout layout = context_.layout();
    QStringList names;
    for (const Item& scene : layout->project().items(FileKind::Scene)) {
        if (&scene != &layout->item() && std::ranges::count(layout->info().opens, SceneId::at(scene.index)) == 0)
            names << toQt(scene.name);
    }
    return names;
}

} // namespace footlight
