#include "engine/cues/compiler/sequences.h"

#include "engine/cues/sequence.h"
#include "engine/project/views.h"

#include <algorithm>

namespace footlight {
namespace {

namespace keys = sequence_keys;
using Base = Type::Base;

class SequenceCompiler {
public:
    SequenceCompiler(const CompileContext& context, const Kind& kind, Sequence& sequence)
        : context_(context), sequence_(sequence), file_(*sequence.file), scope_{&file_, &kind, sequence.scene} {}

    void compile() {
        sequence_.tracks.clear();
        const std::array lists{&sequence_.events, &sequence_.speeches, &sequence_.captions};
        for (std::vector<Sequence::Event>* events : lists)
            events->clear();
        const Json& tracks = (*sequence_.json)[keys::tracks];
        if (const std::optional<Message> excess = excessOfTracks(tracks))
            refuse(*excess, keySiteOf(file_, *sequence_.json));
        for (const Json& track : tracks.items) {
            if (track[keys::what])
                context_.findings.attempt([&] { addTrack(track); });
        }
        // Within a tick a sprite comes before its animation, and a key has the last word over a walk.
        const auto rank = [&](const Sequence::Event& event) {
            const Sequence::Track& track = sequence_.tracks[event.track];
            const bool isSprite = track.kind == TrackKind::Property && track.property == Property::Sprite;
            return std::pair(event.tick, isSprite ? 0 : track.kind == TrackKind::Path ? 1 : 2);
        };
        for (std::vector<Sequence::Event>* events : lists)
            std::ranges::stable_sort(*events, {}, rank);
    }

private:
    void addTrack(const Json& json) {
        const TrackView view(json);
        const TrackKind kind = view.kind();
        const Site site = siteOf(file_, json[keys::what]);
        if (kind == TrackKind::Unknown)
            refuseUnknown(view.what(), site);
        const bool needsPlayer = kind == TrackKind::Path || kind == TrackKind::Order || kind == TrackKind::Property;
        if (needsPlayer && !json[keys::player] && sequence_.scene)
            refuse("this track needs a 'player'"_msg, site);
        sequence_.tracks.push_back({kind, view.property() ? view.property()->property : Property(), playerOf(json)});
        for (const Json& key : view.keys()) {
            if (key[keys::value])
                context_.findings.attempt([&] { addKey(view, key); });
        }
        if (view.isEased())
            sequence_.tracks.back().curve = curveOf(view);
        if (kind == TrackKind::Path)
            addWalks(json);
    }

    [[noreturn]] void refuseUnknown(std::string_view what, const Site& site) const {
        std::vector<std::string_view> known(trackWords.begin(), trackWords.end());
        for (const PropertyInfo& info : properties()) {
            if (info.field.schema && info.field.key != what)
                known.push_back(info.field.key);
        }
        refuse(context_.findings.suggest("a sequence cannot have a track for '%1'"_msg(what), what, known), site);
    }

    Symbol playerOf(const Json& track) const {
        const Json& name = track[keys::player];
        if (!name)
            return {};
        const Mention mention = Mention::of(file_, name);
        if (!sequence_.scene) {
            const JsonItems& parts = file_.root()[PlayerView::partsKey].items;
            const auto part = std::ranges::find(parts, name.text, [](const Json& one) { return one["name"].text; });
            if (part == parts.end())
                refuse("this role has no part '%1'"_msg(name.text), mention.site);
            context_.findings.refer(NameKind::Variable, &(*part)["name"], mention);
        } else if (context_.names.players(mention, scope_).empty()) {
            context_.names.declared(NameKind::Player, mention, "this scene has no player '%1'"_msg,
                                    [&](const Declaration& player) { return player.scene == sequence_.scene; });
        }
        return context_.code.symbols.find(name.text);
    }

    void addKey(TrackView track, const Json& key) {
        const Json& value = key[keys::value];
        Sequence::Event event{.tick = tickOfKey(key), .track = sequence_.tracks.size() - 1};
        event.site = siteOf(file_, value);
        Json checked = value;
        if (const Diagnostics faults = validate(checked, track.valueSchema()); !faults.empty())
            refuse(faults[0].message, event.site);
        if (track.isEased())
            return;
        if (track.valueSchema().shape == Shape::Markup) {
            const std::size_t first = context_.findings.shownTexts.size();
            event.text = RoutineCompiler(context_, scope_).liveText(value);
            using TextPlace = Findings::ShownText::Place;
            for (Findings::ShownText& text : std::span(context_.findings.shownTexts).subspan(first))
                text.place = track.kind() == TrackKind::Say ? TextPlace::Dialogue : TextPlace::OtherPlayer;
            event.until = track.endOf(key);
            if (event.text)
                (track.kind() == TrackKind::Say ? sequence_.speeches : sequence_.captions).push_back(event);
            return;
        }
        event.value = valueOf(track, value);
        sequence_.events.push_back(event);
    }

    Value valueOf(TrackView track, const Json& json) const {
        const Mention name = Mention::of(file_, json);
        if (track.kind() == TrackKind::Order)
            return {Base::Boolean, json.text == "front" ? 1.0 : 0.0};
        if (track.kind() == TrackKind::Sound)
            return {Base::Sound, 1.0 * context_.names.item(NameKind::Sound, name)};
        if (track.kind() == TrackKind::Message) {
            const Symbol message = context_.message(name, true);
            context_.findings.sentTypes[message].insert(Base::Null);
            return {Base::Number, 1.0 * message.value};
        }
        const PropertyInfo& info = *track.property();
        const bool isText = json.is(Json::Kind::Text);
        if (info.type.isAsset())
            return {info.type, isText ? context_.names.item(namesOf(info.type), name) : nullScalar};
        if (isText && info.property == Property::Animation)
            context_.names.animation(name, {});
        if (isText && info.property == Property::Variant)
            context_.names.variant(name);
        if (isText || json.is(Json::Kind::Null))
            return Value(json.text);
        return {json.is(Json::Kind::Boolean) ? Base::Boolean : Base::Number, json.number};
    }

    /// A walker has its animation while it is under way, and faces where it goes.
    void addWalks(const Json& json) {
        const std::size_t track = sequence_.tracks.size() - 1;
        const std::vector<CurveKey>& curve = sequence_.tracks[track].curve;
        const Json& walk = json[keys::walk];
        const Json& faces = json[keys::faces];
        if (walk)
            context_.names.animation(Mention::of(file_, walk), {});
        const auto movesTo = [&](std::size_t key) {
            return key > 0 && key < curve.size() && easeWords[curve[key].ease] != "hold" &&
                   (curve[key].value != curve[key - 1].value || curve[key].via);
        };
        for (int since = 0, key = 1; key < std::ssize(curve); ++key) {
            if (!movesTo(key))
                continue;
            const int tick = curve[key - 1].tick;
            if (const double across = curve[key].value.x - curve[key - 1].value.x; faces && across != 0) {
                const bool flips = (across < 0) == (faces.text == "right");
                sequence_.events.push_back({tick, track, {Base::Boolean, flips ? 1.0 : 0.0}});
            }
            if (walk && !movesTo(key - 1)) {
                since = tick;
                sequence_.events.push_back(
                    {.tick = tick, .track = track, .value = Value(walk.text), .site = siteOf(file_, walk)});
            }
            if (walk && !movesTo(key + 1))
                sequence_.events.push_back({.tick = curve[key].tick, .track = track, .since = since});
        }
    }

    const CompileContext& context_;
    Sequence& sequence_;
    const SourceFile& file_;
    Scope scope_;
};

} // namespace

void declareSequences(const CompileContext& context, Code& code, Kind& kind, Cells& firstValues, Written owner,
                      SceneId scene) {
    for (const Json& member : owner[keys::sequences]->items) {
        if (!member)
            continue;
        if (kind.sequences.size() == limits::sequences) {
            context.findings.error("there are more than the limit of %1 sequences"_msg(limits::sequences),
                                   keySiteOf(*owner.file, member));
            return;
        }
        const Symbol name = code.symbols.intern(member.key);
        context.findings.define(NameKind::Sequence, &member, Mention::ofKey(*owner.file, member));
        code.declarations[{NameKind::Sequence, name}].push_back({scene, &kind, &member});
        kind.sequences.push_back(std::make_shared<Sequence>(Sequence{
            name, owner.file, &member, scene, static_cast<std::uint32_t>(firstValues.numbers.size()),
            lengthOfSequence(member), member[keys::starts].booleanOr(false), member[keys::loops].booleanOr(false)}));
        for (const std::string_view suffix : Sequence::cellSuffixes) {
            kind.add({code.symbols.intern(member.key + std::string(suffix)), Base::Number,
                      firstValues.add(Base::Number, {Base::Number, 0.0}), false, &member});
        }
        code.hasSequences = true;
        code.rolesHaveSequences |= !scene;
    }
}

void compileSequences(const CompileContext& context, Code& code) {
    for (const Kind& kind : code.kinds) {
        for (const std::shared_ptr<Sequence>& sequence : kind.sequences)
            context.findings.attempt([&] { SequenceCompiler(context, kind, *sequence).compile(); });
    }
}

Term RoutineCompiler::sequenceNamed(const Mention& name, const Wanted& wanted) {
    const bool isOwn =
        wanted.ofSelf && scope_.kind && findSequence(*scope_.kind, context_.code.symbols.find(name.name));
    const auto fits = [&](const Declaration& sequence) {
        if (isOwn)
            return sequence.kind == scope_.kind;
        if (wanted.ofSelf)
            return sequence.kind == scope_.kind ||
                   (sequence.scene && (!scope_.scene || sequence.scene == scope_.scene));
        return wanted.subjects.empty() ? !sequence.scene
                                       : std::ranges::count(wanted.subjects, sequence.kind, &Declaration::kind) > 0;
    };
    context_.findings.refer(NameKind::Sequence,
                            context_.names.declared(NameKind::Sequence, name, "unknown sequence '%1'"_msg, fits), name);
    return out_.number(context_.code.symbols.find(name.name).value);
}

/// It is a loop of single turns, since a sequence may be skipped or stopped at any time.
void RoutineCompiler::awaitSequence(Builtin builtin, Term subject, Term name) {
    const std::array terms{subject.type == Base::Player ? out_.kept(subject) : subject, out_.kept(name)};
    if (builtin == Builtin::Perform)
        emitCall(Builtin::StartSequence, std::array{terms[0], terms[1], out_.scalar(Base::Boolean, 0)}, Base::Nothing);
    const std::uint32_t start = out_.here();
    const std::uint32_t done =
        out_.jump(Op::JumpIfTrue, false, emitCall(Builtin::Performing, terms, Base::Boolean).operand);
    emitCall(builtin, terms, Base::Nothing);
    out_.loopTo(start);
    out_.land({done});
}

} // namespace footlight
