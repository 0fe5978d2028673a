#include "editor/app/prompts.h"

#include "editor/document/document.h"
#include "editor/ui/conversions.h"

#include <QDir>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>

namespace footlight {
namespace {

QString listOf(const std::vector<std::string>& files) {
    constexpr std::size_t mostListed = 4;
    QStringList names;
    for (const std::string& file : files | std::views::take(mostListed))
        names.append(toQt(file));
    if (files.size() <= mostListed)
        return names.join(", ");
    return names.join(", ") + ' ' + Prompts::tr("and %n more", nullptr, static_cast<int>(files.size() - mostListed));
}

} // namespace

Prompts::Closing Prompts::saveBeforeClosing(QWidget* parent, const QString& title, bool isOnlyCopy) {
    const QString text = isOnlyCopy
                             ? tr("The folder of “%1” is gone, so what is open here may be the only copy. Save it?")
                             : tr("Save the changes to “%1”?");
    QMessageBox box(isOnlyCopy ? QMessageBox::Warning : QMessageBox::Question, tr("Unsaved Changes"), text.arg(title),
                    QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton* save = box.addButton(tr("Save"), QMessageBox::AcceptRole);
    const QPushButton* discard = box.addButton(tr("Don't Save"), QMessageBox::DestructiveRole);
    box.setEscapeButton(box.addButton(tr("Cancel"), QMessageBox::RejectRole));
    box.setDefaultButton(save);
    box.exec();
    return box.clickedButton() == save      ? Closing::Save
           : box.clickedButton() == discard ? Closing::Discard
                                            : Closing::Cancel;
}

QString Prompts::conflicts(const Document& document) {
    std::vector<std::string> changed;
    std::vector<std::string> deleted;
    for (const std::string& file : document.conflicts())
        (document.isOnDisk(file) ? changed : deleted).push_back(file);
    QStringList sentences;
    if (!changed.empty())
        sentences.append(
            tr("Another program has changed files in which you have unsaved edits: %1.").arg(listOf(changed)));
    if (!deleted.empty())
        sentences.append(tr("Another program has deleted files that are still open here: %1.").arg(listOf(deleted)));
    sentences.append(tr("Keeping yours writes them when you save. Taking theirs can be undone."));
    return sentences.join(' ');
}

QString Prompts::folderLost(const std::filesystem::path& folder) {
    return tr("The game is no longer in %1. Your work is still open here. Bring the folder back, or save it elsewhere.")
        .arg(QDir::toNativeSeparators(toQt(folder)));
}

QString Prompts::unsavedWork(const UnsavedWork& work, bool folderIsAway) {
    const QString time = QLocale().toString(work.time.toLocalTime(), QLocale::ShortFormat);
    QString text = tr("Footlight stopped before your work on “%1” was saved. It kept a copy from %2: %3.")
                       .arg(work.title, time, listOf(work.files));
    if (folderIsAway)
        text += ' ' + tr("The game is no longer in %1, so only these files can be opened until it is back.")
                          .arg(QDir::toNativeSeparators(toQt(work.game)));
    return text;
}

QString Prompts::saveFailed(const Diagnostic& why) {
    return tr("The game could not be saved. Your edits are still open here.") + ' ' +
           toQt(toText(why, translatePhrase));
}

QString Prompts::notCopied(const Document& document) {
    std::vector<std::string> unreadable;
    for (const auto& [path, file] : document.files()) {
        if (!file->read())
            unreadable.push_back(path);
    }
    return unreadable.empty() ? QString()
                              : tr("These files cannot be read, and were not copied: %1.").arg(listOf(unreadable));
}

void Prompts::openFailed(QWidget* parent, const Diagnostic& why) {
    QMessageBox box(QMessageBox::Critical, tr("Not Opened"),
                    tr("The game could not be opened.") + "\n\n" + toQt(toText(why, translatePhrase)), QMessageBox::Ok,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

void Prompts::about(QWidget* parent) {
    QMessageBox::about(
        parent, tr("About Footlight"),
        "<h3>Footlight " + QCoreApplication::applicationVersion() + "</h3><p>" +
            tr("A studio for 2D pixel-art games, under the MIT licence. It is built with Qt %1.").arg(qVersion()) +
            "</p>");
}

} // namespace footlight
