#include "editor/document/written_numbers.h"

#include "editor/document/edit.h"

namespace footlight {

void rewriteNumbers(Edit& edit, std::span<const WrittenNumber> numbers,
                    const std::function<int(const WrittenNumber&)>& newValue) {
    // From the last, so that each place is still where it was.
    for (const WrittenNumber& number : numbers | std::views::reverse) {
        if (const int value = newValue(number); value != number.value)
            edit.splice(number.place.file, number.place.span, std::to_string(value));
    }
}

} // namespace footlight
