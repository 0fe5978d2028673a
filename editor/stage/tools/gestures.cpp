#include "editor/stage/tools/gestures.h"

#include "editor/stage/canvas/stage_overlay.h"
#include "editor/stage/edits/arrange.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/edits/scene_edits.h"
#include "engine/base/maths.h"

#include "editor/stage/canvas/stage_geometry.h"
#include <QPainter>

namespace footlight {
namespace {

using Pointer = StageTool::Pointer;

class MoveGesture final : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(MoveGesture)

public:
    MoveGesture(StageCanvas& canvas, SceneObject grabbed, Vec2 start)
        : canvas_(canvas), start_(start), anchor_(canvas.layout()->position(grabbed)) {
        const SharedLayout layout = canvas.layout();
        for (const SceneObject object : canvas.selection()) {
            if (!layout->isLocked(object))
                origins_.emplace_back(object, layout->position(object));
        }
    }

    void drag(const Pointer& pointer) override {
        const Vec2 offset = pointer.position - start_;
        const int step = canvas_.context().snapStep(pointer.modifiers);
        Point by = step == 1 ? snapped(offset, 1) : snapped(anchor_ + offset, step) - toPixel(anchor_);
        if (pointer.modifiers.testFlag(Qt::ShiftModifier))
            (std::abs(offset.x) < std::abs(offset.y) ? by.x : by.y) = 0;
        if (std::exchange(by_, by) != by)
            canvas_.gestureLayout().setPositions(origins_, by);
    }

    void finish() override {
        canvas_.context().edit(tr("Move"), [this](Edit& edit, const SceneLayout& layout) {
            for (const auto& [object, origin] : origins_)
                moveObject(edit, layout, object, by_);
        });
    }

    QString hint() const override { return tr("To %1, %2").arg(anchor_.x + by_.x).arg(anchor_.y + by_.y); }

private:
    StageCanvas& canvas_;
    Vec2 start_;
    Vec2 anchor_;
    std::vector<std::pair<SceneObject, Vec2>> origins_;
    Point by_;
};

class ResizeGesture final : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(ResizeGesture)

public:
    ResizeGesture(StageCanvas& canvas, SceneObject area, Point sides)
        : canvas_(canvas), area_(area), sides_(sides), first_(canvas.layout()->bounds(area)), rect_(first_) {}

    void drag(const Pointer& pointer) override {
        const Point to = snapped(pointer.position, canvas_.context().snapStep(pointer.modifiers));
        rect_ = betweenCorners({sides_.x < 0 ? to.x : first_.x, sides_.y < 0 ? to.y : first_.y},
                               {sides_.x > 0 ? to.x : first_.right(), sides_.y > 0 ? to.y : first_.bottom()});
        rect_.width = std::max(1, rect_.width);
        rect_.height = std::max(1, rect_.height);
        canvas_.gestureLayout().setRect(area_, rect_);
    }

    void finish() override {
        canvas_.context().edit(tr("Resize"),
                               [this](Edit& edit, const SceneLayout& layout) { setRect(edit, layout, area_, rect_); });
    }

    QString hint() const override { return describe(rect_); }

private:
    StageCanvas& canvas_;
    SceneObject area_;
    Point sides_;
    Rect first_;
    Rect rect_;
};

/// Scales or turns a player about its origin.
class TransformGesture final : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(TransformGesture)

public:
    TransformGesture(StageCanvas& canvas, std::size_t player, Property property, Vec2 start,
                     std::optional<double> first = {}, std::function<void(double)> keep = {})
        : canvas_(canvas), player_(player), property_(property),
          origin_(canvas.layout()->position({ObjectKind::Player, player})), start_(start - origin_),
          first_(first ? *first : canvas.layout()->value(player, key()).number), value_(first_),
          keep_(std::move(keep)) {}

    void drag(const Pointer& pointer) override {
        const Vec2 arm = pointer.position - origin_;
        // Whole multiples keep pixel art crisp, so they are what Shift gives.
        const bool coarse = pointer.modifiers.testFlag(Qt::ShiftModifier);
        if (property_ == Property::Scale) {
            const double step = coarse ? 1 : 0.05;
            const double wanted = first_ * arm.length() / std::max(1.0, start_.length());
            value_ = std::clamp(std::round(wanted / step) * step, step, describe(property_).field.schema->highest);
        } else {
            const double pointed = atan2Degrees(arm.y, arm.x) - atan2Degrees(start_.y, start_.x);
            turned_ += normalAngle(pointed - turned_ + 180) - 180;
            value_ = snapped(first_ + turned_, coarse ? 15 : 1);
            value_ = keep_ ? value_ : normalAngle(value_);
        }
        canvas_.gestureLayout().setNumbers({{player_, property_, value_}});
    }

    void finish() override {
        if (keep_) {
            keep_(value_);
            return;
        }
        canvas_.context().edit(property_ == Property::Scale ? tr("Scale") : tr("Rotate"),
                               [this](Edit& edit, const SceneLayout& layout) {
                                   setValue(edit, placedPlayer(layout, player_), {key()}, tidyNumber(value_));
                               });
    }

    QString hint() const override {
        return (property_ == Property::Scale ? tr("Scale %1; Shift for whole numbers")
                                             : tr("%1°; Shift for steps of 15°"))
            .arg(value_);
    }

private:
    std::string_view key() const { return describe(property_).field.key; }

    StageCanvas& canvas_;
    std::size_t player_;
    Property property_;
    Vec2 origin_;
    Vec2 start_;
    double first_;
    double value_;
    double turned_ = 0;
    std::function<void(double)> keep_; ///< If there is none, the layout is changed.
};

class RubberBandGesture final : public Gesture {
public:
    RubberBandGesture(StageCanvas& canvas, Vec2 start, Selection kept)
        : canvas_(canvas), start_(toPixel(start)), kept_(std::move(kept)) {}

    void drag(const Pointer& pointer) override {
        band_ = cellsBetween(start_, pointer.pixel);
        canvas_.update();
    }

    void finish() override {
        std::set<SceneObject> objects(kept_.begin(), kept_.end());
        for (const SceneObject object : canvas_.layout()->objectsIn(band_)) {
            if (object.kind == ObjectKind::Player || canvas_.context().options().showsAreas)
                objects.insert(object);
        }
        canvas_.context().studio().selection().select({objects.begin(), objects.end()});
    }

    void paint(QPainter& painter) const override {
        paintArea(painter, canvas_.toWidget(band_), ObjectKind::Player, false);
    }
    QString hint() const override { return describe(band_); }

private:
    StageCanvas& canvas_;
    Point start_;
    Selection kept_;
    Rect band_;
};

} // namespace

std::unique_ptr<Gesture> moveGesture(StageCanvas& canvas, SceneObject grabbed, Vec2 start) {
    return std::make_unique<MoveGesture>(canvas, grabbed, start);
}

std::unique_ptr<Gesture> resizeGesture(StageCanvas& canvas, SceneObject area, Point sides) {
    return std::make_unique<ResizeGesture>(canvas, area, sides);
}

std::unique_ptr<Gesture> scaleGesture(StageCanvas& canvas, std::size_t player, Vec2 start) {
    return std::make_unique<TransformGesture>(canvas, player, Property::Scale, start);
}

std::unique_ptr<Gesture> rotateGesture(StageCanvas& canvas, std::size_t player, Vec2 start) {
    return std::make_unique<TransformGesture>(canvas, player, Property::Angle, start);
}

std::unique_ptr<Gesture> poseGesture(StageCanvas& canvas, std::size_t player, Property property, Vec2 start,
                                     double first, std::function<void(double)> keep) {
    return std::make_unique<TransformGesture>(canvas, player, property, start, first, std::move(keep));
}

std::unique_ptr<Gesture> rubberBandGesture(StageCanvas& canvas, Vec2 start, Selection kept) {
    return std::make_unique<RubberBandGesture>(canvas, start, std::move(kept));
}

} // namespace footlight
