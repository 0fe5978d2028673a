#pragma once

#include <QObject>

namespace footlight {

class AlertBar;
class Document;
class Preferences;
class Studio;
class Workbench;

/// Saves a workbench's game, asks whatever that needs, and tells of trouble with its folder.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Workbench& workbench, AlertBar& alerts, Preferences& preferences);
    ~Saver() override;

    /// The game's own, or else its folder's name.
    static QString titleOf(const Document& document);

    /// Hands what is half typed to the document. Gives the reason if that is refused, and else an empty text.
    QString flush();
    /// These three give false if there is still unsaved work.
    bool save();
    bool saveAs();
    bool mayClose();

signals:
    /// The game has another folder now.
    void savedElsewhere();

private:
    /// `caveat` tells what the save lacks, if anything.
    void reportSaved(const QString& caveat);
    void alertAboutFolder();

    Workbench& workbench_;
    Studio& studio_;
    Document& document_;
    AlertBar& alerts_;
    Preferences& preferences_;
};

} // namespace footlight
