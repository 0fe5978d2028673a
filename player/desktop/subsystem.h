#pragma once

#include <cstdint>

namespace footlight {

/// Keeps one part of SDL running. Each starts apart, since a machine may lack any of them.
class Subsystem {
public:
    /// `part` is one of the SDL_INIT flags.
    explicit Subsystem(std::uint32_t part);
    ~Subsystem();
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    explicit operator bool() const { return running_; }

private:
    std::uint32_t part_;
    bool running_;
};

} // namespace footlight
