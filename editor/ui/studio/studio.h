#pragma once

#include "editor/ui/studio/actions.h"
#include "editor/ui/studio/debugging.h"
#include "editor/ui/studio/navigation.h"
#include "editor/ui/studio/selection.h"

namespace footlight {

class Document;
class Thumbnails;
struct PaintInPlaceRequest;

/// What workspaces and panels share besides the Document. They ask here for what they want, and never call each other.
class Studio : public QObject {
    Q_OBJECT

public:
    explicit Studio(Document& document, QObject* parent = nullptr);
    ~Studio() override;

    Document& document() const { return document_; }
    Actions& actions() { return actions_; }
    Thumbnails& thumbnails() const { return *thumbnails_; }
    SceneSelection& selection() { return selection_; }
    const SceneSelection& selection() const { return selection_; }
    Debugging& debugging() { return debugging_; }
    const Debugging& debugging() const { return debugging_; }
    Navigation& navigation() { return navigation_; }

    /// Plays one of the game's sounds, in place of the last one. An empty name only stops that.
    void playSound(const std::string& name) { emit soundRequested(name); }
    /// Brings files from outside into the game. Given none, it asks for some.
    void importFiles(const QStringList& paths) { emit importRequested(paths); }
    void paintInPlace(const PaintInPlaceRequest& request) { emit paintInPlaceRequested(request); }
    /// For a few seconds, in the status bar.
    void showStatus(const QString& text) { emit statusRequested(text, false); }
    void showError(const QString& text) { emit statusRequested(text, true); }
    void showError(const Diagnostic& why);
    /// Adds a line to the Log panel.
    void log(const QString& text) { emit logRequested(text); }

    /// From now on, `receiver` hears nothing from the document, the studio or any part of it.
    void silenceFor(const QObject* receiver);

signals:
    void soundRequested(const std::string& name);
    void importRequested(const QStringList& paths);
    void paintInPlaceRequested(const footlight::PaintInPlaceRequest& request);
    void statusRequested(const QString& text, bool isError);
    void logRequested(const QString& text);

private:
    Document& document_;
    Actions actions_;
    std::unique_ptr<Thumbnails> thumbnails_;
    SceneSelection selection_;
    Debugging debugging_;
    Navigation navigation_;
};

} // namespace footlight
