#include "editor/app/prompts.h"

#include "editor/ui/conversions.h"

#include <QLocale>
#include <QMessageBox>
#include <QPushButton>

namespace footlight {
namespace {

struct Question {
    QString title;
    QString text;
    QString yes;
    QString no;
    QString later;
    QMessageBox::Icon icon = QMessageBox::Question;
};

Prompts::Answer ask(QWidget* parent, const Question& question) {
    QMessageBox box(question.icon, question.title, question.text, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton* yes = box.addButton(question.yes, QMessageBox::AcceptRole);
    const QPushButton* no = box.addButton(question.no, QMessageBox::DestructiveRole);
    box.setEscapeButton(box.addButton(question.later, QMessageBox::RejectRole));
    box.setDefaultButton(yes);
    box.exec();
    using enum Prompts::Answer;
    return box.clickedButton() == yes ? Yes : box.clickedButton() == no ? No : Later;
}

QString listOf(const std::vector<std::string>& files) {
    constexpr std::size_t mostListed = 8;
    QString lines = "\n";
    for (const std::string& file : files | std::views::take(mostListed))
        lines += "\n    " + toQt(file);
    if (files.size() > mostListed)
        lines += "\n    " + Prompts::tr("and %n more", nullptr, static_cast<int>(files.size() - mostListed));
    return lines;
}

} // namespace

Prompts::Answer Prompts::saveBeforeClosing(QWidget* parent, const QString& title) {
    return ask(parent, {tr("Unsaved Changes"), tr("Save the changes to “%1”?").arg(title), tr("Save"), tr("Don't Save"),
                        tr("Cancel")});
}

Prompts::Answer Prompts::keepMine(QWidget* parent, const std::vector<std::string>& files) {
    return ask(parent, {tr("Changed on Disk"),
                        tr("Another program has changed files in which you have unsaved edits:") + listOf(files) +
                            "\n\n" + tr("Keeping yours overwrites theirs when you save. Taking theirs can be undone."),
                        tr("Keep Mine"), tr("Take Theirs"), tr("Decide Later")});
}

Prompts::Answer Prompts::recover(QWidget* parent, const UnsavedWork& work) {
    const QString time = QLocale().toString(work.time.toLocalTime(), QLocale::ShortFormat);
    return ask(
        parent,
        {tr("Recover Unsaved Work"),
         tr("Footlight stopped before your work on “%1” was saved. It kept a copy from %2:").arg(work.title, time) +
             listOf(work.files),
         tr("Recover"), tr("Discard"), tr("Ask Next Time")});
}

Prompts::Answer Prompts::saveFailed(QWidget* parent, const Diagnostic& why) {
    return ask(parent, {tr("Not Saved"),
                        tr("The game could not be saved. Your edits are still open here.") + "\n\n" +
                            toQt(toText(why, translatePhrase)),
                        tr("Try Again"), tr("Save As…"), tr("Cancel"), QMessageBox::Critical});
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
