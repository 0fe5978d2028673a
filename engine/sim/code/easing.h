#pragma once

namespace footlight {

/// In the order of the choices of `tween`.
enum class Easing { Linear, In, Out, InOut, Back, Bounce };

/// The share of a change that is done at some progress, from 0 to 1.
double ease(Easing easing, double progress);

/// Where a change from one number to another is after some of its turns.
double tweenValue(double from, double to, double turn, int turns, Easing easing);

} // namespace footlight
