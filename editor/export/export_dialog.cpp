#include "editor/export/export_dialog.h"

#include "editor/document/document.h"
#include "editor/export/player_builder.h"
#include "editor/export/take_gif.h"
#include "editor/export/take_video.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "editor/ui/window/workspace_tabs.h"
#include "engine/base/files.h"
#include "engine/cues/sequence.h"

#include <QButtonGroup>
#include <QCryptographicHash>
#include <QDesktopServices>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

namespace footlight {
namespace {

namespace fs = std::filesystem;

/// A cartoon is filmed to its end: that of the longest sequence that the first scene plays by itself.
int usualSeconds(const Document& document) {
    constexpr int ofOtherGames = 30;
    if (!document.compilation().playable)
        return ofOtherGames;
    const SharedGame game = document.game();
    int ticks = 0;
    for (const auto& sequence : game->code->scenes[game->start.index()].director->sequences)
        ticks = std::max(ticks, sequence->starts ? sequence->length : 0);
    return ticks > 0 ? static_cast<int>(std::ceil(ticks / game->tickRate)) : ofOtherGames;
}

} // namespace

ExportDialog::ExportDialog(Studio& studio, QWidget* parent, fs::path installation)
    : QDialog(parent), studio_(studio), installation_(std::move(installation)) {
    setWindowTitle(tr("Export"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(12);
    layout->addLayout(makeTargets());
    help_ = new QLabel(this);
    help_->setWordWrap(true);
    setLook(help_, Look::Dim);
    layout->addWidget(help_);
    layout->addLayout(makeForm());

    status_ = new QLabel(this);
    status_->setObjectName("status");
    status_->setTextFormat(Qt::PlainText);
    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    status_->setWordWrap(true);
    layout->addWidget(status_);
    problemList_ = new QListWidget(this);
    problemList_->setAccessibleName(tr("Errors"));
    problemList_->setWordWrap(true);
    const auto goToProblem = [this](QListWidgetItem* item) {
        accept();
        studio_.navigation().goTo(problems_[problemList_->row(item)].place);
    };
    connect(problemList_, &QListWidget::itemActivated, this, goToProblem);
    connect(problemList_, &QListWidget::itemClicked, this, goToProblem);
    layout->addWidget(problemList_, 1);
    layout->addStretch();
    layout->addLayout(makeButtons());
    resize(640, 320);

    const ExportTargetInfo* last = findExportTarget(QSettings().value("export/target").toString().toStdString());
    const bool offersWeb = canBuildPlayers(installation_) || findRuntime(ExportTarget::Web, installation_);
    const ExportTarget first = last ? last->target : offersWeb ? ExportTarget::Web : ExportTarget::Linux;
    targets_->button(static_cast<int>(first))->setChecked(true);
    targets_->checkedButton()->setFocus();
    chooseTarget();
    connect(targets_, &QButtonGroup::idClicked, this, &ExportDialog::chooseTarget);
}

QLayout* ExportDialog::makeTargets() {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    targets_ = new QButtonGroup(this);
    for (const ExportTargetInfo& info : exportTargets()) {
        auto* button = new QToolButton(this);
        button->setObjectName(toQt(info.key));
        button->setText(translated(Message(info.title)));
        button->setToolTip(translated(Message(info.help)));
        button->setIcon(icon(info.icon));
        button->setIconSize({32, 32});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::StrongFocus);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        targets_->addButton(button, static_cast<int>(info.target));
        row->addWidget(button, 1);
    }
    return row;
}

QLayout* ExportDialog::makeForm() {
    output_ = new QLineEdit(this);
    output_->setObjectName("output");
    output_->setAccessibleName(tr("Export to"));
    connect(output_, &QLineEdit::textChanged, this, &ExportDialog::showReadiness);
    auto* browseButton = new QPushButton(tr("&Browse…"), this);
    browseButton->setAutoDefault(false);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    auto* place = new QHBoxLayout;
    place->addWidget(output_);
    place->addWidget(browseButton);
    auto* placeLabel = new QLabel(tr("Export &to"), this);
    placeLabel->setBuddy(output_);

    zip_ = new QCheckBox(tr("Put it in a &zip file, ready to upload"), this);
    connect(zip_, &QCheckBox::clicked, this, &ExportDialog::chooseZip);
    take_ = new QComboBox(this);
    take_->setObjectName("take");
    for (const Item& take : studio_.document().project().items(FileKind::Take))
        take_->addItem(icon("take"), toQt(take.name), toQt(take.name));
    take_->addItem(icon("play"), tr("The game, playing by itself"));
    connect(take_, &QComboBox::currentIndexChanged, this, &ExportDialog::showRows);
    seconds_ = new QSpinBox(this);
    seconds_->setObjectName("seconds");
    seconds_->setRange(1, longestGifSeconds);
    seconds_->setValue(QSettings().value(settingsGroup() + "seconds", usualSeconds(studio_.document())).toInt());
    seconds_->setSuffix(tr(" s"));
    seconds_->setToolTip(tr("The film ends sooner if the game quits"));
    scale_ = new QSpinBox(this);
    scale_->setRange(1, 8);
    scale_->setSuffix("×");
    scale_->setToolTip(tr("How many pixels of the film stand for one of the game, each way"));

    form_ = new QFormLayout;
    form_->addRow(placeLabel, place);
    form_->addRow(QString(), zip_);
    form_->addRow(tr("F&ilm"), take_);
    form_->addRow(tr("&Length"), seconds_);
    form_->addRow(tr("&Scale"), scale_);
    return form_;
}

QLayout* ExportDialog::makeButtons() {
    build_ = new QPushButton(tr("Build the &Player"), this);
    build_->setObjectName("build player");
    build_->setAutoDefault(false);
    connect(build_, &QPushButton::clicked, this, &ExportDialog::runPlayerBuild);
    open_ = new QPushButton(icon("play"), tr("&Open It"), this);
    open_->setAutoDefault(false);
    connect(open_, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(toQt(request().output))); });
    reveal_ = new QPushButton(icon("folder"), tr("Show the &Folder"), this);
    reveal_->setAutoDefault(false);
    connect(reveal_, &QPushButton::clicked, this, [this] {
        const QFileInfo output(toQt(request().output));
        QDesktopServices::openUrl(QUrl::fromLocalFile(output.isDir() ? output.filePath() : output.path()));
    });
    auto* close = new QPushButton(tr("Close"), this);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    export_ = new QPushButton(tr("&Export"), this);
    export_->setObjectName("export");
    export_->setDefault(true);
    setLook(export_, Look::Primary);
    connect(export_, &QPushButton::clicked, this, &ExportDialog::runExport);

    auto* row = new QHBoxLayout;
    row->addWidget(build_);
    row->addWidget(open_);
    row->addWidget(reveal_);
    row->addStretch();
    row->addWidget(close);
    row->addWidget(export_);
    return row;
}

const ExportTargetInfo& ExportDialog::target() const {
    return describe(static_cast<ExportTarget>(targets_->checkedId()));
}

std::string ExportDialog::gameName() const {
    const Document& document = studio_.document();
    return document.folder().empty() ? document.stagedGame()->title : exportNameOf(document.folder());
}

ExportRequest ExportDialog::request() const {
    const fs::path& folder = studio_.document().folder();
    const fs::path beside = folder.empty() ? toPath(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
                                           : folder.parent_path();
    return {.target = target().target,
            .output = beside / toPath(output_->text()),
            .name = gameName(),
            .gameFolder = folder,
            .take = take_->currentData().toString().toStdString(),
            .scale = scale_->value(),
            .installation = installation_,
            .seconds = seconds_->value()};
}

QString ExportDialog::settingsGroup() const {
    const QString game = toQt(studio_.document().folder()) + toQt(gameName());
    return "export/" + QCryptographicHash::hash(game.toUtf8(), QCryptographicHash::Md5).toHex() + '/';
}

void ExportDialog::chooseTarget() {
    help_->setText(translated(Message(target().help)));
    showRows();
    const Size screen = studio_.document().stagedGame()->size;
    scale_->setValue(target().target == ExportTarget::Video ? usualVideoScale(screen) : usualGifScale(screen));
    const QString usual = toQt(safeFileName(gameName(), target().target)) + toQt(target().suffix);
    output_->setText(QSettings().value(settingsGroup() + toQt(target().key), usual).toString());
    output_->setText(QDir::toNativeSeparators(toQt(request().output)));
    showReadiness();
}

void ExportDialog::showRows() {
    const bool films = target().isFilm();
    form_->setRowVisible(zip_, target().canBeZipped());
    form_->setRowVisible(take_, films && take_->count() > 1);
    form_->setRowVisible(seconds_, films && take_->currentData().isNull());
    form_->setRowVisible(scale_, films);
}

void ExportDialog::chooseZip(bool zip) {
    QString output = output_->text();
    const QString extension = target().isFolder ? QString() : toQt(target().suffix);
    const QString old = zip ? extension : ".zip";
    if (output.endsWith(old, Qt::CaseInsensitive))
        output.chop(old.size());
    output_->setText(output + (zip ? ".zip" : extension));
}

void ExportDialog::browse() {
    const QFileInfo output(toQt(request().output));
    if (target().isFolder && !zip_->isChecked()) {
        const QString parent = QFileDialog::getExistingDirectory(
            this, tr("Where to Put the Folder “%1”").arg(output.fileName()), output.path());
        if (!parent.isEmpty())
            output_->setText(QDir::toNativeSeparators(QDir(parent).filePath(output.fileName())));
        return;
    }
    const QString extension = zip_->isChecked() ? ".zip" : toQt(target().suffix);
    const QString file = QFileDialog::getSaveFileName(this, tr("Export to"), output.filePath(), '*' + extension,
                                                      nullptr, QFileDialog::DontConfirmOverwrite);
    if (!file.isEmpty())
        output_->setText(
            QDir::toNativeSeparators(file.endsWith(extension, Qt::CaseInsensitive) ? file : file + extension));
}

void ExportDialog::showReadiness() {
    zip_->setChecked(target().canBeZipped() && namesZip(toPath(output_->text())));
    problemList_->hide();
    build_->hide();
    open_->hide();
    reveal_->hide();
    export_->setEnabled(false);
    const Result<ReadyPlayer> runtime =
        target().player.empty() ? ReadyPlayer() : findRuntime(target().target, installation_);
    if (!studio_.document().isPlayable()) {
        showProblems(studio_.document().problems());
        return;
    }
    export_->setEnabled(runtime && !output_->text().isEmpty());
    if ((!runtime || runtime->caveat) && canBuildPlayers(installation_)) {
        const QString lack =
            runtime ? tr("Without an up-to-date player, the export may not play elsewhere as it does here.")
                    : tr("This export needs a player that has not been built yet.");
        showStatus(
            lack + ' ' +
                tr("Building it can take half an hour, may download compilers, and may ask for your password to install packages."),
            Look::Dim);
        build_->show();
    } else if (!runtime) {
        showStatus(toSentence(runtime.error()), Look::Error);
    } else {
        showStatus(runtime->caveat ? toSentence(Diagnostic{*runtime->caveat}) : QString(), Look::Dim);
    }
}

void ExportDialog::showStatus(const QString& text, Look look) {
    status_->setText(text);
    setLook(status_, look);
}

void ExportDialog::showProblems(Diagnostics problems) {
    std::erase_if(problems, [](const Diagnostic& problem) { return problem.severity != Severity::Error; });
    problems_ = std::move(problems);
    if (problems_.size() == 1 && !studio_.document().contains(problems_.front().place.file)) {
        showStatus(tr("Nothing was exported: %1").arg(toQt(toText(problems_.front(), translatePhrase))), Look::Error);
        return;
    }
    showStatus(tr("A game with errors cannot be exported. Click one to go there."), Look::Error);
    problemList_->clear();
    for (const Diagnostic& problem : problems_)
        new QListWidgetItem(icon("error", theme().error), toQt(toText(problem, translatePhrase)), problemList_);
    problemList_->show();
}

bool ExportDialog::mayReplace(const fs::path& output) {
    const bool ownEarlierExport = QSettings().value(settingsGroup() + toQt(target().key)) == toQt(output);
    if (ownEarlierExport || !QFileInfo(toQt(output)).isFile())
        return true;
    QMessageBox question(QMessageBox::Question, tr("Export"),
                         tr("“%1” already exists. Replace it?").arg(toQt(output.filename())),
                         QMessageBox::Yes | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    return question.exec() == QMessageBox::Yes;
}

void ExportDialog::runPlayerBuild() {
    const ExportTarget wanted = target().target;
    Result<> built;
    const bool ended = runWithProgress(this, tr("Building the player…"), [&](Progress& progress) {
        built = buildPlayer(wanted, installation_, progress);
    });
    showReadiness();
    if (ended && !built)
        showStatus(toSentence(built.error()), Look::Error);
    else if (build_->isHidden())
        showStatus(tr("The player is built. Now you can export."), Look::Heading);
}

void ExportDialog::runExport() {
    const ExportRequest wanted = request();
    if (!mayReplace(wanted.output))
        return;
    const GameFiles files = studio_.document().files();
    tl::expected<Exported, Diagnostics> result;
    const bool ended = runWithProgress(this, tr("Exporting…"),
                                       [&](Progress& progress) { result = exportGame(files, wanted, progress); });
    showReadiness();
    if (!result) {
        if (ended)
            showProblems(std::move(result.error()));
        return;
    }
    QSettings settings;
    if (wanted.seconds == usualSeconds(studio_.document()))
        settings.remove(settingsGroup() + "seconds");
    else
        settings.setValue(settingsGroup() + "seconds", wanted.seconds);
    settings.setValue("export/target", toQt(target().key));
    settings.setValue(settingsGroup() + toQt(target().key), toQt(wanted.output));
    const QString size = locale().formattedDataSize(static_cast<qint64>(result->bytes), 1, QLocale::DataSizeSIFormat);
    const QString done = tr("Exported “%1” (%2).").arg(toQt(wanted.output.filename()), size);
    showStatus(done, Look::Heading);
    studio_.log(done);
    open_->setVisible(target().isFilm() || (wanted.target == ExportTarget::Web && !zip_->isChecked()));
    reveal_->show();
}

void installExport(Workbench& workbench) {
    const ActionSpec spec{"file.export", ExportDialog::tr("Export…"), "export", "Ctrl+E", Menu::File, 30};
    QAction* action = workbench.studio().actions().add(spec, &workbench, [&workbench] {
        workbench.tabs().flush();
        auto* dialog = new ExportDialog(workbench.studio(), &workbench);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    workbench.addToToolBar(Workbench::Side::Right, action, true);
}

} // namespace footlight
