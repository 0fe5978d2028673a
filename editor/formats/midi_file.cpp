#include "editor/formats/midi_file.h"

#include "engine/base/byte_reader.h"
#include "engine/base/limits.h"
#include "engine/base/strings.h"

#include <algorithm>
#include <map>
#include <set>

namespace footlight::midi {
namespace {

enum Status : std::uint8_t {
    NoteOff = 0x80,
    NoteOn = 0x90,
    Control = 0xB0,
    Program = 0xC0,
    Pressure = 0xD0,
    Exclusive = 0xF0,
    Escape = 0xF7,
    Meta = 0xFF
};
enum MetaKind : std::uint8_t {
    TrackName = 3,
    MarkerText = 6,
    CueText = 7,
    EndOfTrack = 0x2F,
    Tempo = 0x51,
    TimeSignature = 0x58
};
/// 111 has no meaning in the standard, but game makers mark the start of a loop with it.
enum Controller : std::uint8_t {
    Volume = 7,
    Pan = 10,
    Expression = 11,
    Sustain = 64,
    LoopStart = 111,
    AllSoundOff = 120,
    AllNotesOff = 123
};

constexpr std::size_t mostEvents = 20 * limits::tuneNotes;
constexpr std::size_t riffHeaderBytes = 20;

struct Event {
    std::int64_t tick = 0;
    int track = 0;
    int status = 0;
    int first = 0; ///< The key, the controller or the kind of meta event.
    int second = 0;
    ByteView data{};
};

std::uint32_t bigEndian(ByteView bytes) {
    std::uint32_t value = 0;
    for (const std::uint8_t byte : bytes)
        value = value << 8 | byte;
    return value;
}

/// Seven bits in each of at most four bytes.
std::uint32_t readQuantity(ByteReader& in) {
    std::uint32_t value = 0;
    for (int count = 0, byte = 0x80; count < 4 && byte >= 0x80; ++count) {
        byte = in.u8();
        value = value << 7 | (byte & 0x7F);
    }
    return value;
}

/// The standard asks for ASCII. Files hold UTF-8 or Latin-1.
std::string textOf(ByteView bytes) {
    constexpr std::size_t longest = 200;
    const std::string_view whole = asText(bytes);
    const std::string_view text = trimmed(whole.substr(0, std::min(whole.find('\0'), longest)));
    bool isUtf8 = true;
    for (std::size_t at = 0; at < text.size();)
        isUtf8 &= nextCharacter(text, at) != U'\uFFFD';
    std::string result;
    for (const std::uint8_t byte : asBytes(text)) {
        if (byte < 0x80 || isUtf8)
            result += static_cast<char>(std::max<int>(byte, ' '));
        else
            result += {static_cast<char>(0xC0 | byte >> 6), static_cast<char>(byte & 0xBF)};
    }
    return result;
}

/// Gives the tick at which the track ends.
Result<std::int64_t> readTrack(ByteView bytes, int track, std::int64_t tick, std::vector<Event>& events) {
    ByteReader in(bytes);
    // The standard has a meta event end a run of one status, but some programs go on with it.
    int running = 0;
    while (in.remaining() > 0) {
        tick += readQuantity(in);
        Event event{tick, track, in.remaining() > 0 && in.rest()[0] >= NoteOff ? in.u8() : running};
        if (event.status == Meta || event.status == Exclusive || event.status == Escape) {
            event.first = event.status == Meta ? in.u8() : 0;
            event.data = in.take(readQuantity(in));
        } else if (event.status >= NoteOff && event.status < Exclusive) {
            running = event.status;
            event.first = in.u8() & 0x7F;
            event.second = (running & 0xF0) == Program || (running & 0xF0) == Pressure ? 0 : in.u8() & 0x7F;
        } else {
            return fail("track %1 of the MIDI file is damaged"_msg(track + 1));
        }
        if (in.cutShort())
            return fail("track %1 of the MIDI file is cut short"_msg(track + 1));
        if (event.status == Meta && event.first == EndOfTrack)
            break;
        if (events.size() == mostEvents)
            return fail("the MIDI file has more than the limit of %1 events"_msg(mostEvents));
        events.push_back(event);
    }
    return tick;
}

/// Plays events in the order of their ticks.
class Sequencer {
public:
    /// With its top bit set, `division` is minus the frames in a second, and then the ticks in a frame.
    explicit Sequencer(int division) : ticksInQuarter_(division) {
        const int frames = -static_cast<std::int8_t>(division >> 8);
        if (frames > 0)
            fixedTickSeconds_ = 1 / ((frames == 29 ? 29.97 : frames) * std::max(division & 0xFF, 1));
    }

    void play(const Event& event) {
        const double passed =
            static_cast<double>(event.tick - tick_) * fixedTickSeconds_.value_or(quarterSeconds_ / ticksInQuarter_);
        tick_ = event.tick;
        now_ += passed;
        secondsAtTempo_[quarterSeconds_] += passed;
        const int channel = event.status & 15;
        const int kind = event.status & 0xF0;
        if (event.status == Meta)
            playMeta(event);
        else if (kind == NoteOn && event.second > 0)
            start(event);
        else if (kind == NoteOn || kind == NoteOff)
            letGo(channel, event.first);
        else if (kind == Control)
            control(channel, event.first, event.second);
        else if (kind == Program)
            channels_[channel].program = event.first;
    }

    Song finish() && {
        for (int channel = 0; channel < channelCount; ++channel)
            control(channel, AllSoundOff, 0);
        if (!secondsAtTempo_.empty())
            song_.tempo = 60 / std::ranges::max_element(secondsAtTempo_, {}, [](const auto& entry) {
                                   return entry.second;
                               })->first;
        return std::move(song_);
    }

private:
    struct ChannelState {
        int program = 0;
        int volume = 100;
        int expression = 127;
        int pan = 64;
        bool sustains = false;
        std::map<int, std::size_t> sounding{}; ///< The index of each key's note.
        std::set<int> sustained{};
    };

    void playMeta(const Event& event) {
        if (event.first == Tempo && event.data.size() >= 3 && bigEndian(event.data.first(3)) > 0) {
            quarterSeconds_ = bigEndian(event.data.first(3)) / 1e6;
        } else if (event.first == TimeSignature && event.data.size() >= 2 && now_ == 0) {
            song_.beatsInBar = std::max<int>(event.data[0], 1);
            song_.beatValue = 1 << std::min<int>(event.data[1], 6);
        } else if (event.first == TrackName) {
            trackNames_.try_emplace(event.track, textOf(event.data));
        } else if (event.first == MarkerText || event.first == CueText) {
            const std::string text = textOf(event.data);
            std::string plain = foldCase(text);
            std::erase_if(plain, [](char character) { return character == ' ' || character == '_'; });
            if (plain == "loopstart")
                song_.loopStart = now_;
            else if (!text.empty() && plain != "loopend")
                song_.markers.push_back({now_, text});
        }
    }

    void start(const Event& event) {
        const int number = event.status & 15;
        ChannelState& channel = channels_[number];
        end(channel, event.first);
        if (!song_.channels[number])
            song_.channels[number] = {trackNames_[event.track], channel.program,
                                      std::max((channel.pan - 64) / 63.0, -1.0)};
        channel.sounding[event.first] = song_.notes.size();
        song_.notes.push_back({now_, now_, number, event.first,
                               event.second * channel.volume * channel.expression / (127.0 * 127 * 127)});
    }

    void end(ChannelState& channel, int key) {
        channel.sustained.erase(key);
        if (const auto note = channel.sounding.extract(key))
            song_.notes[note.mapped()].end = now_;
    }

    void letGo(int number, int key) {
        ChannelState& channel = channels_[number];
        if (channel.sustains)
            channel.sustained.insert(key);
        else
            end(channel, key);
    }

    void control(int number, int controller, int value) {
        ChannelState& channel = channels_[number];
        switch (controller) {
        case Volume: channel.volume = value; break;
        case Pan: channel.pan = value; break;
        case Expression: channel.expression = value; break;
        case LoopStart: song_.loopStart = now_; break;
        case Sustain:
            channel.sustains = value >= 64;
            while (!channel.sustains && !channel.sustained.empty())
                end(channel, *channel.sustained.begin());
            break;
        case AllSoundOff:
        case AllNotesOff:
            while (!channel.sounding.empty())
                end(channel, channel.sounding.begin()->first);
            break;
        default: break;
        }
    }

    int ticksInQuarter_;
    std::optional<double> fixedTickSeconds_;
    double quarterSeconds_ = 0.5;
    std::int64_t tick_ = 0;
    double now_ = 0;
    std::map<double, double> secondsAtTempo_;
    std::map<int, std::string> trackNames_;
    std::array<ChannelState, channelCount> channels_;
    Song song_;
};

ByteView withoutRiff(ByteView file) {
    const bool isWrapped =
        file.size() >= riffHeaderBytes && asText(file).starts_with("RIFF") && asText(file).substr(8, 8) == "RMIDdata";
    return file.subspan(isWrapped ? riffHeaderBytes : 0);
}

} // namespace

bool isMidi(ByteView start) {
    return asText(withoutRiff(start)).starts_with("MThd");
}

Result<Song> read(ByteView file) {
    ByteReader in(withoutRiff(file));
    in.skip(4);
    ByteReader header(in.take(bigEndian(in.take(4))));
    // In format 2 the tracks follow one another.
    const bool inTurn = bigEndian(header.take(2)) == 2;
    const auto tracks = static_cast<int>(bigEndian(header.take(2)));
    const auto division = static_cast<int>(bigEndian(header.take(2)));
    if (!isMidi(file) || header.cutShort() || division == 0)
        return fail("the MIDI file's header is damaged"_msg);

    std::vector<Event> events;
    std::int64_t start = 0;
    for (int track = 0; track < tracks;) {
        const bool isTrack = in.text(4) == "MTrk";
        const ByteView chunk = in.take(bigEndian(in.take(4)));
        if (in.cutShort())
            return fail("track %1 of the MIDI file is cut short"_msg(track + 1));
        const Result<std::int64_t> end = isTrack ? readTrack(chunk, track++, start, events) : start;
        if (!end)
            return fail(end.error());
        start = inTurn ? *end : 0;
    }
    std::ranges::stable_sort(events, {}, &Event::tick);
    Sequencer sequencer(division);
    for (const Event& event : events)
        sequencer.play(event);
    return std::move(sequencer).finish();
}

} // namespace footlight::midi
