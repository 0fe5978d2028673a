#include "editor/document/long_work.h"

#include "editor/document/document.h"

namespace footlight {

LongWork& LongWork::of(Document& document) {
    auto* known = document.findChild<LongWork*>({}, Qt::FindDirectChildrenOnly);
    return known ? *known : *new LongWork(&document);
}

Diagnostic LongWork::cancellation() {
    return {"it was cancelled, and nothing has changed"_msg};
}

Result<> LongWork::run(const QString& label, Amount amount, const std::function<Result<>(const Report&)>& work) const {
    if (amount == Amount::Little || !runner_)
        return work([](double) { return true; });
    Result<> result;
    runner_(label, [&](const Report& report) { result = work(report); });
    return result;
}

LongWork::Amount workOfCompiling(std::size_t references) {
    constexpr std::size_t mostQuick = 10'000;
    return references > mostQuick ? LongWork::Amount::Much : LongWork::Amount::Little;
}

} // namespace footlight
