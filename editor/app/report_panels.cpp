#include "editor/app/report_panels.h"

#include "editor/app/place_list.h"
#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/widgets/empty_state.h"
#include "editor/ui/window/workbench.h"
#include "engine/base/log.h"

#include <QDockWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTimer>

namespace footlight {
namespace {

using namespace std::chrono_literals;

class ProblemsPanel : public PlaceList {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workbench& workbench)
        : PlaceList(workbench.studio(), "check", tr("No problems. Errors and warnings appear here as you work.")),
          document_(workbench.studio().document()),
          dock_(workbench.addPanel({PanelId::Problems, tr("Problems")}, this)) {
        setAccessibleName(tr("Problems"));
        settled_.setSingleShot(true);
        settled_.setInterval(250ms);
        settled_.callOnTimeout(this, &ProblemsPanel::refresh);
        connect(&document_, &Document::changed, this, [this](const Change& change) {
            if (!change.onlyPixels() || change.cause != Change::Cause::Preview)
                settled_.start();
        });
        connect(&document_, &Document::damageFound, &settled_, qOverload<>(&QTimer::start));
        connect(&document_, &Document::checked, this, [this] {
            if (!settled_.isActive() && awaitsCheck_)
                refresh();
        });
        dock_->setWindowIcon(icon("check"));
        settled_.start(0ms);
    }

private:
    void refresh() {
        settled_.setInterval(250ms);
        awaitsCheck_ = !document_.checkSoon();
        if (awaitsCheck_)
            return;
        Diagnostics problems = document_.problems();
        std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
        const std::map<Severity, QIcon> icons{{Severity::Error, icon("error", &Theme::error)},
                                              {Severity::Warning, icon("warning", &Theme::warning)},
                                              {Severity::Hint, icon("info", &Theme::dimText)}};
        constexpr std::size_t mostListed = 1000;
        std::vector<Row> rows;
        for (const Diagnostic& problem : problems | std::views::take(mostListed))
            rows.push_back({icons.at(problem.severity), toSentence(problem), problem.place});
        // A game that is being made always has hints, such as for a sprite that is not placed yet.
        const auto count = std::ssize(problems) - std::ranges::count(problems, Severity::Hint, &Diagnostic::severity);
        dock_->setWindowIcon(count == 0 ? icon("check") : rows.front().icon);
        dock_->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
        setRows(std::move(rows));
    }

    Document& document_;
    QDockWidget* dock_;
    QTimer settled_;
    bool awaitsCheck_ = false;
};

class UsesPanel : public PlaceList {
    Q_OBJECT

public:
    explicit UsesPanel(Workbench& workbench)
        : PlaceList(workbench.studio(), "search", tr("Right-click anything in the browser and choose Find Uses.")) {
        setAccessibleName(tr("Uses"));
        workbench.addPanel({PanelId::Uses, tr("Uses")}, this)->setWindowIcon(icon("search"));
        connect(&workbench.studio().navigation(), &Navigation::usesRequested, this,
                [this, &workbench](const QString& name, const std::vector<Place>& places) {
                    list(workbench.studio().document(), places);
                    setEmptyText(tr("“%1” is not used anywhere.").arg(name));
                    workbench.showPanel(PanelId::Uses);
                });
    }

private:
    /// The line around a place, or as much of it as a row can show.
    static QString excerpt(std::string_view text, Span span) {
        constexpr std::size_t reach = 60;
        const std::size_t at = std::min<std::size_t>(span.begin, text.size());
        const std::size_t first = at - std::min(at, reach);
        const std::size_t from = first + (text.substr(first, at - first).rfind('\n') + 1);
        const std::string_view after = text.substr(at, span.size() + reach);
        const std::size_t to = at + std::min(after.find('\n'), after.size());
        return toQt(text.substr(from, to - from)).remove(QChar::ReplacementCharacter).simplified();
    }

    void list(const Document& document, const std::vector<Place>& places) {
        std::vector<Row> rows;
        rows.reserve(places.size());
        for (const Place& place : places)
            rows.push_back({{}, excerpt(document.text(place.file), place.span), place});
        setRows(std::move(rows));
    }
};

class LogPanel : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit LogPanel(Workbench& workbench) {
        setAccessibleName(tr("Log"));
        setReadOnly(true);
        setFrameShape(NoFrame);
        setFont(codeFont());
        setMaximumBlockCount(5000);
        auto* empty = new EmptyState("code", tr("What your cues pass to log(…) appears here while the game plays."));
        empty->cover(viewport());
        connect(this, &QPlainTextEdit::textChanged, empty, [this, empty] { empty->setVisible(document()->isEmpty()); });
        workbench.addPanel({PanelId::Log, tr("Log")}, this)->setWindowIcon(icon("menu"));
        clear_ = workbench.studio().actions().add({"log.clear", tr("Clear Log"), "delete"}, this, [this] { clear(); });
        connect(&workbench.studio(), &Studio::logRequested, this, &QPlainTextEdit::appendPlainText);
        log::setListener([this](log::Category category, log::Level, std::string_view text) {
            QMetaObject::invokeMethod(
                this, [this, line = toQt(log::name(category)) + ": " + toQt(text)] { appendPlainText(line); },
                Qt::QueuedConnection);
        });
    }
    ~LogPanel() override { log::setListener({}); }

protected:
    void contextMenuEvent(QContextMenuEvent* event) override {
        QMenu* menu = createStandardContextMenu();
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(clear_);
        menu->popup(event->globalPos());
    }

private:
    QAction* clear_;
};

} // namespace

void installReportPanels(Workbench& workbench) {
    // Each hands itself to the workbench.
    new ProblemsPanel(workbench);
    new LogPanel(workbench);
    new UsesPanel(workbench);
}

} // namespace footlight

#include "report_panels.moc"
