#include "engine/project/sound/note_text.h"

#include <algorithm>
#include <charconv>

namespace footlight {
namespace {

constexpr int longestNote = 10'000;

/// Takes what stands before the first of these characters from `text`, and drops that character.
std::string_view takeUntil(std::string_view& text, std::string_view marks) {
    const std::string_view taken = text.substr(0, text.find_first_of(marks));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

std::optional<int> wholeIn(std::string_view text, int lowest, int highest) {
    int number = 0;
    const char* end = std::to_address(text.end());
    const auto [reached, error] = std::from_chars(std::to_address(text.begin()), end, number);
    if (error != std::errc() || reached != end || number < lowest || number > highest)
        return {};
    return number;
}

std::optional<int> keyNamed(std::string_view name) {
    const std::size_t letter = name.empty() ? std::string_view::npos
                                            : std::string_view("c d ef g a b").find(static_cast<char>(name[0] | 0x20));
    if (letter == std::string_view::npos)
        return {};
    name.remove_prefix(1);
    const int shift = name.starts_with('#') ? 1 : name.starts_with('b') ? -1 : 0;
    const std::optional<int> octave = wholeIn(name.substr(shift != 0 ? 1 : 0), -1, 9);
    const int key = octave ? 12 * (*octave + 1) + static_cast<int>(letter) + shift : -1;
    return key >= 0 && key <= Tune::highestKey ? std::optional(key) : std::nullopt;
}

/// Such as "C4", "kick@50" or "F#3:6@80".
Result<Tune::Note> readNote(std::string_view word, const Tune::Voice& voice) {
    const std::size_t at = word.find('@');
    const std::string_view timed = word.substr(0, at);
    const std::size_t colon = timed.find(':');
    const std::string_view name = timed.substr(0, colon);
    const std::optional<int> percent = at == std::string_view::npos ? 100 : wholeIn(word.substr(at + 1), 1, 100);
    const std::optional<int> length =
        colon == std::string_view::npos ? 1 : wholeIn(timed.substr(colon + 1), 1, longestNote);
    if (!percent)
        return fail("in '%1': expected a volume from 1 to 100 after the @"_msg(word));
    if (!length)
        return fail("in '%1': expected a number of steps from 1 to %2 after the colon"_msg(word, longestNote));
    Tune::Note note{.length = *length, .percent = *percent};
    if (!voice.drums.empty()) {
        const auto drum = std::ranges::find(voice.drums, name, &Tune::Drum::name);
        if (drum == voice.drums.end())
            return fail("the voice '%1' has no drum '%2'"_msg(voice.name, name));
        note.key = static_cast<int>(drum - voice.drums.begin());
    } else if (const std::optional<int> key = keyNamed(name)) {
        note.key = *key;
    } else {
        return fail("'%1' is not a note; write one such as C4 or F#5, a dot for a rest, or a dash to hold"_msg(name));
    }
    return note;
}

class VoiceReader {
public:
    VoiceReader(const Tune& tune, int voice, std::vector<Tune::Note>& notes)
        : tune_(tune), voice_(voice), notes_(notes), latest_(notes.size()) {}

    Result<> readBar(std::string_view text, int bar) {
        for (int step = 0; !text.empty();) {
            const std::string_view word = takeUntil(text, " \t");
            if (word.empty())
                continue;
            if (step == tune_.stepsInBar())
                return fail("a bar of this tune has %1 steps, and this has more"_msg(step));
            if (Result<> read = readStep(word, bar * tune_.stepsInBar() + step++); !read)
                return read;
        }
        return {};
    }

private:
    Result<> readStep(std::string_view word, int step) {
        if (word == "-")
            return hold(step);
        latest_ = notes_.size();
        while (word != "." && !word.empty()) {
            Result<Tune::Note> note = readNote(takeUntil(word, "+"), tune_.voices[voice_]);
            if (!note)
                return fail(note.error());
            if (notes_.size() - latest_ > Tune::highestKey)
                return fail("there are more notes in one step than there are keys"_msg);
            note->step = step;
            note->voice = voice_;
            notes_.push_back(*note);
        }
        return {};
    }

    Result<> hold(int step) {
        bool held = false;
        for (Tune::Note& note : std::span(notes_).subspan(latest_)) {
            held |= note.step + note.length == step;
            note.length += note.step + note.length == step ? 1 : 0;
        }
        return held ? Result<>() : fail("a dash holds the note before it, and there is none"_msg);
    }

    const Tune& tune_;
    int voice_;
    std::vector<Tune::Note>& notes_;
    std::size_t latest_; ///< The first of the notes that a dash would hold.
};

/// A word for each step.
std::vector<std::string> wordsOf(const Tune& tune, int voice, const Tune::Pattern& pattern) {
    const int steps = tune.stepsIn(pattern);
    std::vector<std::vector<Tune::Note>> starting(steps);
    for (const Tune::Note& note : pattern.notes) {
        if (note.voice == voice)
            starting[note.step].push_back(note);
    }
    const std::vector<Tune::Drum>& drums = tune.voices[voice].drums;
    std::vector<std::string> words(steps, ".");
    for (int step = 0; step < steps; ++step) {
        const std::vector<Tune::Note>& notes = starting[step];
        if (notes.empty())
            continue;
        const int length = notes[0].length;
        const bool takesDashes = step + length <= steps &&
                                 std::ranges::count(notes, length, &Tune::Note::length) == std::ssize(notes) &&
                                 std::all_of(starting.begin() + step + 1, starting.begin() + step + length,
                                             [](const auto& later) { return later.empty(); });
        std::string& word = words[step] = "";
        for (const Tune::Note& note : notes) {
            word += (word.empty() ? "" : "+") + (drums.empty() ? nameOfKey(note.key) : drums[note.key].name);
            if (!takesDashes && note.length > 1)
                word += ':' + std::to_string(std::min(note.length, longestNote));
            if (note.percent < 100)
                word += '@' + std::to_string(note.percent);
        }
        if (takesDashes)
            std::fill_n(words.begin() + step + 1, length - 1, "-");
    }
    return words;
}

} // namespace

std::string nameOfKey(int key) {
    return std::string(Tune::keyNames[key % 12]) + std::to_string(key / 12 - 1);
}

bool isDrumName(std::string_view name) {
    return !name.empty() && name != "." && name != "-" && name.find_first_of(" \t+:@") == std::string_view::npos;
}

Result<> readNotes(const Json& bars, const Tune& tune, int voice, Tune::Pattern& pattern) {
    if (std::ssize(bars.items) > pattern.bars)
        return fail(
            Diagnostic{"the pattern has %1 bars, and these are more"_msg(pattern.bars), {.span = bars.keySpan}});
    VoiceReader reader(tune, voice, pattern.notes);
    for (int bar = 0; bar < std::ssize(bars.items); ++bar) {
        if (const Result<> read = reader.readBar(bars[bar].textOr(), bar); !read)
            return fail(Diagnostic{read.error().message, {.span = bars[bar].span}});
    }
    return {};
}

Json notesJson(const Tune& tune, int voice, const Tune::Pattern& pattern) {
    const std::vector<std::string> words = wordsOf(tune, voice, pattern);
    std::vector<Json> bars;
    for (int bar = 0; bar < pattern.bars; ++bar) {
        auto rest = std::span(words).subspan(static_cast<std::size_t>(bar) * tune.stepsInBar(), tune.stepsInBar());
        while (!rest.empty() && rest.back() == ".")
            rest = rest.first(rest.size() - 1);
        std::string text;
        for (const std::string& word : rest)
            text += (text.empty() ? "" : " ") + word;
        bars.push_back(Json::ofText(text));
    }
    while (!bars.empty() && bars.back().text.empty())
        bars.pop_back();
    return Json::list(std::move(bars));
}

} // namespace footlight
