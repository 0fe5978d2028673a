#include "editor/import/file_prompts.h"

#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "engine/base/files.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

namespace footlight::importing {
namespace {

constexpr const char* folderKey = "import/folder";
constexpr std::array media{Medium::Picture, Medium::Sound, Medium::Palette, Medium::Font, Medium::Map};

QString patternsOf(Medium medium) {
    QStringList patterns;
    // Some desktops' dialogs match patterns by letter case, and files from DOS are in capitals.
    for (const std::string_view extension : extensionsOf(medium))
        patterns << '*' + toQt(extension) << '*' + toQt(extension).toUpper();
    if (medium == Medium::Picture)
        patterns << "*.json";
    return patterns.join(' ');
}

QString lastFolder() {
    return QSettings().value(folderKey, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).toString();
}

QStringList ask(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    QSettings().setValue(folderKey, QFileInfo(dialog.selectedFiles().front()).path());
    return dialog.selectedFiles();
}

} // namespace

QString FilePrompts::filterFor(Medium medium) {
    const std::array names{tr("Pictures"), tr("Palettes"), tr("Sounds"), tr("Fonts"), tr("Maps")};
    return names[static_cast<std::size_t>(medium)] + " (" + patternsOf(medium) + ')';
}

QStringList FilePrompts::importFilters() {
    QStringList patterns;
    QStringList filters;
    for (const Medium medium : media) {
        patterns << patternsOf(medium);
        filters << filterFor(medium);
    }
    patterns << "*.csv *.CSV *.tsv";
    filters << tr("Tables") + " (" + patterns.back() + ')';
    filters.prepend(tr("All that can be imported") + " (" + patterns.join(' ') + ')');
    return filters << tr("All files") + " (*)";
}

QStringList FilePrompts::askToOpen(QWidget* parent, const QString& title, const QStringList& filters, bool several) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setNameFilters(filters);
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    return ask(dialog);
}

std::optional<FilePrompts::Destination> FilePrompts::askToSave(QWidget* parent, const QString& title,
                                                               const QStringList& filters, const QString& name) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto followFilter = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section('.', -1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    followFilter(filters.front());
    dialog.selectFile(name + '.' + dialog.defaultSuffix());
    const QStringList chosen = ask(dialog);
    if (chosen.isEmpty())
        return std::nullopt;
    return Destination{toPath(chosen.front()), filters.indexOf(dialog.selectedNameFilter())};
}

bool FilePrompts::confirm(QWidget* parent, const QString& title, const QString& text, const QString& proceed) {
    QMessageBox box(QMessageBox::Question, title, text, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* yes = box.addButton(proceed, QMessageBox::AcceptRole);
    box.exec();
    return box.clickedButton() == yes;
}

void FilePrompts::save(Studio& studio, const std::filesystem::path& path, const Result<Bytes>& content) {
    if (const Result<> saved = content ? writeFile(path, *content) : fail(content.error().in(toText(path.filename()))))
        studio.showStatus(tr("Saved %1").arg(QDir::toNativeSeparators(toQt(path))));
    else
        studio.showError(saved.error());
}

} // namespace footlight::importing
