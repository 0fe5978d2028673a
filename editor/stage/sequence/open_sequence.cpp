#include "editor/stage/sequence/open_sequence.h"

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

} // namespace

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
    if (all().items.size() >= limits::sequences) {
        context_.studio().showStatus(
            toSentence({"there are more than the limit of %1 sequences"_msg(limits::sequences)}));
        return;
    }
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
        if (view_->isVisible() && json()[keys::loops].booleanOr(false))
            play();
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
    // One that is past a limit can still be cut down.
    if (const std::optional<Message> excess = excessOfTracks(tracks); excess && !excessOfTracks(json()[keys::tracks]))
        context_.studio().showStatus(toSentence({*excess}));
    else if (isOpen())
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

void OpenSequence::removeSelected() {
    Json left = savedTracks();
    removeKeys(left, selected_);
    commit(tr("Delete keys"), left);
}

} // namespace footlight
