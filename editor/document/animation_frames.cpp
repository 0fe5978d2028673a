#include "editor/document/animation_frames.h"

#include "editor/document/edit.h"
#include "engine/project/views.h"

namespace footlight {

AnimationFrames::AnimationFrames(const Item& sprite, const std::set<std::string>& except) : sprite_(sprite) {
    for (const Json& animation : SpriteView(sprite.json()).animations().items) {
        if (animation && !except.contains(animation.key))
            animations_.push_back(&animation);
    }
}

std::vector<Place> AnimationFrames::placesOf(const std::function<bool(int)>& isMeant) const {
    std::vector<Place> places;
    for (const Json* animation : animations_) {
        if (std::ranges::any_of((*animation)["frames"].items,
                                [&](const Json& frame) { return isMeant(frame.integerOr(0)); }))
            places.push_back(sprite_.source->place({animation->keySpan.begin, (*animation)["frames"].span.end}));
    }
    return places;
}

void AnimationFrames::renumber(Edit& edit, const Renumbering& numbers) const {
    for (const Json* animation : animations_) {
        Json frames = Json::list();
        for (const Json& frame : (*animation)["frames"].items)
            frames.items.push_back(Json::ofNumber(numbers.nearest(frame.integerOr(0))));
        if (!frames.items.empty() && !sameValue(frames, (*animation)["frames"]))
            edit.set(sprite_.source->path(), SpriteView::animationPath(animation->key) / "frames", frames);
    }
    for (const Json& point : SpriteView(sprite_.json()).points().items) {
        Json places = Json::list();
        for (std::size_t frame = 0; frame < point.items.size(); ++frame) {
            // A new frame takes the place of the next that there was.
            if (const std::optional<int> number = numbers.find(static_cast<int>(frame))) {
                const auto index = static_cast<std::size_t>(*number);
                places.items.values().resize(std::max(places.items.size(), index + 1), point[frame]);
                places.items.values()[index] = point[frame];
            }
        }
        if (!places.items.empty() && !sameValue(places, point))
            edit.set(sprite_.source->path(), {SpriteView::pointsKey, point.key}, places);
    }
}

} // namespace footlight
