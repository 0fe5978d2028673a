#include "editor/stage/tools/look_gestures.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/edits/scene_edits.h"

namespace footlight {
namespace {

using Pointer = StageTool::Pointer;

double numberOf(const SceneLayout& layout, std::size_t player, Property property) {
    return layout.world().number(layout.id(player), property);
}

class StretchGesture final : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(StretchGesture)

public:
    StretchGesture(StageCanvas& canvas, std::size_t player, Point sides, Vec2 start)
        : canvas_(canvas), before_(canvas.layout()), player_(player), sides_(sides), start_(start),
          first_(before_->pictureBounds(player)), bounds_(first_) {}

    void drag(const Pointer& pointer) override {
        const Vec2 edges =
            toVec2(Point{sides_.x < 0 ? first_.x : first_.right(), sides_.y < 0 ? first_.y : first_.bottom()});
        const Rect wanted = withSidesAt(
            first_, sides_, snapped(edges + pointer.position - start_, canvas_.context().snapStep(pointer.modifiers)));
        const bool inWholeFrames = pointer.modifiers.testFlag(Qt::ShiftModifier);
        changes_.clear();
        if (sides_.x != 0)
            changeLength(Property::Width, Property::ScaleX, wanted.width, inWholeFrames ? frame().width : 1);
        if (sides_.y != 0)
            changeLength(Property::Height, Property::ScaleY, wanted.height, inWholeFrames ? frame().height : 1);
        if (isSprite() && was(Property::Stretch) == 0) {
            const bool hasSlices = before_->game().sprites[before_->sprite(player_)->index].slices.has_value();
            changes_.push_back(
                {player_, Property::Stretch, static_cast<double>(hasSlices ? Stretch::Slices : Stretch::Tile)});
        }
        SceneLayout& layout = canvas_.gestureLayout() = *before_;
        layout.setNumbers(changes_);
        // Wherever its origin is and however it is flipped, the sides that are not dragged stay where they were.
        const Rect grown = layout.pictureBounds(player_);
        by_ = {sides_.x < 0 ? first_.right() - grown.right() : first_.x - grown.x,
               sides_.y < 0 ? first_.bottom() - grown.bottom() : first_.y - grown.y};
        layout.setPositions(std::array{std::pair(object(), before_->position(object()))}, by_);
        bounds_ = grown.moved(by_);
    }

    void finish() override {
        if (bounds_ == first_)
            return;
        canvas_.context().edit(
            isSprite() ? tr("Stretch") : tr("Resize"), [this](Edit& edit, const SceneLayout& layout) {
                for (const auto& [player, property, number] : changes_) {
                    const Field& field = describe(property).field;
                    setValue(edit, placedPlayer(layout, player), {field.key},
                             property == Property::Stretch
                                 ? Json::ofText(field.schema->choices[static_cast<std::size_t>(number)])
                                 : Json::ofNumber(number));
                }
                moveObject(edit, layout, object(), by_);
            });
    }

    QString hint() const override {
        return isSprite() ? tr("%1; Shift for whole frames").arg(describe(bounds_)) : describe(bounds_);
    }

private:
    SceneObject object() const { return {ObjectKind::Player, player_}; }
    bool isSprite() const { return resizingOf(*before_, player_) == Resizing::Sprite; }
    Size frame() const { return isSprite() ? before_->sheet(player_)->frameSize : Size{1, 1}; }
    double was(Property property) const { return numberOf(*before_, player_, property); }

    void changeLength(Property length, Property axisScale, int onStage, int step) {
        const double own = snapped(onStage / (was(Property::Scale) * was(axisScale)), step);
        changes_.push_back({player_, length, std::clamp<double>(own, step, describe(length).field.schema->highest)});
    }

    StageCanvas& canvas_;
    SharedLayout before_;
    std::size_t player_;
    Point sides_;
    Vec2 start_;
    Rect first_;
    Rect bounds_;
    std::vector<SceneLayout::NumberChange> changes_;
    Point by_;
};

class LightGesture final : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(LightGesture)

public:
    LightGesture(StageCanvas& canvas, std::size_t player)
        : canvas_(canvas), player_(player), middle_(reachOfLight(*canvas.layout(), player).centre()) {}

    void drag(const Pointer& pointer) override {
        radius_ = std::clamp(std::round((pointer.position - middle_).length()), 1.0, field().schema->highest);
        canvas_.gestureLayout().setNumbers({{player_, Property::Light, radius_}});
    }

    void finish() override {
        canvas_.context().edit(tr("Resize light"), [this](Edit& edit, const SceneLayout& layout) {
            setValue(edit, placedPlayer(layout, player_), {field().key}, Json::ofNumber(radius_));
        });
    }

    QString hint() const override { return tr("Light %1").arg(radius_); }

private:
    static const Field& field() { return describe(Property::Light).field; }

    StageCanvas& canvas_;
    std::size_t player_;
    Vec2 middle_;
    double radius_ = 1;
};

} // namespace

Resizing resizingOf(const SceneLayout& layout, std::size_t player) {
    if (layout.pictureBounds(player).empty() || layout.isText(player) || layout.isTileLayer(player) ||
        numberOf(layout, player, Property::Angle) != 0)
        return Resizing::Nothing;
    if (numberOf(layout, player, Property::Shape) != 0)
        return Resizing::Shape;
    const bool repeats =
        numberOf(layout, player, Property::RepeatX) != 0 || numberOf(layout, player, Property::RepeatY) != 0;
    return repeats ? Resizing::Nothing : Resizing::Sprite;
}

std::unique_ptr<Gesture> stretchGesture(StageCanvas& canvas, std::size_t player, Point sides, Vec2 start) {
    return std::make_unique<StretchGesture>(canvas, player, sides, start);
}

Box reachOfLight(const SceneLayout& layout, std::size_t player) {
    if (!layout.id(player))
        return {};
    return Box::of(Rect::at(layout.world().middleOfPicture(layout.id(player)), {}))
        .grown(numberOf(layout, player, Property::Light));
}

std::unique_ptr<Gesture> lightGesture(StageCanvas& canvas, std::size_t player) {
    return std::make_unique<LightGesture>(canvas, player);
}

} // namespace footlight
