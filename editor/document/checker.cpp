#include "editor/document/checker.h"

namespace footlight {
namespace {

struct Cancelled : std::exception {};

void freeOnWorker(std::shared_ptr<const void> garbage) {
    // There is no pool while the program ends.
    if (QThreadPool* pool = QThreadPool::globalInstance())
        pool->start([garbage = std::move(garbage)] {});
}

} // namespace

bool isLarge(const Project& project) {
    // Going by size rather than by the clock, a game behaves alike on every machine.
    constexpr std::size_t largestQuickBytes = 80'000;
    constexpr std::size_t bytesForAnItem = 200;
    std::size_t bytes = 0;
    for (const FileKindInfo& kind : fileKinds()) {
        for (const Item& item : project.items(kind.kind)) {
            bytes += bytesForAnItem + (item.source ? item.source->text().size() : 0);
            if (bytes > largestQuickBytes)
                return true;
        }
    }
    return false;
}

Compilation compileWhole(const Project& project, bool thorough, CompileOptions options) {
    options.warnings = options.references = options.takes = thorough;
    Compilation compilation = compile(project, options);
    if (isLarge(project)) {
        auto game = std::make_shared<Game>(*compilation.game);
        game->code = {compilation.game->code.get(),
                      [code = compilation.game->code](const Code*) mutable { freeOnWorker(std::move(code)); }};
        compilation.game = std::move(game);
    }
    return compilation;
}

void dispose(Compilation compilation) {
    if (compilation.game && isLarge(compilation.game->project))
        freeOnWorker(std::make_shared<Compilation>(std::move(compilation)));
}

Checker::Checker() {
    worker_.setMaxThreadCount(1);
}

Checker::~Checker() {
    cancel();
    worker_.waitForDone();
}

void Checker::start(const Project& project, std::shared_ptr<AssetCache> cache) {
    cancel();
    cancelled_ = std::make_shared<std::atomic<bool>>(false);
    const auto checkpoint = [cancelled = cancelled_] {
        if (*cancelled)
            throw Cancelled();
    };
    auto task = std::make_shared<std::packaged_task<Compilation()>>([project, checkpoint, cache = std::move(cache)] {
        checkpoint();
        return compileWhole(project, true, {.cache = cache, .checkpoint = checkpoint});
    });
    result_ = task->get_future();
    const auto announce = [this, mine = cancelled_] {
        if (mine == cancelled_ && isBusy())
            emit finished();
    };
    worker_.start([this, task = std::move(task), announce] {
        (*task)();
        QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
    });
}

void Checker::cancel() {
    if (!isBusy())
        return;
    *cancelled_ = true;
    // It may have finished already.
    freeOnWorker(std::make_shared<std::future<Compilation>>(std::move(result_)));
}

Compilation Checker::take() {
    return result_.get();
}

} // namespace footlight
