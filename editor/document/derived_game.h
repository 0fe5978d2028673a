#pragma once

#include "editor/document/change.h"
#include "editor/document/checker.h"

#include <QThreadPool>
#include <set>

namespace footlight {

/// All that a document works out from its files, each part when it is first asked for. `Document` says what
/// each part is.
class DerivedGame : public QObject {
    Q_OBJECT

public:
    explicit DerivedGame(const GameFiles& files);
    ~DerivedGame() override;

    void invalidate(const Change& change);

    const Project& project();
    SharedGame stagedGame(std::string_view scene);
    /// With `thorough`, it has warnings, takes and references.
    const Compilation& compilation(bool thorough);
    SharedGame lastPlayableGame();
    Result<SharedImage> image(std::string_view path);
    Diagnostics problems();
    bool checkSoon();
    const Compilation& lastCheck();

signals:
    void damageFound();
    void checked();

private:
    /// Counts changes. The files begin at 1, so what has never been made is out of date.
    struct Version {
        std::uint64_t rules = 0; ///< Changes of pixels alone do not count.
        std::uint64_t files = 0;
    };
    struct Compiled {
        Compilation compilation{};
        Version version{};
    };
    struct Staged {
        SharedGame game{};
        SceneId scene{};
        Version version{};
    };

    bool isCurrent(Version version) const { return version.rules == version_.rules; }
    void checkSounds();
    void adoptCheck(Compiled check);
    /// From any thread.
    void noteDamageSoon(const SharedFile& file, const Diagnostic& why);

    const GameFiles& files_;
    std::shared_ptr<AssetCache> cache_ = std::make_shared<AssetCache>();
    Version version_{1, 1};
    Project project_;
    std::set<std::string> pathsNewerThanProject_;
    Staged stagedScene_;
    Staged stagedSettings_;
    Compiled quick_;
    Compiled checked_;
    Checker checker_;
    Version beingChecked_;
    SharedGame lastPlayable_;
    std::map<std::string, SharedImage, std::less<>> images_;
    /// An image is known to be damaged only once something has needed its pixels.
    std::map<std::string, Diagnostic, std::less<>> damage_;
    std::set<std::string> checkedSounds_;
    QThreadPool soundChecker_;
};

} // namespace footlight
