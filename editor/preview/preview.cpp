#include "editor/preview/preview.h"

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/preview/run/edit_follower.h"
#include "editor/preview/run/take_files.h"
#include "editor/ui/conversions.h"
#include "engine/sim/assignment.h"
#include "engine/sim/storage/stored_variables.h"

#include <QRandomGenerator>

namespace footlight {
namespace {

/// A game that cannot keep up slows down, and leaves the editor time to answer.
constexpr double longestBatchSeconds = 0.02;

std::optional<Diagnostic> firstError(const Compilation& compilation) {
    for (const Diagnostic& problem : compilation.diagnostics) {
        const std::optional<FileRole> role = roleOfPath(problem.place.file);
        if (problem.severity == Severity::Error && (!role || role->kind != FileKind::Take))
            return problem;
    }
    return std::nullopt;
}

} // namespace

Preview::Preview(Studio& studio, QObject* parent) : QObject(parent), studio_(studio) {
    time_.start();
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout(this, &Preview::playDueTicks);
    connect(&studio.selection(), &SceneSelection::objectsChanged, this, &Preview::followSelection);
    connect(&studio.debugging(), &Debugging::whyRequested, this, &Preview::showWhy);
}

Preview::~Preview() {
    if (playback_)
        studio_.debugging().setLiveWorld(nullptr);
}

Notice Preview::notice() const {
    if (!playback_)
        return {};
    if (follower_->isBroken())
        if (const std::optional<Diagnostic> error = firstError(studio_.document().lastCheck()))
            return {tr("Playing the last version that worked: %1").arg(translated(*error)), error->place, true};
    if (const std::optional<Diagnostic>& fault = world().fault())
        return {translated(*fault), fault->place, true};
    return world().status() == World::Status::Quit ? Notice{tr("The game has quit")} : pauseNotice_;
}

bool Preview::isCatchingUp() const {
    return playback_ && (playback_->isReplaying() || follower_->isWaiting());
}

bool Preview::begin(Take take, int tick) {
    Document& document = studio_.document();
    if (!document.isPlayable()) {
        studio_.showError(tr("The game cannot play yet: %1")
                              .arg(translated(firstError(document.compilation()).value_or(Diagnostic()))));
        emit refused();
        return false;
    }
    stop();
    playback_ = std::make_unique<Playback>(document.game(), std::move(take), tick);
    follower_ = std::make_unique<EditFollower>(document, *playback_);
    connect(follower_.get(), &EditFollower::changed, this, [this] {
        publish();
        emit changed();
    });
    connect(playback_.get(), &Playback::replayed, this, [this] {
        setMode(playback_->canGoOn() ? mode_ : Mode::Paused);
        publishJump();
    });
    setMode(Mode::Paused);
    return true;
}

void Preview::start(const std::string& scene) {
    const std::uint64_t seed = variesSeed_ ? QRandomGenerator::global()->bounded(2, 1'000'000'000) : 1;
    if (!begin(
            {.scene = scene, .seed = seed, .locale = locale_, .saved = carrySaved(*studio_.document().game(), saved_)},
            0))
        return;
    for (Condition& condition : conditions_)
        condition = Condition(condition.code());
    resume();
    publish();
    emit changed();
    emit started();
    reactToTick();
    emit changed();
}

void Preview::openTake(const std::string& name, std::optional<int> tick) {
    const Document& document = studio_.document();
    const Item* item = document.project().find(FileKind::Take, name);
    if (!item)
        return;
    Result<Take> take = readTake(*document.game(), *item->source);
    if (!take && document.isPlayable()) {
        studio_.showError(take.error());
        studio_.navigation().goTo(take.error().place);
        return;
    }
    if (!begin(take.value_or(Take()), tick.value_or(0)))
        return;
    takeName_ = name;
    if (!tick)
        replay();
    publishJump();
    emit started();
}

void Preview::openRun(const Take& run) {
    if (!begin(run, run.ticks))
        return;
    publishJump();
    emit started();
}

void Preview::resume() {
    if (playback_ && playback_->canGoOn())
        setMode(Mode::Playing);
}

void Preview::replay() {
    if (playback_ && !playback_->hasFuture())
        seek(0);
    if (playback_ && playback_->hasFuture())
        setMode(Mode::Replaying);
}

void Preview::pause() {
    if (playback_)
        setMode(Mode::Paused);
}

void Preview::stop() {
    if (!playback_)
        return;
    studio_.debugging().setLiveWorld(nullptr);
    studio_.debugging().watchPlayer({});
    follower_.reset();
    playback_.reset();
    takeName_.clear();
    pauseNotice_ = {};
    sound_.stop();
    setMode(Mode::Stopped);
}

void Preview::setMode(Mode mode) {
    const bool wasRunning = isRunning();
    const bool isAnother = std::exchange(mode_, mode) != mode;
    if (isRunning()) {
        clock_ = TickClock(world().game()->tickRate * speed_);
        timer_.start(0);
    } else {
        timer_.stop();
        sound_.pause();
    }
    if (isRunning() && !wasRunning) {
        input_.skip();
        pauseNotice_ = {};
    }
    if (isAnother) {
        emit modeChanged();
        emit changed();
    }
}

void Preview::seek(int tick) {
    if (!playback_)
        return;
    playback_->seek(tick);
    pauseNotice_ = {};
    sound_.stop();
    publishJump();
    pause();
}

void Preview::stepForward() {
    pause();
    if (!playback_ || !playback_->canGoOn())
        return;
    pauseNotice_ = {};
    input_.skip();
    playTick();
    emit changed();
}

void Preview::playDueTicks() {
    const auto now = [this] { return static_cast<double>(time_.nsecsElapsed()) / 1e9; };
    // Finding the devices takes a moment, so it waits until the first frame is on the screen.
    if (!gamepads_ && world().tick() > 0)
        gamepads_.emplace(input_.queue());
    if (gamepads_)
        gamepads_->poll();
    if (mode_ == Mode::Replaying && input_.hasPress())
        resume();
    const double start = now();
    const int due = clock_.advance(start);
    for (int played = 0; played < due && isRunning() && (played == 0 || now() < start + longestBatchSeconds); ++played)
        playTick();
    if (due > 0)
        emit changed();
    if (isRunning())
        timer_.start(static_cast<int>(std::ceil(1000 * clock_.secondsToNextTick(now()))));
}

void Preview::playTick() {
    if (mode_ != Mode::Playing && playback_->hasFuture()) {
        playback_->advance();
    } else {
        playback_->record(input_.take(world()));
        keepSaved();
    }
    publish();
    reactToTick();
    if (mode_ == Mode::Replaying && !playback_->hasFuture())
        pause();
}

void Preview::keepSaved() {
    if (world().report().savedChanged)
        saved_ = stampSaved(*world().game(), world().saved());
}

Result<> Preview::assign(Owner owner, std::string_view member, const Json& value) {
    if (!playback_ || !playback_->canGoOn())
        return fail("the game has ended; step back to change a value"_msg);
    if (owner.kind == Owner::Kind::Player && !world().exists(owner.player))
        return fail("that player has left the stage"_msg);
    return assignmentTo(world(), owner, member, value).map([this](Assignment assignment) {
        playback_->assign(std::move(assignment));
        keepSaved();
        if (mode_ == Mode::Replaying)
            resume();
        publishJump();
    });
}

void Preview::reactToTick() {
    if (isRunning())
        sound_.follow(world(), speed_ == 1 ? Pace::Own : Pace::Other);
    for (const std::string& line : world().report().log)
        studio_.log(toQt(line));

    std::optional<PauseReason> reason = findBreakpoint(world(), studio_.debugging().breakpoints());
    for (Condition& condition : conditions_)
        if (condition.becomesTrue(world()) && !reason)
            reason = {"Paused because %1"_msg(condition.code())};
    if (reason) {
        pauseNotice_ = {translated(reason->why), reason->place};
        if (reason->player)
            watch(reason->player);
    }
    if (reason || !playback_->canGoOn())
        pause();
    if (const std::optional<Diagnostic> fault = world().fault()) {
        studio_.log(toQt(toText(*fault, translatePhrase)));
        studio_.navigation().goTo(fault->place);
    }
}

void Preview::publish() {
    studio_.debugging().setLiveWorld(&world());
    studio_.debugging().watchPlayer(subject_.in(world()));
}

void Preview::publishJump() {
    // What is true where the user lands has not just become so.
    for (Condition& condition : conditions_)
        condition.becomesTrue(world());
    publish();
    emit changed();
}

void Preview::showWhy(const JsonPlace& state) {
    if (!playback_) {
        studio_.showStatus(tr("Play the game first, then ask why it is in a state."));
        return;
    }
    pause();
    // A replay may end while the search runs, so the search has copies of its own.
    const Recording recording = playback_->recording();
    const World present = world();
    const PlayerId preferred = subject_.in(present);
    std::optional<StateEntry> entry;
    if (!runWithProgress(nullptr, tr("Searching the run…"), [&](Progress& progress) {
            entry = findEntry(recording, present, state, preferred, progress);
        }))
        return;
    if (!entry) {
        studio_.showStatus(tr("That state has not been entered so far in this run."));
        return;
    }
    seek(entry->tick);
    const Game& game = *recording.game();
    const bool byCue = !entry->how.cue.file.empty();
    const QString text = byCue ? tr("A cue entered '%1' at tick %2") : tr("Its machine started in '%1' at tick %2");
    pauseNotice_ = {text.arg(toQt(entry->how.state.name), QString::number(entry->tick)),
                    placeOf(game, byCue ? entry->how.cue : entry->how.state.source)};
    if (entry->how.owner.player)
        watch(entry->how.owner.player);
    emit changed();
    studio_.navigation().goTo(pauseNotice_.place);
}

void Preview::setSpeed(double speed) {
    speed_ = speed;
    setMode(mode_);
    emit changed();
}

void Preview::setLocale(std::string locale) {
    locale_ = std::move(locale);
    if (playback_)
        playback_->replayIn(locale_);
}

void Preview::forgetSaved() {
    saved_ = {};
    studio_.showStatus(tr("The next run starts with nothing saved."));
}

void Preview::watch(PlayerId player) {
    if (!playback_)
        return;
    subject_ = Subject::of(world(), player);
    studio_.debugging().watchPlayer(subject_.in(world()));
    emit changed();
}

void Preview::followSelection() {
    const Item* scene = studio_.document().project().find(FileKind::Scene, studio_.selection().scene());
    const Selection& selection = studio_.selection().objects();
    if (scene && studio_.selection().staged().kind == FileKind::Scene && !selection.empty() &&
        selection.front().kind == SceneObject::Kind::Player)
        subject_ = selected_ = {std::string(valueAt(scene->json(), selection.front().path())["name"].textOr())};
    else if (std::exchange(selected_, {}) == subject_)
        subject_ = {};
    if (playback_) {
        studio_.debugging().watchPlayer(subject_.in(world()));
        emit changed();
    }
}

void Preview::addCondition(std::string code) {
    conditions_.emplace_back(std::move(code));
    if (playback_)
        conditions_.back().becomesTrue(world());
    emit changed();
}

void Preview::removeCondition(std::size_t index) {
    conditions_.erase(conditions_.begin() + static_cast<std::ptrdiff_t>(index));
    emit changed();
}

void Preview::saveTake() {
    expect({});
}

void Preview::expect(std::span<const std::string> expectations) {
    if (!playback_)
        return;
    pause();
    Edit edit(studio_.document(), expectations.empty() ? tr("Save take") : tr("Add expectation"));
    const std::string name = saveRun(edit, *world().game(), playback_->recording().take(), takeName_);
    addExpectations(edit, name, world().tick(), expectations);
    if (!edit.commit())
        return;
    takeName_ = name;
    QStringList said;
    for (const std::string& code : expectations)
        said << toQt(code);
    studio_.showStatus(said.empty() ? tr("The run is now the take '%1'.").arg(toQt(name))
                                    : tr("At tick %1, the take '%2' expects: %3")
                                          .arg(QString::number(world().tick()), toQt(name), said.join(", ")));
}

} // namespace footlight
