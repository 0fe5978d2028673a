#pragma once

#include "engine/cues/compile.h"

#include <QThreadPool>
#include <future>

namespace footlight {

/// Whether checking all of a game takes too long to do between an edit and its painting.
bool isLarge(const Project& project);

/// With `thorough`, it has warnings, takes and references. A large game's code is later freed on a worker.
Compilation compileWhole(const Project& project, bool thorough, CompileOptions options);

/// Frees a large game's compilation on a worker, as that too takes long.
void dispose(Compilation compilation);

/// Compiles one version of a game thoroughly, on a worker.
class Checker : public QObject {
    Q_OBJECT

public:
    Checker();
    ~Checker() override;

    /// In place of any check that is under way.
    void start(const Project& project, std::shared_ptr<AssetCache> cache);
    void cancel();
    /// From `start` until `cancel` or `take`.
    bool isBusy() const { return result_.valid(); }
    /// Waits for the result, if need be.
    Compilation take();

signals:
    /// The result is ready to be taken.
    void finished();

private:
    std::shared_ptr<std::atomic<bool>> cancelled_;
    std::future<Compilation> result_;
    QThreadPool worker_;
};

} // namespace footlight
