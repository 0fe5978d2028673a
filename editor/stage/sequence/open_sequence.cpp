#include "editor/stage/sequence/open_sequence.h"

#include "editor/stage/edits/json_values.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/uses.h"
#include "engine/base/limits.h"

#include <QWidget>

namespace footlight {
namespace {

namespace keys = sequence_keys;

constexpr int frameMilliseconds = 16;
constexpr double firstSeconds = 5;

/// Those of all stages.
std::set<OpenSequence*>& allOpenSequences() {
    static std::set<OpenSequence*> all;
    return all;
}

Json valueIn(const SceneLayout& layout, const TrackName& track) {
    const auto pair = [](Vec2 point) { return Json::list({tidyNumber(point.x), tidyNumber(point.y)}); };
    if (track == TrackName::of(TrackKind::Camera))
        return pair(layout.world().camera());
    if (track == TrackName::of(TrackKind::Fade))
        return Json::ofNumber(0);
    const std::optional<std::size_t> player = playerNamed(layout, track.player);
    if (!player)
        return {};
    const Vec2 place = placeOnPath(layout, *player);
    if (track.what == wordOf(TrackKind::Path))
        return pair(place);
    if (track.what == "x" || track.what == "y")
        return tidyNumber(track.what == "x" ? place.x : place.y);
    const PropertyInfo* info = findProperty(track.what);
    if (!info)
        return {};
    if (info->property == Property::Text)
        return Json::ofText(layout.value(*player, track.what).textOr());
    const Json value = layout.world().property(layout.id(*player), info->property);
    return value.is(Json::Kind::Number) ? tidyNumber(value.number) : value;
}

} // namespace

std::optional<std::size_t> playerNamed(const SceneLayout& layout, std::string_view name) {
    for (std::size_t index = 0; index < layout.count(ObjectKind::Player); ++index) {
        if (layout.id(index) && layout.name({ObjectKind::Player, index}) == name)
            return index;
    }
    return std::nullopt;
}

Vec2 placeOnPath(const SceneLayout& layout, std::size_t player) {
    if (!layout.isRole())
        return layout.position({ObjectKind::Player, player});
    const PlayerId id = layout.id(player);
    return {layout.world().number(id, Property::OffsetX), layout.world().number(id, Property::OffsetY)};
}

OpenSequence::OpenSequence(StageContext& context, ItemRef item, QWidget* view)
    : QObject(view), context_(context), item_(std::move(item)), view_(view) {
    connect(&context.document(), &Document::changed, this, [this] {
        draft_.reset();
        follow();
    });
    connect(&clock_, &QTimer::timeout, this, &OpenSequence::advance);
    allOpenSequences().insert(this);
}

OpenSequence::~OpenSequence() {
    allOpenSequences().erase(this);
}

OpenSequence* OpenSequence::shownIn(Studio& studio) {
    for (OpenSequence* sequence : allOpenSequences()) {
        if (&sequence->context_.studio() == &studio && sequence->isOpen() && sequence->view_->isVisible())
            return sequence;
    }
    return nullptr;
}

std::string OpenSequence::file() const {
    const Item* item = item_.in(context_.document().project());
    return item ? item->path : std::string();
}

const Json& OpenSequence::all() const {
    return context_.document().json(file())[keys::sequences];
}

void OpenSequence::open(const std::string& name) {
    if (name_ == name)
        return;
    pause();
    name_ = name;
    tick_ = 0;
    selected_.clear();
    follow();
    emit openedOrClosed();
    emit context_.settled();
}

void OpenSequence::close() {
    if (!std::exchange(name_, std::nullopt))
        return;
    clock_.stop();
    armed_ = false;
    draft_.reset();
    emit openedOrClosed();
    emit changed();
    QTimer::singleShot(0, &context_, &StageContext::settled);
}

void OpenSequence::reveal(const JsonPath& path) {
    if (path.size() > 1 && path[0].key == keys::sequences && all()[path[1].key])
        open(path[1].key);
}

void OpenSequence::follow() {
    std::vector<std::string> names;
    for (const Json& sequence : all().items)
        names.push_back(sequence.key);
    const std::vector<std::string> before = std::exchange(knownNames_, names);
    moment_.reset();
    if (!isOpen())
        return;
    if (const auto index = static_cast<std::size_t>(std::ranges::find(before, name()) - before.begin());
        !json() && names.size() == before.size() && index < names.size())
        name_ = names[index];
    if (!json()) {
        close();
        return;
    }
    std::erase_if(selected_, [&](const KeyName& key) { return !findKey(tracks(), key); });
    emit changed();
}

void OpenSequence::create() {
    const std::string stem = isOfRole() ? "act" : "intro";
    std::string name = stem;
    for (int number = 2; all().member(name); ++number)
        name = stem + '_' + std::to_string(number);
    Edit edit(context_.document(), tr("Add sequence"));
    edit.set(file(), {keys::sequences, name},
             Json::object().set(keys::length, Json::ofNumber(std::ceil(firstSeconds * tickRate()))));
    if (edit.commit())
        open(name);
}

void OpenSequence::rename(const QString& name) {
    if (isOpen() && !name.isEmpty() && name != toQt(this->name()))
        renameAt(context_.studio(), file(), path(), name);
    emit changed();
}

void OpenSequence::remove() {
    if (!confirmRemoval(context_.studio(), view_, toQt(name()), usesOf(context_.document(), file(), path())))
        return;
    Edit edit(context_.document(), tr("Delete sequence"));
    edit.remove(file(), all().items.size() == 1 ? parentOf(path()) : path());
    edit.commit();
}

void OpenSequence::setOption(std::string_view key, const Json& value) {
    if (!isOpen())
        return;
    Edit edit(context_.document(), tr("Change sequence"), key == keys::length ? "sequence.length" : "");
    if (value)
        edit.set(file(), path() / key, value);
    else
        edit.remove(file(), path() / key);
    edit.commit();
}

double OpenSequence::tickRate() const {
    const SharedLayout layout = context_.layout(item_);
    return layout ? layout->game().tickRate : 1;
}

void OpenSequence::seek(int tick) {
    clock_.stop();
    tick_ = std::clamp(tick, 0, limits::coordinate);
    moment_.reset();
    // A change in the inspector now makes another key.
    context_.document().endMerging();
    emit changed();
    emit context_.settled();
}

void OpenSequence::play(bool records) {
    records_ = records;
    if (isPlaying())
        return;
    if (!records && tick_ >= length())
        seek(0);
    playedFrom_ = tick_;
    played_.start();
    clock_.start(frameMilliseconds);
    emit changed();
}

void OpenSequence::pause() {
    if (!isPlaying())
        return;
    context_.studio().playSound({});
    seek(tick_);
}

void OpenSequence::setArmed(bool armed) {
    armed_ = armed;
    emit changed();
}

void OpenSequence::advance() {
    const int before = tick_ == playedFrom_ ? tick_ - 1 : tick_;
    const int now = playedFrom_ + toPixel(static_cast<double>(played_.elapsed()) / 1000 * tickRate());
    if (now == tick_)
        return;
    if (!view_->isVisible() || (!records_ && now >= length())) {
        seek(std::min(now, length()));
        return;
    }
    tick_ = now;
    for (const Json& json : tracks().items) {
        for (const TrackView track(json); const Json& key : track.keys()) {
            if (tickOfKey(key) > before && tickOfKey(key) <= now && track.kind() == TrackKind::Sound)
                context_.studio().playSound(key[keys::value].text);
        }
    }
    moment_.reset();
    emit changed();
}

SharedLayout OpenSequence::moment() {
    const SharedLayout base = isOpen() ? context_.layout(item_) : nullptr;
    if (base && (!moment_ || base != momentBase_)) {
        const auto posed = std::make_shared<SceneLayout>(*base);
        posed->showMoment(name(), tick_);
        moment_ = posed;
        momentBase_ = base;
    }
    return base ? moment_ : nullptr;
}

const Json& OpenSequence::tracks() const {
    return draft_ ? *draft_ : json()[keys::tracks];
}

Json OpenSequence::savedTracks() const {
    return Json::list(json()[keys::tracks].items.values());
}

void OpenSequence::showDraft(std::optional<Json> tracks) {
    draft_ = std::move(tracks);
    emit changed();
}

void OpenSequence::commit(const QString& label, const Json& tracks, const QString& mergeKey) {
    Edit edit(context_.document(), label, mergeKey);
    if (isOpen())
        writeTracks(edit, file(), path() / keys::tracks, savedTracks(), tracks);
    edit.commit();
    showDraft({});
}

void OpenSequence::select(KeyNames keys) {
    if (keys != selected_)
        context_.document().endMerging();
    selected_ = std::move(keys);
    emit changed();
}

std::optional<TrackName> OpenSequence::trackFor(const std::string& file, const JsonPath& player, const JsonPath& key) {
    const SharedLayout layout = moment();
    const std::optional<SceneObject> object = objectOnPath(item_.kind, player);
    if (!layout || file != this->file() || key.size() != 1 || !object || object->kind != ObjectKind::Player ||
        !layout->contains(*object) || !layout->id(object->index))
        return std::nullopt;
    Json track = Json::object().set(keys::what, Json::ofText(key[0].key));
    if (!TrackView(track).property())
        return std::nullopt;
    return TrackName{std::string(layout->name(*object)), key[0].key};
}

Json OpenSequence::valueNow(const TrackName& track) {
    const SharedLayout layout = moment();
    return layout ? valueIn(*layout, track) : Json();
}

KeyName OpenSequence::putKey(Json& tracks, const KeyName& key, const Json& value) {
    if (key.track.what == "x" || key.track.what == "y") {
        const TrackName path = TrackName::of(TrackKind::Path, key.track.player);
        Json place = valueNow(path);
        place.items[key.track.what == "x" ? 0 : 1] = value;
        return putKey(tracks, {path, key.tick}, place);
    }
    if (!findTrack(tracks, key.track)) {
        Json& track = needTrack(tracks, key.track);
        if (TrackView(track).kind() == TrackKind::Path && !isOfRole() && animationsOf(key.track).contains("walk"))
            track.set(keys::walk, Json::ofText("walk")).set(keys::faces, Json::ofText("right"));
        // An animation that is placed would stop at a first key for its frame.
        if (const Json placed = valueIn(*context_.layout(item_), key.track); placed && key.track.what != "frame")
            needKey(tracks, {key.track, 0}).set(keys::value, placed);
    }
    needKey(tracks, key).set(keys::value, value);
    return key;
}

void OpenSequence::setKeys(const std::vector<std::pair<TrackName, Json>>& values, const QString& mergeKey) {
    if (!moment() || values.empty())
        return;
    Json changedTracks = savedTracks();
    KeyNames made;
    for (const auto& [track, value] : values)
        made.insert(putKey(changedTracks, {track, tick_}, value));
    select(made);
    commit(tr("Set key"), changedTracks, mergeKey);
}

std::vector<std::string> OpenSequence::selectedPlayers() {
    std::vector<std::string> names;
    const SceneSelection& selection = context_.studio().selection();
    if (const SharedLayout layout = moment(); layout && selection.staged() == item_) {
        for (const std::size_t player : playersOf(selection.objects())) {
            if (layout->contains({ObjectKind::Player, player}) && layout->id(player))
                names.emplace_back(layout->name({ObjectKind::Player, player}));
        }
    }
    return names;
}

QStringList OpenSequence::animationsOf(const TrackName& track) {
    QStringList names;
    const SharedLayout layout = moment();
    const std::optional<std::size_t> player = layout ? playerNamed(*layout, track.player) : std::nullopt;
    if (const Item* sprite = player ? layout->sprite(*player) : nullptr) {
        for (const Json& animation : SpriteView(sprite->json()).animations().items)
            names << toQt(animation.key);
    }
    return names;
}

} // namespace footlight
