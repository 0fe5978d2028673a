#include "engine/text/bidi.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <utf8proc.h>

namespace footlight {
namespace {

// clang-format off
/// Unicode's bidirectional classes, as utf8proc numbers them.
enum Class : std::uint8_t { L = 1, LRE, LRO, R, AL, RLE, RLO, PDF, EN, ES, ET, AN, CS, NSM, BN, B, S, WS, ON, LRI, RLI, FSI, PDI };
// clang-format on
static_assert(int{L} == UTF8PROC_BIDI_CLASS_L && int{EN} == UTF8PROC_BIDI_CLASS_EN &&
              int{PDI} == UTF8PROC_BIDI_CLASS_PDI);

constexpr int deepestLevel = 125;
constexpr std::size_t deepestBrackets = 63;

using Indices = std::vector<std::size_t>;

const utf8proc_property_t& propertiesOf(char32_t character) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

bool opensIsolate(Class type) {
    return type == LRI || type == RLI || type == FSI;
}

bool isRemoved(Class type) {
    return type == LRE || type == LRO || type == RLE || type == RLO || type == PDF || type == BN;
}

Class directionOf(int level) {
    return level % 2 ? R : L;
}

/// Numbers count as right-to-left beside neutrals. ON is neither direction.
Class strongOf(Class type) {
    return type == L ? L : type == R || type == EN || type == AN ? R : ON;
}

/// 0 unless the character is a bracket of this category.
char32_t partnerOf(char32_t bracket, utf8proc_category_t category) {
    const utf8proc_property_t& properties = propertiesOf(bracket);
    if (properties.category != category || !properties.bidi_mirrored)
        return 0;
    constexpr std::u16string_view apart = u"[]{}\uFF3B\uFF3D\uFF5B\uFF5D\u298D\u2990\u298F\u298E";
    if (const std::size_t at = apart.find(static_cast<char16_t>(bracket)); at != std::u16string_view::npos)
        return apart[at ^ 1];
    return category == UTF8PROC_CATEGORY_PS ? bracket + 1 : bracket - 1;
}

/// The characters that are resolved together: a run of one level, and those that follow it across isolates.
class Sequence {
public:
    Sequence(Class start, Class end, Class embedding) : start_(start), end_(end), embedding_(embedding) {}

    void add(char32_t character, Class type) {
        // Two pairs of angle brackets are canonically the same.
        characters_ += character == 0x2329 ? 0x3008 : character == 0x232A ? 0x3009 : character;
        types_.push_back(type);
    }

    /// Each becomes L, R, EN or AN.
    const std::vector<Class>& resolve() {
        written_ = types_;
        resolveMarksAndArabic();
        resolveNumbers();
        resolveBrackets();
        resolveNeutrals();
        return types_;
    }

private:
    Class before(std::size_t index) const { return index > 0 ? types_[index - 1] : start_; }
    Class at(std::size_t index) const { return index < types_.size() ? types_[index] : end_; }

    /// W1 to W3.
    void resolveMarksAndArabic() {
        for (std::size_t i = 0; i < types_.size(); ++i) {
            if (types_[i] == NSM)
                types_[i] = before(i) >= LRI ? ON : before(i);
        }
        Class strong = start_;
        for (Class& type : types_) {
            if (type == L || type == R || type == AL)
                strong = type;
            if (strong == AL && (type == EN || type == AL))
                type = type == EN ? AN : R;
        }
    }

    /// W4 to W7.
    void resolveNumbers() {
        for (std::size_t i = 0; i < types_.size(); ++i) {
            const bool joins =
                before(i) == EN ? types_[i] == ES || types_[i] == CS : before(i) == AN && types_[i] == CS;
            if (joins && at(i + 1) == before(i))
                types_[i] = before(i);
        }
        for (std::size_t i = 0; i < types_.size(); ++i) {
            if (types_[i] == ET && before(i) == EN)
                types_[i] = EN;
        }
        for (std::size_t i = types_.size(); i-- > 0;) {
            if (types_[i] == ET && at(i + 1) == EN)
                types_[i] = EN;
        }
        Class strong = start_;
        for (Class& type : types_) {
            if (type == L || type == R)
                strong = type;
            else if (type == EN && strong == L)
                type = L;
        }
    }

    /// BD16: for each opening bracket, where it closes; 0 for any other character.
    Indices pairBrackets() const {
        Indices closes(types_.size());
        Indices open;
        for (std::size_t i = 0; i < types_.size(); ++i) {
            if (types_[i] != ON)
                continue;
            if (partnerOf(characters_[i], UTF8PROC_CATEGORY_PS) != 0) {
                if (open.size() == deepestBrackets)
                    return Indices(types_.size());
                open.push_back(i);
            }
            const char32_t opener = partnerOf(characters_[i], UTF8PROC_CATEGORY_PE);
            for (std::size_t depth = open.size(); opener != 0 && depth-- > 0;) {
                if (characters_[open[depth]] == opener) {
                    closes[open[depth]] = i;
                    open.resize(depth);
                    break;
                }
            }
        }
        return closes;
    }

    /// N0.
    void resolveBrackets() {
        const Indices closes = pairBrackets();
        for (std::size_t open = 0; open < types_.size(); ++open) {
            Class direction = ON;
            for (std::size_t i = open + 1; i < closes[open] && direction != embedding_; ++i)
                direction = strongOf(types_[i]) == ON ? direction : strongOf(types_[i]);
            if (direction == ON)
                continue;
            if (direction != embedding_) {
                std::size_t i = open;
                while (strongOf(before(i)) == ON)
                    --i;
                direction = strongOf(before(i));
            }
            for (std::size_t i : {open, closes[open]}) {
                types_[i] = direction;
                for (++i; i < types_.size() && written_[i] == NSM; ++i)
                    types_[i] = direction;
            }
        }
    }

    /// N1 and N2.
    void resolveNeutrals() {
        for (std::size_t first = 0, end = 0; first < types_.size(); first = end + 1) {
            for (end = first; strongOf(at(end)) == ON;)
                ++end;
            const Class direction = strongOf(before(first)) == strongOf(at(end)) ? strongOf(at(end)) : embedding_;
            std::ranges::fill(std::span(types_).subspan(first, end - first), direction);
        }
    }

    Class start_;
    Class end_;
    Class embedding_;
    std::u32string characters_;
    std::vector<Class> types_;
    std::vector<Class> written_;
};

class Resolver {
public:
    Resolver(std::u32string_view text, std::optional<BidiLevel> paragraph)
        : text_(text), isolateEnds_(text.size(), text.size()) {
        Indices open;
        for (const char32_t character : text) {
            const auto type = static_cast<Class>(std::max<int>(L, propertiesOf(character).bidi_class));
            if (opensIsolate(type)) {
                open.push_back(written_.size());
            } else if (type == PDI && !open.empty()) {
                isolateEnds_[open.back()] = written_.size();
                open.pop_back();
            }
            written_.push_back(type);
        }
        types_ = written_;
        paragraph_ = paragraph.value_or(startsRightToLeft(0, text.size()) ? 1 : 0);
    }

    BidiLevels resolve() {
        resolveEmbeddings();
        BidiLevels result{paragraph_, embeddings_};
        resolveSequences(result.characters);
        for (std::size_t i = 0; i < text_.size(); ++i) {
            if (isRemoved(written_[i]))
                result.characters[i] = i > 0 ? result.characters[i - 1] : paragraph_;
        }
        // L1.
        bool trails = true;
        for (std::size_t i = text_.size(); i-- > 0;) {
            const Class type = written_[i];
            trails = type == S || type == B || (trails && (type == WS || type >= LRI || isRemoved(type)));
            if (trails)
                result.characters[i] = paragraph_;
        }
        return result;
    }

private:
    struct Embedding {
        BidiLevel level;
        Class forced;
        bool isolates;
    };

    /// P2.
    bool startsRightToLeft(std::size_t first, std::size_t end) const {
        for (std::size_t i = first; i < end; i = opensIsolate(written_[i]) ? isolateEnds_[i] : i + 1) {
            if (written_[i] == L || written_[i] == R || written_[i] == AL)
                return written_[i] != L;
        }
        return false;
    }

    /// X2 to X5c.
    void push(std::size_t index) {
        const Class type = written_[index];
        const bool rightToLeft = type == RLE || type == RLO || type == RLI ||
                                 (type == FSI && startsRightToLeft(index + 1, isolateEnds_[index]));
        const int outer = stack_.back().level;
        const int level = rightToLeft ? (outer + 1) | 1 : (outer + 2) & ~1;
        if (level <= deepestLevel && excessIsolates_ == 0 && excessEmbeddings_ == 0)
            stack_.push_back({static_cast<BidiLevel>(level),
                              type == RLO   ? R
                              : type == LRO ? L
                                            : ON,
                              opensIsolate(type)});
        else if (opensIsolate(type))
            ++excessIsolates_;
        else if (excessIsolates_ == 0)
            ++excessEmbeddings_;
    }

    /// X6a and X7.
    void pop(Class type) {
        if (excessIsolates_ > 0) {
            excessIsolates_ -= type == PDI ? 1 : 0;
        } else if (type == PDI) {
            for (std::size_t depth = stack_.size(); depth-- > 0;) {
                if (stack_[depth].isolates) {
                    stack_.resize(depth);
                    excessEmbeddings_ = 0;
                    break;
                }
            }
        } else if (excessEmbeddings_ > 0) {
            --excessEmbeddings_;
        } else if (stack_.size() > 1 && !stack_.back().isolates) {
            stack_.pop_back();
        }
    }

    void resolveEmbeddings() {
        stack_ = {{paragraph_, ON, false}};
        for (std::size_t i = 0; i < text_.size(); ++i) {
            const Class type = written_[i];
            if (type == PDI || type == PDF)
                pop(type);
            embeddings_.push_back(type == B ? paragraph_ : stack_.back().level);
            if (stack_.back().forced != ON && type != B)
                types_[i] = stack_.back().forced;
            if (opensIsolate(type) || type == LRE || type == LRO || type == RLE || type == RLO)
                push(i);
        }
    }

    /// The nearest character in a direction that X9 has not removed; past the text if there is none.
    std::size_t neighbour(std::size_t index, int step) const {
        index += step;
        while (index < text_.size() && isRemoved(written_[index]))
            index += step;
        return index;
    }

    int levelAt(std::size_t index) const { return index < text_.size() ? embeddings_[index] : paragraph_; }

    /// X10, I1 and I2.
    void resolveSequences(std::vector<BidiLevel>& levels) const {
        std::vector<char> done(text_.size());
        for (std::size_t first = 0; first < text_.size(); ++first) {
            if (done[first] || isRemoved(written_[first]))
                continue;
            const int level = levelAt(first);
            Indices members;
            for (std::size_t i = first; i < text_.size() && levelAt(i) == level;) {
                members.push_back(i);
                done[i] = 1;
                const std::size_t next = neighbour(i, 1);
                i = opensIsolate(written_[i]) && levelAt(next) != level ? isolateEnds_[i] : next;
            }
            const int after =
                opensIsolate(written_[members.back()]) ? paragraph_ : levelAt(neighbour(members.back(), 1));
            Sequence sequence(directionOf(std::max(level, levelAt(neighbour(first, -1)))),
                              directionOf(std::max(level, after)), directionOf(level));
            for (const std::size_t i : members)
                sequence.add(text_[i], types_[i]);
            for (std::size_t member = 0; const Class type : sequence.resolve()) {
                const int raise = type == directionOf(level) ? 0 : level % 2 || type == R ? 1 : 2;
                levels[members[member++]] = static_cast<BidiLevel>(level + raise);
            }
        }
    }

    std::u32string_view text_;
    Indices isolateEnds_; ///< For a character that opens an isolate: the one that closes it, or the text's end.
    std::vector<Class> written_;
    std::vector<Class> types_;
    BidiLevel paragraph_ = 0;
    std::vector<BidiLevel> embeddings_;
    std::vector<Embedding> stack_;
    int excessIsolates_ = 0;
    int excessEmbeddings_ = 0;
};

} // namespace

BidiLevels bidiLevelsOf(std::u32string_view text, std::optional<BidiLevel> paragraph) {
    return Resolver(text, paragraph).resolve();
}

std::vector<std::size_t> visualOrder(std::span<const BidiLevel> levels) {
    Indices order(levels.size());
    std::iota(order.begin(), order.end(), 0);
    for (int level = levels.empty() ? 0 : std::ranges::max(levels); level > 0; --level) {
        for (std::size_t first = 0, end = 0; first < levels.size(); first = end + 1) {
            for (end = first; end < levels.size() && levels[end] >= level;)
                ++end;
            std::ranges::reverse(std::span(order).subspan(first, end - first));
        }
    }
    return order;
}

char32_t mirrored(char32_t character) {
    constexpr std::u16string_view pairs = u"<>«»‹›≤≥≪≫∈∋⊂⊃⊆⊇＜＞";
    if (!propertiesOf(character).bidi_mirrored || character > 0xFFFF)
        return character;
    if (const std::size_t at = pairs.find(static_cast<char16_t>(character)); at != std::u16string_view::npos)
        return pairs[at ^ 1];
    const char32_t partner = partnerOf(character, UTF8PROC_CATEGORY_PS) | partnerOf(character, UTF8PROC_CATEGORY_PE);
    return partner != 0 ? partner : character;
}

} // namespace footlight
