#include "editor/export/player_builder.h"

#include "editor/ui/background.h"
#include "editor/ui/conversions.h"
#include "engine/base/files.h"

#include <QProcess>
#include <QRegularExpression>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace footlight {
namespace {

namespace fs = std::filesystem;

fs::path scriptOf(const fs::path& installation) {
    return installation.parent_path() / "cmake" / "runtimes" / "build.sh";
}

/// The script, with all that it starts. It has no terminal, so nothing can wait there for a password.
class Script : public QProcess {
public:
    Script(ExportTarget target, const fs::path& installation) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("FOOTLIGHT_BUILD_FOLDER", toQt(installation));
        environment.remove("NINJA_STATUS");
        setProcessEnvironment(environment);
        setProcessChannelMode(MergedChannels);
        setStandardInputFile(nullDevice());
#ifdef Q_OS_UNIX
        setChildProcessModifier([] { setsid(); });
#endif
        start(toQt(scriptOf(installation)), {toQt(describe(target).key)});
        waitForStarted();
    }

    void stop() {
#ifdef Q_OS_UNIX
        if (const auto group = static_cast<pid_t>(processId()); group > 0)
            ::kill(-group, SIGTERM);
#endif
        constexpr int patienceMs = 3000;
        if (!waitForFinished(patienceMs)) {
            kill();
            waitForFinished();
        }
    }
};

/// Ninja counts its steps, first for the libraries unless they are there already, and then for the player.
const QRegularExpression& stepLine() {
    static const QRegularExpression pattern(R"(^(libraries )?\[(\d+)/([1-9]\d*)\])");
    return pattern;
}

void followSteps(const QString& line, Progress& progress) {
    constexpr double librariesShare = 0.2;
    if (const QRegularExpressionMatch step = stepLine().match(line); step.hasMatch()) {
        const double done = step.captured(2).toDouble() / step.captured(3).toDouble();
        progress.setFraction(step.hasCaptured(1) ? librariesShare * done
                                                 : librariesShare + (1 - librariesShare) * done);
    }
}

/// A compiler's first error, or else the script's last words.
QString causeIn(const QString& output) {
    constexpr int longest = 300;
    QString last;
    for (const QString& line : output.split('\n', Qt::SkipEmptyParts)) {
        if (line.contains("error: "))
            return line.left(longest);
        if (!stepLine().match(line).hasMatch())
            last = line;
    }
    return last.left(longest);
}

} // namespace

bool canBuildPlayers(const fs::path& installation) {
    std::error_code ignored;
    return QSysInfo::kernelType() == "linux" && fs::exists(installation / "CMakeCache.txt", ignored) &&
           fs::exists(scriptOf(installation), ignored);
}

Result<> buildPlayer(ExportTarget target, const fs::path& installation, Progress& progress) {
    constexpr int patienceMs = 100;
    Script script(target, installation);
    QString output;
    while (script.state() != QProcess::NotRunning) {
        if (progress.cancelled()) {
            script.stop();
            return fail("building the player was cancelled"_msg);
        }
        script.waitForFinished(patienceMs);
        while (script.canReadLine()) {
            const QString line = QString::fromLocal8Bit(script.readLine());
            followSteps(line, progress);
            output += line;
        }
    }
    const bool started = script.error() != QProcess::FailedToStart;
    if (started && script.exitStatus() == QProcess::NormalExit && script.exitCode() == 0)
        return {};
    output += started ? QString::fromLocal8Bit(script.readAll()) : script.errorString();
    const fs::path log = installation / "player-build.log";
    return writeFile(log, asBytes(output.toStdString())).and_then([&]() -> Result<> {
        return fail("the player could not be built (see %1): %2"_msg(toText(log), causeIn(output).toStdString()));
    });
}

} // namespace footlight
