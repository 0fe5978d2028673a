#include "editor/document/written_numbers.h"

#include "editor/document/edit.h"

namespace footlight {

std::vector<WrittenNumber> changedNumbers(std::span<const WrittenNumber> numbers,
                                          const std::function<int(const WrittenNumber&)>& newValue) {
    std::vector<WrittenNumber> changed;
    for (const WrittenNumber& number : numbers) {
        if (const int value = newValue(number); value != number.value)
            changed.emplace_back(number).value = value;
    }
    return changed;
}

void writeNumbers(Edit& edit, std::vector<WrittenNumber> numbers) {
    // From the last, so that each place is still where it was.
    std::ranges::sort(numbers, std::greater(), [](const WrittenNumber& number) { return number.place.span.begin; });
    for (const WrittenNumber& number : numbers)
        edit.splice(number.place.file, number.place.span, std::to_string(number.value));
}

} // namespace footlight
