#include "editor/app/saver.h"

#include "editor/app/alert_bar.h"
#include "editor/app/game_folder_dialog.h"
#include "editor/app/preferences.h"
#include "editor/app/prompts.h"
#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "editor/ui/window/workspace_tabs.h"

#include <QCheckBox>

namespace footlight {

using Topic = AlertBar::Topic;

Saver::Saver(Workbench& workbench, AlertBar& alerts, Preferences& preferences)
    : workbench_(workbench), studio_(workbench.studio()), document_(studio_.document()), alerts_(alerts),
      preferences_(preferences) {
    connect(&document_, &Document::conflictsChanged, this, &Saver::alertAboutFolder);
    alertAboutFolder();
}

Saver::~Saver() {
    alerts_.remove(Topic::Save);
    alerts_.remove(Topic::Folder);
}

QString Saver::titleOf(const Document& document) {
    const QString title = toQt(document.json("game.json")["title"].textOr());
    return !title.isEmpty() ? title : document.folder().empty() ? tr("Untitled") : toQt(document.folder().filename());
}

bool Saver::save() {
    const QString refusal = flush();
    const Result<> saved = document_.save();
    if (saved) {
        reportSaved(refusal);
    } else if (document_.folder().empty() || document_.isFolderLost()) {
        return saveAs();
    } else if (!document_.conflicts().empty()) {
        studio_.showError(tr("Not saved. First choose, at the top of the window, which version to keep."));
    } else {
        alerts_.post(Topic::Save, {Prompts::saveFailed(saved.error()),
                                   {{tr("Try Again"), [this] { save(); }},
                                    {tr("Save As…"), [this] { saveAs(); }},
                                    {tr("Close"), [this] { alerts_.remove(Topic::Save); }}}});
    }
    return saved.has_value();
}

bool Saver::saveAs() {
    const QString refusal = flush();
    document_.reload();
    using enum Document::Identity;
    auto* isCopy = new QCheckBox(tr("A &different game, whose players have saves of their own"));
    isCopy->setToolTip(
        tr("Clear it if you are only moving the game, so that those who have played it keep their saves."));
    isCopy->setChecked(document_.likelyIdentity() == Copy);
    const auto write = [this, isCopy](const std::filesystem::path& folder) {
        return document_.saveAs(folder, isCopy->isChecked() ? Copy : SameGame);
    };
    GameFolderDialog dialog(tr("Save As"), tr("Save"), write, workbench_.window());
    dialog.addRow({}, isCopy);
    if (document_.folder().empty())
        isCopy->hide();
    dialog.propose(preferences_.gamesFolder(),
                   toQt(freeItemName(Project(), FileKind::Scene, titleOf(document_).toStdString())));
    if (dialog.exec() != QDialog::Accepted)
        return false;
    emit savedElsewhere();
    reportSaved((refusal + ' ' + Prompts::notCopied(document_)).trimmed());
    return true;
}

void Saver::reportSaved(const QString& caveat) {
    alerts_.remove(Topic::Save);
    if (caveat.isEmpty())
        studio_.showStatus(tr("Saved."));
    else
        studio_.showError(tr("Saved, but not everything: %1").arg(caveat));
}

QString Saver::flush() {
    QString refusal;
    const QObject listener;
    connect(&studio_, &Studio::statusRequested, &listener, [&](const QString& text, bool isError) {
        if (isError)
            refusal = text;
    });
    workbench_.tabs().flush();
    return refusal;
}

bool Saver::mayClose() {
    flush();
    // The folder may have gone within the last moment.
    document_.reload();
    if (!document_.isModified())
        return true;
    const Prompts::Closing answer =
        Prompts::saveBeforeClosing(workbench_.window(), titleOf(document_), document_.isFolderLost());
    return answer == Prompts::Closing::Discard || (answer == Prompts::Closing::Save && save());
}

void Saver::alertAboutFolder() {
    const std::vector<std::string> files = document_.conflicts();
    const auto keeping = [&](Document::Keep keep) {
        return [this, files, keep] { document_.resolveConflicts(files, keep); };
    };
    if (document_.isFolderLost())
        alerts_.post(Topic::Folder,
                     {Prompts::folderLost(document_.folder()), {{tr("Save As…"), [this] { saveAs(); }}}});
    else if (!files.empty())
        alerts_.post(Topic::Folder, {Prompts::conflicts(document_),
                                     {{tr("Keep Mine"), keeping(Document::Keep::Mine)},
                                      {tr("Take Theirs"), keeping(Document::Keep::Theirs)}}});
    else
        alerts_.remove(Topic::Folder);
}

} // namespace footlight
