#include "editor/stage/tiles/tile_form.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/sprite_json.h"
#include "editor/stage/inspector/field_rows.h"
#include "editor/stage/inspector/form_parts.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/values/number_editor.h"
#include "engine/project/tile_set_paths.h"
#include "engine/project/views.h"

#include <QLabel>
#include <QPushButton>

namespace footlight {
namespace {

/// The heights at the left and right edges. Emptying either takes the slope away.
class SlopeEditor : public ValueEditor {
public:
    explicit SlopeEditor(const TileSetCanvas& canvas) : canvas_(canvas) {
        const std::array prefixes{TileForm::tr("left"), TileForm::tr("right")};
        for (std::size_t side = 0; side < heights_.size(); ++side) {
            heights_[side] = new NumberEditor({}, prefixes[side], this);
            heights_[side]->setAccessibleName(prefixes[side]);
            addControl(heights_[side]);
            connect(heights_[side], &ValueEditor::finished, this, &ValueEditor::finished);
            connect(heights_[side], &ValueEditor::edited, this, [this, side](const Json& height) {
                std::vector<int> both{value()[0].integerOr(0), value()[1].integerOr(0)};
                both[side] = height.integerOr(0);
                offer(height ? numberList(both) : Json(), true);
            });
        }
    }

protected:
    void display(const Json& slope) override {
        for (std::size_t side = 0; side < heights_.size(); ++side) {
            heights_[side]->setRange({.lowest = 0, .highest = 1.0 * canvas_.sheet().frameSize.height, .whole = true});
            heights_[side]->setValue(slope[side]);
        }
    }

private:
    const TileSetCanvas& canvas_;
    std::array<NumberEditor*, 2> heights_{};
};

} // namespace

TileForm::TileForm(Studio& studio, TileSetCanvas& canvas, QWidget* parent)
    : QWidget(parent), studio_(studio), canvas_(canvas), title_(new QLabel(this)),
      rows_(new FieldRows(studio, false, this)),
      animate_(new QPushButton(icon("film"), tr("Animate These Frames"), this)) {
    const Schema& tile = objectSchema("tile");
    auto* animations = new NameEditor(studio, NameKind::Animation);
    animations->setNames([this] {
        QStringList names;
        for (const Animation& animation : canvas_.sprite().animations)
            names << toQt(animation.name);
        return names;
    });
    rows_->add(*tile.field("solid"));
    rows_->setFallback("solid", Json::ofBoolean(true));
    rows_->add(*tile.field("box"));
    rows_->add(*tile.field("slope"), new SlopeEditor(canvas));
    rows_->add(*tile.field("tags"));
    rows_->add(*tile.field("animation"), animations);
    rows_->add(*tile.field("weight"));
    title_->setWordWrap(true);
    setLook(title_, Look::Dim);
    animate_->setObjectName("animate");
    animate_->setToolTip(tr("The first of them will play them all, wherever it is on a layer"));
    QVBoxLayout* column = makeColumn(this);
    for (QWidget* part : std::initializer_list<QWidget*>{title_, rows_, animate_})
        column->addWidget(part);
    connect(&canvas, &TileSetCanvas::refreshed, this, &TileForm::refresh);
    connect(animate_, &QPushButton::clicked, this, &TileForm::animate);
}

void TileForm::refresh() {
    const std::set<int>& frames = canvas_.selection();
    title_->setText(frames.empty()
                        ? tr("Click a tile, or drag over several, to give them tags, an animation or a weight.")
                    : frames.size() == 1 ? tr("Frame %1").arg(*frames.begin())
                                         : tr("%1 frames").arg(frames.size()));
    rows_->setVisible(!frames.empty());
    animate_->setVisible(frames.size() > 1);
    if (frames.empty() || !canvas_.item())
        return;
    FormSubject subject{jsonPathOf(*canvas_.item())};
    for (const int frame : frames)
        subject.objects.push_back(tile_set::tilePath(frame));
    rows_->showValues(subject);
}

void TileForm::animate() {
    constexpr int ticks = 12;
    const std::vector<int> frames(canvas_.selection().begin(), canvas_.selection().end());
    Edit edit(studio_.document(), tr("Animate tiles"));
    const std::string file = jsonPathOf(*canvas_.item());
    const std::string name = freeName("tile_" + std::to_string(frames.front()), [this](const std::string& other) {
        return SpriteView(canvas_.item()->json()).animations().member(other) != nullptr;
    });
    edit.set(file, SpriteView::animationPath(name), animationJson({.frames = frames, .ticks = {ticks}}));
    TileSetEdit tiles(edit, file);
    tiles.set(frames.front(), "animation", Json::ofText(name));
    tiles.write();
    if (edit.commit())
        canvas_.select({frames.front()});
}

} // namespace footlight
