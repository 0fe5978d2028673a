#pragma once

#include "editor/document/document.h"
#include "editor/import/install.h"
#include "editor/import/picture_files.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "tests/editor/import/specimens.h"
#include "tests/support/games.h"
#include "tests/support/user.h"

#include <QFileDialog>
#include <QMimeData>

namespace footlight::test {

/// A small game in a window that can only import.
struct ImportDesk {
    ImportDesk() {
        installImport(window);
        window.addWorkspaceType(
            {.id = ViewId::Paint, .usualFor = {FileKind::Sprite}, .create = [this](const ItemRef& item) {
                 auto* workspace = new Workspace(studio, item);
                 importing::addPictureFileActions(*workspace, [] { return "walk"; }, [] { return nullptr; });
                 return workspace;
             }});
        window.show();
    }

    QString put(const std::string& name, const Bytes& bytes) const {
        valueOf(writeFile(disk.beside(name), bytes));
        return toQt(disk.beside(name));
    }

    QDialog* dropFiles(const QStringList& paths) {
        QList<QUrl> urls;
        for (const QString& path : paths)
            urls << QUrl::fromLocalFile(path);
        QMimeData data;
        data.setUrls(urls);
        drop(&window, {200, 200}, &data);
        return find<QDialog>(&window, "import");
    }

    void import(const QStringList& paths) {
        clickButton(dropFiles(paths), "accept");
        require(!QApplication::activeModalWidget(), "the dialog stays open");
    }

    void run(const QString& id) { studio.actions().find(id)->trigger(); }
    QString setting(const std::string& sprite, const char* key) const {
        return toQt(toJsonText(document->json("sprites/" + sprite + ".json")[key]));
    }
    QString looksOf(const std::string& path) const { return specimen::looks(*valueOf(document->image(path))); }

    GameOnDisk disk{{{"game.json", R"({"format": 1, "start": "a", "size": [16, 12]})"}, {"scenes/a.json", "{}"}}};
    std::unique_ptr<Document> document = valueOf(Document::open(disk.path()));
    Studio studio{*document};
    Workbench window{studio};
};

inline void chooseFile(QWidget* dialog, const QString& path) {
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    clickButton(dialog, static_cast<QFileDialog*>(dialog)->acceptMode() == QFileDialog::AcceptSave ? "Save" : "Open");
}

} // namespace footlight::test
