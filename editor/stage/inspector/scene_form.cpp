#include "editor/stage/inspector/scene_form.h"

#include "editor/stage/canvas/scene_stack.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/inspector/form_parts.h"
#include "editor/stage/inspector/opens_form.h"
#include "editor/ui/values/variables_table.h"
#include <QCheckBox>

namespace footlight {

SceneForm::SceneForm(StageContext& context, QWidget* parent)
    : QWidget(parent), rows_(new FieldRows(context.studio(), false, this)),
      silence_(new QCheckBox(tr("Stop the music"), this)), opens_(new OpensForm(context, this)),
      camera_(new FieldRows(context.studio(), false, this)), variables_(new VariablesTable(context.studio())) {
    for (const char* key : {"background", "color", "size", "sort", "darkness", "darkness_color", "music", "music_fade"})
        rows_->add(*objectSchema("scene").field(key));
    for (const Field& field : objectSchema("camera").fields) {
        if (field.key != "note" && field.key != "editor")
            camera_->add(field);
    }
    connect(silence_, &QCheckBox::clicked, this, [&context](bool on) {
        context.edit(tr("Set music"), [on](Edit& edit, const SceneLayout& layout) {
            edit.set(layout.file(), {"music"}, on ? Json::null() : Json());
        });
    });
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(rows_);
    column->addWidget(silence_);
    column->addWidget(opens_);
    column->addWidget(new FormSection(tr("Camera"), camera_));
    column->addWidget(new FormSection(tr("Variables"), variables_));
}

void SceneForm::showValues(const SceneLayout& layout) {
    const Json& music = layout.item().json()["music"];
    rows_->setFallback("size", toJson(Point{layout.info().size.width, layout.info().size.height}));
    rows_->setShown("darkness_color", layout.info().darkness > 0 || layout.item().json()["darkness_color"]);
    // Over a room, having no colour means clear, and not black.
    rows_->setFallback("color",
                       roomBeneath(layout) ? Json() : *parseJson(objectSchema("scene").field("color")->defaultJson));
    rows_->showValues({layout.file(), {JsonPath()}});
    silence_->setChecked(music.is(Json::Kind::Null));
    silence_->setVisible(!music.is(Json::Kind::Text));
    opens_->showValues(layout);
    camera_->showValues({layout.file(), {JsonPath{"camera"}}});
    variables_->bind(layout.file(), {OwnerView::variablesKey});
}

} // namespace footlight
