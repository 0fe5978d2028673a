#pragma once

#include "editor/document/change.h"
#include "engine/cues/compile.h"

#include <QThreadPool>
#include <set>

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
    /// From any thread.
    void noteDamageSoon(const SharedFile& file, const Diagnostic& why);

    const GameFiles& files_;
    std::shared_ptr<AssetCache> cache_ = std::make_shared<AssetCache>();
    Project project_;
    bool projectIsStale_ = true;
    Compilation compilation_;
    enum class Compiled { No, Quickly, Thoroughly } compiled_ = Compiled::No;
    bool pixelsAreStale_ = false;
    SharedGame lastPlayable_;
    std::map<std::string, SharedImage, std::less<>> images_;
    /// An image is known to be damaged only once something has needed its pixels.
    std::map<std::string, Diagnostic, std::less<>> damage_;
    std::set<std::string> checkedSounds_;
    QThreadPool checker_;
};

} // namespace footlight
