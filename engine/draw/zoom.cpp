#include "engine/draw/zoom.h"

#include "engine/base/thread_storage.h"

namespace footlight {

Zoom::Zoom(std::span<Color> screen, Size size, int factor, Beneath beneath)
    : screen_(screen), size_(size), factor_(factor), beneath_(beneath) {
    thread_local auto& small = keptForThread<Frame>();
    if (small.size() != size.dividedUp(factor))
        small = Frame(size.dividedUp(factor));
    frame_ = &small;
}

bool Zoom::beginPass() {
    if (beneath_ == Beneath::Hidden)
        return pass_ == 0;
    if (pass_ == factor_ * factor_)
        return false;
    for (int y = pass_ / factor_; y < size_.height; y += factor_) {
        Color* small = &frame_->pixels()[y / factor_ * frame_->size().width];
        for (int x = pass_ % factor_; x < size_.width; x += factor_)
            *small++ = screen_[y * size_.width + x];
    }
    return true;
}

void Zoom::endPass() {
    // With nothing beneath, every pass would draw the same.
    const int end = beneath_ == Beneath::Hidden ? factor_ * factor_ : pass_ + 1;
    for (; pass_ < end; ++pass_) {
        for (int y = pass_ / factor_; y < size_.height; y += factor_) {
            const Color* small = &frame_->pixels()[y / factor_ * frame_->size().width];
            for (int x = pass_ % factor_; x < size_.width; x += factor_)
                screen_[y * size_.width + x] = *small++;
        }
    }
}

} // namespace footlight
