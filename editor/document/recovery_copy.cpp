#include "editor/document/recovery_copy.h"

#include "engine/base/files.h"
#include "engine/base/log.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>
#include <mutex>

namespace footlight {
namespace {

namespace fs = std::filesystem;

constexpr int delayMs = 1500;
constexpr auto algorithm = QCryptographicHash::Sha256;
constexpr QLatin1StringView copySuffix(".unsaved");
constexpr QLatin1StringView lockSuffix(".lock");
constexpr QByteArrayView signature("Footlight unsaved work 1\n");

QString toQString(const fs::path& path) {
    return QString::fromStdString(toText(path));
}

QByteArray digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes.data(), bytes.size()), algorithm);
}

/// By its owner being alive, however long ago it was taken.
bool isLocked(const QString& file) {
    // Asking holds the lock for a moment, which another thread that asks would take for a living owner.
    static std::mutex asking;
    const std::scoped_lock alone(asking);
    QLockFile lock(file);
    lock.setStaleLockTime(0);
    return !lock.tryLock(0) && lock.error() == QLockFile::LockFailedError && !lock.removeStaleLockFile();
}

/// The signature, the digest of the rest, and the rest.
QByteArray serialise(const RecoveryCopy::Snapshot& snapshot) {
    QByteArray body;
    QDataStream out(&body, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_4);
    out << toQString(snapshot.game) << snapshot.title << QDateTime::currentDateTimeUtc();
    for (const auto& [path, content] : snapshot.unsaved) {
        if (content && !content->read())
            continue;
        const std::string_view bytes = textOf(content);
        const BaseVersion base = snapshot.bases.contains(path) ? snapshot.bases.at(path) : BaseVersion();
        out << QString::fromStdString(path) << base.digest() << (content != nullptr)
            << QByteArray::fromRawData(bytes.data(), bytes.size());
    }
    return signature.toByteArray() + QCryptographicHash::hash(body, algorithm) + body;
}

} // namespace

Result<RecoveredFiles> readRecoveryCopy(const fs::path& copy) {
    // It may hold a whole game, and so be past the limit for one of its files.
    QFile file(toQString(copy));
    if (!file.open(QIODevice::ReadOnly))
        return fail(Diagnostic{"cannot be read: %1"_msg(file.errorString().toStdString()), {toText(copy)}});
    const QByteArray bytes = file.readAll();
    const QByteArrayView whole(bytes);
    const qsizetype start = signature.size() + QCryptographicHash::hashLength(algorithm);
    const QByteArray body = whole.sliced(std::min(start, whole.size())).toByteArray();
    if (!whole.startsWith(signature.toByteArray() + QCryptographicHash::hash(body, algorithm)))
        return fail(Diagnostic{"is damaged"_msg, {toText(copy)}});
    QDataStream in(body);
    in.setVersion(QDataStream::Qt_6_4);
    RecoveredFiles recovered{{copy}};
    QString game;
    in >> game >> recovered.work.title >> recovered.work.time;
    recovered.work.game = toPath(game.toStdString());
    recovered.work.time = recovered.work.time.toLocalTime();
    while (!in.atEnd() && in.status() == QDataStream::Ok) {
        QString name;
        QByteArray savedDigest;
        bool exists = false;
        QByteArray content;
        in >> name >> savedDigest >> exists >> content;
        const std::string path = name.toStdString();
        if (!roleOfPath(path))
            continue;
        recovered.work.files.push_back(path);
        recovered.bases[path] = BaseVersion(savedDigest);
        recovered.files[path] = exists ? fileInMemory(share(Bytes(content.begin(), content.end()))) : nullptr;
    }
    return recovered;
}

fs::path defaultRecoveryFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation).toStdString()) / "recovery";
}

std::vector<UnsavedWork> findUnsavedWork(const fs::path& recoveryFolder) {
    std::vector<UnsavedWork> found;
    if (recoveryFolder.empty())
        return found;
    for (const QFileInfo& file :
         QDir(toQString(recoveryFolder)).entryInfoList({'*' + copySuffix}, QDir::Files, QDir::Time)) {
        if (isLocked(file.filePath() + lockSuffix))
            continue;
        if (Result<RecoveredFiles> copy = readRecoveryCopy(toPath(file.filePath().toStdString())))
            found.push_back(std::move(copy->work));
        else
            log::write(log::Category::Editor, log::Level::Warning, toText(copy.error()));
    }
    return found;
}

void discard(const UnsavedWork& work) {
    QFile::remove(toQString(work.copy));
}

RecoveryCopy::RecoveryCopy(const fs::path& folder, std::function<Snapshot()> snapshot)
    : folder_(toQString(folder)), file_(folder_ + '/' + QUuid::createUuid().toString(QUuid::Id128) + copySuffix),
      snapshot_(std::move(snapshot)), inUse_(file_ + lockSuffix) {
    writer_.setMaxThreadCount(1);
    // Taking a lock waits for the disk, which opening a game need not.
    writer_.start([this] {
        QDir().mkpath(folder_);
        // Asking clears away the locks of editors that were killed.
        for (const QFileInfo& lock : QDir(folder_).entryInfoList({'*' + lockSuffix}, QDir::Files))
            isLocked(lock.filePath());
        inUse_.tryLock(0);
    });
    timer_.setSingleShot(true);
    timer_.setInterval(delayMs);
    timer_.callOnTimeout([this] { startWriting(); });
}

RecoveryCopy::~RecoveryCopy() {
    ++newestWrite_;
    writer_.waitForDone();
    QFile::remove(file_);
}

void RecoveryCopy::schedule() {
    if (!timer_.isActive())
        timer_.start();
}

bool RecoveryCopy::writeNow() {
    timer_.stop();
    startWriting();
    writer_.waitForDone();
    return written_;
}

void RecoveryCopy::startWriting() {
    writer_.start([this, snapshot = snapshot_(), number = ++newestWrite_] {
        if (number != newestWrite_)
            return;
        if (snapshot.unsaved.empty()) {
            QFile::remove(file_);
            written_ = true;
            return;
        }
        const QByteArray bytes = serialise(snapshot);
        const Result<> result = writeFile(toPath(file_.toStdString()), asBytes({bytes.begin(), bytes.end()}));
        written_ = result.has_value();
        if (!result)
            log::write(log::Category::Editor, log::Level::Warning, toText(result.error()));
    });
}

void RecoveryCopy::claim(const fs::path& game) {
    const QString gameName = QString::fromLatin1(digestOf(toText(game)).toHex().left(24));
    claimPattern_ = gameName + "-*" + lockSuffix;
    claimFile_ = gameName + '-' + QFileInfo(file_).baseName() + lockSuffix;
    writer_.start([this, file = folder_ + '/' + claimFile_] {
        claim_.reset();
        claim_ = std::make_unique<QLockFile>(file);
        claim_->tryLock(0);
    });
}

bool RecoveryCopy::isClaimedElsewhere() const {
    const QDir folder(folder_);
    return !claimFile_.isEmpty() &&
           std::ranges::any_of(folder.entryList({claimPattern_}, QDir::Files), [&](const QString& name) {
               return name != claimFile_ && isLocked(folder.filePath(name));
           });
}

} // namespace footlight
