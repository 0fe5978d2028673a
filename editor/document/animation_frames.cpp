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
}

} // namespace footlight
