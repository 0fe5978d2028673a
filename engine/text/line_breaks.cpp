#include "engine/text/line_breaks.h"

#include "engine/text/characters.h"

#include <algorithm>
#include <cstdint>
#include <utf8proc.h>

namespace footlight {
namespace {

// clang-format off
/// Unicode's classes, by its own names. The numbered rules below are its own too.
enum Class : std::uint8_t {
    AL, B2, BA, BB, BK, CB, CL, CM, CP, CR, EB, EM, EX, GL, H2, H3, HL, HY, ID, IN, IS, JL, JT, JV, LF, NL, NS, NU, OP, PO,
    PR, QU, RI, SA, SP, SY, WJ, ZW, ZWJ, Nothing
};
// clang-format on

constexpr std::uint32_t from(char32_t first, Class type) {
    return first << 8 | type;
}

constexpr auto ranges = std::to_array<std::uint32_t>({
#include "line_break_classes.inc"
});

Class classOf(char32_t character) {
    const auto type = static_cast<Class>(std::ranges::upper_bound(ranges, from(character, Nothing))[-1] & 0xFF);
    if (type == H2 && (character - 0xAC00) % 28 != 0)
        return H3;
    return type != SA ? type : isMark(character) ? CM : AL;
}

template <Class... Types>
constexpr bool is(Class type) {
    return ((... | (std::uint64_t{1} << Types)) >> type & 1) != 0;
}

bool isEastAsian(char32_t character) {
    return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)) == 2 || character >= 0xFF00;
}

/// LB23 to LB24, and LB26 to LB29.
bool areOneWord(Class a, Class b) {
    return (is<AL, HL>(a) && is<AL, HL, NU, PR, PO>(b)) || (is<NU, PR, PO, IS>(a) && is<AL, HL>(b)) ||
           (a == PR && is<ID, EB, EM, JL, JV, JT, H2, H3>(b)) || (is<ID, EB, EM, JL, JV, JT, H2, H3>(a) && b == PO) ||
           (a == JL && is<JL, JV, H2, H3>(b)) || (is<JV, H2>(a) && is<JV, JT>(b)) || (is<JT, H3>(a) && b == JT);
}

class Breaker {
public:
    /// Takes the next character, and says whether a line may begin with it. It looks ahead to `following`.
    bool breaksBefore(char32_t character, Class following) {
        Class type = classOf(character);
        const bool followsJoiner = std::exchange(joins_, type == ZWJ);
        // LB9 and LB10.
        if (is<CM, ZWJ>(type) && !is<Nothing, BK, CR, LF, NL, SP, ZW>(last_))
            return false;
        type = is<CM, ZWJ>(type) ? AL : type;
        const bool breaks = !followsJoiner && allows(character, type, following);
        closedNumber_ = inNumber_ && is<CL, CP>(type);
        inNumber_ = type == NU || (inNumber_ && is<SY, IS>(type));
        halfFlag_ = type == RI && !halfFlag_;
        beforeLast_ = std::exchange(last_, type);
        beforeSpaces_ = type == SP ? beforeSpaces_ : type;
        lastCharacter_ = character;
        return breaks;
    }

private:
    /// LB2 to LB20.
    bool allows(char32_t character, Class next, Class following) const {
        if (is<BK, CR, LF, NL>(last_))
            return last_ != CR || next != LF;
        if (last_ == Nothing || is<BK, CR, LF, NL, SP, ZW>(next))
            return false;
        if (beforeSpaces_ == ZW)
            return true;
        if (is<WJ, GL>(last_) || is<WJ, CL, CP, EX, IS, SY>(next) || (next == GL && !is<SP, BA, HY>(last_)))
            return false;
        if (beforeSpaces_ == OP || (beforeSpaces_ == QU && next == OP) || (is<CL, CP>(beforeSpaces_) && next == NS) ||
            (beforeSpaces_ == B2 && next == B2))
            return false;
        if (last_ == SP)
            return true;
        if (last_ == QU || next == QU)
            return false;
        return last_ == CB || next == CB || !staysTogether(character, next, following);
    }

    /// LB21 to LB30b.
    bool staysTogether(char32_t character, Class next, Class following) const {
        return is<BA, HY, NS, IN>(next) || last_ == BB || (beforeLast_ == HL && is<HY, BA>(last_)) ||
               (last_ == SY && next == HL) || areOneWord(last_, next) || continuesNumber(next, following) ||
               (is<AL, HL, NU>(last_) && next == OP && !isEastAsian(character)) ||
               (last_ == CP && is<AL, HL, NU>(next) && !isEastAsian(lastCharacter_)) || (halfFlag_ && next == RI) ||
               (last_ == EB && next == EM);
    }

    /// LB25, as the standard's own tests tailor it.
    bool continuesNumber(Class next, Class following) const {
        return (is<PR, PO>(last_) && is<OP, HY>(next) && following == NU) ||
               (next == NU && (inNumber_ || is<PR, PO, HY>(last_))) ||
               ((inNumber_ || closedNumber_) && is<PO, PR>(next));
    }

    Class last_ = Nothing;
    Class beforeLast_ = Nothing;
    Class beforeSpaces_ = Nothing;
    char32_t lastCharacter_ = 0;
    bool joins_ = false;
    bool inNumber_ = false;
    bool closedNumber_ = false;
    bool halfFlag_ = false;
};

} // namespace

std::vector<char> lineBreaksOf(std::u32string_view text) {
    std::vector<char> breaks(text.size());
    Breaker breaker;
    for (std::size_t i = 0; i < text.size(); ++i)
        breaks[i] = breaker.breaksBefore(text[i], i + 1 < text.size() ? classOf(text[i + 1]) : Nothing) ? 1 : 0;
    return breaks;
}

} // namespace footlight
