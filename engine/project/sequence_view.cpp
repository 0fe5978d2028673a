#include "engine/project/sequence_view.h"

#include "engine/project/schema_pool.h"

#include <algorithm>

namespace footlight {

TrackKind TrackView::kind() const {
    if (const auto word = std::ranges::find(trackWords, what()) - trackWords.begin(); word < std::ssize(trackWords))
        return static_cast<TrackKind>(word);
    return property() ? TrackKind::Property : TrackKind::Unknown;
}

const PropertyInfo* TrackView::property() const {
    const PropertyInfo* info = findProperty(what());
    return info && info->field.schema && info->property != Property::Tiles ? info : nullptr;
}

bool TrackView::isEased() const {
    if (const PropertyInfo* info = property())
        return info->type == Type::Base::Number && info->property != Property::Frame &&
               info->property != Property::Layer;
    return kind() == TrackKind::Path || kind() == TrackKind::Fade || kind() == TrackKind::Camera;
}

const Schema& TrackView::valueSchema() const {
    static SchemaPool pool;
    // In the order of `trackWords`.
    static const std::array<const Schema*, trackWords.size()> schemas{pool.point(),
                                                                      pool.choice({"front", "back"}),
                                                                      pool.of(Shape::Markup),
                                                                      pool.name(NameKind::Sound),
                                                                      pool.name(NameKind::Message),
                                                                      pool.number(0, 1),
                                                                      pool.point()};
    return property() ? *property()->field.schema : *schemas[static_cast<std::size_t>(kind())];
}

int TrackView::endOf(const Json& key) const {
    constexpr int usualSpeech = 120;
    return tickOfKey(key) + (what() == wordOf(TrackKind::Say) ? key[sequence_keys::ticks].integerOr(usualSpeech) : 0);
}

int lengthOfSequence(const Json& sequence) {
    int length = std::max(1, sequence[sequence_keys::length].integerOr(0));
    for (const Json& json : sequence[sequence_keys::tracks].items) {
        const TrackView track(json);
        for (const Json& key : track.keys())
            length = std::max(length, track.endOf(key));
    }
    return length;
}

std::optional<Message> excessOfTracks(const Json& tracks) {
    if (tracks.items.size() > limits::sequenceTracks)
        return "this sequence has more than the limit of %1 tracks"_msg(limits::sequenceTracks);
    std::size_t keys = 0;
    for (const Json& track : tracks.items)
        keys += TrackView(track).keys().size();
    if (keys > limits::sequenceKeys)
        return "this sequence has more than the limit of %1 keys"_msg(limits::sequenceKeys);
    return std::nullopt;
}

} // namespace footlight
