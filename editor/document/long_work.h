#pragma once

#include "engine/base/diagnostic.h"

#include <QObject>
#include <functional>

namespace footlight {

class Document;

/// The slow part of something that a document does, such as a large save. A window has it run on another thread, and
/// goes on with its events meanwhile. So the work reads only copies, and the document may have changed when it ends.
class LongWork : public QObject {
    Q_OBJECT

public:
    /// Takes the share that is done, from 0 to 1. Gives false once the user has cancelled.
    using Report = std::function<bool(double done)>;
    using Runner = std::function<void(const QString& label, const std::function<void(const Report&)>& work)>;
    /// Going by size rather than by the clock, a game behaves alike on every machine.
    enum class Amount { Little, Much };

    static LongWork& of(Document& document);
    /// What work gives when it has heeded Cancel.
    static Diagnostic cancellation();

    void setRunner(Runner runner) { runner_ = std::move(runner); }
    /// Returns when the work has ended. Little of it, or any without a runner, is done on this thread.
    Result<> run(const QString& label, Amount amount, const std::function<Result<>(const Report&)>& work) const;

private:
    using QObject::QObject;

    Runner runner_;
};

/// Whether a game of so many names takes long enough to compile for the user to notice.
LongWork::Amount workOfCompiling(std::size_t references);

} // namespace footlight
