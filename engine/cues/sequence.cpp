#include "engine/cues/sequence.h"

#include <algorithm>

namespace footlight {
namespace {

Vec2 pairOf(const Json& json) {
    return json.is(Json::Kind::List) ? Vec2{json[0].numberOr(0), json[1].numberOr(0)} : Vec2{json.numberOr(0), 0};
}

} // namespace

CurveKey CurveKey::of(const Json& key) {
    CurveKey read{tickOfKey(key), pairOf(key[sequence_keys::value])};
    if (const Json& via = key[sequence_keys::via])
        read.via = pairOf(via);
    const Json& ease = key[sequence_keys::ease];
    if (ease.is(Json::Kind::List))
        read.handles = pairOf(ease);
    else if (const auto word = std::ranges::find(easeWords, ease.textOr()) - easeWords.begin();
             word < std::ssize(easeWords))
        read.ease = static_cast<int>(word);
    return read;
}

std::vector<CurveKey> curveOf(TrackView track) {
    std::vector<CurveKey> curve;
    for (const Json& key : track.keys()) {
        if (key[sequence_keys::value])
            curve.push_back(CurveKey::of(key));
    }
    std::ranges::stable_sort(curve, {}, &CurveKey::tick);
    return curve;
}

const Sequence* findSequence(const Kind& kind, Symbol name) {
    for (const std::shared_ptr<Sequence>& sequence : kind.sequences) {
        if (sequence->name == name)
            return sequence.get();
    }
    return nullptr;
}

} // namespace footlight
