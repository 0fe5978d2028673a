#pragma once

#include "editor/document/change.h"
#include "engine/cues/compile.h"

#include <QThreadPool>
#include <atomic>

namespace footlight {

/// All that a document works out from its files, each part when it is first asked for.
class DerivedGame : public QObject {
    Q_OBJECT

public:
    explicit DerivedGame(const GameFiles& files);
    ~DerivedGame() override;

    void invalidate(const Change& change);

    const Project& project();
    /// With `thorough`, it has warnings, takes and references.
    const Compilation& compilation(bool thorough);
    SharedGame lastPlayableGame();
    Result<SharedImage> image(std::string_view path);
    Diagnostics problems();

signals:
    void damageFound();

private:
    void lookForDamage();

    const GameFiles& files_;
    std::shared_ptr<AssetCache> cache_ = std::make_shared<AssetCache>();
    Project project_;
    bool projectIsStale_ = true;
    Compilation compilation_;
    enum class Compiled { No, Quickly, Thoroughly } compiled_ = Compiled::No;
    bool pixelsAreStale_ = false;
    SharedGame lastPlayable_;
    std::map<std::string, SharedImage, std::less<>> images_;
    /// The images and sounds that are being or have been decoded, with what was wrong.
    std::map<std::string, std::optional<Diagnostic>, std::less<>> damage_;
    std::atomic<bool> closing_ = false;
    QThreadPool checker_;
};

} // namespace footlight
